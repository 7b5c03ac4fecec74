## Choosing what to print

print-prompt = Chacun est un PDF qui tient sur A4 ou sur format lettre. Le certificat apparaît quand un pays est terminé.
print-boards = Un damier et des pièces à découper
print-puzzles = Six défis
print-puzzles-detail = Avec les réponses
print-certificate = Certificat
print-ready = Prêt à imprimer
print-ready-text = Ouvrez { $file } pour l’imprimer. Sauf annulation, il est dans vos téléchargements ou dans le dossier choisi.
print-unsaved = Le fichier n’a pas été enregistré

## A board

print-board-title = Crownhop, { $width } sur { $width }
print-board-lead = Chacun place { $count } pièces sur les cases foncées de ses { $rows } premières rangées. Les noirs commencent, du côté de la case 1.
print-rules = Avance d’une case en diagonale. Saute une pièce pour la prendre; si tu peux sauter, tu dois le faire. Atteins la dernière rangée pour avoir une couronne : une dame peut aussi reculer. Tu gagnes quand l’autre camp ne peut plus jouer.
print-pieces-title = Pièces et couronnes
print-pieces-lead = Colle cette page sur du carton, et découpe chaque cercle. Pose une couronne sur une pièce pour en faire une dame.

## A sheet of puzzles

print-puzzles-title = Des défis pour { $name }
print-puzzles-lead = Tu as les noirs, qui montent, et c’est à toi. Dessine une flèche pour ton coup.
print-biggest-jump = Saute le plus de pièces possible.
print-stay-safe = Trouve un coup qui ne perd aucune pièce.
print-win-a-piece = Gagne une pièce.
print-get-a-crown =
    { $moves ->
        [one] Fais une dame en un coup.
       *[other] Fais une dame en { $moves } coups.
    }
print-win-the-game =
    { $moves ->
        [one] Gagne la partie en un coup.
       *[other] Gagne la partie en { $moves } coups.
    }
print-answers = Réponses
print-answers-lead = La flèche est le premier coup. Les nombres sont des cases; les réponses des blancs sont entre parenthèses.

## A certificate

print-well-done = Bravo!
print-name = Nom
print-finished = a terminé les { $count } étapes de ce pays :
print-date = Date
print-signed = Signature
