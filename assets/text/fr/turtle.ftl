### Tortue est calme et gentille. Elle n’est jamais pressée, et pense beaucoup à son étang.

## Bonjour

turtle-hello-1 = Bonjour, mon chou. Rien ne presse.
turtle-hello-2 = Ah, de la visite. Assieds-toi donc.

## Ton coup

turtle-your-jump-1 = Oh là là. Une de mes pièces s’en va.
turtle-your-jump-2 = Un bien joli saut, mon chou.
turtle-your-jump-3 = Tu as pris une pièce. Je l’ai vue passer.
turtle-your-chain-1 = Ma parole, que de petits bonds!
turtle-your-chain-2 = Tous ces sauts! Je dois m’asseoir.
turtle-your-king-1 = Une dame! Quelle longue marche.
turtle-your-king-2 = Pas à pas, et voilà une couronne.
turtle-your-trap-1 = Donner peu, gagner beaucoup. Eh bien!
turtle-your-trap-2 = Par ma carapace! C’était un piège.
turtle-dodge-1 = Il y avait un piège. Tu l’as contourné.
turtle-dodge-2 = Un pas prudent. Tu as évité un piège.
turtle-escape-1 = À l’abri, comme moi dans ma carapace.
turtle-escape-2 = Tu as pris soin de ta pièce. Bien.

## Son coup

turtle-my-jump-1 = Un petit bond pour une tortue.
turtle-my-jump-2 = Je passe par-dessus. Ouille, mes genoux.
turtle-my-jump-3 = Un saut! Ça ne m’arrive pas souvent.
turtle-my-chain-1 = Hop, et hop. Je suis tout essoufflée.
turtle-my-chain-2 = Ma foi, j’ai presque été rapide!
turtle-my-king-1 = Enfin une dame. Lentement mais sûrement.
turtle-my-king-2 = J’ai fini par arriver. Une couronne!
turtle-my-trap-1 = J’ai donné un peu, et reçu davantage.
turtle-my-trap-2 = Ça, c’est une vieille ruse de l’étang.

## Entre deux coups

turtle-behind-1 = Tu as plus de pièces que moi.
turtle-behind-2 = Mon équipe a bien rapetissé.
turtle-chat-1 = J’aime jouer après ma laitue.
turtle-chat-2 = Je regarde, puis j’avance. C’est tout moi.
turtle-chat-3 = On est presque aussi bien qu’à l’étang.
turtle-chat-4 = Attends que j’essuie mes lunettes.
turtle-chat-5 = Ma grand-maman m’a appris ce jeu.
turtle-chat-6 = On joue bien en bonne compagnie.
turtle-undo-1 = Bien sûr, mon chou. Regarde encore.
turtle-undo-2 = On revient. Nous avons tout le temps.
turtle-long-think-1 = Prends ton temps. Je prends bien le mien.
turtle-long-think-2 = Réfléchir longtemps. Quel bonheur.

## Fin de partie

turtle-won-1 = Merci pour la partie, mon chou.
turtle-won-2 = Tu as tenu jusqu’au bout. J’aime ça.
turtle-won-3 = Quelle belle et longue promenade.
turtle-offer-1 = Faisons un plus petit pas, mon chou.
turtle-offer-2 = Je connais un chemin plus doux.
turtle-star-1 = Tiens, mon chou. Mon étoile est à toi.
turtle-star-2 = Je t’ai gardé mon étoile au chaud.
turtle-beaten-1 = Bien joué, mon chou. Bien joué.
turtle-beaten-2 = Tu as gagné! Je vais le dire aux canards.
turtle-draw-1 = Partie nulle. Nous arrivons ensemble.
turtle-draw-2 = Égalité. C’est calme comme un étang.

## Bonjour, selon l’humeur

turtle-sleepy-1 = Je bâille. Ta Tortue a bien sommeil.
turtle-dreamy-1 = Je regarde passer les nuages.
turtle-hungry-1 = On mange bientôt? Ça sent le melon.
turtle-playful-1 = Je me sens jeune, à quatre-vingt-dix ans!
turtle-humming-1 = Tra, la, lère. Ma chanson est lente.

## Sur le sentier

turtle-solved-1 = Oh, bien joué, mon chou.
turtle-solved-2 = Nom d’une carapace!
turtle-solved-3 = Ça valait la peine d’attendre.
turtle-stuck-1 = Oh là. Me voilà coincée.
turtle-stop-1 = C’est fini. J’en danserais presque!
turtle-stop-2 = Un ruban pour toi, mon chou.
turtle-stop-3 = Charmant. On reprend la promenade?
turtle-woods-begins = Le joyau vert a roulé par ici, mon chou. Viens à petits pas, et regarde avant de sauter.
turtle-woods-ends = Aussi vert que ma plus belle laitue!
turtle-cove-begins = Le joyau bleu est tombé à la mer. Pour le repêcher, il faudra une ruse ou deux.
turtle-cove-ends = À tes souhaits, baleine! Et merci.
turtle-finale = Je me suis même dépêchée, rien que pour toi.
