### Robo est un robot tout neuf, que tout émerveille. Il fonce, et il fait bip.

## Bonjour

robo-hello-1 = Bip, boup! Bonjour! On est amis?
robo-hello-2 = Je m’allume. Prêt à jouer!

## Ton coup

robo-your-jump-1 = Bip! Où est passée ma pièce?
robo-your-jump-2 = Clonk! Tu as pris une pièce.
robo-your-jump-3 = Bip! Tu as sauté par-dessus moi!
robo-your-chain-1 = Hop, hop! J’ai la tête qui tourne!
robo-your-chain-2 = Vroum! Trop de sauts pour les compter!
robo-your-king-1 = Une dame! Oh, comme ça brille!
robo-your-king-2 = Ding, ding! Tu as fait une dame!
robo-your-trap-1 = Tu as donné, puis pris davantage. Bip!
robo-your-trap-2 = Un piège! Et j’ai roulé en plein dedans.
robo-dodge-1 = Bip! Tu as évité un piège caché!
robo-dodge-2 = Il y avait un piège, et tu l’as évité!
robo-escape-1 = Zoum! Ta pièce est à l’abri.
robo-escape-2 = Bip! Tu as protégé ta pièce.

## Son coup

robo-my-jump-1 = Boing! J’ai fait un saut!
robo-my-jump-2 = Je monte, je passe, je descends. Bip!
robo-my-jump-3 = Mes ressorts marchent! J’ai une pièce.
robo-my-chain-1 = Boing, boing! C’était moi, ça?
robo-my-chain-2 = Youpi! Je n’arrêtais plus de sauter!
robo-my-king-1 = Une couronne! Ça va sur ma tête?
robo-my-king-2 = Bip! J’ai une dame. Que c’est amusant!
robo-my-trap-1 = J’ai donné, puis pris davantage. Oh!
robo-my-trap-2 = C’était un piège? J’ai fait un piège!

## Entre deux coups

robo-behind-1 = Je compte… Tu en as plus que moi!
robo-behind-2 = Bip! La petite équipe, c’est la mienne.
robo-chat-1 = Ce jeu fait clignoter mes lumières.
robo-chat-2 = J’ai huilé mes coudes pour l’occasion.
robo-chat-3 = J’aime le petit bruit des pièces. Clic!
robo-chat-4 = Les robots adorent les carrés bien rangés!
robo-chat-5 = Mon antenne me chatouille.
robo-chat-6 = Mes circuits t’aiment bien. Bip!
robo-undo-1 = Je rembobine! Bloup, bloup, bloup.
robo-undo-2 = On recule! J’adore la marche arrière.
robo-long-think-1 = Je peux attendre. Ma batterie est pleine!
robo-long-think-2 = Réfléchir, c’est bien. Tic, tic, tic.

## Fin de partie

robo-won-1 = Bip! Belle partie, camarade.
robo-won-2 = Tous mes boulons se sont amusés!
robo-won-3 = J’apprends beaucoup avec toi.
robo-offer-1 = Bip! Je connais un jeu plus facile.
robo-offer-2 = Idée! Baissons un peu ma puissance.
robo-star-1 = Bip! Tiens, mon étoile est à toi!
robo-star-2 = J’ai poli mon étoile. Elle est pour toi!
robo-beaten-1 = Tu as gagné! Danse du robot content!
robo-beaten-2 = Bip, bip, bip, hourra pour toi!
robo-draw-1 = Personne ne gagne, et je m’amuse. Bip!
robo-draw-2 = Égalité! Comme deux boulons jumeaux.

## Bonjour, selon l’humeur

robo-sleepy-1 = Batterie faible. Robo a sommeil.
robo-dreamy-1 = Bip… Je rêve d’arcs-en-ciel.
robo-hungry-1 = Mon bedon fait bip. J’ai un petit creux!
robo-playful-1 = Mode fête! Faisons les fous.
robo-humming-1 = Bip-bidi-boup! J’ai une chanson.

## Sur le sentier

robo-solved-1 = Bip! Tu as réussi!
robo-solved-2 = Toutes mes lumières clignotent!
robo-solved-3 = Oh! Je veux apprendre ça.
robo-stuck-1 = Au secours! Mes roues sont coincées!
robo-stop-1 = Fini! La danse du robot content!
robo-stop-2 = Bip, bip, hourra! On continue!
robo-stop-3 = Je t’ai fait un ruban. Il brille!
robo-meadow-begins = Bonjour, je suis Robo! Cherchons-le!
robo-meadow-ends = Il brille encore plus que moi!
robo-finale = Bip! Mon cœur fait des étincelles!
