## Las doce lecciones cortas

lesson-finished = terminada
lesson-begun = empezada
home-prompt-new = ¿Primera vez con las damas? ¡Sigue la mano o ponte a jugar!

## En una lección

lesson-again = Otra vez
lesson-next = Seguir
lesson-board =
    { $state ->
        [done] Tablero { $number }, terminado
        [now] Tablero { $number }, el de ahora
       *[later] Tablero { $number }, por jugar
    }

## Las reglas

lesson-step = Da un paso
lesson-step-task =
    { $board ->
       *[1] La ficha azul es tuya. ¡Tócala!
        [2] Avanza por las casillas oscuras. ¡Camina hasta la estrella!
        [3] Esta estrella está más lejos. ¡Da tres pasos!
        [4] Mueves tú y luego mueve { $who }. ¡Juega dos turnos!
    }
lesson-step-done =
    { $board ->
       *[1] ¡Hiciste una jugada! Así de fácil.
        [2] ¡Llegaste a la estrella!
        [3] Uno, dos, tres. ¡Encontraste el camino!
        [4] Así se juega por turnos. ¡Ya sabes dar pasos!
    }
lesson-step-slip = No llegó a la estrella y no puede regresar. ¡Prueba otra vez!

lesson-jump = Salta
lesson-jump-task =
    { $board ->
       *[1] ¡Salta sobre la ficha de { $who } para comértela!
        [2] ¿Puedes encontrar el salto?
        [3] Al saltar, hay que caer en una casilla vacía. ¿Cuál está libre?
        [4] { $who } también salta. ¡Mira, y luego salta tú!
    }
lesson-jump-done =
    { $board ->
       *[1] ¡Ñam! Te comiste una ficha.
        [2] ¡Lo encontraste!
        [3] ¡Viste la casilla vacía!
        [4] Si te comes todas las fichas de { $who }, ganas. ¡Ya sabes saltar!
    }

lesson-must-jump = Hay que saltar
lesson-must-jump-task =
    { $board ->
       *[1] Si puedes saltar, debes hacerlo. ¡Toca la ficha que brilla!
        [2] Dos fichas pueden saltar. ¡Tú eliges cuál!
        [3] Mira cómo mueve { $who }. ¿Qué ficha debe saltar?
    }
lesson-must-jump-done =
    { $board ->
       *[1] Primero fue el salto. Las demás esperaron.
        [2] Cuando hay dos saltos, cualquiera sirve.
        [3] ¡Lo viste! { $who } también debe saltar siempre.
    }

lesson-chain = Salta otra vez
lesson-chain-task =
    { $board ->
       *[1] Si tu ficha puede saltar otra vez, sigue. ¡Cómete las dos!
        [2] Una ficha también puede girar. ¡Zig, y luego zag!
        [3] Hay dos caminos. ¿Por cuál comes dos?
        [4] Este es el tablero grande. ¿Puedes comerte las tres?
    }
lesson-chain-done =
    { $board ->
       *[1] ¡Dos saltos en un turno!
        [2] ¡Zigzag! Te comiste las dos.
        [3] ¡Miraste bien y encontraste dos!
        [4] ¡Tres en un turno! Eso se llama cadena.
    }
lesson-chain-slip = Así solo comes una. ¡Prueba el otro camino!

lesson-crown = Haz una dama
lesson-crown-task =
    { $board ->
       *[1] ¡Pisa una estrella de la última fila y mira qué pasa!
        [2] Camina hasta la última fila y gana una corona.
        [3] ¿Qué ficha puede ser dama con un solo paso?
        [4] ¡También puedes saltar a la última fila!
    }
lesson-crown-done =
    { $board ->
       *[1] ¡Una corona! Tu ficha ya es dama.
        [2] ¡Hiciste otra dama!
        [3] ¡Elegiste la más cercana!
        [4] La nueva dama se detiene a recibir su corona. Podrá saltar en el próximo turno.
    }
lesson-crown-slip = Esa ficha aún está lejos. ¡Prueba la que está junto a las estrellas!

lesson-king = Mueve la dama
lesson-king-task =
    { $board ->
       *[1] La dama puede ir hacia atrás. ¡Pruébalo!
        [2] Casilla por casilla. ¡Llega a la estrella en dos pasos!
        [3] ¡La dama también salta hacia atrás!
        [4] ¡Da toda la vuelta saltando y cómete las cuatro!
    }
lesson-king-done =
    { $board ->
       *[1] ¡Ahí viene de regreso! Solo las damas pueden hacerlo.
        [2] ¡Llevaste tu dama hasta la estrella!
        [3] ¡Comiste una hacia atrás!
        [4] ¡Una vuelta y a casa! La dama va en cuatro direcciones.
    }
lesson-king-slip = Ese camino es más largo. ¡Ve directo a la estrella!

lesson-block = Bloquea y gana
lesson-block-task =
    { $board ->
       *[1] Si { $who } no puede moverse, ganas. ¡Ciérrale el paso!
        [2] Bloquea la ficha de { $who }. ¡No le dejes lugar para saltar!
        [3] Hasta una dama se queda sin salida. ¡Enciérrala en la esquina!
        [4] Una jugada bloquea a las tres. ¿La encuentras?
    }
lesson-block-done =
    { $board ->
       *[1] { $who } no puede avanzar ni saltar. ¡Ganaste!
        [2] Otra vez sin salida. ¡Ganaste!
        [3] ¡Encerraste a la dama!
        [4] Las tres quedaron sin salida. ¡Eso es ganar por bloqueo!
    }
lesson-block-slip = { $who } aún podía moverse. ¡No le dejes salida!

## Los consejos

tip-back-row = Cuida la fila de atrás
tip-back-row-task =
    { $board ->
       *[1] Deja a tu guardia en casa. ¡Mueve la otra ficha!
        [2] Tu fila de atrás no deja entrar a { $who }. ¿Qué ficha está libre?
        [3] ¡Ahí vienen todas! No dejes que { $who } corone.
    }
tip-back-row-done =
    { $board ->
       *[1] Tu guardia se quedó en casa, y { $who } no puede entrar.
        [2] ¡Dejaste la puerta cerrada!
        [3] ¡{ $who } no corona! Deja tu fila de atrás en casa mientras puedas.
    }
tip-back-row-slip = { $who } entró y coronó. ¡Deja a tus guardias en casa!

tip-centre = Ve al centro
tip-centre-task =
    { $board ->
       *[1] En el centro, una ficha tiene más caminos. ¡Pisa una estrella!
        [2] Lleva cualquiera de las dos al centro.
        [3] A las damas también les gusta el centro. ¡Lleva la tuya!
    }
tip-centre-done =
    { $board ->
       *[1] Desde aquí tiene dos caminos. En el borde solo tiene uno.
        [2] Elegiste el centro. ¡Otra vez dos caminos!
        [3] ¡Cuatro caminos! El centro es un gran lugar.
    }
tip-centre-slip = En el borde tiene menos caminos. ¡Prueba el centro!

tip-pairs = De dos en dos
tip-pairs-task =
    { $board ->
       *[1] { $who } quiere comerse tu ficha. ¡Ponle una amiga justo detrás!
        [2] ¿Dónde caería { $who }? ¡Pon ahí una ficha amiga!
        [3] Dos amigas pueden ayudar. ¡Manda una!
    }
tip-pairs-done =
    { $board ->
       *[1] ¡Ahora { $who } no tiene dónde caer!
        [2] Cuidaste bien tu ficha.
        [3] ¡A salvo otra vez! En pareja, las fichas se cuidan.
    }
tip-pairs-slip = { $who } tenía lugar para saltar. ¡Prueba con una amiga justo detrás!

tip-give-one = Da una, come dos
tip-give-one-task =
    { $board ->
       *[1] ¡Un truco! Deja que { $who } coma una. ¡Luego tú comes dos!
        [2] { $who } debe saltar. ¿Qué ficha le vas a dar?
        [3] Da una y come dos. ¡Hay dos maneras de hacerlo!
    }
tip-give-one-done =
    { $board ->
       *[1] ¡Diste una y comiste dos!
        [2] ¡Dos fichas, y además una corona!
        [3] ¡Hiciste un plan y funcionó!
    }
tip-give-one-slip = Así no comes dos. ¡Prueba otra vez!

tip-trade = Cambia si vas ganando
tip-trade-task =
    { $board ->
       *[1] Tienes más, ¡así que cambia! Da una y come una.
        [2] Tres contra dos. ¿Puedes cambiar una por una?
        [3] Dos contra una. ¡Con otro cambio ganas la partida!
    }
tip-trade-done =
    { $board ->
       *[1] Ahora son dos contra una. ¡Tienes el doble!
        [2] Un cambio parejo, y a { $who } solo le queda una.
        [3] ¡Ganaste! Cuando tienes más, cada cambio ayuda.
    }
tip-trade-slip = Eso no fue un cambio. ¡Da una y come una!
