### Zorro es alegre y presumido. Le encantan los trucos, y los tuyos tanto como los suyos.

## Saludos

fox-hello-1 = ¡Hola! Traje mis mejores trucos.
fox-hello-2 = ¿Bigotes listos? ¡A jugar!

## Tu jugada

fox-your-jump-1 = ¡Oye! ¡Saltaste como un zorro!
fox-your-jump-2 = ¡Uy, me atrapaste una!
fox-your-jump-3 = Ahí va una mía. ¡Qué astucia!
fox-your-chain-1 = ¡Zas, zas! ¡Se me enredó la cola!
fox-your-chain-2 = ¡Qué cadena! Tienes que enseñármela.
fox-your-king-1 = ¡Una dama! Qué elegancia.
fox-your-king-2 = ¡Te colaste hasta la corona!
fox-your-trap-1 = ¡Engañaste a un zorro! ¡Me encanta!
fox-your-trap-2 = ¿Dar y comer más? ¡Ese truco es mío!
fox-dodge-1 = ¡Rodeaste mi trampa de puntitas!
fox-dodge-2 = Ahí tenía una trampa. ¡Y no caíste!
fox-escape-1 = ¡Fiu! Tu ficha está a salvo.
fox-escape-2 = ¡Por un pelo! La salvaste.

## Su jugada

fox-my-jump-1 = ¡Zas! Atrapé una.
fox-my-jump-2 = ¡Upa! Paso por encima.
fox-my-jump-3 = ¡Un brinco y un coletazo!
fox-my-chain-1 = ¡Brinca que te brinca! ¡Qué paseo!
fox-my-chain-2 = ¡Un salto me llevó a otro!
fox-my-king-1 = ¡Una corona! ¿Combina con mis orejas?
fox-my-king-2 = ¡Tarán! Tengo una dama.
fox-my-trap-1 = Dar y comer más. ¡Pruébalo conmigo!
fox-my-trap-2 = Era una trampa. ¡Pon tú una también!

## Entre jugadas

fox-behind-1 = Tienes más fichas. ¡Vaya, vaya!
fox-behind-2 = ¡Voy perdiendo! Hora de ser astuto.
fox-chat-1 = Me tiemblan los bigotes de emoción.
fox-chat-2 = Nunca cuento mis planes. Bueno, casi.
fox-chat-3 = Me cepillé la cola para esta partida.
fox-chat-4 = ¡Esto es mejor que perseguir hojas!
fox-chat-5 = Un zorro siempre mira a los dos lados.
fox-chat-6 = Me gusta jugar contigo. ¡De verdad!
fox-undo-1 = ¿Cambio de planes? Eso haría un zorro.
fox-undo-2 = ¡Puf! Esa jugada nunca pasó.
fox-long-think-1 = Uy, ¿estás tramando un truco?
fox-long-think-2 = Tú piensa. Yo me esponjo la cola.

## Finales

fox-won-1 = ¡Qué divertido! Me hiciste correr.
fox-won-2 = ¡Buena partida! Los trucos se practican.
fox-won-3 = ¡Qué aventura! Gracias por jugar.
fox-offer-1 = ¡Oye! Conozco un juego más fácil.
fox-offer-2 = Todo zorro empieza con truquitos.
fox-star-1 = ¡Tarán! ¡Mi estrella es toda tuya!
fox-star-2 = Sin trucos: ¡toma mi estrella!
fox-beaten-1 = ¡Le ganaste al zorro! ¡Bien hecho!
fox-beaten-2 = ¡Ganaste! Te saludo con la cola.
fox-draw-1 = ¡Empate! Nos sobra astucia a los dos.
fox-draw-2 = ¡Quedamos iguales! Choca esa pata.

## Saludos según su ánimo

fox-sleepy-1 = ¡Qué sueño! Hoy soy un zorro dormilón.
fox-dreamy-1 = Hoy tengo la cabeza en las nubes.
fox-hungry-1 = No pienso en trucos. ¡Solo en comida!
fox-playful-1 = ¡Atrápala! Hoy ando muy juguetón.
fox-humming-1 = ¡La, la, la! Se me pegó una canción.

## En el camino

fox-solved-1 = ¡Ja! Ojalá se me hubiera ocurrido.
fox-solved-2 = ¡Por mis bigotes!
fox-solved-3 = ¿Seguro que no eres de mi familia?
fox-stuck-1 = ¡Sin salida! Ni la cola puedo mover.
fox-stop-1 = ¡Listo! ¡Saluda al público!
fox-stop-2 = Mira qué tenía en la manga. ¡Una medalla!
fox-stop-3 = ¡Hurra! ¡Te echo una carrera!
fox-peaks-begins = ¿Una joya blanca en la nieve blanca? ¡Atrapa a mis damas, y yo la olfateo!
fox-peaks-ends = Yo sabía que estaba ahí. Bueno, casi.
fox-dunes-begins = La joya naranja anda por aquí. ¡A desierto grande, tablero grande!
fox-dunes-ends = ¡Naranja! El mejor color del mundo.
fox-finale = ¡Ese fue el mejor truco de todos!
