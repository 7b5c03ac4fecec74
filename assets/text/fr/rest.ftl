## For grown-ups

rest = C’est l’heure d’arrêter
more-time = Plus de temps
more-time-text = { $name } a utilisé son temps d’aujourd’hui. Le compte repart demain.
more-time-ten = Dix minutes de plus
more-time-limit = Changer la limite

## Each host gets ready for bed

robo-rest-yawn = Ma pile a tellement sommeil. C’est tout pour aujourd’hui.
robo-rest-nightcap = Bip! Je mets mon bonnet de nuit.
turtle-rest-yawn = Oh là là, cette tortue a sommeil. C’est tout pour aujourd’hui.
turtle-rest-nightcap = Tout doucement, je mets mon bonnet de nuit.
fox-rest-yawn = Même ma queue a sommeil. C’est tout pour aujourd’hui.
fox-rest-nightcap = Un dernier tour : hop, mon bonnet de nuit!
owl-rest-yawn = Même un hibou finit par avoir sommeil. C’est tout pour aujourd’hui.
owl-rest-nightcap = Voyons, où est mon bonnet de nuit? Le voici.

## The last thing that the child did today

robo-rest-trail = Aujourd’hui, tu as trouvé la solution sur le sentier!
robo-rest-puzzle = Aujourd’hui, tu as réussi un défi!
robo-rest-won = Aujourd’hui, tu as gagné une partie!
robo-rest-played = Aujourd’hui, tu as joué aux dames, un coup à la fois.
robo-rest-visit = Aujourd’hui, j’ai eu ta visite. Merci!
turtle-rest-trail = Aujourd’hui, tu as trouvé la solution sur le sentier!
turtle-rest-puzzle = Aujourd’hui, tu as réussi un défi!
turtle-rest-won = Aujourd’hui, tu as gagné une partie!
turtle-rest-played = Aujourd’hui, tu as joué aux dames, un coup à la fois.
turtle-rest-visit = Aujourd’hui, j’ai eu ta visite. Merci!
fox-rest-trail = Aujourd’hui, tu as trouvé la solution sur le sentier!
fox-rest-puzzle = Aujourd’hui, tu as réussi un défi!
fox-rest-won = Aujourd’hui, tu as gagné une partie!
fox-rest-played = Aujourd’hui, tu as joué aux dames, un coup à la fois.
fox-rest-visit = Aujourd’hui, j’ai eu ta visite. Merci!
owl-rest-trail = Aujourd’hui, tu as trouvé la solution sur le sentier!
owl-rest-puzzle = Aujourd’hui, tu as réussi un défi!
owl-rest-won = Aujourd’hui, tu as gagné une partie!
owl-rest-played = Aujourd’hui, tu as joué aux dames, un coup à la fois.
owl-rest-visit = Aujourd’hui, j’ai eu ta visite. Merci!

## Something for a real board, in each land

robo-rest-meadow = Prends un vrai damier, et montre à un adulte comment sauter. Bonne nuit!
turtle-rest-woods = Joue sur un vrai damier. Avant chaque coup, demande-toi : est-ce sans danger? Bonne nuit!
turtle-rest-cove = Sur un vrai damier, montre à quelqu’un comment en donner une et en prendre deux. Bonne nuit!
fox-rest-peaks = Sur un vrai damier, attrape la dame d’un adulte avec deux des tiennes. Bonne nuit!
fox-rest-dunes = Installe un vrai damier sans aide, et fonce vers le centre. Bonne nuit!
owl-rest-castle = Propose une partie sur un vrai damier, et changez de camp au milieu. Bonne nuit!
