## Les portraits

portrait-name =
    { $who ->
        [grandma] Mamie
        [grandpa] Papi
        [woman] Amie
        [girl] Amie
       *[other] Ami
    }
online-game-with = Partie avec { $who }
portrait-grandma-bun = Mamie au chignon
portrait-grandma-curls = Mamie frisée
portrait-grandma-bob = Mamie aux cheveux courts
portrait-grandpa-beard = Papi barbu
portrait-grandpa-cap = Papi à casquette
portrait-grandpa-turban = Papi au turban
portrait-woman-scarf = Femme au foulard
portrait-woman-waves = Femme aux cheveux longs
portrait-man-glasses = Homme à lunettes
portrait-girl-braids = Fille aux tresses
portrait-boy-freckles = Garçon aux taches de rousseur
portrait-prompt = Choisis ton portrait. Ton adversaire le verra avec ton prochain coup.

## Les images gentilles

kindness = Image
kindness-prompt = Choisis une image à envoyer avec ton coup!
label-kind-wave = Coucou
label-kind-wow = Oh là là
label-kind-heart = Bisous
label-kind-bravo = Bien joué
label-kind-hug = Un câlin
label-kind-none = Pas d’image
kindness-chosen-wave = Un coucou partira avec ton coup.
kindness-chosen-wow = Un grand oh là là partira avec ton coup.
kindness-chosen-heart = Un cœur partira avec ton coup.
kindness-chosen-bravo = Un pouce levé partira avec ton coup.
kindness-chosen-hug = Un câlin partira avec ton coup.
received-kind-wave = On te fait coucou!
received-kind-wow = On te dit oh là là!
received-kind-heart = On t’envoie un cœur!
received-kind-bravo = On te dit bien joué!
received-kind-hug = On t’envoie un câlin!
setting-kind = Images gentilles
kind-on = Oui
kind-off = Non

## Envoyer un coup par lien

lobby-by-link = Par lien
lobby-by-link-detail = Un message par coup
lobby-to-send = Prête à envoyer
link-send = Envoyer
link-send-again = Renvoyer
link-paste = Coller
link-ready = Ton coup est prêt. Touche Envoyer!
link-tell = Touche Envoyer pour prévenir ton adversaire.
link-ask-rematch = Touche Envoyer pour proposer une autre partie.
link-waiting = C’est à ton adversaire. Son coup arrivera dans un lien.
link-no-undo = Tu peux annuler un coup tant qu’il n’est pas envoyé.
link-message = Une partie de dames avec moi! Touche le lien pour voir notre damier : { $link }
link-prompt = Toute la partie est dans ce lien. Envoie-le à ton adversaire.
game-link = Lien de la partie
link-put-away-text = Si ton adversaire envoie un lien vers cette partie, elle reviendra.
notice-local-link = Il faut coller ces liens dans Crownhop. Démarrez avec --site pour qu’ils s’ouvrent partout.

## Ouvrir le lien d’une partie

link-welcome = Quelqu’un veut jouer aux dames avec toi!
link-how = Tu joues un coup, puis tu renvoies un lien.
link-pick = D’abord, touche ton portrait.
link-mine = Ce lien vient de moi
link-which-seat = Ce lien a été fait sur un autre appareil. Qui es-tu?
link-own = Ce lien est le tien. C’est à ton adversaire de l’ouvrir.
link-again = Tu as déjà ouvert ce lien.
link-old = Ce lien est ancien. Voici la partie maintenant.
link-caught-up = La partie a avancé depuis ton dernier passage.
link-from-now = Cette partie se joue maintenant par lien.
versions = Deux chemins
versions-prompt = Un coup a reçu deux réponses différentes. Choisis un damier pour continuer. On garde l’autre.
versions-this = Cette partie
versions-other = L’autre chemin
versions-turns =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
notice-short-link = Ce lien est incomplet, donc rien n’a changé. Copiez-le en entier et collez-le dans Crownhop, ou redemandez-le.
notice-altered-link = Ce lien a été modifié en route et ne peut pas s’ouvrir. Vos parties sont à l’abri. Demandez qu’on vous le renvoie.
notice-newer-link = Ce lien vient d’un Crownhop plus récent. Mettez celui-ci à jour, puis rouvrez le lien.
notice-no-site = Cette version de Crownhop ne joue pas par lien. Ouvrez le lien dans un navigateur.

## Du navigateur à l’appli

to-app = Vers l’appli
notice-to-app = Vous pouvez jouer ici même. Si vous avez l’appli Crownhop, touchez « Vers l’appli » pour y emporter la partie.
notice-app-first = Crownhop est sur votre écran d’accueil? Touchez « Vers l’appli » avant d’entrer, sinon votre place restera dans ce navigateur.
to-app-prompt = Les liens s’ouvrent dans le navigateur. Voici comment emporter celui-ci dans l’appli.
to-app-copied = Copié! Ouvre maintenant l’appli.
steps-to-app-1 = 1. Touchez Copier.
steps-to-app-2 = 2. Ouvrez Crownhop depuis l’écran d’accueil.
steps-to-app-3 = 3. Touchez « { friend } », puis « { lobby-paste } ».

## Les liens d’une partie sur un relais

online-more = Plus
online-nudge = Appeler
online-nudge-message = Notre partie de dames t’attend! { $link }
online-not-copied = Ce navigateur refuse de partager ou de copier le lien.
other-device = Autre appareil
seat-link-prompt = Ouvre ce lien sur ton autre appareil. Garde-le pour toi, car il permet de jouer à ta place.
seat-link-message = Ma place dans une partie de dames : { $link }
welcome-seat = Voici la partie de ton autre appareil. Touche Entrer!
welcome-whose = Une partie de dames est arrivée par lien. C’est pour qui? Touche ton animal!
link-go-on = Continuer par lien
link-go-on-title = Continuer par lien?
link-go-on-text = Désormais, vous enverrez chaque coup dans un message.
link-go-on-keep = Attendre
sorry-deleted = Le serveur ne garde une partie que 30 jours sans coup. La tienne est à l’abri ici, et peut continuer par lien!
sorry-put-away-title = Tu as rangé cette partie
sorry-put-away = C’était ta partie, et elle a été rangée. Une nouvelle invitation en lancera une autre!

## À l’accueil

home-your-turn = C’est à toi dans ta partie à distance! Touche le portrait.
home-to-send = Ton adversaire attend ton lien. Touche le portrait!
