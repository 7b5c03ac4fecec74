reading = Leer
reading-title = Todo sobre las damas
reading-prompt = Elige una página. ¡Un adulto puede leerla contigo!
listen = Léemelo todo
listen-to = Leer en voz alta: { $name }
heading-aloud = { $heading }:
reading-try = Probar

## Cómo jugar

page-how = Cómo jugar
page-how-lead = Avanza, salta y haz damas. ¡Cómete todas las fichas del otro lado para ganar!
how-start = Prepárate
how-start-text = Tú eres Azul y estás abajo. Coral está arriba. Se juega por turnos, siempre por las casillas oscuras.
how-step = Da un paso
how-step-text = Toca una de tus fichas. Los puntos verdes muestran adónde puede ir. Toca un punto, y allá va.
how-jump = ¡Salta!
how-jump-text =
    ¿Hay una ficha coral justo delante de la tuya, con una casilla vacía detrás? Sáltala: te la comes y sale del tablero.
    Si puedes saltar, debes hacerlo.
how-chain = Sigue saltando
how-chain-text = Si la misma ficha puede saltar otra vez, salta. Toca un punto tras otro.
how-king = Haz una dama
how-king-text = Llega a la última fila y tu ficha recibe una corona. La dama puede ir hacia adelante y hacia atrás.
how-win = Gana la partida
how-win-text = Ganas cuando Coral se queda sin fichas, o cuando no puede mover ninguna.
how-help = ¿Necesitas ayuda?
how-help-text = El foco te da una pista. Deshacer borra tu jugada. Úsalos todas las veces que quieras.

## Las reglas

page-rules = Las reglas
page-rules-lead = Aquí están todas las reglas. Son iguales en los dos tableros.
rules-board = El tablero
rules-board-text =
    El Mini tiene 6 por 6 casillas, con 6 fichas por lado en dos filas. El Clásico tiene 8 por 8, con 12 por lado en
    tres filas. Solo se usan las casillas oscuras. Cada quien tiene una esquina oscura a su izquierda.
rules-turns = Los turnos
rules-turns-text = Empieza Azul, a menos que elijas a Coral en los ajustes. Luego se juega por turnos, moviendo una ficha cada vez.
rules-men = Las fichas normales
rules-men-text =
    Una ficha normal también se llama peón. Avanza una casilla en diagonal. También salta hacia adelante, y nunca hacia
    atrás. Puede comerse a una dama.
rules-jumps = Los saltos
rules-jumps-text =
    Al saltar, pasas sobre una ficha del otro lado, caes en la casilla vacía que está justo detrás y te comes esa ficha.
    Si tienes un salto, debes hacerlo. Si tienes varios, elige cualquiera, aunque sea más corto.
    La misma ficha sigue hasta que no le quede nada que saltar. Ninguna ficha se salta dos veces.
rules-crowning = Coronar
rules-crowning-text = El peón que llega a la última fila se vuelve dama. Ahí termina el turno, aunque esté en medio de una cadena de saltos.
rules-kings = Las damas
rules-kings-text =
    La dama se mueve una casilla, o salta a una ficha vecina, en cualquiera de las cuatro diagonales. No puede volar por
    el tablero. Una cadena de saltos puede llevarla de vuelta adonde empezó.
rules-win = Ganar
rules-win-text =
    Ganas cuando el otro lado se queda sin fichas o sin jugadas.
    Si una jugada gana y empata a la vez, gana.
rules-repetition = Empate: vueltas y vueltas
rules-repetition-text = Cuando la misma posición sale por tercera vez, y le toca mover al mismo lado, la partida es un empate.
rules-progress = Empate: nada nuevo
rules-progress-text =
    Con la regla normal, hay empate tras 40 turnos de cada lado sin saltos y sin mover ningún peón.
    Con la regla corta, hay empate tras 40 turnos en total sin saltos y sin damas nuevas.
    Una cadena cuenta como un turno. Un adulto puede elegir la regla, y cada partida conserva la que tenía al empezar.

## Consejos

page-tips = Cinco consejos
page-tips-lead = Quien juega bien usa estas cinco ideas. ¡Puedes probarlas todas!
tip-back-row-text = Coral solo puede coronar en tu fila de atrás. Deja esas fichas en casa todo el tiempo que puedas.
tip-centre-text = En el borde, una ficha tiene un solo camino. En el centro tiene dos, y puede ayudar en ambos lados.
tip-pairs-text = Para saltar hace falta dónde caer. Pon una amiga justo detrás de tu ficha, y ya no hay lugar.
tip-give-one-text = Coral debe saltar, igual que tú. Ofrécele una ficha, para que caiga donde puedas comerle dos.
tip-trade-text = Cuando tengas más fichas, cambia una por una. Cinco contra cuatro está reñido. ¡Dos contra una es mucho más fácil!

## Lo que se practica

page-practice = Lo que practicas
page-practice-lead = Las damas son divertidas, y ponen tu mente a hacer ejercicio.
practice-strategy = Hacer un plan
practice-strategy-text = ¿Correrás por una corona o cuidarás tu fila de atrás? Elegir un plan, y cambiarlo cuando hace falta, se llama estrategia.
practice-ahead = Pensar en la próxima jugada
practice-ahead-text = “Si voy aquí, ¿qué pasa después?”. En cada turno puedes parar, mirar e imaginarlo primero.
practice-counting = Diagonales y cuentas
practice-counting-text = Sigues líneas inclinadas por el tablero. Cuentas los pasos hasta la última fila, los saltos de una cadena y quién tiene más fichas.
practice-fair = Turnarse y jugar limpio
practice-fair-text = Esperas mientras la otra persona piensa, y las reglas son las mismas para los dos. Ganes o pierdas, puedes decir: “¡Buena partida!”.

## Historia

page-history = Hace mucho tiempo
page-history-lead = La gente lleva muchísimo tiempo saltando fichas.
history-alquerque = Antes de las damas
history-alquerque-text = Había un juego de saltos más antiguo, el alquerque. Se jugaba en el Medio Oriente y en la España musulmana.
history-chessboard = Al tablero de ajedrez
history-chessboard-text = Hacia el siglo doce, alguien probó la idea en un tablero de ajedrez. Probablemente fue en Francia.
history-book = Un libro sobre el juego
history-book-text = En 1756, William Payne escribió un libro sobre el juego. Fue uno de los primeros en inglés.
history-solved = Las computadoras lo resuelven
history-solved-text =
    En 2007, el equipo Chinook, de la Universidad de Alberta, demostró algo sobre el tablero grande.
    Si los dos lados juegan a la perfección, la partida es un empate. ¡Por suerte, nadie es perfecto!

## Preguntas

page-questions = Preguntas
page-questions-lead = ¿Tienes alguna duda? Quizá la respuesta esté aquí.
question-must-jump = ¿Tengo que saltar?
question-must-jump-text = Sí. Las fichas que pueden saltar brillan. Si hay más de un salto, tú eliges.
question-kings = ¿Cómo se mueve la dama?
question-kings-text = Una casilla en diagonal, hacia adelante o hacia atrás. También salta en los dos sentidos.
question-crowned = ¿Y si corono en medio de un salto?
question-crowned-text = Ahí termina tu turno. La nueva dama puede volver a saltar en tu próximo turno.
question-size = ¿Mini o Clásico?
question-size-text = El Mini tiene menos fichas y partidas más cortas, así que es bueno para empezar. El Clásico es el tablero completo. Las reglas son las mismas.
question-age = ¿A qué edad conviene empezar?
question-age-text = Como a los 6 años, en el Mini y contra Robi Novato. Para las lecciones no hace falta saber leer.
question-rules = ¿Qué reglas son estas?
question-rules-text =
    Las de las damas inglesas, también llamadas damas americanas. En muchos países se juega con otras reglas. En España
    la dama puede volar por una diagonal, y en Francia el tablero es de 10 por 10 casillas.
question-draughts = ¿“Checkers” y “draughts” son lo mismo?
question-draughts-text = Sí, son dos nombres en inglés para este juego. Las damas internacionales son otro juego, con un tablero de 10 por 10 casillas.
question-online = ¿Puedo jugar con alguien que está lejos?
question-online-text =
    Sí. Toca Amigos y pídele a un adulto que empiece una partida por enlace. Nadie necesita una cuenta.

## Diagramas y dibujos

figure = Un diagrama del tablero
figure-mini = El tablero Mini, listo para jugar.
figure-classic = El tablero Clásico, listo para jugar.
figure-step = Una ficha avanza, a la izquierda o a la derecha.
figure-jump = Azul salta sobre Coral y se come su ficha.
figure-chain = Dos saltos en un turno.
figure-choice = Azul puede comer una ficha a la izquierda o dos a la derecha.
figure-crown = Un paso más para coronar.
figure-crown-stops = Azul salta a la última fila, corona y se detiene.
figure-king = La dama tiene cuatro caminos.
figure-loop = Esta dama come cuatro fichas y cae donde empezó.
figure-stuck = Coral no puede avanzar ni saltar, así que gana Azul.
figure-back-row = Con tres guardias en casa, Coral no puede entrar.
figure-centre = Dos caminos desde el centro y uno desde el borde.
figure-pairs = Coral no puede saltar, porque una amiga le cierra el paso.
figure-give-one = Azul avanza, y Coral tiene que comer.
figure-take-two = ¡Ahora Azul come dos!
figure-trade = Dos contra una. Azul ofrece un cambio, y Coral tiene que comer.
figure-take-back = Azul se come la última ficha de Coral y gana.
picture-fox = Zorro, haciendo un plan
picture-turtle = Tortuga, pensando mucho
picture-chain = Una ficha que salta sobre otras dos
picture-handshake = Un apretón de manos
picture-alquerque = Un tablero de alquerque, hecho de líneas que se cruzan
picture-book = Un libro abierto
picture-robo = Robi, haciendo cálculos
