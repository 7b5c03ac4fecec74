## Ce que dit la page quand le jeu ne tourne pas

page-description = Un jeu de dames pour les enfants et leur famille, avec de gentils adversaires, des leçons et des défis.
page-too-old =
    Ce navigateur est trop ancien pour Crownhop. Il faut iOS ou iPadOS 16.5, Chrome 111, Firefox 119 ou une version plus récente.
page-not-loaded = Crownhop n’a pas fini de se charger. Vérifiez la connexion, puis touchez pour réessayer.
page-elsewhere = Crownhop est ouvert dans un autre onglet. Touchez pour jouer plutôt ici.
page-broken = Crownhop a eu un problème. Ce qui était enregistré est intact. Touchez pour réessayer.

## Les premiers mots

welcome = Bonjour! Bienvenue dans Crownhop.

## Avis aux adultes

notice-search-waits = Un élément de Crownhop se télécharge encore. La partie reprendra dès son arrivée.
notice-storage-blocked = Ce navigateur empêche Crownhop d’enregistrer. Les progrès ne durent que tant que cette page reste ouverte.
notice-seat-not-saved = Cette partie ne peut pas être enregistrée pour le moment. Gardez cette page ouverte, ou vous pourriez perdre votre place.
notice-paste-refused = Crownhop n’a pas eu le droit de coller. Réessayez et autorisez-le, ou collez avec le clavier.
notice-safari-forgets = Adultes : Safari efface les étoiles après 7 jours sans visite. Touchez Installer pour les garder.

## Jouer hors ligne

offline-downloading = Crownhop se télécharge encore. Restez en ligne un moment.
offline-ready = Crownhop est prêt : on peut y jouer sans Internet.
offline-incomplete = Le téléchargement a été interrompu. Il reprendra au retour de la connexion.
offline-full = Cet appareil n’a pas assez d’espace pour tout Crownhop. Libérez de l’espace pour jouer sans Internet.
offline-blocked = Ce navigateur bloque le stockage. Autorisez les données de ce site pour garder les progrès et jouer sans Internet.
offline-unavailable = Ici, Crownhop a besoin d’Internet. Pour jouer hors ligne, il faut une adresse https et une fenêtre qui n’est pas privée.
offline-voices-ready = { $language } : les voix sont prêtes.
offline-voices-lacking = { $language } : il manque encore des voix.

## Installer

install = Installer
install-title = Garder Crownhop
install-prompt = Demande à un adulte de t’aider.
install-apple-touch-1 = 1. Touchez le bouton Partager du navigateur. Il est peut-être sous les trois points.
install-apple-touch-2 = 2. Choisissez « Sur l’écran d’accueil », plus bas dans la liste.
install-apple-touch-3 = 3. Ouvrez Crownhop une fois depuis l’écran d’accueil, en restant en ligne.
install-apple-desktop-1 = 1. Cliquez sur le bouton Partager de Safari.
install-apple-desktop-2 = 2. Choisissez « Ajouter au Dock ».
install-apple-desktop-3 = 3. Ouvrez Crownhop une fois depuis le Dock, en restant en ligne.
install-android-1 = 1. Ouvrez le menu du navigateur.
install-android-2 = 2. Choisissez « Ajouter à l’écran d’accueil » ou « Installer l’application ».
install-android-3 = 3. Ouvrez Crownhop depuis l’écran d’accueil.
install-chromium-1 = 1. Cliquez sur le petit écran avec une flèche, dans la barre d’adresse.
install-chromium-2 = 2. Choisissez « Installer ».
install-chromium-3 = 3. Ouvrez Crownhop comme toute autre appli.
install-safari = Pourquoi maintenant?
install-safari-text =
    Après 7 jours sans visite, Safari efface ce qu’un site a enregistré. Il ne touche pas à une appli installée.
install-moving = Déjà des étoiles?
install-moving-text =
    L’appli installée repart de zéro. Pour emporter les progrès, enregistrez-les dans un fichier depuis le coin des
    adultes, ici, puis ouvrez ce fichier dans le coin des adultes de l’appli.
