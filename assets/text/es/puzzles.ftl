## Los cinco del día

puzzles = Retos
puzzles-today = Retos de hoy
puzzles-tally = { $count } de 5 resueltos
day-fresh = Aquí hay cinco retos. ¡Toca uno para empezar!
day-beginner = ¡Toca la planta: tiene retos solo para ti!
day-begun = ¿Qué reto sigue? ¡Toca uno!
day-finished = ¡Resolviste los cinco! Hay más en el calendario.
day-tricky = Los que tienen una montaña son difíciles. ¡Toca la planta: tiene retos solo para ti!
puzzle-number = Reto { $number }
puzzle-kind-jump = Salto más largo
puzzle-kind-win = Gana una ficha
puzzle-solved = resuelto
puzzle-tricky = difícil
puzzle-next = Seguir
puzzle-next-tricky = Uno difícil
puzzle-done = Listo
puzzle-step =
    { $state ->
        [solved] Reto { $number }, resuelto
        [now] Reto { $number }, en el tablero
       *[later] Reto { $number }, por resolver
    }

## Práctica

practice = Práctica
practice-detail = Solo para ti
practice-own-game = ¡Este es de una partida que jugaste!
practice-step =
    { $state ->
        [done] Reto { $number }, resuelto
        [now] Reto { $number }, en el tablero
       *[later] Reto { $number }, por resolver
    }

## En el tablero

puzzle-biggest-jump = ¡Busca el salto más largo! Toca una ficha que brille.
puzzle-win-a-piece = ¿Puedes ganar una ficha? Mueve una de color { colour-lower }.
puzzle-win-by-jumping = ¿Puedes ganar una ficha? Toca una que brille.
puzzle-stay-safe = ¡Busca una jugada segura! Toca una ficha { colour-lower }.
puzzle-save-a-piece = ¡Te van a comer una ficha! Busca una jugada para estar a salvo.
puzzle-get-a-crown =
    { $moves ->
        [1] ¡Corona en una jugada!
        [2] ¡Corona en dos jugadas!
       *[3] ¡Corona en tres jugadas!
    }
puzzle-win-the-game =
    { $moves ->
        [1] ¡Gana la partida en una jugada!
        [2] ¡Gana la partida en dos jugadas!
        [3] ¡Gana la partida en tres jugadas!
       *[4] ¡Gana la partida en cuatro jugadas!
    }
puzzle-coming = Ahí viene un reto…
puzzle-watch = A ver qué pasa…
puzzle-onward = ¡Eso es!
puzzle-again = ¡Prueba otra vez!
slip-smaller-jump = Hay un salto más largo.
slip-loses-pieces = ¡Uy! Así { colour } gana { $prize }.
# `ninguna` es el cero de `small-number`.
slip-gives-more =
    { $take ->
        [ninguna] ¡Uy! Diste { $give } y no comiste ninguna.
       *[other] ¡Uy! Diste { $give } y comiste { $take }.
    }
slip-only-swaps = Eso es solo un cambio.
slip-gets-away = { colour } se escapa.
slip-gets-stuck = ¡Uy! Ya no tienes adónde moverte.
slip-no-crown = Así no coronas a tiempo.
slip-no-win = Así no ganas a tiempo.
slip-unsure = Hay una jugada mejor.
solved-biggest-jump = ¡Encontraste el salto más largo! Comiste { $take }.
solved-shot = ¡Diste { $give } y comiste { $take }!
solved-fork = ¡Atacaste a dos a la vez y ganaste { $prize }!
solved-trap = ¡Pusiste una trampa y ganaste { $prize }!
solved-jump = ¡Elegiste el salto que gana { $prize }!
solved-block = ¡Dejaste a tu rival sin jugadas!
solved-stay-safe = ¡Encontraste una jugada más segura!
solved-save-a-piece = Ahora nadie puede comerte. ¡Salvaste tu ficha!
solved-get-a-crown = ¡Ganaste una corona!
solved-last-piece = ¡Te comiste la última ficha y ganaste la partida!

## El calendario

calendar = Calendario
today = Hoy
calendar-prompt = Toca un día para jugar sus retos.
calendar-too-soon = Ese día aún no llega. Toca un día con estrella.
calendar-previous = Mes anterior
calendar-next = Mes siguiente
calendar-month = { $name } de { $year }
calendar-day = { $day }
calendar-date =
    { $state ->
        [today] { $date }, hoy
        [later] { $date }, todavía no
       *[open] { $date }
    }
date-name = { $day } de { $name }
date-in-full = { $date } de { $year }
month-name =
    { $month ->
       *[1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
        [12] diciembre
    }
weekday =
    { $day ->
       *[1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
        [7] dom
    }
