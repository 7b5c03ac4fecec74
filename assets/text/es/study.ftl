## Why a game was lost

study-moves = Jugadas y errores
study-mistakes = Los peores errores
study-mistakes-help = A la izquierda está la jugada que se hizo, y a la derecha una mejor. Debajo se ve adónde lleva cada una si la computadora mueve por los dos lados.
study-no-mistakes = La computadora no encontró ningún error grande.
study-mistake =
    { $person ->
        [you] Jugada { $number }, tuya
       *[other] Jugada { $number }, de { $who }
    }
study-played = Se jugó: { $play }
study-better = Mejor: { $play }
study-then = Luego { $moves }.
study-count = Fichas perdidas: { $lost }. Comidas: { $taken }.
study-show = Ir a esta jugada
study-every-move = Todas las jugadas
study-move = { $number }. { $play }
study-a-mistake = un error
study-go = Ir a la jugada { $number }
study-go-mistake = Ir al error de la jugada { $number }
study-mistake-next = Aquí hubo un error. La flecha dorada era mejor.

## Exploring

explore = Explorar
explore-choice = Jugar la flecha
study-to-move =
    { $person ->
        [you] Mueves tú.
       *[other] Mueve { $who }.
    }

## Setting up a position

set-up = Armar una posición
set-up-prompt = Toca una casilla oscura para cambiar su ficha.
set-up-light-square = Las fichas solo van en casillas oscuras.
set-up-turn =
    { $colour ->
       *[blue] Mueve Azul
        [coral] Mueve Coral
    }
set-up-clear = Vaciar
set-up-fill = Todas
set-up-play = Jugar
set-up-uncrowned = La ficha marcada está en la última fila: tiene que ser dama.
set-up-too-many =
    { $colour ->
       *[blue] Azul tiene demasiadas fichas.
        [coral] Coral tiene demasiadas fichas.
    }
set-up-most = El máximo es { $count }.
set-up-no-pieces =
    { $colour ->
       *[blue] Azul no tiene fichas.
        [coral] Coral no tiene fichas.
    }
set-up-stuck =
    { $colour ->
       *[blue] Azul no puede mover: la partida ya habría terminado.
        [coral] Coral no puede mover: la partida ya habría terminado.
    }

## Links to a position, a puzzle or a stop

links-prompt = Elija adónde llevará el enlace.
links-send = Enviar un enlace a esta posición
links-position = Una posición
links-ready = Envíe este enlace, o deje que la clase lo escanee.
notice-online-only = Esta página solo tiene partidas en línea. Abra ese enlace en la aplicación de Crownhop.
notice-early-puzzle = Todavía no llega el día de ese reto. Revise la fecha de este dispositivo.
