### Robi es un robot nuevecito, al que todo le asombra. Se lanza sin pensar, y hace bip.

## Saludos

robo-hello-1 = ¡Bip, bup! ¡Hola! ¿Somos amigos?
robo-hello-2 = Encendiendo. ¡Listo para jugar!

## Tu jugada

robo-your-jump-1 = ¡Bip! ¿Adónde se fue mi ficha?
robo-your-jump-2 = ¡Clonc! Me comiste una.
robo-your-jump-3 = ¡Bip! ¡Me saltaste por encima!
robo-your-chain-1 = ¡Salto y salto! ¡Me gira la cabeza!
robo-your-chain-2 = ¡Tantos saltos! ¡Perdí la cuenta!
robo-your-king-1 = ¡Una dama! ¡Oh, cómo brilla!
robo-your-king-2 = ¡Tilín, tilín! ¡Hiciste una dama!
robo-your-trap-1 = Diste, y luego comiste más. ¡Bip!
robo-your-trap-2 = ¡Una trampa! Y caí rodando.
robo-dodge-1 = ¡Bip! ¡Esquivaste una trampa oculta!
robo-dodge-2 = ¡Había una trampa y no caíste!
robo-escape-1 = ¡Zas! Tu ficha ya está a salvo.
robo-escape-2 = ¡Bip! Cuidaste tu ficha.

## Su jugada

robo-my-jump-1 = ¡Qué resortes! ¡Di un salto!
robo-my-jump-2 = Subo, paso, bajo. ¡Bip!
robo-my-jump-3 = ¡Mis resortes sirven! Comí una.
robo-my-chain-1 = ¡Boing, boing! ¿Ese fui yo?
robo-my-chain-2 = ¡Yupi! ¡No podía parar de saltar!
robo-my-king-1 = ¡Una corona! ¿Va en mi cabeza?
robo-my-king-2 = ¡Bip! Tengo una dama. ¡Qué emoción!
robo-my-trap-1 = Di, y luego comí más. ¡Guau!
robo-my-trap-2 = ¿Eso fue un truco? ¡Hice un truco!

## Entre jugadas

robo-behind-1 = Contando… ¡Tienes más que yo!
robo-behind-2 = ¡Bip! Mi equipo es el pequeño.
robo-chat-1 = Este juego enciende mis lucecitas.
robo-chat-2 = Me aceité los codos para jugar.
robo-chat-3 = Me gusta cómo suena. ¡Clic!
robo-chat-4 = ¡Amo los cuadritos! ¡Qué ordenados!
robo-chat-5 = Siento cosquillas en la antena.
robo-chat-6 = Mis circuitos dicen que me caes bien.
robo-undo-1 = ¡Rebobinando! Atrás, atrás, atrás.
robo-undo-2 = ¡Para atrás! Me encanta ir en reversa.
robo-long-think-1 = Puedo esperar. ¡Tengo la batería llena!
robo-long-think-2 = Pensar es bueno. Tic, tic, tic.

## Finales

robo-won-1 = ¡Bip! Qué buena partida.
robo-won-2 = ¡Se divirtieron todos mis engranajes!
robo-won-3 = Aprendo mucho cuando juego contigo.
robo-offer-1 = ¡Bip! Conozco un juego más fácil.
robo-offer-2 = ¡Idea! Bajemos un poco mi potencia.
robo-star-1 = ¡Bip! ¡Toma, mi estrella es tuya!
robo-star-2 = Pulí mi estrella. ¡Es para ti!
robo-beaten-1 = ¡Ganaste! ¡Baile de robot feliz!
robo-beaten-2 = ¡Bip, bip, hurra por ti!
robo-draw-1 = Nadie ganó, y me divertí. ¡Bip!
robo-draw-2 = ¡Empate! Iguales como dos tornillos.

## Saludos según su ánimo

robo-sleepy-1 = Batería baja. Robi tiene sueño.
robo-dreamy-1 = Bip… Estoy soñando con arcoíris.
robo-hungry-1 = Mi pancita hace bip. ¡Tengo hambre!
robo-playful-1 = ¡Modo fiesta! Hagamos locuras.
robo-humming-1 = ¡Bipi, bipi, bup! Tengo una canción.

## En el camino

robo-solved-1 = ¡Bip! ¡Lo lograste!
robo-solved-2 = ¡Se me encienden todas las luces!
robo-solved-3 = ¡Oh! Yo quiero aprender eso.
robo-stuck-1 = ¡Ay! ¡Mis ruedas no giran!
robo-stop-1 = ¡Listo! ¡Baile del robot feliz!
robo-stop-2 = ¡Bip, bip, hurra! ¡A rodar!
robo-stop-3 = Te hice una medalla. ¡Cómo brilla!
robo-meadow-begins = ¡Hola, soy Robi! ¡Busquémosla juntos!
robo-meadow-ends = ¡Brilla todavía más que yo!
robo-finale = ¡Bip! ¡Mi corazón echa chispas!
