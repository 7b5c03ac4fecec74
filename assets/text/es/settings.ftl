settings = Ajustes
settings-lead = Toca un dibujo para elegirlo, y te diré qué hace.
head-start-lead = ¿Quién juega mejor? Puede empezar con menos fichas.
setting-is = { $setting }: { $choice }.
setting-grown-ups-spoken = El último es para adultos.

setting-size = Tablero
size-mini = Mini
size-classic = Clásico

setting-starts = Quién empieza
starts-blue = Azul
starts-coral = Coral

setting-sound = Sonidos
sound-on = Sí
sound-off = No

setting-music = Música
music-on = Sí
music-off = No

setting-voice = Voz
voice-on = Sí
voice-off = No

setting-speech = Quién habla
speech-game = El juego
speech-device = Dispositivo

setting-warning = Avisos
warning-on = Siempre
warning-robo = Con Robi
warning-off = Nunca

setting-second-try = Otro intento
second-try-on = Siempre
second-try-first = Al principio
second-try-off = Nunca

setting-jumps = Saltar, entre dos personas
setting-jumps-help = Una regla casera para la próxima partida de todos en este dispositivo. Con salto opcional no hay pistas. Los personajes, las lecciones, los retos y las partidas en línea siguen la regla oficial.
jumps-compulsory = Obligatorio
jumps-optional = Opcional

setting-draw = Regla de empate
draw-standard = Normal
draw-short = Corta

setting-speed = Velocidad
speed-slow = Lenta
speed-steady = Media
speed-fast = Rápida

setting-limit = Tiempo por día
limit-off = Sin límite
limit-10 = 10 minutos
limit-20 = 20 minutos
limit-30 = 30 minutos

setting-numbers = Números de las casillas
numbers-on = Sí
numbers-off = No

setting-stronger = Quién tiene menos fichas
stronger-nobody = Nadie

setting-fewer = Cuántas menos
fewer-1 = Una
fewer-2 = Dos
fewer-3 = Tres

setting-help =
    { $setting ->
       *[size] Mini: 6 fichas por lado. Clásico: 12.
        [starts] Eres Azul. Elige a Coral para que empiece la próxima vez.
        [sound] Sonidos suaves para pasos, saltos y estrellas.
        [music] Melodías para el mapa y para cuando ganas.
        [voice] Dice cada indicación en voz alta.
        [speech] Las voces del juego son sintéticas. La voz del dispositivo dice lo que no está grabado.
        [warning] Marca las fichas que te pueden comer.
        [second-try] Cuando una jugada regala una ficha, el personaje ofrece otro intento. Al principio: desde la primera parada del camino hasta terminar la segunda región.
        [draw] Normal: 40 turnos de cada lado sin saltos y moviendo solo damas. Corta: 40 turnos en total sin saltos y sin damas nuevas.
        [speed] Qué tan rápido se mueven las fichas.
        [limit] Cuando se acaba, se puede terminar la partida o la parada, y un personaje se despide. No se muestra ninguna cuenta regresiva.
        [numbers] Muestra el número de cada casilla, como en un libro.
        [kind] Un saludo o un corazón puede acompañar una jugada a distancia.
        [stronger] Quien juega mejor puede empezar la próxima partida con menos fichas.
        [fewer] Se quitan de la fila de adelante.
    }
