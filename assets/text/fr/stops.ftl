## Le Pré aux Trèfles

hop-hop = Hop, hop!
first-bite = Le jeu de Robo
crown-race = Course à la couronne
royal-hops = Sauts de dame
match-meadow = Debout, Robo!

## Le Bois des Murmures

look-first = Regarde avant de jouer
look-first-task =
    { $board ->
        [1] Regarde d’abord! Va là où { $who } ne peut pas te prendre.
        [2] Un pas est sans danger, l’autre non. Lequel est sans danger?
        [3] Avant de jouer, demande-toi : est-ce que { $who } peut me prendre là?
        [4] Pareil sur le grand damier. Trouve un pas sans danger!
       *[other] Après la plupart de ces pas, { $who } te prend. Trouves-en un sans danger!
    }
look-first-slip = Là, { $who } pouvait te prendre. Regarde, et essaie un autre pas!

run-away = Sauve-toi!
run-away-task =
    { $board ->
        [1] Le panneau de danger dit que { $who } peut prendre ce pion. Éloigne-le!
        [2] Ton pion est en danger. Où peut-il fuir?
        [6] Une dame peut aussi fuir en arrière!
       *[other] File vers une case sans danger!
    }
run-away-done =
    { $board ->
        [1] Tu as réussi à fuir!
        [2] Ouf! Juste à temps.
        [6] Elle recule, saine et sauve!
       *[other] Tu as vu le danger, et tu as filé!
    }

to-the-rescue = À la rescousse
to-the-rescue-task = Un pion est en danger. Fuis, ou envoie un ami!

hide-and-seek = Tu ne m’auras pas!

safe-landing = Tout en douceur
safe-landing-task =
    { $board ->
        [1] Il y a deux sauts. Choisis celui où { $who } ne peut pas te reprendre!
        [2] Regarde où tu vas atterrir. Est-ce sans danger?
       *[other] Prends un pion, sans en perdre un après!
    }
safe-landing-done =
    { $board ->
        [1] Tu en as pris un, et { $who } ne peut pas te reprendre!
        [2] Atterrissage réussi!
       *[other] Tu as pris un pion, et gardé tous les tiens!
    }
safe-landing-slip = { $who } a sauté à son tour. Essaie un autre saut!

watch-coral = Que mijote Tortue?
watch-coral-task =
    { $board ->
        [1] Regarde bien. Que veut prendre { $who }? Ne te laisse pas faire!
        [2] Après chaque coup, demande-toi : que veut { $who }?
       *[other] Regarde bien. Puis protège ton pion!
    }
watch-coral-done =
    { $board ->
        [1] Tu as vu ce que voulait { $who }!
        [2] { $who } voulait sauter, et tu as dit non!
       *[other] { aim-safe-done }
    }

match-woods-gate = Robo vient goûter
sharp-eyes = Œil de lynx
match-woods = La sieste de Tortue

## La Baie des Ruses

two-for-one = Deux pour un

the-fork = La fourchette
the-fork-task =
    { $board ->
        [1] Attaque deux pions à la fois. C’est une fourchette! Puis saute.
        [2] { $who } ne peut en sauver qu’un. Trouve la fourchette!
       *[other] Où ta dame peut-elle en attaquer deux?
    }
the-fork-done =
    { $board ->
        [1] { $who } n’a pas pu sauver les deux. Tu as gagné un pion!
       *[other] Une fourchette! Tu as gagné une pièce.
    }

the-breeches = Sandwich à la dame
the-breeches-task =
    { $board ->
        [1] Glisse ta dame juste entre deux pions. Puis saute!
        [2] Un de chaque côté, et toi au milieu. C’est un sandwich à la dame!
       *[other] Trouve la place libre entre deux pièces!
    }
the-breeches-done =
    { $board ->
        [1] { $who } n’a pas pu sauver les deux. Tu as gagné un pion!
       *[other] Un sandwich à la dame! Tu as gagné une pièce.
    }

the-trap = Le piège
the-trap-task =
    { $board ->
        [1] Attaque un pion qui n’a nulle part où s’abriter. C’est un piège!
        [2] Quel pion de { $who } ne peut pas s’échapper?
       *[other] Piège un pion, puis saute!
    }
the-trap-done =
    { $board ->
        [1] Il n’a pas pu s’échapper. Tu as gagné un pion!
       *[other] Pris au piège! Tu as gagné un pion.
    }

treasure-hunt = Chasse au trésor
match-cove-gate = Tortue pique-nique

three-for-two = Trois pour deux
three-for-two-task =
    { $board ->
        [1] Une plus grande ruse! Donne deux pions, un à la fois. Puis prends-en trois!
        [2] { $who } doit sauter chaque fois. Donne deux pions, prends-en trois!
       *[other] { aim-shot-task }
    }

in-and-out = L’aller-retour
in-and-out-task =
    { $board ->
        [1] Laisse { $who } sauter et faire une dame. La nouvelle dame doit s’arrêter. Puis donne-lui un autre pion!
        [2] { $who } entre pour sa couronne, puis ressort. À toi de sauter!
       *[other] Fais entrer puis ressortir { $who }. Donne deux pions, prends-en trois!
    }
in-and-out-done = Aller, retour, et tu en as pris trois!

spot-the-trick = Déjoue la ruse
spot-the-trick-task =
    { $board ->
        [1] { $who } aussi a des ruses, et veut donner un pion pour en prendre davantage. Ne te laisse pas faire!
        [2] Que pourrait te donner { $who }? Déjoue sa ruse!
       *[other] { aim-wary-task }
    }

bag-of-tricks = Le sac à malices
match-cove = Le grand plouf

## Les Monts Givrés

catch-the-king = Attrape la dame

against-the-wall = Dos au mur
against-the-wall-task =
    { $board ->
        [1] Place-toi pour pouvoir prendre la dame, où qu’elle aille. Puis saute!
        [5] Approche-toi d’abord. Gagne en trois coups!
       *[other] Ne laisse à { $who } aucun pas sans danger. Gagne en deux coups!
    }

safe-corner = La petite grotte
safe-corner-task =
    { $board ->
        [1] Un coin avec deux cases foncées, c’est une petite grotte. Cache-toi sur l’étoile!
        [2] Dans une petite grotte, une dame est dure à attraper. Entres-y!
        [5] C’est à trois pas. File vers la grotte!
       *[other] Deux pas jusqu’à la grotte. Ne te fais pas prendre!
    }
safe-corner-done =
    { $board ->
        [1] À l’abri! Ici, ta dame peut aller et venir.
       *[other] Tu y es. Ici, une seule dame ne peut pas t’attraper!
    }
safe-corner-slip = Ce n’est pas le chemin rapide et sûr. Va vers l’étoile!

two-kings = Deux sur la piste
two-kings-task =
    { $board ->
        [1] Deux dames en battent une. Ne lui laisse aucun pas sans danger, puis saute!
        [3] Tu peux donner une dame, pour prendre la dernière de { $who }!
        [5] Maintenant, attrape-la sans aide. { $who } va faire de son mieux!
       *[other] { aim-win-task }
    }

out-you-come = Sors de là!
out-you-come-task =
    { $board ->
        [1] La dame de { $who } se cache dans la grotte. Entres-y pour la chasser!
       *[other] Chasse la dame de la grotte. Puis attrape-la!
    }

no-way-out = Sans issue

three-against-two = Boule de neige
three-against-two-task =
    { $board ->
        [1] Trois dames contre deux? Échanges-en une, et ça fait deux contre une!
        [5] À toi de créer l’occasion. Serre { $who } de près, jusqu’à pouvoir échanger ou prendre!
       *[other] { aim-shot-task }
    }
three-against-two-done =
    { $board ->
        [5] { aim-swap-down-done }
       *[other] Deux contre une. Tu sais comment gagner ça!
    }

three-kings = Trois dames

hold-on = Tiens bon!
hold-on-task =
    { $board ->
        [1] Parfois, personne ne peut gagner. Reste à l’abri, et c’est partie nulle!
       *[other] { aim-hold-draw-task }
    }

last-moves = Presque au sommet
match-peaks = Renard en pyjama

## Les Dunes Dorées

desert-race = Course du désert

the-bridge = Garde la porte
the-bridge-task =
    { $board ->
        [1] Ces deux gardiens surveillent la porte. Laisse-les à la maison, et joue ton autre pion!
        [2] Deux gardiens suffisent pour toute la rangée arrière. Laisse-les là!
       *[other] { aim-hold-bridge-task }
    }

the-middle = En haut de la dune
the-middle-task =
    { $board ->
        [1] Sur le grand damier aussi, le centre est une bonne place. Va sur une étoile!
        [2] Va au centre, avec un ami derrière toi. Suis la flèche!
        [4] Va au centre, avec un ami derrière toi. Suis la flèche!
       *[other] Va au centre, mais seulement là où c’est sans danger. Va sur une étoile!
    }
the-middle-done = Au centre, et à l’abri!
the-middle-slip = Ce n’est pas un chemin sûr vers le centre. Réessaie!

old-fourteenth = La file de chameaux
old-fourteenth-task =
    { $board ->
        [1] Partons comme des chameaux, l’un derrière l’autre. Suis la flèche!
        [2] Va au centre, et amène des amis derrière. Suis la flèche!
        [3] Encore une fois, et un peu plus loin. Suis la flèche!
       *[other] La partie a continué, et { $who } se trompe. Donne un pion, prends-en deux!
    }
old-fourteenth-done =
    { $board ->
        [1] Un pion au centre, et un ami derrière lui!
        [2] Et de trois. Quelle belle file de chameaux!
        [3] Tu peux commencer tes parties comme ça!
       *[other] { aim-shot-done }
    }

match-dunes-gate = La fête à l’oasis

fair-swaps = Échanges égaux
fair-swaps-task =
    { $board ->
        [1] Tu as un pion d’avance, alors les échanges t’aident. Donnes-en un, prends-en un!
       *[other] { aim-shot-task }
    }

single-corner = Échange et file
single-corner-task =
    { $board ->
        [1] Tu manques de place? Commence par un échange. Suis la flèche!
        [2] { $who } saute à son tour : un partout. Suis la flèche!
        [3] Après l’échange, sors ton pion du coin. Suis la flèche!
       *[other] { old-fourteenth-task }
    }
single-corner-done =
    { $board ->
        [1] Tu en as pris un, et { $who } va t’en prendre un.
        [2] Un échange égal, et voilà de la place pour bouger!
        [3] Un échange, et en route. Essaie ça dans une partie!
       *[other] { aim-shot-done }
    }

open-the-door = Ouvre la porte
open-the-door-task =
    { $board ->
        [1] { $who } doit sauter. Donne-lui un pion, et file vers la couronne!
       *[other] { aim-break-through-task }
    }

the-cross = Bien le bonjour!
the-cross-task =
    { $board ->
        [1] Cette fois, les deux camps vont se saluer au centre. Suis la flèche!
        [2] Amène des amis derrière ton pion de tête. Suis la flèche!
        [3] Puis envoie un autre pion au centre. Suis la flèche!
       *[other] { old-fourteenth-task }
    }
the-cross-done =
    { $board ->
        [1] Côte à côte au centre. Bien le bonjour!
        [2] Trois à la file, et tous à l’abri!
        [3] Maintenant, tu connais un autre début!
       *[other] { aim-shot-done }
    }

busy-boards = Jour de marché
steady-caravan = Caravane prudente
match-dunes = Ruse contre Renard

## Le Château Couronné

castle-guard = Garde du château
hidden-shots = Ruses cachées
race-to-the-throne = Course au trône

one-for-three = Trois pour un
one-for-three-task =
    { $board ->
        [1] Cherche les trous entre les pions de { $who }. Donne un pion, prends-en trois!
       *[other] { aim-shot-task }
    }

match-castle-gate = Toc, toc, Hibou!
kings-at-work = Dames au travail
one-piece-more = Une pièce d’avance
grand-shots = Grandes ruses
never-give-up = N’abandonne jamais
checkers-finish = La grande finale
crown-jewels = Joyaux de la couronne
match-castle = Dans la tour de Hibou
