## El mapa

trail = El camino
trail-welcome = ¡Sigue la mano! Si ya sabes jugar, toca el globo.
trail-prompt = La mano señala tu próxima parada. ¡Vamos!
trail-all-done = ¡Recorriste todo el camino! Toca cualquier parada para volver a ella.
trail-you-are-here = Estás aquí
map-toy =
    { $toy ->
       *[cottage] Tocar a la puerta de la casita
        [pond] Chapotear en el estanque
        [windmill] Soplar el molino
        [barn] Tocar a la puerta del granero
        [mushroom] Tocar a la puerta del hongo
        [deer] Hacerle cosquillas al ciervo
        [tent] Mirar en la carpa
        [ship] Mecer el barco
        [whale] Hacerle cosquillas a la ballena
        [octopus] Levantar el sombrero del pulpo
        [lodge] Tocar a la puerta de la cabaña
        [penguins] Aplaudir a los pingüinos
        [igloo] Tocar a la puerta del iglú
        [camel] Hacerle cosquillas al camello
        [pyramid] Tocar la pirámide
        [pot] Mirar en la vasija
        [coach] Tocar a la puerta de la carroza
        [fountain] Chapotear en la fuente
        [dragon] Hacerle cosquillas al dragón
        [gate] Tocar a la puerta del castillo
    }
trail-skip = Muestra lo que sabes y adelántate volando
trail-arrival =
    { $land ->
       *[meadow] La joya roja está en el Prado del Trébol. ¡Vamos!
        [woods] La joya verde está en el Bosque Susurro. ¡Vamos!
        [cove] La joya azul está en la Bahía de los Trucos. ¡Vamos!
        [peaks] La joya blanca está en los Picos Nevados. ¡Vamos!
        [dunes] La joya naranja está en las Dunas Doradas. ¡Vamos!
        [castle] La joya morada está en el Castillo Corona. ¡Vamos!
    }
land-name =
    { $land ->
       *[meadow] Prado del Trébol
        [woods] Bosque Susurro
        [cove] Bahía de los Trucos
        [peaks] Picos Nevados
        [dunes] Dunas Doradas
        [castle] Castillo Corona
    }
home-prompt-trail = La mano señala tu camino. ¡O elige con quién jugar!

## El premio de cada región

prize-name =
    { $land ->
       *[meadow] Tablero del prado
        [woods] Tablero del bosque
        [cove] Tablero del mar
        [peaks] Tablero de nieve
        [dunes] Tablero del desierto
        [castle] Tablero real
    }
prize-won = Y aquí tienes un regalo. ¡Este tablero es tuyo!
prize-waiting = ¡Termina todas las paradas de esta región, y este tablero será tuyo!
prize-choose = Ganaste este tablero. ¿En cuál quieres jugar?
prize-use = Este tablero
prize-wooden = El de madera

## Mostrar lo que sabes

check-meadow = Muestra lo que sabes
check-woods = { check-meadow }
check-cove = { check-meadow }
check-peaks = { check-meadow }
check-dunes = { check-meadow }
check-further = ¡A volar!
check-slipped = Hizo falta más de un intento. ¡Empecemos aquí, a ver qué te enseña esta región!
check-helped = Esta vez te ayudó la mano. ¡Empecemos aquí, a ver qué te enseña esta región!
check-passed =
    { $land ->
       *[meadow] ¡Ya sabes las reglas! Vuela al Bosque Susurro.
        [woods] ¡Ya sabes cuidarte! Vuela a la Bahía de los Trucos.
        [cove] ¡Ya sabes estos trucos! Vuela a los Picos Nevados.
        [peaks] ¡Ya sabes terminar una partida! Vuela a las Dunas Doradas.
        [dunes] ¡Ya conoces el tablero grande! Vuela al Castillo Corona.
    }

## En cualquier parada

stop-onward = El camino
stop-read-on = Seguir leyendo
stop-moves-left =
    { $count ->
        [1] ¡Solo una jugada más!
        [2] ¡Dos jugadas más!
        [3] ¡Tres jugadas más!
        [4] ¡Cuatro jugadas más!
       *[other] Bien. ¡Sigue así!
    }
slip-win-lost = Uy, así se te escapa el triunfo. ¡Deshacemos esa jugada y pruebas otra!
slip-draw-lost = Uy, así { $who } podría ganar. ¡Deshacemos esa jugada y pruebas otra!
slip-went-round = Dimos vueltas y vueltas, así que es empate. ¡Empecemos de nuevo!

## Lo que dice cada tablero, según lo que pide

aim-take-task =
    { $count ->
       *[2] ¡Busca el salto que come dos!
        [3] ¡Busca el salto que come tres!
        [4] ¡Busca el salto que come cuatro!
    }
aim-take-done =
    { $count ->
       *[2] ¡Ñam, ñam! Te comiste dos.
        [3] ¡Ñam, ñam, ñam! Te comiste tres.
        [4] ¡Guau! Te comiste cuatro.
    }
aim-take-slip = Hay un salto más largo. ¡Mira otra vez!

aim-safe-task = ¡Cuidado! No le dejes a { $who } nada que comer.
aim-safe-done =
    { $board ->
       *[1] ¡A salvo! { $who } no tiene nada que comer.
        [2] Bien visto. ¡Todas tus fichas están a salvo!
        [3] Lo lograste. ¡Nadie puede comerte!
        [4] ¡A salvo otra vez! Miraste primero.
        [5] ¡Qué buen ojo! { $who } no tiene nada que comer.
    }
aim-safe-slip = { $who } pudo comer. ¡Prueba otra vez!

aim-wary-task = { $who } planea un truco. ¡No lo permitas!
aim-wary-done = Le arruinaste el truco. ¡Bien visto!
aim-wary-slip = Así { $who } salió ganando. ¡Prueba otra vez!

aim-shot-task =
    { $give ->
       *[1] { $count ->
            [1] Busca un cambio. ¡Da una y come una!
           *[2] ¡Da una y come dos!
            [3] ¡Da una y come tres!
        }
        [2] ¡Da dos y come tres!
    }
aim-shot-done =
    { $give ->
       *[1] { $count ->
            [1] ¡Un cambio parejo, y sigues ganando!
           *[2] ¡Diste una y comiste dos!
            [3] ¡Diste una y comiste tres!
        }
        [2] ¡Diste dos y comiste tres!
    }
aim-shot-slip = Así no sale el truco. ¡Prueba otra vez!

aim-gain-task = Puedes ganar una ficha. ¡Descubre cómo!
aim-gain-done = Ganaste una ficha. ¡{ $who } no pudo evitarlo!
aim-gain-slip = { $who } tiene respuesta para eso. ¡Prueba otra vez!

aim-win-task =
    { $count ->
       *[2] ¡Gana la partida en dos jugadas!
        [3] ¡Gana la partida en tres jugadas!
    }
aim-win-done = { $who } se quedó sin jugadas. ¡Ganaste!
aim-win-slip = Así { $who } aguanta más. ¡Busca cómo ganar rápido!

aim-block-task = ¡Deja a { $who } sin lugar para moverse!
aim-block-done = { $who } no tiene salida. ¡Ganaste!
aim-block-slip = { lesson-block-slip }

aim-hold-bridge-task = ¡Deja a tus guardias en casa, para que { $who } no corone!
aim-hold-bridge-done = Tus guardias se quedaron en casa. ¡{ $who } aún no corona!
aim-hold-bridge-slip = Un guardia se fue, y { $who } coronó. ¡Prueba otra vez!

aim-break-through-task = Da una ficha para abrirte paso. ¡Luego corona!
aim-break-through-done = ¡El paso quedó libre, y coronaste!
aim-break-through-slip = Ese no es el camino rápido a la corona. ¡Prueba otra vez!

aim-follow-slip = Esa jugada vale, pero esta vez seguimos la flecha. ¡Prueba otra vez!

aim-first-crown-task = ¡Una carrera! Haz una dama antes que { $who }.
aim-first-crown-done = ¡Ganaste la carrera!
aim-first-crown-slip = { $who } ganó esa carrera. ¡Corramos otra vez!

aim-first-capture-task = Gana quien salte primero. ¡Que no sea { $who }!
aim-first-capture-done = ¡Ganaste este jueguito!
aim-first-capture-slip = Esta vez ganó { $who }. ¡Juguemos de nuevo!

aim-hold-out-task =
    { $count ->
       *[3] ¡Haz tres jugadas sin que te coman!
        [4] ¡Haz cuatro jugadas sin que te coman!
        [5] ¡Haz cinco jugadas sin que te coman!
    }
aim-hold-out-done = Lo lograste. ¡No falta ni una ficha!
aim-hold-out-slip = Esta vez { $who } te atrapó. ¡Probemos de nuevo!

aim-catch-task = ¡Atrapa a la dama! Acerca tus damas, y cuídalas bien.
aim-catch-done = Atrapaste a la dama. ¡Ganaste!

aim-finish-task = Puedes ganar. ¡{ $who } se defenderá con todo!
aim-finish-done = ¡Ganaste, y eso que { $who } lo dio todo!

aim-swap-down-task = Tienes una más. ¡Acorrala a { $who } hasta poder cambiar o comer una ficha!
aim-swap-down-done = ¡Te abriste paso, y el triunfo está en tus manos!

aim-hold-draw-task = ¡Resiste! No dejes que { $who } te atrape.
aim-hold-draw-done = Resististe. ¡{ $who } ya no puede ganar!
