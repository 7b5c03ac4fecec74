## Prado del Trébol

hop-hop = ¡Salta, salta!
first-bite = A saltar con Robi
crown-race = Carrera a la corona
royal-hops = Saltos de dama
match-meadow = ¡Despierta, Robi!

## Bosque Susurro

look-first = Mira antes de mover
look-first-task =
    { $board ->
        [1] ¡Mira primero! Ve adonde { $who } no pueda comerte.
        [2] Un paso es seguro y el otro no. ¿Cuál es el seguro?
        [3] Antes de mover, piensa: ¿{ $who } puede comerme ahí?
        [4] Lo mismo en el tablero grande. ¡Busca un paso seguro!
       *[other] Con la mayoría de estos pasos te comen. ¡Busca uno seguro!
    }
look-first-slip = Ahí { $who } podía comerte. ¡Mira y prueba otro paso!

run-away = ¡Escapa!
run-away-task =
    { $board ->
        [1] La señal de peligro avisa que { $who } puede comerse esa ficha. ¡Sácala de ahí!
        [2] Tu ficha está en peligro. ¿Adónde puede huir?
        [6] ¡La dama también puede huir hacia atrás!
       *[other] ¡Corre a una casilla segura!
    }
run-away-done =
    { $board ->
        [1] ¡Te escapaste!
        [2] ¡Uf! Justo a tiempo.
        [6] ¡Hacia atrás, sana y salva!
       *[other] ¡Viste el peligro y te escapaste!
    }

to-the-rescue = Al rescate
to-the-rescue-task = Una ficha está en peligro. ¡Huye o manda a una amiga!

hide-and-seek = ¡No me atrapas!

safe-landing = Aterrizaje suave
safe-landing-task =
    { $board ->
        [1] Hay dos saltos. ¡Elige uno sin que { $who } pueda comerte después!
        [2] Mira dónde vas a caer. ¿Es un lugar seguro?
       *[other] ¡Come una ficha sin perder ninguna!
    }
safe-landing-done =
    { $board ->
        [1] ¡Comiste una, y { $who } no puede comerte!
        [2] ¡Un aterrizaje seguro!
       *[other] ¡Comiste una ficha y no perdiste ninguna!
    }
safe-landing-slip = { $who } te devolvió el salto. ¡Prueba otro!

watch-coral = ¿Qué trama Tortuga?
watch-coral-task =
    { $board ->
        [1] Mira bien. ¿Qué quiere comer { $who }? ¡No lo permitas!
        [2] Después de cada jugada, piensa: ¿qué quiere { $who }?
       *[other] Mira bien. ¡Luego pon tu ficha a salvo!
    }
watch-coral-done =
    { $board ->
        [1] ¡Viste lo que quería { $who }!
        [2] ¡{ $who } quería saltar, y lo impediste!
       *[other] { aim-safe-done }
    }

match-woods-gate = Robi viene de visita
sharp-eyes = Ojo de águila
match-woods = La siesta de Tortuga

## Bahía de los Trucos

two-for-one = Dos por una

the-fork = El tenedor
the-fork-task =
    { $board ->
        [1] Ataca a dos fichas a la vez. ¡Eso es un tenedor! Luego salta.
        [2] { $who } solo puede salvar una. ¡Busca el tenedor!
       *[other] ¿Desde dónde ataca tu dama a dos?
    }
the-fork-done =
    { $board ->
        [1] { $who } no pudo salvar las dos. ¡Ganaste una ficha!
       *[other] ¡Un tenedor! Ganaste una ficha.
    }

the-breeches = Sándwich de dama
the-breeches-task =
    { $board ->
        [1] Mete tu dama justo entre dos fichas. ¡Luego salta!
        [2] Una a cada lado y tú en medio. ¡Es un sándwich de dama!
       *[other] ¡Busca el hueco entre dos fichas!
    }
the-breeches-done =
    { $board ->
        [1] { $who } no pudo salvar las dos. ¡Ganaste una ficha!
       *[other] ¡Un sándwich de dama! Ganaste una ficha.
    }

the-trap = La trampa
the-trap-task =
    { $board ->
        [1] Ataca a una ficha que no tenga salida segura. ¡Eso es una trampa!
        [2] ¿Qué ficha de { $who } no puede escapar?
       *[other] ¡Acorrala una ficha y luego salta!
    }
the-trap-done =
    { $board ->
        [1] No pudo escapar. ¡Ganaste una ficha!
       *[other] ¡Cayó en la trampa! Ganaste una ficha.
    }

treasure-hunt = Busca el tesoro
match-cove-gate = El picnic de Tortuga

three-for-two = Tres por dos
three-for-two-task =
    { $board ->
        [1] ¡Un truco más grande! Da dos, de una en una. ¡Luego come tres!
        [2] { $who } debe saltar cada vez. ¡Da dos y come tres!
       *[other] { aim-shot-task }
    }

in-and-out = Entra y sale
in-and-out-task =
    { $board ->
        [1] Deja que { $who } salte y corone. La nueva dama debe parar. ¡Luego dale otra ficha!
        [2] Entra por su corona y vuelve a salir. ¡Luego saltas tú!
       *[other] Haz que { $who } entre y salga. ¡Da dos y come tres!
    }
in-and-out-done = ¡Entró, salió y comiste tres!

spot-the-trick = Descubre el truco
spot-the-trick-task =
    { $board ->
        [1] ¡{ $who } también sabe trucos! Quiere dar una y comer más. ¡No lo permitas!
        [2] ¿Qué ficha podría darte { $who }? ¡Arruina su truco!
       *[other] { aim-wary-task }
    }

bag-of-tricks = Baúl de trucos
match-cove = El gran chapuzón

## Picos Nevados

catch-the-king = Atrapa a la dama

against-the-wall = Contra la pared
against-the-wall-task =
    { $board ->
        [1] Ponte donde puedas comer esa dama, vaya adonde vaya. ¡Luego salta!
        [5] Primero acércate. ¡Gana en tres jugadas!
       *[other] Deja a { $who } sin paso seguro. ¡Gana en dos jugadas!
    }

safe-corner = La cuevita
safe-corner-task =
    { $board ->
        [1] Una esquina con dos casillas oscuras es una cuevita. ¡Escóndete en la estrella!
        [2] En una cuevita cuesta atrapar a una dama. ¡Entra!
        [5] Está a tres pasos. ¡Corre a la cueva!
       *[other] Dos pasos hasta la cueva. ¡Que no te coman!
    }
safe-corner-done =
    { $board ->
        [1] ¡A salvo! Aquí tu dama puede ir y venir.
       *[other] Llegaste. ¡Aquí una sola dama no puede atraparte!
    }
safe-corner-slip = Ese no es el camino rápido y seguro. ¡Ve a la estrella!

two-kings = Dos tras una
two-kings-task =
    { $board ->
        [1] Dos damas le ganan a una. ¡Déjala sin paso seguro y luego salta!
        [3] ¡Puedes dar una dama para comer la última ficha de { $who }!
        [5] Ahora atrápala sin ayuda. ¡{ $who } se defenderá con todo!
       *[other] { aim-win-task }
    }

out-you-come = ¡Sal de ahí!
out-you-come-task =
    { $board ->
        [1] La dama de { $who } se esconde en la cueva. ¡Métete ahí para que salga!
       *[other] Saca a esa dama de la cueva. ¡Luego atrápala!
    }

no-way-out = Sin salida

three-against-two = Bola de nieve
three-against-two-task =
    { $board ->
        [1] ¿Tres damas contra dos? ¡Cambia una, y serán dos contra una!
        [5] Ahora busca tú la ocasión. ¡Acorrala a { $who } hasta poder cambiar o comer una ficha!
       *[other] { aim-shot-task }
    }
three-against-two-done =
    { $board ->
        [5] { aim-swap-down-done }
       *[other] Dos contra una. ¡Ya sabes cómo ganar así!
    }

three-kings = Tres damas

hold-on = ¡Agárrate fuerte!
hold-on-task =
    { $board ->
        [1] A veces nadie puede ganar. ¡Sigue a salvo, y será empate!
       *[other] { aim-hold-draw-task }
    }

last-moves = Casi en la cima
match-peaks = Zorro en piyama

## Dunas Doradas

desert-race = Carrera del desierto

the-bridge = Cuida la puerta
the-bridge-task =
    { $board ->
        [1] Estos dos guardias cuidan la puerta. ¡Déjalos en casa y mueve tu otra ficha!
        [2] Solo dos guardias cuidan toda la fila de atrás. ¡Déjalos ahí!
       *[other] { aim-hold-bridge-task }
    }

the-middle = En lo alto de la duna
the-middle-task =
    { $board ->
        [1] El centro también es bueno en el tablero grande. ¡Pisa una estrella!
        [2] Ve al centro con una amiga detrás. ¡Sigue la flecha!
        [4] Ve al centro con una amiga detrás. ¡Sigue la flecha!
       *[other] Ve al centro, pero solo donde sea seguro. ¡Pisa una estrella!
    }
the-middle-done = ¡En el centro y a salvo!
the-middle-slip = Así no llegas a salvo al centro. ¡Prueba otra vez!

old-fourteenth = La fila de camellos
old-fourteenth-task =
    { $board ->
        [1] Empecemos como los camellos, uno detrás de otro. ¡Sigue la flecha!
        [2] Ve al centro y trae amigas detrás. ¡Sigue la flecha!
        [3] Otra vez, y un poco más lejos. ¡Sigue la flecha!
       *[other] La partida siguió, y { $who } se equivoca. ¡Da una y come dos!
    }
old-fourteenth-done =
    { $board ->
        [1] ¡Una ficha en el centro y una amiga detrás!
        [2] Tres en línea. ¡Qué linda fila de camellos!
        [3] ¡Puedes empezar así tus partidas!
       *[other] { aim-shot-done }
    }

match-dunes-gate = Fiesta en el oasis

fair-swaps = Cambios parejos
fair-swaps-task =
    { $board ->
        [1] Tienes una más, así que te conviene cambiar. ¡Da una y come una!
       *[other] { aim-shot-task }
    }

single-corner = Cambia y avanza
single-corner-task =
    { $board ->
        [1] ¿Falta espacio? Empieza con un cambio. ¡Sigue la flecha!
        [2] { $who } también come: una para cada lado. ¡Sigue la flecha!
        [3] Después del cambio, saca tu ficha de la esquina. ¡Sigue la flecha!
       *[other] { old-fourteenth-task }
    }
single-corner-done =
    { $board ->
        [1] Comiste una, y { $who } te comerá otra.
        [2] ¡Un cambio parejo, y ya hay lugar para moverse!
        [3] Un cambio, y en marcha. ¡Pruébalo en una partida!
       *[other] { aim-shot-done }
    }

open-the-door = Abre la puerta
open-the-door-task =
    { $board ->
        [1] { $who } debe saltar. ¡Dale una ficha y pasa corriendo a coronar!
       *[other] { aim-break-through-task }
    }

the-cross = ¡Mucho gusto!
the-cross-task =
    { $board ->
        [1] Esta vez, los dos lados van al centro a saludarse. ¡Sigue la flecha!
        [2] Trae amigas detrás de tu ficha de adelante. ¡Sigue la flecha!
        [3] Luego manda otra ficha al centro. ¡Sigue la flecha!
       *[other] { old-fourteenth-task }
    }
the-cross-done =
    { $board ->
        [1] Lado a lado en el centro. ¡Mucho gusto!
        [2] ¡Tres en línea, y todas a salvo!
        [3] ¡Ya conoces otra forma de empezar!
       *[other] { aim-shot-done }
    }

busy-boards = Día de mercado
steady-caravan = Caravana tranquila
match-dunes = Más astucia que Zorro

## Castillo Corona

castle-guard = Guardia real
hidden-shots = Trucos ocultos
race-to-the-throne = Carrera al trono

one-for-three = Tres por una
one-for-three-task =
    { $board ->
        [1] Busca huecos entre las fichas de { $who }. ¡Da una y come tres!
       *[other] { aim-shot-task }
    }

match-castle-gate = ¡Toc, toc, Búho!
kings-at-work = Damas en acción
one-piece-more = Una ficha más
grand-shots = Grandes trucos
never-give-up = Nunca te rindas
checkers-finish = El gran final
crown-jewels = Joyas de la corona
match-castle = En la torre de Búho
