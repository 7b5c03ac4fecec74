## L’histoire du sentier

story = L’histoire
story-skip = Passer
story-crown = Il était une fois une couronne à six joyaux.
story-wind = Mais le vent les a tous emportés!
story-quest = Qui va les rapporter? Toi!
story-arrival =
    { $land ->
       *[meadow] L’un est tombé dans le Pré aux Trèfles.
        [woods] Chut! Voici le Bois des Murmures.
        [cove] Plouf! Voici la Baie des Ruses.
        [peaks] On monte, on monte, vers les Monts Givrés!
        [dunes] Il fait chaud dans les Dunes Dorées.
        [castle] Enfin! Voilà le Château Couronné.
    }
story-keeper =
    { $land ->
       *[meadow] Regarde! Ce mouton se gratte. Qu’y a-t-il dans sa laine?
        [woods] Regarde! Le hérisson a quelque chose sur le dos.
        [cove] Regarde! La baleine va éternuer!
        [peaks] Regarde! Que cache le bonhomme de neige sous son chapeau?
        [dunes] Regarde! Ce chameau a une bosse de trop.
        [castle] Regarde! Le petit dragon a le hoquet.
    }
story-found =
    { $land ->
       *[meadow] Tu as trouvé le joyau rouge!
        [woods] Tu as trouvé le joyau vert!
        [cove] Tu as trouvé le joyau bleu!
        [peaks] Tu as trouvé le joyau blanc!
        [dunes] Tu as trouvé le joyau orange!
        [castle] Tu as trouvé le joyau violet!
    }
story-home =
    { $count ->
       *[1] Hop, sur la couronne! En voilà un, il en reste cinq.
        [2] Deux joyaux retrouvés, il en reste quatre!
        [3] Trois joyaux retrouvés. C’est la moitié!
        [4] Quatre joyaux retrouvés, il n’en reste que deux!
        [5] Cinq joyaux retrouvés. Plus qu’un!
        [6] Et de six. Ils sont tous là!
    }
story-shines = La couronne brillait si fort que tous tes amis sont accourus.
story-sorry = Même le vent est venu demander pardon. Mais qui va porter la couronne?
story-crowned = Toi! Tu as parcouru tout le sentier, et rapporté tous les joyaux.
story-the-end = Et ils jouèrent aux dames, heureux pour toujours.
