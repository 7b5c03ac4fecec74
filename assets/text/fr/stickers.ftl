## Les autocollants

sticker-new = Un nouvel autocollant!
sticker-waiting = Touche-le!
sticker-kept = Hop, sur ton étagère!
sticker-take = Autocollant
sticker-not-won = { $name }, encore à gagner
shelf-stickers =
    { $count ->
        [0] Autocollants
        [one] 1 autocollant
       *[other] { $count } autocollants
    }

sticker-first-jump = Premier saut
sticker-first-jump-won = Tu as pris une pièce!
sticker-first-jump-how = Saute par-dessus une pièce.

sticker-swap = Du tac au tac
sticker-swap-won = Tu as repris aussitôt!
sticker-swap-how = Quand une pièce prend la tienne, prends-la tout de suite après.

sticker-rescue = Sauvetage
sticker-rescue-won = Tu as sauvé ta pièce!
sticker-rescue-how = Sauve une pièce qu’on pourrait te prendre.

sticker-first-king = Première dame
sticker-first-king-won = Tu as fait une dame!
sticker-first-king-how = Va jusqu’à l’autre bout, et fais une dame.

sticker-double-jump = Double saut
sticker-double-jump-won = Tu as fait un double saut!
sticker-double-jump-how = Prends deux pièces d’un coup.

sticker-backward-jump = Saut arrière
sticker-backward-jump-won = Ta dame a sauté en arrière!
sticker-backward-jump-how = Saute en arrière avec une dame.

sticker-crowning-jump = Saut couronné
sticker-crowning-jump-won = Tu as sauté jusqu’à la couronne!
sticker-crowning-jump-how = Fais une dame en sautant.

sticker-king-catcher = Attrape-dame
sticker-king-catcher-won = Tu as attrapé une dame!
sticker-king-catcher-how = Saute par-dessus une dame.

sticker-zigzag = Zigzag
sticker-zigzag-won = Tu as sauté en zigzag!
sticker-zigzag-how = Saute d’un côté, puis de l’autre, en un seul tour.

sticker-three-kings = Trois dames
sticker-three-kings-won = Tu as trois dames!
sticker-three-kings-how = Il te faut trois dames à la fois.

sticker-fork = Fourchette
sticker-fork-won = Tu en as attaqué deux, et attrapé une!
sticker-fork-how = Attaque deux pièces à la fois, et attrapes-en une.

sticker-shot = Combinaison
sticker-shot-won = Tu as donné, puis pris davantage!
sticker-shot-how = Donne une pièce, puis prends-en davantage.

sticker-triple-jump = Triple saut
sticker-triple-jump-won = Tu as fait un triple saut!
sticker-triple-jump-how = Prends trois pièces d’un coup.

sticker-friend = Amitié
sticker-friend-won = Tu as joué toute une partie à deux!
sticker-friend-how = Joue toute une partie avec une autre personne.

sticker-draw = Égalité
sticker-draw-won = Tu as joué jusqu’à la partie nulle!
sticker-draw-how = Finis une partie à égalité.

sticker-first-win = Première victoire
sticker-first-win-won = Tu as gagné une partie!
sticker-first-win-how = Gagne une partie.

sticker-big-board = Grand damier
sticker-big-board-won = Tu as gagné sur le grand damier!
sticker-big-board-how = Gagne une partie sur le grand damier.

sticker-guard = Garde du château
sticker-guard-won = Tu as gagné sans laisser faire de dame!
sticker-guard-how = Gagne avant que l’autre camp fasse une dame.

sticker-block = Mur de briques
sticker-block-won = Tu as gagné en bloquant tous les coups!
sticker-block-how = Gagne en bloquant tous les coups de l’autre camp.

sticker-comeback = Remontée
sticker-comeback-won = Deux pièces de retard, et tu as quand même gagné!
sticker-comeback-how = Gagne après avoir eu deux pièces de retard.
