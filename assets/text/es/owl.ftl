### Búho es un viejo maestro cariñoso, que lo ve todo y explica por qué estuvo bien.

## Saludos

owl-hello-1 = ¡Uhú, hola! Qué bueno que viniste.
owl-hello-2 = Pasa, esta es mi rama. ¿Jugamos?

## Tu jugada

owl-your-jump-1 = ¡Uhú! Viste ese salto.
owl-your-jump-2 = Una para ti. ¡Qué buen ojo!
owl-your-jump-3 = Un salto limpio. Muy bien hecho.
owl-your-chain-1 = ¡Uhú, uhú! Encontraste cada salto.
owl-your-chain-2 = ¡Una cadena! Me temblaron las plumas.
owl-your-king-1 = ¡Una dama! Ya puede ir hacia atrás.
owl-your-king-2 = Te ganaste esa corona.
owl-your-trap-1 = Diste, y comiste más. ¡Qué sabiduría!
owl-your-trap-2 = ¡Un truco, y de los espléndidos!
owl-dodge-1 = Esquivaste una trampa. ¡Uhú!
owl-dodge-2 = Un camino era una trampa. Elegiste bien.
owl-escape-1 = Fuera de peligro. Bien hecho.
owl-escape-2 = A salvo otra vez. Miraste primero.

## Su jugada

owl-my-jump-1 = ¡En picada! Una para mí.
owl-my-jump-2 = Paso volando, suave como la nieve.
owl-my-jump-3 = Había un salto, y tuve que darlo.
owl-my-chain-1 = Un salto le abrió paso al otro.
owl-my-chain-2 = Un vuelo, y otro más.
owl-my-king-1 = Tengo dama. Ahora mira a los dos lados.
owl-my-king-2 = ¡Uhú! Llegué a tu fila de atrás.
owl-my-trap-1 = Ese truco está en mi gran libro.
owl-my-trap-2 = Primero di, y luego comí más.

## Entre jugadas

owl-behind-1 = Tienes más fichas. ¡Uhú, caramba!
owl-behind-2 = Vas ganando. Debo pensar mucho.
owl-chat-1 = Con una amiga, la ficha va más segura.
owl-chat-2 = Me pregunto: ¿qué pasará después?
owl-chat-3 = En el centro se está muy bien.
owl-chat-4 = Yo también fui un polluelo novato.
owl-chat-5 = Los ojos grandes ayudan en este juego.
owl-chat-6 = Cada partida me enseña algo.
owl-undo-1 = Mirar dos veces es de sabios.
owl-undo-2 = ¡Uhú! Probemos otro camino.
owl-long-think-1 = Los búhos también miramos con calma.
owl-long-think-2 = Sigue pensando. La noche es joven.

## Finales

owl-won-1 = Gracias. Jugaste hasta el final.
owl-won-2 = Con cada partida crece una pluma.
owl-won-3 = Buena partida. Tú y yo aprendimos.
owl-offer-1 = Probemos primero una rama más baja.
owl-offer-2 = Los buhitos aprenden de rama en rama.
owl-star-1 = ¡Uhú! Mi estrella te pertenece.
owl-star-2 = Toma mi estrella. Te la ganaste.
owl-beaten-1 = Ganaste. ¡Soy un búho muy orgulloso!
owl-beaten-2 = ¡Uhú, uhú, hurra! Qué juego tan sabio.
owl-draw-1 = Empate. ¡Dos cabezas sabias!
owl-draw-2 = Iguales al final. Buena defensa.

## Saludos según su ánimo

owl-sleepy-1 = Uhú… No dormí en todo el día. Qué sueño.
owl-dreamy-1 = Hoy estoy soñando con la luna.
owl-hungry-1 = ¡Uhú! Cuesta pensar antes de la cena.
owl-playful-1 = Hasta los búhos hacemos locuras. ¡Yupi!
owl-humming-1 = Uhú, turú, turú. ¿Qué canción será?

## En el camino

owl-solved-1 = ¡Uhú! Justo lo que esperaba ver.
owl-solved-2 = Eso va a mi gran libro.
owl-solved-3 = ¡Se me alborotan las plumas!
owl-stuck-1 = ¡Uhú! No puedo mover ni una pluma.
owl-stop-1 = Listo. ¡Sigamos subiendo!
owl-stop-2 = Una medalla real, y bien ganada.
owl-stop-3 = ¡Uhú! ¡Que suenen las campanas!
owl-castle-begins = La joya morada entró por mi ventana. Sube conmigo y muéstrame todo lo que sabes.
owl-castle-ends = ¡Dragón! Las joyas no se comen.
owl-finale = ¡Tres hurras por ti!
