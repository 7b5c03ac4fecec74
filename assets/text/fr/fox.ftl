### Renard est un joyeux vantard. Il adore les ruses, les tiennes autant que les siennes.

## Bonjour

fox-hello-1 = Salut! J’ai apporté mes meilleures ruses.
fox-hello-2 = Moustaches prêtes? On joue!

## Ton coup

fox-your-jump-1 = Hé! Tu bondis comme un renard!
fox-your-jump-2 = Oh, tu m’as attrapé une pièce!
fox-your-jump-3 = Une pièce de moins pour moi. C’est futé!
fox-your-chain-1 = Hop, hop! J’en suis tout ébouriffé!
fox-your-chain-2 = Quelle rafle! Apprends-la-moi.
fox-your-king-1 = Une dame! Très chic.
fox-your-king-2 = Tu as filé jusqu’à la couronne!
fox-your-trap-1 = Tu as piégé un renard! J’adore!
fox-your-trap-2 = Donner pour mieux prendre? Ma ruse à moi!
fox-dodge-1 = Tu évites mon piège à pas de loup!
fox-dodge-2 = J’avais un piège, là. Raté!
fox-escape-1 = Zou! Ta pièce est à l’abri.
fox-escape-2 = À un poil près! Ta pièce est sauvée.

## Son coup

fox-my-jump-1 = Un bond, et j’attrape une pièce!
fox-my-jump-2 = Hop là! Je passe par-dessus.
fox-my-jump-3 = Un saut, une pirouette, et voilà!
fox-my-chain-1 = Et hop, et hop! Quelle balade!
fox-my-chain-2 = Un saut en cachait un autre!
fox-my-king-1 = Une couronne! Ça va avec mes oreilles?
fox-my-king-2 = Tadam! J’ai une dame.
fox-my-trap-1 = Donner pour mieux prendre. Essaie donc!
fox-my-trap-2 = C’était un piège. À toi d’en tendre un!

## Entre deux coups

fox-behind-1 = Tu as plus de pièces que moi. Bien joué!
fox-behind-2 = Tu mènes! Il est temps de ruser.
fox-chat-1 = J’ai les moustaches qui frétillent.
fox-chat-2 = Je ne dis jamais mes plans. Ou presque.
fox-chat-3 = J’ai brossé mon pelage pour l’occasion.
fox-chat-4 = C’est mieux que chasser les feuilles!
fox-chat-5 = Un renard regarde des deux côtés.
fox-chat-6 = J’aime jouer avec toi. Pour de vrai!
fox-undo-1 = On change de plan? Digne d’un renard.
fox-undo-2 = Pouf! Ce coup n’a jamais existé.
fox-long-think-1 = Oh, tu me mijotes une ruse?
fox-long-think-2 = Réfléchis. Moi, je lisse mon poil.

## Fin de partie

fox-won-1 = C’était amusant! Tu m’as fait courir.
fox-won-2 = Belle partie! La ruse, ça s’apprend.
fox-won-3 = Quelle aventure! Merci d’avoir joué.
fox-offer-1 = Dis! Je connais un jeu plus facile.
fox-offer-2 = Un renard commence par de petites ruses.
fox-star-1 = Tadam! Mon étoile est toute à toi!
fox-star-2 = Pas de ruse. Tiens, voici mon étoile!
fox-beaten-1 = Tu as déjoué le renard! Bravo!
fox-beaten-2 = Tu as gagné! Je te tire ma révérence.
fox-draw-1 = Partie nulle! Ruse contre ruse.
fox-draw-2 = Égalité! Serre-moi la patte.

## Bonjour, selon l’humeur

fox-sleepy-1 = Je bâille! Ce renard a bien sommeil.
fox-dreamy-1 = Aujourd’hui, j’ai la tête dans les nuages.
fox-hungry-1 = Des ruses? Je ne pense qu’à manger!
fox-playful-1 = Attrape! J’ai envie de faire le fou.
fox-humming-1 = La, la, la! J’ai un air dans la tête.

## Sur le sentier

fox-solved-1 = Ha! J’aurais aimé y penser.
fox-solved-2 = Par mes moustaches!
fox-solved-3 = Tu ne serais pas un peu renard?
fox-stuck-1 = Coincé! Même ma queue ne bouge plus.
fox-stop-1 = Fini! Salue ton public!
fox-stop-2 = Regarde ce que j’avais dans ma manche. Un ruban!
fox-stop-3 = Hourra! On fait la course?
fox-peaks-begins = Un joyau blanc dans la neige blanche? Attrape mes dames, et je le flaire!
fox-peaks-ends = Je savais qu’il était là. Enfin, presque.
fox-dunes-begins = Le joyau orange est quelque part par ici. À grand désert, grand damier!
fox-dunes-ends = Orange! La plus belle des couleurs.
fox-finale = C’était le plus beau de tous les tours!
