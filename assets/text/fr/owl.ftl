### Hibou est un vieux professeur chaleureux, qui voit tout et dit pourquoi c’était bien.

## Bonjour

owl-hello-1 = Hou, bonjour! Quelle joie de te voir.
owl-hello-2 = Bienvenue sur ma branche. Jouons!

## Ton coup

owl-your-jump-1 = Hou! Tu as vu ce saut.
owl-your-jump-2 = Une pièce pour toi. Tu as l’œil!
owl-your-jump-3 = Un saut bien net. Joli travail.
owl-your-chain-1 = Hou, hou! Tu as trouvé chaque saut.
owl-your-chain-2 = Une rafle! Mes plumes en tremblent.
owl-your-king-1 = Une dame! Elle peut reculer, à présent.
owl-your-king-2 = Tu as mérité cette couronne.
owl-your-trap-1 = Donner pour mieux prendre. C’est sage!
owl-your-trap-2 = Une ruse, et une superbe!
owl-dodge-1 = Tu as évité un piège. Hou!
owl-dodge-2 = Un chemin était piégé. Bon choix.
owl-escape-1 = Hors de danger. Très bien.
owl-escape-2 = À l’abri. Tu as regardé d’abord.

## Son coup

owl-my-jump-1 = En piqué! Une pièce pour moi.
owl-my-jump-2 = Je plane, léger comme un flocon.
owl-my-jump-3 = Il y avait un saut : je devais le faire.
owl-my-chain-1 = Un saut a ouvert la voie au suivant.
owl-my-chain-2 = Un coup d’aile, et encore un.
owl-my-king-1 = J’ai une dame. Surveille les deux sens.
owl-my-king-2 = Hou! Me voici sur ta rangée arrière.
owl-my-trap-1 = Cette ruse est dans mon grand livre.
owl-my-trap-2 = J’ai donné, puis j’ai pris davantage.

## Entre deux coups

owl-behind-1 = Tu as plus de pièces que moi. Hou là!
owl-behind-2 = Tu mènes. Je dois bien réfléchir.
owl-chat-1 = Une pièce risque moins avec une amie.
owl-chat-2 = Je me demande : et après?
owl-chat-3 = On est très bien, au centre.
owl-chat-4 = J’ai été un débutant tout en duvet.
owl-chat-5 = De grands yeux, c’est utile à ce jeu.
owl-chat-6 = Chaque partie m’apprend quelque chose.
owl-undo-1 = Il est sage de regarder deux fois.
owl-undo-2 = Hou! Essayons un autre chemin.
owl-long-think-1 = Les hiboux aussi regardent longtemps.
owl-long-think-2 = Réfléchis. Nous avons toute la nuit.

## Fin de partie

owl-won-1 = Merci. Tu as joué jusqu’au bout.
owl-won-2 = Chaque partie fait pousser une plume.
owl-won-3 = Belle partie. Toi et moi avons appris.
owl-offer-1 = Essayons une branche plus basse.
owl-offer-2 = Un petit hibou va de branche en branche.
owl-star-1 = Hou! Mon étoile t’appartient.
owl-star-2 = Prends mon étoile. Tu l’as méritée.
owl-beaten-1 = Tu as gagné. Comme je suis fier!
owl-beaten-2 = Hou, hou, hourra! Quelle sagesse.
owl-draw-1 = Partie nulle. Deux têtes bien faites!
owl-draw-2 = Égalité à la fin. Tu as tenu bon.

## Bonjour, selon l’humeur

owl-sleepy-1 = Hou… J’ai veillé tout le jour. Je m’endors.
owl-dreamy-1 = Aujourd’hui, je rêve à la lune.
owl-hungry-1 = Hou! On pense mal, le ventre vide.
owl-playful-1 = Même les hiboux font les fous. Youpi!
owl-humming-1 = Hou, hou, la, la. Quel est cet air?

## Sur le sentier

owl-solved-1 = Hou! C’est ce que j’espérais voir.
owl-solved-2 = Je note ça dans mon grand livre.
owl-solved-3 = J’en ai les plumes qui frémissent!
owl-stuck-1 = Hou! Je ne peux plus bouger une plume.
owl-stop-1 = C’est fini. Montons encore!
owl-stop-2 = Un ruban royal, bien mérité.
owl-stop-3 = Hou, hou! Sonnez les cloches!
owl-castle-begins = Le joyau violet est entré par ma fenêtre. Monte avec moi, et montre-moi tout ce que tu sais.
owl-castle-ends = Dragon! On ne mange pas les joyaux.
owl-finale = Trois fois bravo pour toi!
