## La politique de confidentialité

privacy-short = En bref
privacy-short-text =
    Crownhop n’a ni publicité, ni comptes, ni achats, ni mesure d’audience, ni pistage. Il ne demande jamais de nom, et
    il n’y a nulle part où en saisir un. Tout, sauf le jeu en ligne, fonctionne sans réseau, et Crownhop n’envoie alors
    rien nulle part.

privacy-device = Sur cet appareil
privacy-device-text =
    Crownhop conserve sur l’appareil l’animal, les réglages, les étoiles, les leçons, les défis et les parties de chaque
    profil. Si la sauvegarde de l’appareil ou son transfert vers un nouvel appareil est activé, ces données peuvent en
    faire partie. Sur Android, elles ne vont dans une sauvegarde en nuage que si celle-ci est chiffrée de bout en bout.

privacy-voice = La voix
privacy-voice-text =
    Les consignes sont enregistrées, ou lues par une voix de l’appareil. Crownhop n’utilise ni le microphone, ni la
    caméra, ni les contacts, ni la localisation, et ne lit le presse-papiers que lorsque quelqu’un touche Coller.

privacy-link = Les parties par lien
privacy-link-text =
    Le lien d’une partie contient ses règles et ses coups, les portraits, une éventuelle image gentille et un nombre
    aléatoire propre à cette partie. Les portraits et les images gentilles sont des dessins tirés d’un ensemble fixe. Un
    adulte envoie le lien par la messagerie de son choix, qui peut le conserver. Les navigateurs n’envoient pas cette
    portion du lien au site, sauf si un filtre de courriel l’a réécrit ou s’il s’agit de la page d’un relais qui n’offre
    que les parties en ligne.

privacy-online = Les parties en ligne
privacy-online-text =
    Un adulte crée un lien d’invitation, et seule une personne qui a ce lien peut rejoindre la partie. Il n’y a pas de
    clavardage, ni aucun moyen de rencontrer un inconnu. La partie passe par un relais, qui conserve son damier et ses
    règles, ses coups et les autres actions comme l’abandon, les deux portraits, la dernière image gentille, le moment
    de son dernier changement, et les empreintes des jetons aléatoires qui y donnent accès. Ces jetons sont propres à
    cette partie, et ne disent rien d’une personne ni d’un appareil. Le relais supprime une partie 30 jours après son
    dernier coup. Quiconque a un lien pour un Autre appareil peut jouer à votre place.

privacy-relay = Les adresses Internet
privacy-relay-text =
    Comme tout serveur, le relais voit l’adresse Internet d’où vient une requête. Il ne la consigne pas et ne la
    conserve pas. Pour empêcher les abus, il compte les requêtes sous une forme brouillée de l’adresse, en mémoire
    seulement, pendant environ une heure après la dernière.

privacy-browser = Dans un navigateur
privacy-browser-text =
    L’appli Web s’exécute dans votre navigateur, et garde les progrès et ses propres fichiers dans le stockage de
    celui-ci. Comme tout site, celui dont elle provient voit votre adresse Internet lors de l’envoi de ces fichiers ou
    de la recherche d’une mise à jour. Un relais qui n’offre pas l’appli Web a une page réservée aux parties en ligne,
    qui s’exécutent sur le relais. Ce relais reçoit ce que vous touchez et le décalage horaire de votre horloge, et
    garde vos réglages et vos parties en mémoire jusqu’à une dizaine de minutes après la fermeture de la page. Entre
    deux visites, vos réglages et vos parties restent dans le stockage de votre navigateur, avec un nombre aléatoire qui
    relie vos onglets. Aucun témoin (cookie) n’est déposé.

privacy-files = Les fichiers de progrès
privacy-files-text =
    Un adulte peut enregistrer les progrès de tous les profils dans un fichier, qui ne va que là où il le met. Ce
    fichier contient les jetons des parties en ligne : quiconque le possède peut jouer dans ces parties. Gardez-le pour
    vous. Un fichier de parties destiné à d’autres logiciels de dames ne contient que les coups, les dates, les résultats
    et les animaux qui ont joué.

privacy-deleting = La suppression
privacy-deleting-text =
    Supprimez un profil dans le coin des adultes. Vous pouvez le récupérer pendant sept jours. Il est ensuite effacé à la
    prochaine ouverture de Crownhop, ou tout de suite si vous le demandez. L’effacement touche toutes les copies de secours
    que garde Crownhop, mais pas un fichier que vous avez exporté ni la sauvegarde de l’appareil lui-même. Pour tout
    supprimer, désinstallez l’appli ou, dans un navigateur, effacez les données du site. Les parties en ligne disparaissent
    d’elles-mêmes du relais, comme indiqué plus haut.

privacy-contact = Nous joindre
