## Les cinq du jour

puzzles = Défis
puzzles-today = Défis du jour
puzzles-tally =
    { $count ->
        [one] { $count } réussi sur 5
       *[other] { $count } réussis sur 5
    }
day-fresh = Voici cinq défis. Touches-en un pour commencer!
day-beginner = Touche la plante : elle a des défis juste pour toi!
day-begun = Quel défi, maintenant? Touches-en un!
day-finished = Tu as réussi les cinq! Le calendrier en a d’autres.
day-tricky = Ceux qui ont une montagne sont difficiles. Touche la plante : elle a des défis juste pour toi!
puzzle-number = Défi { $number }
puzzle-kind-jump = Plus long saut
puzzle-kind-win = Gagne une pièce
puzzle-solved = réussi
puzzle-tricky = difficile
puzzle-next = Suivant
puzzle-next-tricky = Un difficile
puzzle-done = Fini
puzzle-step =
    { $state ->
        [solved] Défi { $number }, réussi
        [now] Défi { $number }, sur le damier
       *[later] Défi { $number }, à faire
    }

## Les exercices

practice = Exercices
practice-detail = Juste pour toi
practice-own-game = Ce défi vient d’une de tes parties!
practice-step =
    { $state ->
        [done] Défi { $number }, réussi
        [now] Défi { $number }, sur le damier
       *[later] Défi { $number }, à faire
    }

## Au damier

puzzle-biggest-jump = Trouve le plus long saut! Touche une pièce qui brille.
puzzle-win-a-piece =
    Peux-tu gagner une pièce? Joue une pièce { $colour ->
        [blue] bleue
       *[coral] corail
    }.
puzzle-win-by-jumping = Peux-tu gagner une pièce? Touches-en une qui brille.
puzzle-stay-safe = Trouve un coup sans danger! { guide-piece }
puzzle-save-a-piece = On va te prendre une pièce! Trouve un coup qui te met à l’abri.
puzzle-get-a-crown =
    { $moves ->
        [1] Fais une dame en un coup!
        [2] Fais une dame en deux coups!
       *[3] Fais une dame en trois coups!
    }
puzzle-win-the-game =
    { $moves ->
        [1] Gagne la partie en un coup!
        [2] Gagne la partie en deux coups!
        [3] Gagne la partie en trois coups!
       *[4] Gagne la partie en quatre coups!
    }
puzzle-coming = Un défi arrive…
puzzle-watch = Voyons ce qui se passe…
puzzle-onward = C’est ça!
puzzle-again = Réessaie!
slip-smaller-jump = Il y a un saut plus long.
slip-loses-pieces = Oh! Comme ça, { colour } gagne { $prize }.
# `aucune` est le zéro de `small-number`.
slip-gives-more =
    { $take ->
        [aucune] Oh! Tu en as donné { $give }, sans rien prendre.
       *[other] Oh! Tu en as donné { $give } et pris { $take }.
    }
slip-only-swaps = Ce n’est qu’un échange.
slip-gets-away = { colour } s’échappe.
slip-gets-stuck = Oh! Tu ne peux plus bouger.
slip-no-crown = Comme ça, tu n’auras pas de dame à temps.
slip-no-win = Comme ça, tu ne gagnes pas à temps.
slip-unsure = Il y a un meilleur coup.
solved-biggest-jump = Tu as trouvé le plus long saut! Tu en as pris { $take }.
solved-shot = Tu en as donné { $give } et pris { $take }!
solved-fork = Tu en as attaqué deux à la fois, et gagné { $prize }!
solved-trap = Tu as tendu un piège, et gagné { $prize }!
solved-jump = Tu as choisi le saut qui gagne { $prize }!
solved-block = Tu as bloqué tous ses coups!
solved-stay-safe = Tu as trouvé un coup plus prudent!
solved-save-a-piece = On ne peut plus rien te prendre. Tu as sauvé ta pièce!
solved-get-a-crown = Tu as fait une dame!
solved-last-piece = Tu as pris la dernière pièce, et gagné la partie!

## Le calendrier

calendar = Calendrier
today = Aujourd’hui
calendar-prompt = Touche un jour pour faire ses défis.
calendar-too-soon = Ce jour n’est pas encore arrivé. Touche un jour étoilé.
calendar-previous = Mois précédent
calendar-next = Mois suivant
calendar-month = { $name } { $year }
calendar-day =
    { $day ->
        [1] 1er
       *[other] { $day }
    }
calendar-date =
    { $state ->
        [today] { $date }, aujourd’hui
        [later] { $date }, pas encore
       *[open] { $date }
    }
date-name =
    { $day ->
        [1] 1er { $name }
       *[other] { $day } { $name }
    }
date-in-full = { $date } { $year }
month-name =
    { $month ->
       *[1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
        [12] décembre
    }
weekday =
    { $day ->
       *[1] lun
        [2] mar
        [3] mer
        [4] jeu
        [5] ven
        [6] sam
        [7] dim
    }
