## Les parties en ligne

lobby-prompt = Joue aux dames avec quelqu’un qui est loin. Un lien suffit!
lobby-invite = Inviter
lobby-invite-detail = Jouer en ligne
lobby-paste = Coller un lien
lobby-paste-detail = Reçu de quelqu’un
lobby-games = Tes parties à distance
lobby-connecting = Connexion…
lobby-invited = Personne pour l’instant
lobby-your-turn = À toi!
lobby-their-turn = À ton adversaire
lobby-asked = On te pose une question
lobby-over = Terminée
lobby-left = L’autre a quitté la partie
lobby-unsent = Envoi…
lobby-expired = Expirée
online-game =
    { $mascot ->
       *[kite] Partie Cerf-volant
        [boat] Partie Bateau
        [rocket] Partie Fusée
        [train] Partie Train
        [drum] Partie Tambour
        [apple] Partie Pomme
        [flower] Partie Fleur
        [umbrella] Partie Parapluie
    }

## Inviter

invite-title = Invite quelqu’un
invite-which-board = Choisis ton portrait, puis un damier. Tu joueras en bleu.
invite-board-detail =
    { $board ->
       *[mini] 6 × 6, partie courte
        [classic] 8 × 8, partie complète
    }
waiting-creating = On prépare ton invitation…
waiting-joining = On cherche ta place…
waiting-send = Envoie ce lien à une seule personne.
waiting-copied = Copié! Colle-le dans un message.
waiting-not-copied = Ce navigateur refuse de copier le lien. Appuie longtemps dessus, plus bas, pour le copier.
waiting-for-friend = On attend ton adversaire…
waiting-picture = Quelqu’un avec un sablier
waiting-share = Partager
waiting-copy = Copier
waiting-show = Voir le lien
waiting-code = Un code QR du lien
waiting-scan = La partie commence quand ton adversaire arrive, par l’appli ou par un navigateur. Une personne près de toi peut balayer le code.
waiting-local = Ce lien ne marche que sur cet ordinateur. Ouvre-le dans un autre navigateur ou dans une fenêtre privée.
waiting-message = Viens jouer aux dames avec moi! { $link }
waiting-cancel = Annuler l’invitation
waiting-cancel-title = Annuler cette invitation?
waiting-cancel-text = Son lien ne marchera plus.
waiting-keep = Attendre

## Rejoindre

welcome-title = On t’invite!
welcome-opening = On ouvre l’invitation…
welcome-prompt = Quelqu’un veut jouer aux dames avec toi. Choisis ton portrait. Touche Entrer!
welcome-who = On t’invite à jouer aux dames. Qui va jouer? Touche ton animal!
welcome-join = Entrer
welcome-board =
    { $board ->
       *[mini] Tu joues en corail, sur le petit damier.
        [classic] Tu joues en corail, sur le grand damier.
    }
welcome-head-start-yours =
    { $count ->
        [one] Ton adversaire commence avec un pion de moins.
       *[other] Ton adversaire commence avec { $count } pions de moins.
    }
welcome-head-start-theirs =
    { $count ->
        [one] Tu commences avec un pion de moins.
       *[other] Tu commences avec { $count } pions de moins.
    }

## Quand un lien ne mène nulle part

notice-no-link = Il n’y a là ni invitation ni partie. Copiez le lien en entier, puis réessayez.
notice-mangled-link = Ce lien d’invitation est incomplet ou abîmé. Demandez qu’on vous le renvoie.
sorry-home = Accueil
sorry-full-title = Cette partie a commencé
sorry-full = Deux personnes jouent déjà cette partie. Tu en fais partie? Ouvre-la où tu y joues, et touche les trois points pour l’apporter ici.
sorry-expired-title = Cette partie n’existe plus
sorry-expired = Cette partie a été annulée, ou personne n’y a joué depuis 30 jours. Une nouvelle invitation en lancera une autre!
sorry-elsewhere-title = À ouvrir dans un navigateur
sorry-elsewhere = Cette invitation vient d’un autre serveur Crownhop. Pour jouer, ouvre son lien dans un navigateur.

## Quand le relais ne répond pas

failure-offline = Pas de connexion pour l’instant. Rien n’est perdu, et on continue d’essayer.
failure-busy = Le serveur est occupé. Rien n’est perdu, et on continue d’essayer.
failure-too-many-games = Beaucoup de parties viennent de commencer ici. La tienne sera bientôt prête.
failure-outdated = Il faut mettre Crownhop à jour pour jouer en ligne. Tes parties sont à l’abri.
failure-garbled = La réponse du serveur n’a pas de sens. On continue d’essayer.
failure-contradicted = Le serveur a perdu le fil de cette partie. Elle est à l’abri ici, et on continue d’essayer.

## Au damier

online-seat-friend = Adversaire
online-seat-away = Ailleurs
online-seat-left = A quitté
online-seat-offline = Hors ligne
online-they-start = Tu joues en { colour-lower }. Ton adversaire commence.
online-their-turn = Ton adversaire réfléchit…
online-sending = On envoie ton coup…
online-gone-back = La partie a reculé un peu. Continue d’ici!
online-not-yet = C’est à ton adversaire. Après, c’est à toi!
online-friend-moving = Ton adversaire joue.
online-away = Ton adversaire n’est pas là. La partie l’attendra.
online-won = Tu as gagné!
online-good-game = Belle partie! On rejoue?
online-they-resigned = Ton adversaire a abandonné.
online-they-left = Ton adversaire a quitté la partie.
online-done = Fini
online-you-resigned = Tu as abandonné cette partie.

online-resign = Abandonner
online-resign-title = Abandonner la partie?
online-resign-text = Ton adversaire gagnera. Pour faire une pause, tu peux sortir : la partie t’attendra.
online-resign-keep = Continuer
online-put-away = La ranger
online-put-away-title = Ranger cette partie?
online-put-away-text = Ton adversaire verra que tu as quitté la partie. Pour rejouer, il faudra une nouvelle invitation.
online-put-away-keep = La garder
online-fork-title = Cette partie a changé
online-fork-text = Le damier de ton adversaire a pris un autre chemin. Si tu continues de là, tes derniers coups seront effacés.
online-fork-follow = Continuer
online-fork-wait = Pas maintenant

online-yes = Oui
online-no = Non
online-withdraw = Tant pis
online-undo-asked = On demande si tu peux annuler ton coup…
online-undo-title = Annuler son coup?
online-undo-text = Ton adversaire aimerait annuler son dernier coup.
online-undo-granted = C’est oui. Essaie un autre coup!
online-undo-crossed = Ton adversaire a joué. Joue, ou touche Annuler pour redemander.
online-undo-declined = Ton adversaire préfère ne rien changer.
online-rematch-asked = On propose une autre partie…
online-rematch-title = On rejoue?
online-rematch-text = Ton adversaire aimerait rejouer. Vous changerez de couleur.
online-rematch-declined = Ton adversaire s’arrête là pour l’instant. Belle partie!
