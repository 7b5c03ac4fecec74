## Les douze petites leçons

lesson-finished = terminée
lesson-begun = commencée
home-prompt-new = Tu découvres les dames? Suis la main, ou joue tout de suite!

## Dans une leçon

lesson-again = Encore
lesson-next = Suivant
lesson-board =
    { $state ->
        [done] Damier { $number }, réussi
        [now] Damier { $number }, en cours
       *[later] Damier { $number }, à venir
    }

## Les règles

lesson-step = Un pas
lesson-step-task =
    { $board ->
       *[1] La pièce bleue, c’est ton pion. Touche-le!
        [2] Avance sur les cases foncées. Marche jusqu’à l’étoile!
        [3] Cette étoile est plus loin. Fais trois pas!
        [4] Tu joues, puis { $who } joue. Joue deux fois!
    }
lesson-step-done =
    { $board ->
       *[1] Tu as joué un coup! C’est tout simple.
        [2] Te voilà sur l’étoile!
        [3] Un, deux, trois. Tu as trouvé le chemin!
        [4] Voilà, on joue chacun son tour. Tu sais avancer!
    }
lesson-step-slip = Il a raté l’étoile, et il ne peut pas reculer. Réessaie!

lesson-jump = Un saut
lesson-jump-task =
    { $board ->
       *[1] Saute par-dessus le pion de { $who } pour le prendre!
        [2] Peux-tu trouver le saut?
        [3] Un saut finit sur une case vide. Quel chemin est libre?
        [4] { $who } aussi sait sauter. Regarde, puis saute à ton tour!
    }
lesson-jump-done =
    { $board ->
       *[1] Hop! Tu as pris un pion.
        [2] Tu l’as trouvé!
        [3] Tu as vu la case vide!
        [4] Si tu prends tous les pions de { $who }, tu gagnes. Tu sais sauter!
    }

lesson-must-jump = Il faut sauter
lesson-must-jump-task =
    { $board ->
       *[1] Si tu peux sauter, tu dois sauter. Touche le pion qui brille!
        [2] Deux pions peuvent sauter. À toi de choisir!
        [3] Regarde { $who } jouer. Quel pion doit sauter?
    }
lesson-must-jump-done =
    { $board ->
       *[1] Le saut passe d’abord. Les autres ont attendu.
        [2] S’il y a deux sauts, tu fais celui que tu veux.
        [3] Tu l’as vu! { $who } aussi doit toujours sauter.
    }

lesson-chain = Saute encore
lesson-chain-task =
    { $board ->
       *[1] Si ton pion peut encore sauter, il continue. Prends les deux!
        [2] Un pion peut aussi tourner. Zig, puis zag!
        [3] Il y a deux chemins. Lequel prend deux pions?
        [4] Voici le grand damier. Peux-tu prendre les trois?
    }
lesson-chain-done =
    { $board ->
       *[1] Deux sauts en un tour!
        [2] Zigzag! Tu as pris les deux.
        [3] Tu as bien regardé, et tu en as trouvé deux!
        [4] Trois en un tour! Ça s’appelle une rafle.
    }
lesson-chain-slip = Là, tu n’en prends qu’un. Essaie l’autre chemin!

lesson-crown = Fais une dame
lesson-crown-task =
    { $board ->
       *[1] Va sur une étoile de la dernière rangée, et regarde bien!
        [2] Va jusqu’à la dernière rangée pour avoir une couronne.
        [3] Quel pion peut devenir une dame en un seul pas?
        [4] Tu peux aussi sauter sur la dernière rangée!
    }
lesson-crown-done =
    { $board ->
       *[1] Une couronne! Ton pion est une dame.
        [2] Tu as fait une autre dame!
        [3] Tu as choisi le plus proche!
        [4] La nouvelle dame attend sa couronne. Elle pourra sauter au prochain tour.
    }
lesson-crown-slip = Ce pion est encore loin. Essaie celui qui est près des étoiles!

lesson-king = Bouge ta dame
lesson-king-task =
    { $board ->
       *[1] Une dame peut reculer. Essaie!
        [2] Une case à la fois. Va sur l’étoile en deux pas!
        [3] Une dame peut aussi sauter en arrière!
        [4] Fais tout le tour en sautant, et prends les quatre!
    }
lesson-king-done =
    { $board ->
       *[1] Elle recule! Seules les dames savent le faire.
        [2] Tu as mené ta dame jusqu’à l’étoile!
        [3] Ta dame a pris un pion à reculons!
        [4] Et la revoilà! La dame va dans les quatre directions.
    }
lesson-king-slip = Ça fait un détour. Va tout droit vers l’étoile!

lesson-block = Bloque et gagne
lesson-block-task =
    { $board ->
       *[1] Si { $who } ne peut plus bouger, tu gagnes. Barre-lui la route!
        [2] Bloque le pion de { $who }. Ne lui laisse pas de place pour sauter!
        [3] Même une dame peut être bloquée. Enferme-la dans le coin!
        [4] Un seul coup bloque les trois. Le vois-tu?
    }
lesson-block-done =
    { $board ->
       *[1] { $who } ne peut ni avancer ni sauter. Tu as gagné!
        [2] Encore bloqué. Tu as gagné!
        [3] Tu as enfermé la dame!
        [4] Les trois sont coincés. Ça, c’est gagner en bloquant!
    }
lesson-block-slip = { $who } pouvait encore bouger. Ferme toutes les sorties!

## Les conseils

tip-back-row = Garde ta rangée arrière
tip-back-row-task =
    { $board ->
       *[1] Laisse ton gardien à la maison. Joue l’autre pion!
        [2] Ta rangée arrière empêche { $who } d’entrer. Quel pion est libre?
        [3] Les voilà tous! Ne laisse pas { $who } faire une dame.
    }
tip-back-row-done =
    { $board ->
       *[1] Ton gardien est resté, alors { $who } ne peut pas entrer.
        [2] Tu as gardé la porte fermée!
        [3] Pas de couronne pour { $who }! Garde ta rangée arrière tant que tu peux.
    }
tip-back-row-slip = { $who } a pu entrer et faire une dame. Laisse tes gardiens à la maison!

tip-centre = Vise le centre
tip-centre-task =
    { $board ->
       *[1] Au centre, un pion a plus de chemins qu’au bord. Va sur une étoile!
        [2] Amène un des deux pions au centre.
        [3] Les dames aussi aiment le centre. Amènes-y la tienne!
    }
tip-centre-done =
    { $board ->
       *[1] D’ici, il a deux chemins. Au bord, il n’en a qu’un.
        [2] Tu as choisi le centre. Encore deux chemins!
        [3] Quatre chemins! Le centre, c’est une bonne place.
    }
tip-centre-slip = Au bord, il y a moins de chemins. Essaie le centre!

tip-pairs = Deux par deux
tip-pairs-task =
    { $board ->
       *[1] { $who } veut prendre ton pion. Mets un ami juste derrière!
        [2] Où irait le pion de { $who }? Mets un ami là!
        [3] Deux amis peuvent aider. Envoies-en un!
    }
tip-pairs-done =
    { $board ->
       *[1] { $who } n’a plus de place où se poser!
        [2] Tu as protégé ton pion.
        [3] Encore sauvé! À deux, les pions se protègent.
    }
tip-pairs-slip = { $who } avait la place de sauter. Réessaie, avec un ami juste derrière!

tip-give-one = Un donné, deux pris
tip-give-one-task =
    { $board ->
       *[1] Une ruse! Laisse { $who } en prendre un. Puis prends-en deux!
        [2] { $who } doit sauter. Quel pion vas-tu donner?
        [3] Donne un pion, prends-en deux. Il y a deux façons de faire!
    }
tip-give-one-done =
    { $board ->
       *[1] Tu en as donné un et pris deux!
        [2] Deux pions, et une couronne en prime!
        [3] Tu as fait un plan, et il a marché!
    }
tip-give-one-slip = Comme ça, tu n’en prends pas deux. Réessaie!

tip-trade = Échange si tu mènes
tip-trade-task =
    { $board ->
       *[1] Tu en as davantage, alors échange! Donne un pion, prends-en un.
        [2] Trois contre deux. Peux-tu échanger un pour un?
        [3] Deux contre un. Encore un échange, et tu gagnes!
    }
tip-trade-done =
    { $board ->
       *[1] Ça fait deux contre un. Tu en as le double!
        [2] Un échange égal, et { $who } n’en a plus qu’un.
        [3] Tu as gagné! Quand tu mènes, chaque échange t’aide.
    }
tip-trade-slip = Ce n’était pas un échange. Donne un pion, prends-en un!
