reading = Lire
reading-title = Tout sur les dames
reading-prompt = Choisis une page. Un adulte peut la lire avec toi!
listen = Lis-moi tout
listen-to = Lire à voix haute : { $name }
heading-aloud = { $heading } :
reading-try = Essayer

## Comment jouer

page-how = Comment jouer
page-how-lead = Avance, saute et fais des dames. Prends toutes les pièces d’en face pour gagner!
how-start = Prépare-toi
how-start-text = Tu es Bleu, en bas. Corail est en haut. On joue chacun son tour, toujours sur les cases foncées.
how-step = Fais un pas
how-step-text = Touche un de tes pions. Des points verts montrent où il peut aller. Touche un point, et c’est parti.
how-jump = Saute!
how-jump-text =
    Un pion corail est juste devant le tien, avec une case vide derrière lui? Saute par-dessus, et il quitte le damier.
    Si tu peux sauter, tu dois sauter.
how-chain = Continue
how-chain-text = Si le même pion peut encore sauter, il saute. Touche les points l’un après l’autre.
how-king = Fais une dame
how-king-text = Sur la dernière rangée, ton pion reçoit une couronne. C’est une dame : elle peut avancer et reculer.
how-win = Gagne la partie
how-win-text = Tu gagnes quand Corail n’a plus de pièces, ou quand aucune d’elles ne peut bouger.
how-help = Un coup de main?
how-help-text = L’ampoule te donne un indice. Annuler efface ton coup. Sers-t’en aussi souvent que tu veux.

## Les règles

page-rules = Les règles
page-rules-lead = Voici toutes les règles. Ce sont les mêmes sur les deux damiers.
rules-board = Le damier
rules-board-text =
    Le Mini a 6 cases sur 6, et 6 pions par camp, sur deux rangées. Le Classique a 8 cases sur 8, et 12 pions par camp,
    sur trois rangées. On ne joue que sur les cases foncées. Chaque camp a un coin foncé à sa gauche.
rules-turns = Les tours
rules-turns-text = Bleu commence, sauf si tu choisis Corail dans les réglages. Ensuite, on joue chacun son tour, une pièce à la fois.
rules-men = Les pions
rules-men-text =
    Un pion est une pièce sans couronne. Il avance d’une case en diagonale. Il saute aussi vers l’avant, jamais
    vers l’arrière. Il peut prendre une dame.
rules-jumps = Les sauts
rules-jumps-text =
    Un saut passe par-dessus une pièce de l’autre camp, jusqu’à la case vide juste derrière, et prend cette pièce.
    Si tu as un saut, tu dois le faire. Si tu en as plusieurs, choisis celui que tu veux, même un plus court.
    La même pièce continue tant qu’elle peut sauter. On ne saute jamais deux fois la même pièce.
rules-crowning = Aller à dame
rules-crowning-text = Un pion qui atteint la dernière rangée devient une dame. Le tour s’arrête là, même au milieu d’une rafle.
rules-kings = Les dames
rules-kings-text =
    Une dame se déplace d’une case, ou saute une pièce voisine, en diagonale dans les quatre directions. Elle ne peut pas
    voler à travers le damier. Une rafle peut la ramener à sa case de départ.
rules-win = La victoire
rules-win-text =
    Tu gagnes quand l’autre camp n’a plus de pièce, ou plus de coup à jouer.
    Si un coup donne à la fois la victoire et une partie nulle, c’est la victoire qui compte.
rules-repetition = Partie nulle : on tourne en rond
rules-repetition-text = Quand la même position apparaît pour la troisième fois, et que c’est au même camp de jouer, la partie est nulle.
rules-progress = Partie nulle : rien de nouveau
rules-progress-text =
    Avec la règle normale, la partie est nulle après 40 tours par camp sans saut et sans qu’un pion ait bougé.
    Avec la règle courte, elle est nulle après 40 tours en tout sans saut et sans nouvelle dame.
    Une rafle compte pour un tour. Un adulte peut choisir la règle, et une partie garde celle qu’elle avait au départ.

## Les conseils

page-tips = Cinq conseils
page-tips-lead = Pour bien jouer, voici cinq idées. Tu peux toutes les essayer!
tip-back-row-text = Corail ne peut faire une dame que sur ta rangée arrière. Laisse ces pions à la maison aussi longtemps que tu peux.
tip-centre-text = Au bord, un pion n’a qu’un chemin. Au centre, il en a deux, et il peut aider des deux côtés.
tip-pairs-text = Pour sauter, il faut une case où se poser. Garde un ami juste derrière ton pion, et il n’y a plus de place.
tip-give-one-text = Corail doit sauter, tout comme toi. Offre-lui un pion, pour qu’il se pose là où tu peux en prendre deux.
tip-trade-text = Quand tu as plus de pièces que l’autre, échange une pour une. Cinq contre quatre, c’est serré. Deux contre une, c’est bien plus facile!

## Ce qu’on apprend

page-practice = Ce que tu apprends
page-practice-lead = Les dames, c’est amusant, et ça muscle les idées.
practice-strategy = Faire un plan
practice-strategy-text = Vas-tu courir vers la couronne, ou garder ta rangée arrière? Choisir un plan, et en changer quand il le faut, ça s’appelle la stratégie.
practice-ahead = Penser au prochain coup
practice-ahead-text = « Si je vais là, que se passe-t-il après? » À chaque tour, tu peux t’arrêter, regarder et imaginer la suite.
practice-counting = Diagonales et calcul
practice-counting-text = Tu suis des lignes en biais sur le damier. Tu comptes les pas jusqu’à la dernière rangée, les sauts d’une rafle et les pièces de chaque camp.
practice-fair = Attendre son tour et jouer franc jeu
practice-fair-text = Tu attends pendant que l’autre réfléchit, et vous suivez les mêmes règles. Que tu gagnes ou que tu perdes, tu peux dire : « Belle partie! »

## L’histoire

page-history = Il y a longtemps
page-history-lead = On fait sauter des pions depuis très, très longtemps.
history-alquerque = Avant les dames
history-alquerque-text = Un jeu de sauts plus ancien s’appelait l’alquerque. On y jouait au Moyen-Orient et dans l’Espagne des Maures.
history-chessboard = Sur l’échiquier
history-chessboard-text = Vers le douzième siècle, quelqu’un a essayé cette idée sur un échiquier. C’était probablement en France.
history-book = Un livre sur le jeu
history-book-text = En 1756, William Payne a écrit un livre sur ce jeu. C’était l’un des premiers en anglais.
history-solved = Les ordinateurs ont la réponse
history-solved-text =
    En 2007, l’équipe Chinook, à l’Université de l’Alberta, a prouvé une chose sur le grand damier.
    Si les deux camps jouent parfaitement, la partie est nulle. Heureusement, personne n’est parfait!

## Les questions

page-questions = Questions
page-questions-lead = Tu te poses une question? La réponse est peut-être ici.
question-must-jump = Est-ce que je dois sauter?
question-must-jump-text = Oui. Les pièces qui peuvent sauter se mettent à briller. S’il y a plusieurs sauts, tu choisis.
question-kings = Comment se déplace une dame?
question-kings-text = D’une case en diagonale, vers l’avant ou vers l’arrière. Elle saute aussi dans les deux sens.
question-crowned = Et si je fais une dame au milieu d’une rafle?
question-crowned-text = Ton tour s’arrête là. La nouvelle dame pourra sauter à ton prochain tour.
question-size = Mini ou Classique?
question-size-text = Le Mini a moins de pions et des parties plus courtes : c’est bien pour commencer. Le Classique est le damier complet. Les règles sont les mêmes.
question-age = À quel âge commencer?
question-age-text = Vers 6 ans, sur le Mini, contre Robo le Débutant. Pas besoin de savoir lire pour les leçons.
question-rules = De quelles règles s’agit-il?
question-rules-text =
    Celles des dames anglaises, aussi appelées dames américaines. Bien des pays ont d’autres règles. En Espagne, la dame
    peut voler le long d’une diagonale, et en France, le damier a 10 cases sur 10.
question-draughts = « Checkers » et « draughts », c’est pareil?
question-draughts-text = Oui, ce sont les deux noms anglais de ce jeu. Les dames internationales sont un autre jeu, sur un damier de 10 cases sur 10.
question-online = Puis-je jouer avec quelqu’un qui est loin?
question-online-text =
    Oui. Touche « À deux », et demande à un adulte de commencer une partie par lien. Personne n’a besoin de compte.

## Les schémas et les images

figure = Un schéma du damier
figure-mini = Le damier Mini, prêt pour la partie.
figure-classic = Le damier Classique, prêt pour la partie.
figure-step = Un pion avance, vers la gauche ou vers la droite.
figure-jump = Bleu saute par-dessus Corail et le prend.
figure-chain = Deux sauts en un tour.
figure-choice = Bleu peut prendre un pion à gauche, ou deux à droite.
figure-crown = Encore un pas jusqu’à la couronne.
figure-crown-stops = Bleu saute sur la dernière rangée, fait une dame et s’arrête.
figure-king = Une dame a quatre chemins.
figure-loop = Cette dame prend quatre pions et revient à sa case de départ.
figure-stuck = Corail ne peut ni avancer ni sauter, alors Bleu gagne.
figure-back-row = Avec trois gardiens à la maison, Corail ne peut pas entrer.
figure-centre = Deux chemins au centre, et un seul au bord.
figure-pairs = Corail ne peut pas sauter, car un ami bloque le passage.
figure-give-one = Bleu avance, et Corail doit le prendre.
figure-take-two = Maintenant, Bleu en prend deux!
figure-trade = Deux contre un. Bleu offre un échange, et Corail doit sauter.
figure-take-back = Bleu prend le dernier pion de Corail, et gagne.
picture-fox = Renard, qui prépare un plan
picture-turtle = Tortue, qui réfléchit très fort
picture-chain = Un pion qui saute par-dessus deux autres
picture-handshake = Une poignée de main
picture-alquerque = Un plateau d’alquerque, fait de lignes qui se croisent
picture-book = Un livre ouvert
picture-robo = Robo, en plein calcul
