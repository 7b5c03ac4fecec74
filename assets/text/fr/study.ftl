## Why a game was lost

study-moves = Coups et erreurs
study-mistakes = Les pires erreurs
study-mistakes-help = À gauche, le coup joué; à droite, un meilleur. Sous chacun, on voit où il mène quand l’ordinateur joue les deux camps.
study-no-mistakes = L’ordinateur n’a trouvé aucune grosse erreur.
study-mistake =
    { $person ->
        [you] Coup { $number }, joué par toi
       *[other] Coup { $number }, joué par { $who }
    }
study-played = Joué : { $play }
study-better = Mieux : { $play }
study-then = Puis { $moves }.
study-count = Pièces perdues : { $lost }. Prises : { $taken }.
study-show = Aller à ce coup
study-every-move = Tous les coups
study-move = { $number }. { $play }
study-a-mistake = une erreur
study-go = Aller au coup { $number }
study-go-mistake = Aller à l’erreur du coup { $number }
study-mistake-next = Ici, une erreur. La flèche dorée valait mieux.

## Exploring

explore = Explorer
explore-choice = Jouer la flèche
study-to-move =
    { $person ->
        [you] À toi.
       *[other] À { $who } de jouer.
    }

## Setting up a position

set-up = Créer une position
set-up-prompt = Touche une case foncée pour changer sa pièce.
set-up-light-square = Les pièces ne vont que sur les cases foncées.
set-up-turn =
    { $colour ->
       *[blue] Bleu joue
        [coral] Corail joue
    }
set-up-clear = Vider
set-up-fill = Tout mettre
set-up-play = Jouer
set-up-uncrowned = La pièce marquée est sur sa dernière rangée : ce doit être une dame.
set-up-too-many =
    { $colour ->
       *[blue] Bleu a trop de pièces.
        [coral] Corail a trop de pièces.
    }
set-up-most = Le maximum est { $count }.
set-up-no-pieces =
    { $colour ->
       *[blue] Bleu n’a aucune pièce.
        [coral] Corail n’a aucune pièce.
    }
set-up-stuck =
    { $colour ->
       *[blue] Bleu ne peut pas jouer : la partie serait finie.
        [coral] Corail ne peut pas jouer : la partie serait finie.
    }

## Links to a position, a puzzle or a stop

links-prompt = Choisissez où mènera le lien.
links-send = Envoyer un lien vers cette position
links-position = Une position
links-ready = Envoyez ce lien, ou faites-le scanner par la classe.
notice-online-only = Cette page n’offre que des parties en ligne. Ouvrez ce lien dans l’application Crownhop.
notice-early-puzzle = Le jour de ce défi n’est pas encore arrivé. Vérifiez la date de cet appareil.
