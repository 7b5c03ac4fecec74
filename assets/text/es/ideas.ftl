## Las ideas del curso, para adultos

idea-name =
    { $idea ->
       *[stepping] Dar pasos
        [jumping] Saltar
        [chains] Saltos en cadena
        [crowning] Coronar
        [kings] Las damas
        [blocking] Bloquear
        [keeping-safe] Cuidar las fichas
        [seeing-threats] Ver una amenaza
        [back-row] La fila de atrás
        [centre] El centro
        [two-for-one] Dos por una
        [fork] El tenedor
        [breeches] El pantalón
        [trap] La trampa
        [three-for-two] Tres por dos
        [in-and-out] Entra y sale
        [seeing-shots] Ver venir un truco
        [two-kings] Dos damas contra una
        [double-corner] La esquina doble
        [trading] Cambiar con ventaja
        [three-against-two] Tres damas contra dos
        [holding-a-draw] Defender el empate
        [openings] Aperturas
    }

## Una actividad con un tablero de verdad para cada idea

together-stepping = Ponga una ficha en una casilla oscura y una pasa unas filas más adelante. Pídale que lleve la ficha hasta la pasa, paso a paso.
together-jumping = Ponga una ficha frente a la del niño o la niña, con una casilla vacía detrás. Deje que la salte. Luego ocupe esa casilla y pregunte qué cambió.
together-chains = Coloque tres fichas como piedras para cruzar un río y deje que se coma las tres en un turno. Luego pídale que le prepare un camino a usted.
together-crowning = Hagan una carrera con una ficha cada quien. La primera en llegar a la última fila recibe otra ficha encima y se vuelve dama.
together-kings = Dele una dama y reparta por el tablero cuatro fichas de usted, que no se moverán. Cuenten cuántos turnos tarda en comérselas todas.
together-blocking = Ponga una ficha en el borde. Dele dos y pídale que las coloque de modo que la de usted no pueda avanzar ni saltar.
together-keeping-safe = Jueguen con cuatro fichas cada quien. Antes de soltar una ficha, debe dejarle el dedo encima y preguntar: “¿Aquí te la puedes comer?”.
together-seeing-threats = Cada vez que usted mueva, pregunte: “¿Tienes alguna ficha en peligro?”. Gana un punto por cada respuesta correcta, sea sí o no.
together-back-row = Dele dos fichas en su fila de atrás, con una casilla oscura en medio. Intente coronar con una sola ficha y deje que vea por qué usted no puede pasar.
together-centre = Ponga una dama en el centro y otra en el borde. Cuenten cuántas jugadas tiene cada una.
together-two-for-one = Prepárele un salto doble y luego retroceda las dos jugadas anteriores. Pídale que encuentre la ficha que debe entregar.
together-fork = Reparta algunas fichas por el tablero y dele una dama. Pídale que la ponga donde pueda comer cualquiera de dos.
together-breeches = Ponga dos fichas en una misma diagonal, con un hueco en medio. Deje que meta su dama en el hueco y vean si usted puede salvar las dos.
together-trap = Ponga una dama en el borde. Pídale que coloque otra de modo que pueda comerse la de usted, vaya adonde vaya.
together-three-for-two = Copie un tablero de “Tres por dos” del camino. Pídale que juegue despacio por los dos lados y cuente las fichas que comió cada uno.
together-in-and-out = Salte con una ficha hasta la fila de coronación, con otro salto a la vista. Pregunte por qué debe detenerse y a quién le toca ahora.
together-seeing-shots = Jueguen una partida en la que usted diga “¡Cuidado!” cada vez que podría dar una ficha y comer dos. Debe intentar descubrir el truco antes de mover.
together-two-kings = Dele dos damas contra una de usted. Cuenten los turnos que tarda en atraparla y luego intenten mejorar esa marca.
together-double-corner = Esconda una dama en una esquina doble y vaya y venga entre sus dos casillas. Deje que descubra cómo sacarla con dos damas.
together-trading = Empiece con cinco fichas y dele seis. Su misión es cambiar una por una hasta que a usted no le quede ninguna.
together-three-against-two = Dele tres damas contra dos de usted. Su misión es cambiar una por una y luego atrapar la última.
together-holding-a-draw = Jueguen con una dama cada quien. Persiga a la otra dama durante diez turnos y deje que encuentre la esquina donde es imposible atraparla.
together-openings = Hagan solo las primeras cinco jugadas de cada lado. Miren quién tiene el centro y quién conservó la fila de atrás, y vuelvan a empezar.
together-play = Jueguen una partida entera y cambien de lado a la mitad. Pídale que le diga cuál es la mejor jugada para usted.
together-whole-game = Una partida entera
together-all = Más para hacer juntos
together-for = Para { $name }: { $title }
together-lead = Primero van las que le sirven ahora a { $name }. En cada diagrama, sus fichas son las azules.
