## Inicio

board-switch =
    { $size ->
       *[mini] Tablero Mini. Cambiar a Clásico
        [classic] Tablero Clásico. Cambiar a Mini
    }
board-switch-waiting = donde hay una partida empezada
home-animal = { $name }, con { $count } de las 6 joyas
strength = fuerza { $count } de { $all }

## El saludo a quien vuelve

greeting = ¡Hola de nuevo, { $name }!
greeting-exploring =
    { $land ->
       *[meadow] Estabas explorando el Prado del Trébol.
        [woods] Estabas explorando el Bosque Susurro.
        [cove] Estabas explorando la Bahía de los Trucos.
        [peaks] Estabas explorando los Picos Nevados.
        [dunes] Estabas explorando las Dunas Doradas.
        [castle] Estabas explorando el Castillo Corona.
    }
greeting-stop =
    { $land ->
       *[meadow] ¡Terminaste una parada en el Prado del Trébol!
        [woods] ¡Terminaste una parada en el Bosque Susurro!
        [cove] ¡Terminaste una parada en la Bahía de los Trucos!
        [peaks] ¡Terminaste una parada en los Picos Nevados!
        [dunes] ¡Terminaste una parada en las Dunas Doradas!
        [castle] ¡Terminaste una parada en el Castillo Corona!
    }
greeting-jewel =
    { $land ->
       *[meadow] ¡Encontraste la joya perdida en el Prado del Trébol!
        [woods] ¡Encontraste la joya perdida en el Bosque Susurro!
        [cove] ¡Encontraste la joya perdida en la Bahía de los Trucos!
        [peaks] ¡Encontraste la joya perdida en los Picos Nevados!
        [dunes] ¡Encontraste la joya perdida en las Dunas Doradas!
        [castle] ¡Encontraste la joya perdida en el Castillo Corona!
    }
greeting-won = ¡Le ganaste a { $who }!
greeting-played = Jugaste una partida entera con { character-name }.
greeting-waiting = Empezaste una partida con { character-name }.
greeting-friend = Jugaste una partida entre dos.
greeting-friend-waiting = Empezaste una partida entre dos.
greeting-puzzle = ¡Resolviste un reto!

## Los regalos

present = Un regalo
present-waiting = hay un regalo
present-open = Abrir el regalo
present-wrapped = ¡Un regalo para ti! Tócalo para abrirlo.
present-choose = ¡Elige qué ponerte!
present-later = Lo otro lo puedes ganar después.
present-last = Aquí está lo último. ¡Pruébatelo!
present-extras = ¡Y tienes más en tu repisa!
present-keep = Me lo quedo

## Los disfraces

wardrobe = Disfraces
wardrobe-prompt = ¿Qué te pones hoy?
wardrobe-empty = ¡En el camino hay regalos con cosas para ponerte!
wardrobe-off = ¡Fuera!
wardrobe-not-won = Eso está en un regalo del camino.
wardrobe-tickle = Hacerle cosquillas a tu animal
garment-not-won = { $name }, aún por ganar
garment-name =
    { $garment ->
       *[pirate-hat] Sombrero pirata
        [wings] Alas de mariposa
        [star-glasses] Lentes de estrella
        [cape] Capa de héroe
        [party-hat] Gorro de fiesta
        [swim-ring] Flotador
        [wizard-hat] Sombrero de mago
        [tutu] Tutú
        [moustache] Bigote
        [flower-crown] Corona de flores
        [rocket] Cohetes
        [cowboy-hat] Sombrero vaquero
        [scarf] Bufanda
        [duck] Patito
        [viking-helmet] Casco vikingo
        [mask] Antifaz
        [balloon] Globo
        [bow-tie] Moño
        [bobble-hat] Gorro de lana
        [dragon-wings] Alas de dragón
        [snorkel] Visor de buceo
        [armour] Armadura
        [propeller-cap] Gorra con hélice
        [dungarees] Overol
    }
garment-cheer =
    { $garment ->
       *[pirate-hat] ¡Al abordaje! ¡Un sombrero pirata!
        [wings] ¡Alas de mariposa! ¡A volar!
        [star-glasses] ¡Lentes de estrella! ¡A brillar!
        [cape] ¡Una capa de héroe! ¡Allá vamos!
        [party-hat] ¡Un gorro de fiesta! ¿Y el pastel?
        [swim-ring] ¡Un flotador! ¡Al agua!
        [wizard-hat] ¡Un sombrero de mago! Está lleno de magia.
        [tutu] ¡Un tutú! ¡Da una vuelta!
        [moustache] ¡Un bigote rizado! ¡Hace cosquillas!
        [flower-crown] ¡Una corona de flores! Qué bien huele.
        [rocket] ¡Cohetes! ¡Tres, dos, uno, ya!
        [cowboy-hat] ¡Un sombrero vaquero! ¿Y el caballo?
        [scarf] ¡Una bufanda de rayas! Qué calentita.
        [duck] ¡Tienes un pato en la cabeza!
        [viking-helmet] ¡Un casco con cuernos! ¡Cuidado con la puerta!
        [mask] ¡Un antifaz! ¿Quién será?
        [balloon] ¡Un globo rojo! ¡No lo sueltes!
        [bow-tie] ¡Un moño! ¡Qué elegante!
        [bobble-hat] ¡Un gorro de lana! ¡Que nieve!
        [dragon-wings] ¡Alas de dragón, y también la cola!
        [snorkel] ¡Un visor de buceo! ¡Hola, peces!
        [armour] ¡Una armadura brillante! ¡Clin, clan!
        [propeller-cap] ¡Una gorra con hélice! ¡Gira y gira!
        [dungarees] ¡Un overol! Hasta tiene bolsillo.
    }
