## Les personnages

character-name =
    { $who ->
       *[robo] Robo
        [turtle] Tortue
        [fox] Renard
        [owl] Hibou
        [champion] Champion
    }
character-title =
    { $who ->
       *[robo] Robo le Débutant
        [turtle] Tortue la Pensive
        [fox] Renard le Rusé
        [owl] Grand Maître Hibou
        [champion] Hibou le Champion
    }
character-level =
    { $who ->
       *[robo] Gentil
        [turtle] Pensive
        [fox] Rusé
        [owl] Expert
        [champion] Pleine force
    }
character-in-mood =
    { $who ->
        [turtle] { $mood ->
           *[sleepy] { character-name } endormie
            [dreamy] { character-name } rêveuse
            [hungry] { character-name } gourmande
            [playful] { character-name } farceuse
            [humming] { character-name } chanteuse
        }
       *[other] { $mood ->
           *[sleepy] { character-name } endormi
            [dreamy] { character-name } rêveur
            [hungry] { character-name } gourmand
            [playful] { character-name } farceur
            [humming] { character-name } chanteur
        }
    }
star-for-a-draw = Partie nulle : une étoile
tickle = Chatouiller { $who }

## Les humeurs

mood =
    { $who ->
        [turtle] { $mood ->
           *[sleepy] Endormie
            [dreamy] Rêveuse
            [hungry] Gourmande
            [playful] Farceuse
            [humming] Chanteuse
        }
       *[other] { $mood ->
           *[sleepy] Endormi
            [dreamy] Rêveur
            [hungry] Gourmand
            [playful] Farceur
            [humming] Chanteur
        }
    }
moods = Humeurs
moods-prompt = La première est la plus facile. Touche une image!
moods-harder = Encore plus dur
mood-beaten = tu as déjà gagné

## Les tours

you = Toi
two-players = À deux
turn-yours = À toi.
turn-of = Au tour de { $who }.
turn-thinking = { $who } réfléchit…
turn-moving = { $who } joue.
turn-wait = C’est à { $who }. Après, c’est à toi!
turn-stepping = C’est parti!
praise-jump = Tu as pris une pièce!
chain-count =
    { $count ->
       *[1] Un!
        [2] Deux!
        [3] Trois!
        [4] Quatre!
        [5] Cinq!
        [6] Six!
        [7] Sept!
        [8] Huit!
        [9] Neuf!
    }
praise-chain = Oh, { $count } sauts de suite!
praise-king = Tu as fait une dame!
draw-warning =
    { $way ->
        [crown] Saute ou fais une dame,
        [step] Saute ou joue un pion,
       *[jump] Trouve comment sauter,
    } { $turns ->
        [one] sinon c’est partie nulle.
       *[other] sinon partie nulle dans { $turns } tours.
    }
repetition-warning = Les mêmes coups reviennent. Change de coup, sinon la partie risque d’être nulle.

## Les boutons

undo = Annuler
hint = Indice
restart = Du début
again = Rejouer
play-with = Défier { $who }
keep-playing = Continuer
restart-title = On recommence?
restart-text = Les pièces retourneront au départ.
aside-no-undo = Il n’y a encore rien à annuler.
aside-no-hint = Demande un indice quand c’est à toi.
hint-piece = Essaie cette pièce.
hint-square = Ta pièce peut aller ici.
hint-first-hop = Ta pièce peut aller ici, puis sauter encore.
hint-take-back = Touche cette pièce pour la ramener, et essaie un autre chemin.

## Un deuxième essai

second-try-one = Regarde, { $who } pourrait prendre une pièce. Un autre coup?
second-try-more = Regarde, { $who } pourrait en prendre plusieurs. Un autre coup?
second-try = Réessayer
second-try-refuse = Continuer

## La règle maison

house-rule = Règle maison
house-rule-jumps = Tu peux sauter, mais seulement si tu veux.
stop-chain = Arrêter ici

## Fin de partie

end-no-pieces = { $who } n’a plus de pièces.
end-blocked = { $who } ne peut plus bouger.
end-repetition = La même position est apparue trois fois. Partie nulle!
end-no-progress = Rien de nouveau depuis longtemps. Partie nulle!
end-new-star = Tu gagnes l’étoile de { $who }!
end-won = Tu as battu { $who }!
end-star-for-a-draw = Partie nulle! Tu gagnes l’étoile de Champion!
end-held = Tu as fait partie nulle contre Champion!
end-gold-rim = Et sans aide! Ton étoile est bordée d’or!
end-another-go = On rejoue?
end-how-about = Et si tu jouais avec { $who }?
end-wins = { $who } a gagné!
end-head-start = Et si on donnait un avantage à { $who }?
end-piece-back = Et si on rendait un pion à { $who }?
