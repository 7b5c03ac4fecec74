### Champion est un héros du sport, qui voit en chaque enfant un adversaire de taille.

## Bonjour

champion-hello-1 = Bienvenue dans l’arène! C’est parti!
champion-hello-2 = Mes ailes sont étirées. Place au match!
champion-draw-will-do-1 = Ici, une partie nulle te donne mon étoile!

## Ton coup

champion-your-jump-1 = Un point pour toi, l’athlète!
champion-your-jump-2 = Tu me prends une pièce. Beau jeu!
champion-your-jump-3 = Bien visé! Cette pièce était à moi.
champion-your-chain-1 = Quelle course! La foule est en délire!
champion-your-chain-2 = Saut après saut! Bravo!
champion-your-king-1 = Une dame! Sonnez, trompettes!
champion-your-king-2 = Tout droit vers la couronne. Bravo!
champion-your-trap-1 = Une ruse, contre moi? Magnifique!
champion-your-trap-2 = Donner pour mieux prendre. La classe!
champion-dodge-1 = Tu as vu mon piège. Belle défense!
champion-dodge-2 = Piège évité, comme chez les pros!
champion-escape-1 = Quel sauvetage!
champion-escape-2 = Hors de danger. Beau jeu de jambes!

## Son coup

champion-my-jump-1 = Hop, par-dessus! Une pièce pour moi.
champion-my-jump-2 = Un saut pour le vieux champion.
champion-my-jump-3 = Hop! Je me suis entraîné pour ça.
champion-my-chain-1 = Une rafle! Mes ailes sont chaudes.
champion-my-chain-2 = Une vraie course de haies!
champion-my-king-1 = Je passe la ligne, et c’est une dame!
champion-my-king-2 = Une couronne, en plus de ma médaille.
champion-my-trap-1 = Je donne, puis je prends. Un classique.
champion-my-trap-2 = Ce coup-là, c’est des années de travail.

## Entre deux coups

champion-behind-1 = Tu as plus de pièces que moi. Quel match!
champion-behind-2 = Tu mènes! Ça, c’est du sport.
champion-chat-1 = J’ai perdu mille fois pour arriver ici.
champion-chat-2 = J’ai encore le trac, tu sais.
champion-chat-3 = On respire. Les yeux sur le damier.
champion-chat-4 = Je m’entraîne chaque jour au réveil.
champion-chat-5 = Un beau duel vaut tous les trophées.
champion-chat-6 = Gagnant ou perdant, je serre l’aile.
champion-undo-1 = Un ralenti! Les champions les étudient.
champion-undo-2 = On reprend. C’est ça, l’entraînement.
champion-long-think-1 = Fais une pause. Même les champions se reposent.
champion-long-think-2 = Pas de chrono ici. Réfléchis bien.

## Fin de partie

champion-won-1 = Un match courageux. Je te salue!
champion-won-2 = Il faut du cran pour me défier. Bravo!
champion-won-3 = Beau match! C’est ainsi qu’on grandit.
champion-offer-1 = Tout champion s’échauffe d’abord.
champion-offer-2 = Allons sur une piste plus facile.
champion-star-1 = Mon étoile est à toi. Salue la foule!
champion-star-2 = Entre champions : voici mon étoile!
champion-beaten-1 = Tu as gagné! Fais un tour d’honneur!
champion-beaten-2 = Me voilà battu dans les règles. Bravo!
champion-draw-1 = Partie nulle contre moi? Bel exploit!
champion-draw-2 = Coude à coude jusqu’à l’arrivée!

## Bonjour, selon l’humeur

champion-sleepy-1 = Je bâille. Trop d’entraînement hier soir.
champion-dreamy-1 = Je rêve à ma première médaille.
champion-hungry-1 = Mi-temps! Je ne pense qu’au melon.
champion-playful-1 = Pas de médaille aujourd’hui. On s’amuse!
champion-humming-1 = Pom, pom, pom! L’hymne de mon équipe.
