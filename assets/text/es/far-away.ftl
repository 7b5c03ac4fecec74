## Los retratos

portrait-name =
    { $who ->
        [grandma] Abuela
        [grandpa] Abuelo
        [woman] Amiga
        [girl] Amiga
       *[other] Amigo
    }
online-game-with = Partida con { $who }
portrait-grandma-bun = Abuela con chongo
portrait-grandma-curls = Abuela con rizos
portrait-grandma-bob = Abuela de pelo corto
portrait-grandpa-beard = Abuelo con barba
portrait-grandpa-cap = Abuelo con gorra
portrait-grandpa-turban = Abuelo con turbante
portrait-woman-scarf = Mujer con pañuelo
portrait-woman-waves = Mujer de pelo largo
portrait-man-glasses = Hombre con lentes
portrait-girl-braids = Niña con trenzas
portrait-boy-freckles = Niño con pecas
portrait-prompt = Elige tu retrato. Tu rival lo verá con tu próxima jugada.

## Los dibujos amables

kindness = Dibujo
kindness-prompt = ¡Elige un dibujo para enviar con tu jugada!
label-kind-wave = Hola
label-kind-wow = Guau
label-kind-heart = Cariño
label-kind-bravo = Bien jugado
label-kind-hug = Un abrazo
label-kind-none = Sin dibujo
kindness-chosen-wave = Tu jugada llevará un saludo.
kindness-chosen-wow = Tu jugada llevará un gran guau.
kindness-chosen-heart = Tu jugada llevará un corazón.
kindness-chosen-bravo = Tu jugada llevará un pulgar arriba.
kindness-chosen-hug = Tu jugada llevará un abrazo.
received-kind-wave = ¡Te mandan un saludo!
received-kind-wow = ¡Te dicen guau!
received-kind-heart = ¡Te mandan un corazón!
received-kind-bravo = ¡Te dicen bien jugado!
received-kind-hug = ¡Te mandan un abrazo!
setting-kind = Dibujos amables
kind-on = Sí
kind-off = No

## Enviar una jugada por enlace

lobby-by-link = Por enlace
lobby-by-link-detail = Túrnense por mensaje
lobby-to-send = Lista para enviar
link-send = Enviar
link-send-again = Reenviar
link-paste = Pegar
link-ready = Tu jugada está lista. ¡Toca Enviar!
link-tell = Toca Enviar para avisarle a tu rival.
link-ask-rematch = Toca Enviar para pedir otra partida.
link-waiting = Le toca a tu rival. Su jugada llegará en un enlace.
link-no-undo = Puedes deshacer una jugada antes de enviarla.
link-message = ¡Damas conmigo! Toca el enlace para ver nuestro tablero: { $link }
link-prompt = Toda la partida está en este enlace. Envíaselo a tu rival.
game-link = Enlace de la partida
link-put-away-text = Si tu rival envía un enlace a esta partida, volverá.
notice-local-link = Estos enlaces hay que pegarlos en Crownhop. Inicie con --site para que abran en cualquier lugar.

## Abrir el enlace de una partida

link-welcome = ¡Alguien quiere jugar a las damas contigo!
link-how = Haces una jugada y le devuelves un enlace.
link-pick = Primero, toca el retrato que quieres ser.
link-mine = Yo envié este enlace
link-which-seat = Ese enlace se hizo en otro dispositivo. ¿Quién eres tú?
link-own = Ese enlace es el tuyo, para que lo abra tu rival.
link-again = Ya habías abierto ese enlace.
link-old = Ese enlace es viejo. Así va la partida ahora.
link-caught-up = La partida avanzó desde que estuviste aquí.
link-from-now = Ahora esta partida va por enlace.
versions = Dos caminos
versions-prompt = Una jugada tuvo dos respuestas distintas. Elige un tablero para seguir. Guardaremos el otro.
versions-this = Esta partida
versions-other = El otro camino
versions-turns =
    { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }
notice-short-link = Ese enlace está incompleto, así que nada cambió. Cópielo entero y péguelo en Crownhop, o pídalo de nuevo.
notice-altered-link = Ese enlace se alteró en el camino y no se puede abrir. Sus partidas están a salvo. Pida que se lo envíen de nuevo.
notice-newer-link = Ese enlace es de un Crownhop más nuevo. Actualice este y vuelva a abrir el enlace.
notice-no-site = Esta copia de Crownhop no juega por enlace. Abra el enlace en un navegador.

## Del navegador a la app

to-app = A la app
notice-to-app = Puede jugar aquí mismo. Si tiene la app Crownhop, toque “A la app” para llevar allí la partida.
notice-app-first = ¿Tiene Crownhop en la pantalla de inicio? Toque “A la app” antes de entrar, o su lugar se quedará en este navegador.
to-app-prompt = Los enlaces se abren en el navegador. Así puedes llevar este a la app.
to-app-copied = ¡Copiado! Ahora abre la app.
steps-to-app-1 = 1. Toque Copiar.
steps-to-app-2 = 2. Abra Crownhop desde la pantalla de inicio.
steps-to-app-3 = 3. Toque “{ friend }” y luego “{ lobby-paste }”.

## Enlaces de una partida en un servidor

online-more = Más
online-nudge = Avisar
online-nudge-message = ¡Nuestra partida de damas te espera! { $link }
online-not-copied = Este navegador no comparte ni copia el enlace.
other-device = Otro dispositivo
seat-link-prompt = Abre este enlace en tu otro dispositivo. No se lo des a nadie, porque quien lo tenga puede jugar por ti.
seat-link-message = Mi lugar en una partida de damas: { $link }
welcome-seat = Aquí está la partida de tu otro dispositivo. ¡Toca Entrar!
welcome-whose = Llegó una partida de damas por enlace. ¿Para quién es? ¡Toca tu animal!
link-go-on = Seguir por enlace
link-go-on-title = ¿Seguir por enlace?
link-go-on-text = Desde ahora, tu rival y tú enviarán cada jugada en un mensaje.
link-go-on-keep = Esperar más
sorry-deleted = El servidor solo guarda una partida 30 días sin jugadas. ¡La tuya está a salvo aquí y puede seguir por enlace!
sorry-put-away-title = Quitaste esta partida
sorry-put-away = Esta era tu partida, y ya la quitaste. ¡Empieza otra con una invitación nueva!

## En el inicio

home-your-turn = ¡Te toca en tu partida a distancia! Toca el retrato.
home-to-send = Tu rival espera tu enlace. ¡Toca el retrato!
