## Les parties terminées

my-games = Mes parties
my-games-prompt = Voici les parties que tu as finies. Touches-en une pour la revoir.
my-games-empty = Quand tu finiras une partie, elle sera ici. On en joue une?
my-games-play = Jouer
my-games-newer = Plus récentes
my-games-older = Plus anciennes
my-games-hearts = Seulement les parties avec un cœur
my-games-friend = Quelqu’un
my-games-online = Quelqu’un en ligne
my-games-kept = gardée
kept-won = Tu as gagné
kept-lost = Tu as perdu
kept-drawn = Partie nulle
kept-colour-won =
    { $colour ->
       *[blue] Bleu a gagné
        [coral] Corail a gagné
    }
kept-resigned =
    { $colour ->
       *[blue] Bleu a abandonné cette partie.
        [coral] Corail a abandonné cette partie.
    }
kept-watch = Regarder
kept-keep = Garder
kept-now-kept = Cette partie a un cœur. Elle restera toujours ici.
kept-now-loose = Cette partie n’a plus de cœur.
kept-no-room = Tous les cœurs sont pris. Enlève d’abord celui d’une autre partie.

## Une partie, coup par coup

replay-position = Voici la position. Touche la flèche verte pour jouer à partir d’ici.
play-on = Jouer la suite
play-on-prompt = Avec qui joues-tu la suite? Cette partie, c’est juste pour s’amuser.
play-on-own-side = Tu gardes ton camp.
play-on-side =
    { $colour ->
       *[blue] Tu prends le camp de Bleu.
        [coral] Tu prends le camp de Corail.
    }
play-on-over = Ici, la partie est finie. Recule, puis joue la suite.
analysis = Qui mène
analysis-waiting = Voyons voir…
analysis-level = La partie est à peu près égale.
analysis-little =
    { $person ->
        [you] Tu as un petit avantage.
       *[other] { $who } a un petit avantage.
    }
analysis-clear =
    { $person ->
        [you] Tu as un gros avantage.
       *[other] { $who } a un gros avantage.
    }
analysis-winning =
    { $person ->
        [you] Tu es en train de gagner.
       *[other] { $who } est en train de gagner.
    }
analysis-choice = La flèche montre le choix de l’ordinateur.

## Les fichiers de parties, pour les adultes

corner-export-pdn = Exporter les parties
corner-open-pdn = Ouvrir un fichier PDN
corner-paste-fen = Coller une position
pdn-exported = Parties exportées
pdn-exported-text =
    { $count ->
        [one] Une partie a été enregistrée
       *[other] { $count } parties ont été enregistrées
    } dans { $file }, si vous avez choisi un emplacement. D’autres logiciels de dames peuvent ouvrir ce fichier.
pdn-house-rule = Les parties où le saut est au choix ont été omises, car les autres logiciels n’ont pas cette règle.
pdn-no-games = Pas encore de partie
pdn-no-games-text = On peut exporter les parties terminées selon les règles officielles.
pdn-unopened = Rien n’a été ouvert
pdn-failed = Impossible de lire ce fichier.
pdn-too-large = Ce fichier dépasse { $megabytes } Mo, le maximum que l’on peut ouvrir.
pdn-too-many = Ce fichier contient plus de { $count } parties, le maximum que l’on peut ouvrir.
pdn-empty = Il n’y a là ni partie ni position. Il faut du PDN, ou un FEN comme B:W18,K22:B9,14.
pdn-title = Parties du fichier
pdn-reading = Lecture…
pdn-count =
    { $count ->
        [0] Il n’y a aucune partie.
        [one] Il y a une partie.
       *[other] Il y a { $count } parties.
    }
pdn-flawed-count =
    { $count ->
        [one] Une partie ne peut pas être ouverte.
       *[other] { $count } parties ne peuvent pas être ouvertes.
    }
pdn-only-flawed = Seulement celles qui ne s’ouvrent pas
pdn-earlier = Précédentes
pdn-later = Suivantes
pdn-go-to = Aller à la partie
pdn-players = { $black } – { $white }
pdn-unknown = ?
pdn-game = Partie { $number }
pdn-detail = { $first } · { $second }
pdn-flawed = La partie { $number } ne s’ouvre pas
pdn-other-kind =
    La partie { $number } est une partie { $kind ->
        [20] de dames internationales
        [22] de dames italiennes
        [23] de pool checkers
        [24] de dames espagnoles
        [25] de dames russes
        [26] de dames brésiliennes
        [27] de dames canadiennes
        [28] de dames portugaises
        [29] de dames tchèques
        [30] de dames turques
        [31] de dames thaïlandaises
        [40] de dames frisonnes
       *[other] d’un autre jeu de dames
    }, dont les règles sont différentes.
pdn-set-up = La partie { $number } commence par une position illisible : { $cause }.
fen-malformed = un FEN donne le trait et les pièces de chaque camp, comme B:W18,K22:B9,14
fen-no-such-square = « { $text } » n’est pas une case de ce damier
fen-occupied = la case { $square } porte deux pièces
fen-uncrowned = le pion de la case { $square } doit être une dame
fen-too-many = un camp a au plus { $count } pièces sur ce damier
pdn-too-long = La partie { $number } compte plus de { $count } tours.
pdn-ambiguous = Partie { $number }, coup { $move } : { $text } est ambigu. Ce peut être { $one } ou { $other }.
pdn-must-jump = Partie { $number }, coup { $move } : { $text } est interdit, car il faut prendre.
pdn-unfinished = Partie { $number }, coup { $move } : { $text } est interdit, car la rafle doit continuer.
pdn-illegal = Partie { $number }, coup { $move } : { $text } est interdit.
pdn-unreadable = Partie { $number }, coup { $move } : « { $text } » est peut-être un coup, mais il est illisible.
pdn-unclosed = Partie { $number }, coup { $move } : ce qui s’ouvre à « { $text } » n’est jamais refermé.
pdn-set-up-again = Partie { $number }, coup { $move } : une autre position est mise en place en cours de partie.
