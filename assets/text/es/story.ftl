## El cuento del camino

story = El cuento
story-skip = Omitir
story-crown = Había una vez una corona con seis joyas.
story-wind = ¡Y el viento se las llevó todas!
story-quest = ¿Quién las traerá de vuelta? ¡Tú!
story-arrival =
    { $land ->
       *[meadow] Una cayó en el Prado del Trébol.
        [woods] Habla bajito. Este es el Bosque Susurro.
        [cove] ¡Al agua! Esta es la Bahía de los Trucos.
        [peaks] ¡Arriba, arriba, a los Picos Nevados!
        [dunes] ¡Qué calor hace en las Dunas Doradas!
        [castle] ¡Por fin! Ahí está el Castillo Corona.
    }
story-keeper =
    { $land ->
       *[meadow] ¡Mira! A esa oveja le pica algo. ¿Qué tiene en la lana?
        [woods] ¡Mira! El erizo lleva algo entre las púas.
        [cove] ¡Mira! ¡La ballena va a estornudar!
        [peaks] ¡Mira! ¿Qué esconde el muñeco de nieve en su sombrero?
        [dunes] ¡Mira! A ese camello le sobra una joroba.
        [castle] ¡Mira! El dragoncito tiene hipo.
    }
story-found =
    { $land ->
       *[meadow] ¡Encontraste la joya roja!
        [woods] ¡Encontraste la joya verde!
        [cove] ¡Encontraste la joya azul!
        [peaks] ¡Encontraste la joya blanca!
        [dunes] ¡Encontraste la joya naranja!
        [castle] ¡Encontraste la joya morada!
    }
story-home =
    { $count ->
       *[1] ¡A la corona! Ya hay una, y faltan cinco.
        [2] ¡Ya hay dos joyas, y faltan cuatro!
        [3] Ya hay tres joyas. ¡La mitad!
        [4] ¡Ya hay cuatro joyas, y solo faltan dos!
        [5] Ya hay cinco joyas. ¡Solo falta una!
        [6] Y van seis. ¡Están todas!
    }
story-shines = La corona brillaba tanto que todos tus amigos vinieron corriendo.
story-sorry = Hasta el viento vino a pedir perdón. ¿Y quién llevará la corona?
story-crowned = ¡Tú! Recorriste todo el camino y trajiste todas las joyas.
story-the-end = Y jugaron a las damas, felices para siempre.
