### Tortuga es tranquila y amable, nunca tiene prisa y piensa mucho en su estanque.

## Saludos

turtle-hello-1 = Hola, tesoro. No hay ninguna prisa.
turtle-hello-2 = Ah, una visita. Pasa, siéntate.

## Tu jugada

turtle-your-jump-1 = Ay, caramba. Ahí va una mía.
turtle-your-jump-2 = Qué lindo salto, tesoro.
turtle-your-jump-3 = Te llevaste una. La vi pasar.
turtle-your-chain-1 = ¡Cielos, cuántos brincos!
turtle-your-chain-2 = ¡Tantos saltos! Necesito sentarme.
turtle-your-king-1 = ¡Una dama! Qué caminata tan larga.
turtle-your-king-2 = Pasito a pasito, hasta la corona.
turtle-your-trap-1 = Das poquito y ganas mucho. ¡Vaya!
turtle-your-trap-2 = ¡Ay, mi caparazón! Era una trampa.
turtle-dodge-1 = Había una trampa, y la rodeaste.
turtle-dodge-2 = Pisas con cuidado. Evitaste una trampa.
turtle-escape-1 = A salvo, como yo en mi caparazón.
turtle-escape-2 = Cuidaste tu ficha. Muy bien.

## Su jugada

turtle-my-jump-1 = Un pequeño salto para una tortuga.
turtle-my-jump-2 = Allá voy. Ay, mis rodillas.
turtle-my-jump-3 = ¡Un salto! No doy muchos de esos.
turtle-my-chain-1 = Salto y salto. Me quedé sin aire.
turtle-my-chain-2 = ¡Caramba, casi fui rápida!
turtle-my-king-1 = Por fin, una dama. Lenta pero segura.
turtle-my-king-2 = Tardé, pero llegué. ¡Una corona!
turtle-my-trap-1 = Di un poquito y gané más.
turtle-my-trap-2 = Ese es un viejo truco del estanque.

## Entre jugadas

turtle-behind-1 = Tienes más fichas que yo.
turtle-behind-2 = Mi equipo se quedó algo chiquito.
turtle-chat-1 = Me gusta jugar después de mi lechuga.
turtle-chat-2 = Primero miro, luego avanzo. Así soy.
turtle-chat-3 = Esto es casi tan lindo como el estanque.
turtle-chat-4 = Déjame limpiar mis lentes.
turtle-chat-5 = Mi abuelita me enseñó este juego.
turtle-chat-6 = En buena compañía se juega mejor.
turtle-undo-1 = Claro, tesoro. Mira otra vez.
turtle-undo-2 = Volvamos atrás. Hay tiempo de sobra.
turtle-long-think-1 = Tómate tu tiempo. Yo siempre lo hago.
turtle-long-think-2 = Pensar con calma. Qué delicia.

## Finales

turtle-won-1 = Gracias por la partida, tesoro.
turtle-won-2 = No te rendiste. Eso me gusta.
turtle-won-3 = Qué paseo tan largo y bonito.
turtle-offer-1 = Demos un paso más cortito, tesoro.
turtle-offer-2 = Conozco un sendero más fácil.
turtle-star-1 = Toma, tesoro. Mi estrella es tuya.
turtle-star-2 = Te guardé mi estrella calientita.
turtle-beaten-1 = Bien jugado, tesoro. Bien jugado.
turtle-beaten-2 = ¡Ganaste! Se lo contaré a los patos.
turtle-draw-1 = Empate. Llegamos a la vez.
turtle-draw-2 = Parejito, como un estanque en calma.

## Saludos según su ánimo

turtle-sleepy-1 = Ay, qué sueño. Hoy ando dormilona.
turtle-dreamy-1 = Estoy viendo pasar las nubes.
turtle-hungry-1 = ¿Ya es hora de comer? Huele a sandía.
turtle-playful-1 = ¡Hoy me siento una niña de noventa años!
turtle-humming-1 = Tararí, tarará. Mi canción es lenta.

## En el camino

turtle-solved-1 = Ay, qué bien, tesoro.
turtle-solved-2 = ¡Por mi caparazón!
turtle-solved-3 = Valió la pena esperar.
turtle-stuck-1 = Vaya. No puedo moverme.
turtle-stop-1 = Listo. ¡Casi me dan ganas de bailar!
turtle-stop-2 = Una medalla para ti, tesoro.
turtle-stop-3 = Qué lindo. ¿Seguimos el paseo?
turtle-woods-begins = La joya verde rodó hasta aquí, tesoro. Ven de puntitas, y mira antes de saltar.
turtle-woods-ends = ¡Tan verde como mi mejor lechuga!
turtle-cove-begins = La joya azul cayó al mar. Para pescarla harán falta un par de trucos.
turtle-cove-ends = ¡Salud, ballena! Y gracias.
turtle-finale = Hasta me di prisa, solo por ti.
