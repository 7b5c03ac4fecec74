## L’accueil

board-switch =
    { $size ->
       *[mini] Damier Mini. Passer à Classique
        [classic] Damier Classique. Passer à Mini
    }
board-switch-waiting = où une partie est commencée
home-animal = { $name }, avec { $count } des 6 joyaux
strength = force { $count } sur { $all }

## L’accueil d’un enfant qui revient

greeting = Te revoilà, { $name }!
greeting-exploring =
    { $land ->
       *[meadow] Tu explorais le Pré aux Trèfles.
        [woods] Tu explorais le Bois des Murmures.
        [cove] Tu explorais la Baie des Ruses.
        [peaks] Tu explorais les Monts Givrés.
        [dunes] Tu explorais les Dunes Dorées.
        [castle] Tu explorais le Château Couronné.
    }
greeting-stop =
    { $land ->
       *[meadow] Tu as fini une étape dans le Pré aux Trèfles!
        [woods] Tu as fini une étape dans le Bois des Murmures!
        [cove] Tu as fini une étape dans la Baie des Ruses!
        [peaks] Tu as fini une étape dans les Monts Givrés!
        [dunes] Tu as fini une étape dans les Dunes Dorées!
        [castle] Tu as fini une étape dans le Château Couronné!
    }
greeting-jewel =
    { $land ->
       *[meadow] Tu as retrouvé le joyau perdu dans le Pré aux Trèfles!
        [woods] Tu as retrouvé le joyau perdu dans le Bois des Murmures!
        [cove] Tu as retrouvé le joyau perdu dans la Baie des Ruses!
        [peaks] Tu as retrouvé le joyau perdu dans les Monts Givrés!
        [dunes] Tu as retrouvé le joyau perdu dans les Dunes Dorées!
        [castle] Tu as retrouvé le joyau perdu dans le Château Couronné!
    }
greeting-won = Tu as battu { $who }!
greeting-played = Tu as joué toute une partie avec { character-name }.
greeting-waiting = Tu as commencé une partie avec { character-name }.
greeting-friend = Tu as joué une partie à deux.
greeting-friend-waiting = Tu as commencé une partie à deux.
greeting-puzzle = Tu as réussi un défi!

## Les cadeaux

present = Un cadeau
present-waiting = un cadeau t’attend
present-open = Ouvrir le cadeau
present-wrapped = Un cadeau pour toi! Touche-le pour l’ouvrir.
present-choose = Choisis ce que tu veux porter!
present-later = Tu pourras gagner l’autre plus tard.
present-last = Voici le tout dernier. Essaie-le!
present-extras = Il y en a d’autres sur ton étagère!
present-keep = Je garde ça

## Les costumes

wardrobe = Costumes
wardrobe-prompt = Que vas-tu porter aujourd’hui?
wardrobe-empty = Sur le sentier, il y a des cadeaux à porter!
wardrobe-off = On l’enlève!
wardrobe-not-won = Ça, c’est dans un cadeau sur le sentier.
wardrobe-tickle = Chatouiller ton animal
garment-not-won = { $name }, encore à gagner
garment-name =
    { $garment ->
       *[pirate-hat] Chapeau de pirate
        [wings] Ailes de papillon
        [star-glasses] Lunettes étoiles
        [cape] Cape de héros
        [party-hat] Chapeau de fête
        [swim-ring] Bouée
        [wizard-hat] Chapeau de magicien
        [tutu] Tutu
        [moustache] Moustache
        [flower-crown] Couronne de fleurs
        [rocket] Fusées
        [cowboy-hat] Chapeau de cowboy
        [scarf] Foulard
        [duck] Petit canard
        [viking-helmet] Casque de Viking
        [mask] Masque
        [balloon] Ballon
        [bow-tie] Nœud papillon
        [bobble-hat] Tuque
        [dragon-wings] Ailes de dragon
        [snorkel] Masque de plongée
        [armour] Armure
        [propeller-cap] Casquette à hélice
        [dungarees] Salopette
    }
garment-cheer =
    { $garment ->
       *[pirate-hat] À l’abordage! Un chapeau de pirate!
        [wings] Des ailes de papillon! On s’envole!
        [star-glasses] Des lunettes étoiles! Ça brille!
        [cape] Une cape de héros! C’est parti!
        [party-hat] Un chapeau de fête! Où est le gâteau?
        [swim-ring] Une bouée! Plouf!
        [wizard-hat] Un chapeau de magicien! Abracadabra!
        [tutu] Un tutu! Fais une pirouette!
        [moustache] Une moustache frisée! Ça chatouille!
        [flower-crown] Une couronne de fleurs! Ça sent bon.
        [rocket] Des fusées! Trois, deux, un, partez!
        [cowboy-hat] Un chapeau de cowboy! Où est le cheval?
        [scarf] Un foulard rayé! C’est bien chaud.
        [duck] Tu as un canard sur la tête!
        [viking-helmet] Un casque à cornes! Attention à la porte!
        [mask] Un masque! Mais qui est-ce?
        [balloon] Un ballon rouge! Tiens-le bien!
        [bow-tie] Un nœud papillon! Quelle élégance!
        [bobble-hat] Une tuque! Il peut neiger!
        [dragon-wings] Des ailes de dragon, et la queue aussi!
        [snorkel] Un masque de plongée! Bonjour, les poissons!
        [armour] Une armure brillante! Cling, clang!
        [propeller-cap] Une casquette à hélice! Ça tourne!
        [dungarees] Une salopette! Il y a même une poche.
    }
