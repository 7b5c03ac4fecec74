## Les notions du parcours, pour les adultes

idea-name =
    { $idea ->
       *[stepping] Le déplacement
        [jumping] Le saut
        [chains] Les rafles
        [crowning] Faire une dame
        [kings] Les dames
        [blocking] Le blocage
        [keeping-safe] Protéger ses pièces
        [seeing-threats] Voir une menace
        [back-row] La rangée arrière
        [centre] Le centre
        [two-for-one] Deux pour un
        [fork] La fourchette
        [breeches] La lunette
        [trap] Le piège
        [three-for-two] Trois pour deux
        [in-and-out] L’aller-retour
        [seeing-shots] Voir venir une ruse
        [two-kings] Deux dames contre une
        [double-corner] Le double coin
        [trading] Échanger quand on mène
        [three-against-two] Trois dames contre deux
        [holding-a-draw] Tenir la nulle
        [openings] Les ouvertures
    }

## Une activité sur un vrai damier pour chaque notion

together-stepping = Posez un pion sur une case foncée, et un raisin sec quelques rangées plus loin. Demandez à l’enfant d’y mener le pion, un pas à la fois.
together-jumping = Posez un de vos pions devant celui de l’enfant, avec une case vide derrière, et faites-le-lui prendre. Occupez ensuite cette case, et demandez ce qui a changé.
together-chains = Disposez trois de vos pions comme des pierres dans un ruisseau, et laissez l’enfant prendre les trois en un tour. À son tour ensuite de vous préparer un chemin.
together-crowning = Faites la course avec un pion par personne. Le premier pion qui atteint la dernière rangée en reçoit un deuxième par-dessus, et devient une dame.
together-kings = Donnez une dame à l’enfant, et éparpillez quatre de vos pions, qui ne bougeront pas. Comptez les tours qu’il lui faut pour tous les prendre.
together-blocking = Posez un de vos pions au bord. Donnez-en deux à l’enfant, et demandez-lui de les placer pour que le vôtre ne puisse ni avancer ni sauter.
together-keeping-safe = Jouez avec quatre pions par camp. Avant de lâcher un pion, l’enfant garde un doigt dessus et demande : « Peux-tu le prendre ici? »
together-seeing-threats = Après chacun de vos coups, demandez : « As-tu un pion en danger? » Chaque bonne réponse, oui ou non, vaut un point.
together-back-row = Donnez à l’enfant deux pions sur sa rangée arrière, séparés par une case foncée. Essayez d’aller à dame avec un seul pion, et laissez-lui voir pourquoi vous ne passez pas.
together-centre = Posez une dame au centre et une autre au bord. Comptez ensemble les coups possibles de chacune.
together-two-for-one = Préparez un double saut pour l’enfant, puis rejouez à l’envers les deux coups qui le précèdent. Demandez-lui de trouver le pion à donner.
together-fork = Éparpillez quelques-uns de vos pions, et tendez une dame à l’enfant. Demandez-lui de la poser là où elle aurait le choix entre deux prises.
together-breeches = Posez deux de vos pions sur une diagonale, avec un trou entre eux. Laissez sa dame s’y glisser, et voyez si vous pouvez sauver les deux.
together-trap = Posez une de vos dames au bord. Demandez à l’enfant de placer une dame qui puisse prendre la vôtre, où qu’elle aille.
together-three-for-two = Reproduisez un damier « Trois pour deux » du sentier. L’enfant joue lentement les deux camps, puis compte les pions pris par chacun.
together-in-and-out = Faites sauter un de vos pions sur la dernière rangée, avec un autre saut en vue. Demandez pourquoi il doit s’arrêter, et à qui c’est le tour.
together-seeing-shots = Jouez une partie où vous dites « Attention! » dès que vous pourriez donner un pion et en prendre deux. L’enfant cherche la ruse avant de jouer.
together-two-kings = Donnez à l’enfant deux dames contre une seule. Comptez les tours qu’il lui faut pour attraper la vôtre, puis essayez de battre ce record.
together-double-corner = Cachez une dame dans un double coin, et faites-la aller et venir entre les deux cases. Laissez l’enfant trouver comment l’en chasser avec deux dames.
together-trading = Commencez avec cinq pions, et l’enfant avec six. Sa mission : échanger un pour un jusqu’à ce que vous n’en ayez plus.
together-three-against-two = Donnez à l’enfant trois dames contre deux. Sa mission : en échanger une, puis attraper votre dernière.
together-holding-a-draw = Jouez avec une dame par camp. Poursuivez celle de l’enfant pendant dix tours, et laissez-lui trouver le coin où elle est imprenable.
together-openings = Jouez seulement les cinq premiers coups de chaque camp. Regardez ensemble qui tient le centre et qui a gardé sa rangée arrière, puis recommencez.
together-play = Jouez une partie entière, en changeant de camp à mi-chemin. Demandez à l’enfant quel est votre meilleur coup.
together-whole-game = Une partie entière
together-all = D’autres activités à deux
together-for = Pour { $name } : { $title }
together-lead = Celles qui conviennent à { $name } en ce moment viennent en premier. Sur chaque diagramme, l’enfant a les pièces bleues.
