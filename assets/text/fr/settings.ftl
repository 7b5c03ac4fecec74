settings = Réglages
settings-lead = Touche une image pour la choisir, et je te dirai à quoi elle sert.
head-start-lead = Qui joue le mieux? Cette personne peut commencer avec moins de pions.
setting-is = { $setting } : { $choice }.
setting-grown-ups-spoken = Le dernier est pour les adultes.

setting-size = Damier
size-mini = Mini
size-classic = Classique

setting-starts = Qui commence
starts-blue = Bleu
starts-coral = Corail

setting-sound = Sons
sound-on = Oui
sound-off = Non

setting-music = Musique
music-on = Oui
music-off = Non

setting-voice = Voix
voice-on = Oui
voice-off = Non

setting-speech = Qui parle
speech-game = Le jeu
speech-device = L’appareil

setting-warning = Alertes
warning-on = Toujours
warning-robo = Avec Robo
warning-off = Jamais

setting-second-try = Deuxième essai
second-try-on = Toujours
second-try-first = Au début
second-try-off = Jamais

setting-jumps = Le saut, dans les parties à deux
setting-jumps-help = Une règle maison pour la prochaine partie de tout le monde sur cet appareil. Quand le saut est au choix, il n’y a pas d’indices. Les personnages, les leçons, les défis et les parties en ligne gardent la règle officielle.
jumps-compulsory = Obligatoire
jumps-optional = Au choix

setting-draw = Règle de la nulle
draw-standard = Normale
draw-short = Courte

setting-speed = Vitesse
speed-slow = Lente
speed-steady = Moyenne
speed-fast = Rapide

setting-limit = Temps par jour
limit-off = Sans limite
limit-10 = 10 minutes
limit-20 = 20 minutes
limit-30 = 30 minutes

setting-numbers = Numéros des cases
numbers-on = Oui
numbers-off = Non

setting-stronger = Qui a moins de pions
stronger-nobody = Personne

setting-fewer = Combien de moins
fewer-1 = Un
fewer-2 = Deux
fewer-3 = Trois

setting-help =
    { $setting ->
       *[size] Mini : 6 pions par camp. Classique : 12.
        [starts] Tu es Bleu. Corail peut commencer la prochaine partie.
        [sound] Des sons doux : pas, sauts et étoiles.
        [music] Des airs pour la carte et pour tes victoires.
        [voice] Dit chaque consigne à voix haute.
        [speech] Les voix du jeu sont synthétiques. La voix de l’appareil dit ce qui n’est pas enregistré.
        [warning] Marque les pièces qu’on peut te prendre.
        [second-try] Quand un coup donne une pièce, le personnage propose un autre essai. Au début : de la première étape du sentier jusqu’à la fin du deuxième pays.
        [draw] Normale : 40 tours par camp sans saut, où seules les dames bougent. Courte : 40 tours en tout sans saut et sans nouvelle dame.
        [speed] La vitesse à laquelle les pièces bougent.
        [limit] Une fois ce temps écoulé, l’enfant peut finir sa partie ou son étape, puis un personnage lui dit bonne nuit. Aucun compte à rebours n’est affiché.
        [numbers] Montre le numéro de chaque case, comme dans un livre.
        [kind] Un coucou ou un cœur peut accompagner un coup à distance.
        [stronger] La personne qui joue le mieux peut commencer la prochaine partie avec moins de pions.
        [fewer] On les enlève de la rangée avant.
    }
