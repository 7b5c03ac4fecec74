## Les profils

animal-name =
    { $animal ->
       *[rabbit] Lapin
        [frog] Grenouille
        [bear] Nounours
        [cat] Chat
        [panda] Panda
        [dog] Chien
        [lion] Lion
        [mouse] Souris
    }
chooser-prompt = Qui joue? Touche ton animal!
chooser-open = C’est { $name } qui joue. Changer de profil
animals = Choisis un animal
animals-change = Quel animal veux-tu être?
animals-first = { $name } garde tous les progrès déjà faits.
animals-join = Qui d’autre vient jouer?
animals-taken = Quelqu’un d’autre est { $name } maintenant.
animals-restore = Choisissez un autre animal pour le profil qui revient.

## L’étagère

shelf = Mon étagère
shelf-title = Mon étagère
shelf-prompt = Regarde tout ce que tu as fait!
shelf-empty = Tout ce que tu gagnes ira ici!
shelf-animal = Tu es { $name }. Changer d’animal
shelf-stars =
    { $count ->
        [0] Étoiles
        [one] 1 étoile
       *[other] { $count } étoiles
    }
shelf-stops =
    { $count ->
        [0] { trail }
        [one] 1 étape sur { $all }
       *[other] { $count } étapes sur { $all }
    }
shelf-puzzles = Défis
shelf-solved =
    { $count ->
        [0] Défis réussis
        [one] 1 réussi
       *[other] { $count } réussis
    }
shelf-days =
    { $count ->
        [0] Jours complets
        [one] 1 jour complet
       *[other] { $count } jours complets
    }

## Le coin des adultes

setting-grown-ups = Pour les adultes
setting-grown-ups-help = Progrès, autres profils, règles et vie privée.
setting-small-print-help = Ce que Crownhop conserve, et de quoi il est fait.
corner = Coin des adultes
corner-prompt = Touchez un animal pour voir ce que cet enfant a travaillé.
corner-where = Où
corner-shaky = Encore fragile
corner-at = { $land } : { $stop }
corner-at-end = Le bout du sentier
corner-nothing-shaky = Rien
corner-shaky-more = { $count } de plus
corner-teaching = Enseigner et jouer ensemble
corner-together = Sur un vrai damier
corner-print = Imprimer
corner-links = Envoyer un lien
corner-advanced = Avancé
corner-advanced-rules = Règle de la nulle, et qui parle
corner-deleted = Profils supprimés
corner-summary =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }, { $lessons ->
        [one] { $lessons } étape
       *[other] { $lessons } étapes
    }
corner-add = Ajouter un profil
corner-more = Réglages et plus
corner-rules = Règles et aides
corner-export = Exporter les progrès
corner-import = Importer des progrès
corner-privacy = Vie privée
corner-licences = Licences
corner-ok = OK
notice-corner-locked = Le coin des adultes s’est verrouillé pendant le choix du fichier. Veuillez réessayer.
house-rules-whose = Réglages de
house-rules-whose-help = Chaque profil a les siens.
verbatim = { $text }

## Ce que l’enfant a travaillé

report-title = Progrès de { $name }
report-list = { $first } · { $second }
report-place =
    Pays actuel : { $land }, avec { $count ->
        [one] { $count } étape terminée
       *[other] { $count } étapes terminées
    } sur { $all } en tout. { $way ->
       *[on] La prochaine est « { $next } ».
        [back] La prochaine est « { $next } », survolée en montgolfière.
    }
report-land = { $land }, { $count } sur { $all } : { $list }
report-trail-done = Les { $all } étapes sont terminées.
report-ideas = Notions
report-sure = Acquis : { $list }
report-shaky = Encore fragile : { $list }
report-ideas-help = Une notion est acquise quand la plupart de ses derniers défis d’entraînement, ou sinon sa dernière étape, ont été réussis du premier coup, sans indice.
report-no-ideas = Elles s’afficheront quand quelques étapes seront terminées.
report-together = Ensemble, sur un vrai damier
report-games = Parties
report-finished =
    { $count ->
        [0] Aucune partie terminée pour l’instant.
        [one] 1 partie terminée.
       *[other] { $count } parties terminées.
    }
report-against =
    { $who } : { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }, { $stars ->
        [mini] et une étoile sur le Mini.
        [classic] et une étoile sur le Classique.
        [both] et une étoile sur chaque damier.
       *[none] et pas encore d’étoile.
    }
report-in-mood =
    { $count ->
        [one] { $who } : { $count } partie.
       *[other] { $who } : { $count } parties.
    }
report-friend =
    { $count ->
        [one] À deux sur un appareil : { $count } partie.
       *[other] À deux sur un appareil : { $count } parties.
    }
report-online =
    { $count ->
        [one] En ligne : { $count } partie.
       *[other] En ligne : { $count } parties.
    }
report-under-way =
    { $count ->
        [one] { $count } partie en ligne est encore en cours.
       *[other] { $count } parties en ligne sont encore en cours.
    }
report-puzzles =
    { $count ->
        [0] Aucun défi réussi pour l’instant.
        [one] 1 défi réussi.
       *[other] { $count } défis réussis.
    } { $days ->
        [0] Les défis apprennent à prévoir, et il y en a cinq nouveaux par jour.
        [one] Une journée avec les cinq réussis.
       *[other] { $days } journées avec les cinq réussis.
    }
report-next = Pour la suite
report-try-lesson = La leçon « { $name } ». Ensuite, demandez à l’enfant de vous montrer comment faire.
report-try-game = Une partie avec { $who }. Avant un coup, demandez : « Que pourrait faire Corail ensuite? »
report-try-you = Une partie avec vous. Vous voudrez peut-être un avantage!

## Supprimer un profil

delete-profile = Supprimer le profil de { $name }
delete-keep = Garder { $name }
delete-first = Supprimer
delete-first-title = Supprimer le profil de { $name }?
delete-first-text = Ses étoiles, ses étapes, ses défis et ses parties seront retirés. Une partie jouée avec un autre profil reste sur l’étagère de celui-ci.
delete-second = Oui, supprimer
delete-second-title = Vous confirmez?
delete-second-text = Pendant sept jours, vous pouvez récupérer ce profil dans le coin des adultes. Ensuite, il est effacé et ses parties en ligne prennent fin.
restore-profile = Récupérer { $name }
restore-days =
    { $count ->
        [0] Dernier jour
        [one] Encore 1 jour
       *[other] Encore { $count } jours
    }
restore-no-room = Les huit animaux sont pris. Supprimez un autre profil, puis réessayez.
erase-profile = Effacer { $name } maintenant
erase-title = Effacer { $name } pour de bon?
erase-text = Toutes les copies de secours de cet appareil sont aussi effacées. Ses parties en ligne prennent fin, pour ses adversaires et sur les autres appareils aussi.
erase-not-yet = Pas encore
erase = Effacer

## Enregistrer et ouvrir un fichier

export-done = Progrès prêts à conserver
export-text =
    { $count ->
        [one] Le fichier { $file } contient les progrès de { $name }.
       *[other] Le fichier { $file } contient les progrès de { $count } profils.
    } Si vous n’avez pas annulé, il est dans vos téléchargements ou dans le dossier choisi.
export-private = Il contient aussi les clés des parties en ligne. Toute personne qui a ce fichier peut y jouer, alors gardez-le pour vous.
import-done = Progrès ajoutés
import-partly-done = Progrès ajoutés en partie
import-added = { $name } est ici.
import-updated = { $name } est à jour.
import-gained = { $name } a de nouveaux progrès.
import-left-game = La partie de { $name } avec { $who } sur le { $board } n’a pas été ajoutée, car une autre est en cours ici.
import-a-friend = une autre personne
import-left-online = La « { $game } » en ligne de { $name } n’a pas été ajoutée, car cet appareil en a sa propre copie.
import-left-settings = { $name } garde les réglages de cet appareil.
import-left-more =
    { $count ->
        [one] Un autre élément n’a pas été ajouté.
       *[other] { $count } autres éléments n’ont pas été ajoutés.
    }
import-keep-file = Gardez le fichier pour le réimporter quand la partie en cours ici sera finie.
import-renamed = Le profil { $was } du fichier devient { $name } ici, car le nom { $was } était déjà pris.
import-unchanged = Rien n’a changé
import-nothing-new = Tous les progrès de ce fichier sont déjà sur cet appareil.
import-damaged = Ce fichier est endommagé ou ne contient pas de progrès Crownhop. Enregistrez-le de nouveau sur l’autre appareil, puis ouvrez le nouveau fichier.
import-too-large = Ce fichier est trop gros. Vérifiez que c’est bien celui que Crownhop a enregistré, avec un nom comme crownhop-2027-03-14.json.
import-too-much = À eux deux, ce fichier et cet appareil ont plus de parties qu’un appareil ne peut en garder.
import-newer = Ce fichier vient d’un Crownhop plus récent. Faites la mise à jour ici, puis réessayez.
import-no-room =
    { $needed ->
        [one] Ce fichier a 1 profil à ajouter,
       *[other] Ce fichier a { $needed } profils à ajouter,
    } { $room ->
        [0] et cet appareil est plein.
       *[other] et cet appareil a de la place pour { $room }.
    } Supprimez un profil ici, puis réessayez.
import-failed = L’appareil n’a pas pu lire ou écrire ce fichier. Réessayez, ou choisissez un autre dossier.
