## La carte

trail = Le sentier
trail-welcome = Suis la main! Si tu sais déjà jouer, touche la montgolfière.
trail-prompt = La main montre ta prochaine étape. En route!
trail-all-done = Tu as fait tout le sentier! Touche une étape pour y retourner.
trail-you-are-here = Tu es ici
map-toy =
    { $toy ->
       *[cottage] Frapper à la maisonnette
        [pond] Patauger dans la mare
        [windmill] Souffler sur le moulin
        [barn] Frapper à la grange
        [mushroom] Frapper à la maison champignon
        [deer] Chatouiller le cerf
        [tent] Regarder dans la tente
        [ship] Faire tanguer le bateau
        [whale] Chatouiller la baleine
        [octopus] Soulever le chapeau de la pieuvre
        [lodge] Frapper au chalet
        [penguins] Applaudir les manchots
        [igloo] Frapper à l’igloo
        [camel] Chatouiller le chameau
        [pyramid] Frapper à la pyramide
        [pot] Regarder dans le pot
        [coach] Frapper au carrosse
        [fountain] Patauger dans la fontaine
        [dragon] Chatouiller le dragon
        [gate] Frapper au château
    }
trail-skip = Montre ce que tu sais, et envole-toi plus loin
trail-arrival =
    { $land ->
       *[meadow] Le joyau rouge est dans le Pré aux Trèfles. En route!
        [woods] Le joyau vert est dans le Bois des Murmures. En route!
        [cove] Le joyau bleu est dans la Baie des Ruses. En route!
        [peaks] Le joyau blanc est dans les Monts Givrés. En route!
        [dunes] Le joyau orange est dans les Dunes Dorées. En route!
        [castle] Le joyau violet est dans le Château Couronné. En route!
    }
land-name =
    { $land ->
       *[meadow] Pré aux Trèfles
        [woods] Bois des Murmures
        [cove] Baie des Ruses
        [peaks] Monts Givrés
        [dunes] Dunes Dorées
        [castle] Château Couronné
    }
home-prompt-trail = La main montre ton sentier. Ou choisis avec qui jouer!

## Le prix de chaque pays

prize-name =
    { $land ->
       *[meadow] Le damier du pré
        [woods] Le damier de la forêt
        [cove] Le damier de la mer
        [peaks] Le damier des neiges
        [dunes] Le damier du désert
        [castle] Le damier royal
    }
prize-won = Et voici un cadeau. Ce damier est à toi!
prize-waiting = Finis toutes les étapes de ce pays, et ce damier sera à toi!
prize-choose = Tu as gagné ce damier. Sur lequel veux-tu jouer?
prize-use = Ce damier
prize-wooden = Damier en bois

## Montrer ce que tu sais

check-meadow = Montre ce que tu sais
check-woods = { check-meadow }
check-cove = { check-meadow }
check-peaks = { check-meadow }
check-dunes = { check-meadow }
check-further = S’envoler
check-slipped = Il a fallu plus d’un essai. Commençons ici, pour voir ce que ce pays peut t’apprendre!
check-helped = Cette fois, la main a donné un coup de pouce. Commençons ici, pour voir ce que ce pays peut t’apprendre!
check-passed =
    { $land ->
       *[meadow] Tu connais les règles! Vole vers le Bois des Murmures.
        [woods] Tu sais te protéger! Vole vers la Baie des Ruses.
        [cove] Tu connais ces ruses! Vole vers les Monts Givrés.
        [peaks] Tu sais finir une partie! Vole vers les Dunes Dorées.
        [dunes] Tu connais le grand damier! Vole vers le Château Couronné.
    }

## À chaque étape

stop-onward = Le sentier
stop-read-on = Lire la suite
stop-moves-left =
    { $count ->
        [1] Plus qu’un coup!
        [2] Encore deux coups!
        [3] Encore trois coups!
        [4] Encore quatre coups!
       *[other] Bien. Continue!
    }
slip-win-lost = Oups, comme ça, la victoire s’échappe. On annule ce coup, et on en essaie un autre!
slip-draw-lost = Oups, comme ça, { $who } pourrait gagner. On annule ce coup, et on en essaie un autre!
slip-went-round = On a tourné en rond, alors la partie est nulle. On replace les pièces!

## Ce que dit un damier, selon ce qu’il demande

aim-take-task =
    { $count ->
       *[2] Trouve le saut qui en prend deux!
        [3] Trouve le saut qui en prend trois!
        [4] Trouve le saut qui en prend quatre!
    }
aim-take-done =
    { $count ->
       *[2] Hop, hop! Tu en as pris deux.
        [3] Hop, hop, hop! Tu en as pris trois.
        [4] Oh là là! Tu en as pris quatre.
    }
aim-take-slip = Il y a un saut plus long. Regarde encore!

aim-safe-task = Attention! Ne laisse rien à prendre à { $who }.
aim-safe-done =
    { $board ->
       *[1] À l’abri! { $who } n’a rien à prendre.
        [2] Bien vu. Toutes tes pièces sont à l’abri!
        [3] Tu as trouvé. Rien à prendre!
        [4] Encore à l’abri! Tu as regardé d’abord.
        [5] Tu as l’œil! { $who } n’a rien à prendre.
    }
aim-safe-slip = { $who } a pu sauter. Réessaie!

aim-wary-task = { $who } prépare une ruse. Déjoue-la!
aim-wary-done = Tu as déjoué la ruse. Bien vu!
aim-wary-slip = Comme ça, c’est { $who } qui y gagne. Réessaie!

aim-shot-task =
    { $give ->
       *[1] { $count ->
            [1] Trouve un échange. Donne une pièce, prends-en une!
           *[2] Donne une pièce, prends-en deux!
            [3] Donne une pièce, prends-en trois!
        }
        [2] Donne deux pièces, prends-en trois!
    }
aim-shot-done =
    { $give ->
       *[1] { $count ->
            [1] Un échange égal, et tu mènes toujours!
           *[2] Tu en as donné une et pris deux!
            [3] Tu en as donné une et pris trois!
        }
        [2] Tu en as donné deux et pris trois!
    }
aim-shot-slip = La ruse ne marche pas comme ça. Réessaie!

aim-gain-task = Tu peux gagner une pièce. Trouve comment!
aim-gain-done = Tu as gagné une pièce. { $who } n’a rien pu faire!
aim-gain-slip = { $who } a une réponse à ça. Réessaie!

aim-win-task =
    { $count ->
       *[2] Gagne la partie en deux coups!
        [3] Gagne la partie en trois coups!
    }
aim-win-done = { $who } ne peut plus jouer. Tu as gagné!
aim-win-slip = Comme ça, { $who } tient plus longtemps. Trouve comment gagner vite!

aim-block-task = Empêche { $who } de bouger!
aim-block-done = { $who } ne peut plus bouger. Tu as gagné!
aim-block-slip = { lesson-block-slip }

aim-hold-bridge-task = Laisse tes gardiens à la maison, pour que { $who } n’ait pas de dame!
aim-hold-bridge-done = Tes gardiens sont restés. Pas encore de dame pour { $who }!
aim-hold-bridge-slip = Un gardien est parti, et { $who } a fait une dame. Réessaie!

aim-break-through-task = Donne un pion pour ouvrir le passage. Puis fais une dame!
aim-break-through-done = Le passage était libre, et tu as fait une dame!
aim-break-through-slip = Ce n’est pas le chemin rapide vers la couronne. Réessaie!

aim-follow-slip = Ce coup est permis, mais cette fois, on suit la flèche. Réessaie!

aim-first-crown-task = Une course! Fais une dame avant { $who }.
aim-first-crown-done = Tu as gagné la course!
aim-first-crown-slip = { $who } a gagné cette course. On la refait!

aim-first-capture-task = Le premier qui saute gagne. Ne laisse pas { $who } le faire!
aim-first-capture-done = Tu as gagné ce petit jeu!
aim-first-capture-slip = Cette fois, { $who } a gagné. On rejoue!

aim-hold-out-task =
    { $count ->
       *[3] Joue trois coups sans te faire prendre!
        [4] Joue quatre coups sans te faire prendre!
        [5] Joue cinq coups sans te faire prendre!
    }
aim-hold-out-done = Tu as réussi. Toutes tes pièces sont encore là!
aim-hold-out-slip = Cette fois, { $who } a pu te prendre. On réessaie!

aim-catch-task = Attrape la dame! Rapproche tes dames, et protège-les.
aim-catch-done = Tu as attrapé la dame. Tu as gagné!

aim-finish-task = Tu peux gagner. { $who } va faire de son mieux!
aim-finish-done = { $who } a tout essayé, et tu as gagné!

aim-swap-down-task = Tu as une pièce d’avance. Serre { $who } de près, jusqu’à pouvoir échanger ou prendre!
aim-swap-down-done = Tu as trouvé la faille. La victoire te tend les bras!

aim-hold-draw-task = Tiens bon! Ne laisse pas { $who } t’attraper.
aim-hold-draw-done = Tu as tenu bon. { $who } ne peut pas gagner!
