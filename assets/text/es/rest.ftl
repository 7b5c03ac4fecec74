## For grown-ups

rest = Hora de parar
more-time = Más tiempo
more-time-text = { $name } ya usó su tiempo de hoy. Mañana empieza de nuevo.
more-time-ten = Diez minutos más
more-time-limit = Cambiar el límite

## Each host gets ready for bed

robo-rest-yawn = Mi batería tiene mucho sueño. Por hoy, hora de parar.
robo-rest-nightcap = ¡Bip! Me pongo mi gorro de dormir.
turtle-rest-yawn = Ay, qué sueño tiene esta tortuga. Por hoy, hora de parar.
turtle-rest-nightcap = Despacito, me pongo mi gorro de dormir.
fox-rest-yawn = Hasta mi cola tiene sueño. Por hoy, hora de parar.
fox-rest-nightcap = Un último truco: ¡mi gorro de dormir!
owl-rest-yawn = Hasta a un búho le da sueño. Por hoy, hora de parar.
owl-rest-nightcap = A ver, ¿y mi gorro de dormir? Aquí está.

## The last thing that the child did today

robo-rest-trail = ¡Hoy encontraste la solución en el camino!
robo-rest-puzzle = ¡Hoy resolviste un reto!
robo-rest-won = ¡Hoy ganaste una partida!
robo-rest-played = Hoy jugaste a las damas, jugada a jugada.
robo-rest-visit = Hoy viniste a verme. ¡Gracias!
turtle-rest-trail = ¡Hoy encontraste la solución en el camino!
turtle-rest-puzzle = ¡Hoy resolviste un reto!
turtle-rest-won = ¡Hoy ganaste una partida!
turtle-rest-played = Hoy jugaste a las damas, jugada a jugada.
turtle-rest-visit = Hoy viniste a verme. ¡Gracias!
fox-rest-trail = ¡Hoy encontraste la solución en el camino!
fox-rest-puzzle = ¡Hoy resolviste un reto!
fox-rest-won = ¡Hoy ganaste una partida!
fox-rest-played = Hoy jugaste a las damas, jugada a jugada.
fox-rest-visit = Hoy viniste a verme. ¡Gracias!
owl-rest-trail = ¡Hoy encontraste la solución en el camino!
owl-rest-puzzle = ¡Hoy resolviste un reto!
owl-rest-won = ¡Hoy ganaste una partida!
owl-rest-played = Hoy jugaste a las damas, jugada a jugada.
owl-rest-visit = Hoy viniste a verme. ¡Gracias!

## Something for a real board, in each land

robo-rest-meadow = Busca un tablero de verdad y enséñale a saltar a alguien grande. ¡Buenas noches!
turtle-rest-woods = Juega en un tablero de verdad. Antes de mover, pregunta: ¿es seguro? ¡Buenas noches!
turtle-rest-cove = En un tablero de verdad, enséñale a alguien a dar una y comer dos. ¡Buenas noches!
fox-rest-peaks = En un tablero de verdad, atrapa la dama de alguien grande con dos tuyas. ¡Buenas noches!
fox-rest-dunes = Arma un tablero de verdad sin ayuda y corre por el centro. ¡Buenas noches!
owl-rest-castle = Invita a alguien a jugar en un tablero de verdad, y cambien de lado a la mitad. ¡Buenas noches!
