## Las partidas terminadas

my-games = Mis partidas
my-games-prompt = Estas son las partidas que terminaste. Toca una para verla otra vez.
my-games-empty = Cuando termines una partida, estará aquí. ¡Juguemos una!
my-games-play = Jugar
my-games-newer = Más nuevas
my-games-older = Más antiguas
my-games-hearts = Solo partidas con corazón
my-games-friend = Alguien más
my-games-online = Alguien en línea
my-games-kept = guardada
kept-won = Ganaste
kept-lost = Perdiste
kept-drawn = Empate
kept-colour-won =
    { $colour ->
       *[blue] Ganó Azul
        [coral] Ganó Coral
    }
kept-resigned =
    { $colour ->
       *[blue] Azul se rindió en esta partida.
        [coral] Coral se rindió en esta partida.
    }
kept-watch = Ver
kept-keep = Guardar
kept-now-kept = Esta partida tiene un corazón. Siempre estará aquí.
kept-now-loose = Esta partida ya no tiene corazón.
kept-no-room = No quedan corazones. Primero quítale uno a otra partida.

## Una partida, paso a paso

replay-position = Esta es la posición. Toca la flecha verde para jugar desde aquí.
play-on = Jugar desde aquí
play-on-prompt = ¿Con quién juegas desde aquí? Esta partida es solo por diversión.
play-on-own-side = Sigues con tus fichas.
play-on-side =
    { $colour ->
       *[blue] Juegas con las fichas de Azul.
        [coral] Juegas con las fichas de Coral.
    }
play-on-over = Aquí la partida ya terminó. Retrocede y luego sigue jugando.
analysis = Quién va mejor
analysis-waiting = Calculando…
analysis-level = La partida va bastante pareja.
analysis-little =
    { $person ->
        [you] Vas un poco mejor.
       *[other] { $who } va un poco mejor.
    }
analysis-clear =
    { $person ->
        [you] Vas mucho mejor.
       *[other] { $who } va mucho mejor.
    }
analysis-winning =
    { $person ->
        [you] Vas camino a ganar.
       *[other] { $who } va camino a ganar.
    }
analysis-choice = La flecha es lo que jugaría la computadora.

## Partidas en archivos, para adultos

corner-export-pdn = Exportar partidas
corner-open-pdn = Abrir archivo PDN
corner-paste-fen = Pegar una posición
pdn-exported = Partidas exportadas
pdn-exported-text =
    { $count ->
        [one] Se guardó una partida
       *[other] Se guardaron { $count } partidas
    } en { $file }, si eligió dónde ponerlo. Otros programas de damas pueden abrir ese archivo.
pdn-house-rule = Se omitieron las partidas con salto opcional, porque otros programas no tienen esa regla.
pdn-no-games = Aún no hay partidas
pdn-no-games-text = Se pueden exportar las partidas terminadas con las reglas oficiales.
pdn-unopened = No se abrió nada
pdn-failed = No se pudo leer ese archivo.
pdn-too-large = Ese archivo pesa más de { $megabytes } MB, el máximo que se puede abrir.
pdn-too-many = Ese archivo tiene más de { $count } partidas, el máximo que se puede abrir.
pdn-empty = Ahí no hay ninguna partida ni posición. Debe ser PDN, o un FEN como B:W18,K22:B9,14.
pdn-title = Partidas del archivo
pdn-reading = Leyendo…
pdn-count =
    { $count ->
        [one] Hay una partida.
       *[other] Hay { $count } partidas.
    }
pdn-flawed-count =
    { $count ->
        [one] Una no se puede abrir.
       *[other] { $count } no se pueden abrir.
    }
pdn-only-flawed = Solo las que no se pueden abrir
pdn-earlier = Anteriores
pdn-later = Siguientes
pdn-go-to = Ir a la partida
pdn-players = { $black } – { $white }
pdn-unknown = ?
pdn-game = Partida { $number }
pdn-detail = { $first } · { $second }
pdn-flawed = La partida { $number } no se puede abrir
pdn-other-kind =
    La partida { $number } es de { $kind ->
        [20] damas internacionales
        [22] damas italianas
        [23] damas pool
        [24] damas españolas
        [25] damas rusas
        [26] damas brasileñas
        [27] damas canadienses
        [28] damas portuguesas
        [29] damas checas
        [30] damas turcas
        [31] damas tailandesas
        [40] damas frisonas
       *[other] otro tipo de damas
    }, con reglas distintas.
pdn-set-up = La partida { $number } empieza en una posición que no se puede leer: { $cause }.
fen-malformed = un FEN indica el turno y las fichas de cada lado, como B:W18,K22:B9,14
fen-no-such-square = “{ $text }” no es una casilla de este tablero
fen-occupied = la casilla { $square } tiene dos fichas
fen-uncrowned = la ficha de la casilla { $square } debe ser una dama
fen-too-many = cada lado tiene como máximo { $count } fichas en este tablero
pdn-too-long = La partida { $number } tiene más de { $count } turnos.
pdn-ambiguous = Partida { $number }, jugada { $move }: { $text } es ambigua. Podría ser { $one } o bien { $other }.
pdn-must-jump = Partida { $number }, jugada { $move }: { $text } no es válida, porque es obligatorio comer.
pdn-unfinished = Partida { $number }, jugada { $move }: { $text } no es válida, porque hay que seguir comiendo.
pdn-illegal = Partida { $number }, jugada { $move }: { $text } no es válida.
pdn-unreadable = Partida { $number }, jugada { $move }: “{ $text }” podría ser una jugada, pero no se puede leer.
pdn-unclosed = Partida { $number }, jugada { $move }: falta cerrar lo que se abre en “{ $text }”.
pdn-set-up-again = Partida { $number }, jugada { $move }: se coloca otra posición a mitad de la partida.
