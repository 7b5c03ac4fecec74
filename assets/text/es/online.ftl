## Las partidas en línea

lobby-prompt = Juega a las damas con alguien que está lejos. ¡Basta un enlace!
lobby-invite = Invitar
lobby-invite-detail = Jugar en línea
lobby-paste = Pegar enlace
lobby-paste-detail = De otra persona
lobby-games = Tus partidas a distancia
lobby-connecting = Conectando…
lobby-invited = Aún no llega nadie
lobby-your-turn = ¡Te toca!
lobby-their-turn = Le toca a tu rival
lobby-asked = Tu rival tiene una pregunta
lobby-over = Terminada
lobby-left = Tu rival se fue
lobby-unsent = Enviando…
lobby-expired = Expirada
online-game =
    { $mascot ->
       *[kite] Partida Cometa
        [boat] Partida Barco
        [rocket] Partida Cohete
        [train] Partida Tren
        [drum] Partida Tambor
        [apple] Partida Manzana
        [flower] Partida Flor
        [umbrella] Partida Paraguas
    }

## Invitar

invite-title = Invita a alguien
invite-which-board = Elige tu retrato y luego un tablero. Tú serás Azul.
invite-board-detail =
    { $board ->
       *[mini] 6 × 6, partida corta
        [classic] 8 × 8, partida completa
    }
waiting-creating = Creando tu invitación…
waiting-joining = Buscando tu lugar…
waiting-send = Envía este enlace a una sola persona.
waiting-copied = ¡Copiado! Pégalo en un mensaje.
waiting-not-copied = Este navegador no copia el enlace. Mantenlo presionado aquí abajo y cópialo desde ahí.
waiting-for-friend = Esperando a que llegue tu rival…
waiting-picture = Alguien con un reloj de arena
waiting-share = Compartir
waiting-copy = Copiar
waiting-show = Ver el enlace
waiting-code = Un código QR con el enlace
waiting-scan = La partida empieza cuando entre tu rival, desde la app o cualquier navegador. Si está cerca, puede escanear el código.
waiting-local = Este enlace solo sirve en esta computadora. Ábrelo en otro navegador o en una ventana privada.
waiting-message = ¡Ven a jugar a las damas conmigo! { $link }
waiting-cancel = Cancelar invitación
waiting-cancel-title = ¿Cancelar la invitación?
waiting-cancel-text = Su enlace dejará de funcionar.
waiting-keep = Esperar más

## Unirse

welcome-title = ¡Te invitaron!
welcome-opening = Abriendo la invitación…
welcome-prompt = Alguien quiere jugar a las damas contigo. Elige tu retrato. ¡Toca Entrar!
welcome-who = Te invitaron a jugar a las damas. ¿Quién va a entrar? ¡Toca tu animal!
welcome-join = Entrar
welcome-board =
    { $board ->
       *[mini] Eres Coral, en el tablero pequeño.
        [classic] Eres Coral, en el tablero grande.
    }
welcome-head-start-yours =
    { $count ->
        [one] Tu rival empieza con una ficha menos.
       *[other] Tu rival empieza con { $count } fichas menos.
    }
welcome-head-start-theirs =
    { $count ->
        [one] Empiezas con una ficha menos.
       *[other] Empiezas con { $count } fichas menos.
    }

## Cuando un enlace no sirve

notice-no-link = Ahí no hay ninguna invitación ni partida. Copie el enlace completo y vuelva a intentarlo.
notice-mangled-link = Ese enlace está incompleto o dañado. Pida que se lo envíen de nuevo.
sorry-home = Inicio
sorry-full-title = Esta partida ya empezó
sorry-full = Aquí ya juegan dos personas. ¿Eres una de ellas? Abre la partida donde la juegas y toca los tres puntos para traerla aquí.
sorry-expired-title = Esta partida ya no está
sorry-expired = Esta partida se canceló o lleva 30 días sin jugadas. ¡Empieza otra con una invitación nueva!
sorry-elsewhere-title = Ábrela en un navegador
sorry-elsewhere = Esta invitación es de otro servidor de Crownhop. Para jugar, abre su enlace en un navegador.

## Cuando no hay conexión

failure-offline = Ahora no hay conexión. No se perdió nada, y seguiremos intentando.
failure-busy = El servidor está ocupado. No se perdió nada, y seguiremos intentando.
failure-too-many-games = Aquí acaban de empezar muchas partidas. La tuya estará lista pronto.
failure-outdated = Hay que actualizar Crownhop para jugar en línea. Tus partidas están a salvo.
failure-garbled = No entendimos la respuesta del servidor. Seguiremos intentando.
failure-contradicted = El servidor perdió el hilo de esta partida. Aquí está a salvo, y seguiremos intentando.

## En el tablero

online-seat-friend = Rival
online-seat-away = Ausente
online-seat-left = Se fue
online-seat-offline = Sin red
online-they-start = Eres { colour }. Empieza tu rival.
online-their-turn = Tu rival está pensando…
online-sending = Enviando tu jugada…
online-gone-back = La partida retrocedió un poco. ¡Sigue desde aquí!
online-not-yet = Le toca a tu rival. ¡Luego vas tú!
online-friend-moving = Tu rival está moviendo.
online-away = Tu rival no está ahora. La partida puede esperar.
online-won = ¡Ganaste!
online-good-game = ¡Buena partida! ¿Otra?
online-they-resigned = Tu rival se rindió.
online-they-left = Tu rival dejó esta partida.
online-done = Listo
online-you-resigned = Esta vez te rendiste.

online-resign = Rendirme
online-resign-title = ¿Quieres rendirte?
online-resign-text = Ganará tu rival. Si quieres descansar, solo sal: la partida te espera.
online-resign-keep = Seguir jugando
online-put-away = Quitarla
online-put-away-title = ¿Quitar esta partida?
online-put-away-text = Tu rival verá que te fuiste. Para jugar otra vez, necesitarás una invitación nueva.
online-put-away-keep = Conservarla
online-fork-title = Esta partida cambió
online-fork-text = El tablero de tu rival siguió otro camino. Si sigues desde ahí, se borrarán tus últimas jugadas.
online-fork-follow = Seguir
online-fork-wait = Ahora no

online-yes = Sí
online-no = No
online-withdraw = Mejor no
online-undo-asked = Preguntando a tu rival si puedes deshacer tu jugada…
online-undo-title = ¿Le permites deshacer?
online-undo-text = Tu rival quiere deshacer su última jugada.
online-undo-granted = Tu rival dijo que sí. ¡Prueba otra jugada!
online-undo-crossed = Tu rival ya movió. Juega, o toca Deshacer para pedirlo de nuevo.
online-undo-declined = Tu rival prefiere dejarlo así.
online-rematch-asked = Pidiéndole otra partida a tu rival…
online-rematch-title = ¿Otra partida?
online-rematch-text = Tu rival quiere otra partida. Van a cambiar de color.
online-rematch-declined = Tu rival quiere descansar por ahora. ¡Buena partida!
