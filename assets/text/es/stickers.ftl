## Las calcomanías

sticker-new = ¡Una calcomanía nueva!
sticker-waiting = ¡Tócala!
sticker-kept = ¡A tu repisa!
sticker-take = Calcomanía
sticker-not-won = { $name }, aún por ganar
shelf-stickers =
    { $count ->
        [0] Calcomanías
        [one] 1 calcomanía
       *[other] { $count } calcomanías
    }

sticker-first-jump = Primer salto
sticker-first-jump-won = ¡Te comiste una ficha!
sticker-first-jump-how = Salta sobre una ficha.

sticker-swap = Salto por salto
sticker-swap-won = ¡Devolviste el salto enseguida!
sticker-swap-how = Cuando una ficha se coma la tuya, cómetela enseguida.

sticker-rescue = Rescate
sticker-rescue-won = ¡Salvaste tu ficha!
sticker-rescue-how = Salva una ficha que te podrían comer.

sticker-first-king = Primera dama
sticker-first-king-won = ¡Hiciste una dama!
sticker-first-king-how = Llega al otro lado y haz una dama.

sticker-double-jump = Salto doble
sticker-double-jump-won = ¡Hiciste un salto doble!
sticker-double-jump-how = Come dos fichas en un turno.

sticker-backward-jump = Salto atrás
sticker-backward-jump-won = ¡Tu dama saltó hacia atrás!
sticker-backward-jump-how = Salta hacia atrás con una dama.

sticker-crowning-jump = Salto a la corona
sticker-crowning-jump-won = ¡Coronaste de un salto!
sticker-crowning-jump-how = Haz una dama con un salto.

sticker-king-catcher = Dama atrapada
sticker-king-catcher-won = ¡Atrapaste una dama!
sticker-king-catcher-how = Salta sobre una dama.

sticker-zigzag = Zigzag
sticker-zigzag-won = ¡Saltaste en zigzag!
sticker-zigzag-how = Salta hacia un lado y luego hacia otro, en un turno.

sticker-three-kings = Tres damas
sticker-three-kings-won = ¡Tienes tres damas!
sticker-three-kings-how = Ten tres damas a la vez.

sticker-fork = Tenedor
sticker-fork-won = ¡Atacaste a dos y atrapaste una!
sticker-fork-how = Ataca a dos fichas a la vez y atrapa una.

sticker-shot = Combinación
sticker-shot-won = ¡Diste, y luego comiste más!
sticker-shot-how = Regala una ficha y luego come más.

sticker-triple-jump = Salto triple
sticker-triple-jump-won = ¡Hiciste un salto triple!
sticker-triple-jump-how = Come tres fichas en un turno.

sticker-friend = Amistad
sticker-friend-won = ¡Jugaste una partida entera con otra persona!
sticker-friend-how = Juega una partida entera con otra persona.

sticker-draw = Iguales
sticker-draw-won = ¡Jugaste hasta empatar!
sticker-draw-how = Juega una partida que termine en empate.

sticker-first-win = Primer triunfo
sticker-first-win-won = ¡Ganaste una partida!
sticker-first-win-how = Gana una partida.

sticker-big-board = Tablero grande
sticker-big-board-won = ¡Ganaste en el tablero grande!
sticker-big-board-how = Gana una partida en el tablero grande.

sticker-guard = Guardia real
sticker-guard-won = ¡Ganaste sin dejar que coronaran!
sticker-guard-how = Gana antes de que el otro lado haga una dama.

sticker-block = Muralla
sticker-block-won = ¡Ganaste bloqueando todas las jugadas!
sticker-block-how = Gana dejando al otro lado sin jugadas.

sticker-comeback = Remontada
sticker-comeback-won = ¡Tenías dos menos, y aun así ganaste!
sticker-comeback-how = Gana después de ir perdiendo por dos fichas.
