## Lo que dice la página cuando el juego no está en marcha

page-description = Juego de damas para niños y sus familias, con rivales simpáticos, lecciones y retos.
page-too-old =
    Este navegador es muy antiguo para Crownhop. Se necesita iOS o iPadOS 16.5, Chrome 111, Firefox 119 o algo más reciente.
page-not-loaded = Crownhop no terminó de cargar. Revise la conexión y toque para reintentar.
page-elsewhere = Crownhop está abierto en otra pestaña. Toque para jugar aquí.
page-broken = Algo falló en Crownhop. Lo que se guardó sigue a salvo. Toque para reintentar.

## Las primeras palabras

welcome = ¡Hola! Te damos la bienvenida a Crownhop.

## Avisos para adultos

notice-search-waits = Una parte de Crownhop aún viene en camino. La partida seguirá en cuanto llegue.
notice-storage-blocked = Este navegador no deja que Crownhop guarde, así que el progreso solo dura mientras esta página siga abierta.
notice-seat-not-saved = Esta partida no se puede guardar por ahora. Deje esta página abierta, o podría perder su lugar.
notice-paste-refused = Crownhop no tuvo permiso para pegar. Inténtelo de nuevo y permítalo, o pegue con el teclado.
notice-safari-forgets = Adultos: Safari borra las estrellas tras 7 días sin visitas. Toque Instalar para conservarlas.

## Jugar sin conexión

offline-downloading = Crownhop aún se está descargando. Mantenga la conexión un momento.
offline-ready = Crownhop está listo para jugar sin internet.
offline-incomplete = La descarga se interrumpió. Seguirá cuando vuelva la conexión.
offline-full = En este dispositivo no cabe todo Crownhop. Libere espacio para jugar sin internet.
offline-blocked = Este navegador bloquea el almacenamiento. Permita los datos de este sitio para conservar el progreso y jugar sin internet.
offline-unavailable = Aquí Crownhop necesita internet. Para jugar sin conexión hacen falta una dirección https y una ventana que no sea privada.
offline-voices-ready = { $language }: las voces están listas.
offline-voices-lacking = { $language }: todavía faltan voces.

## Instalar

install = Instalar
install-title = Conservar Crownhop
install-prompt = Pídele a un adulto que te ayude.
install-apple-touch-1 = 1. Toque el botón Compartir del navegador. Puede estar en los tres puntos.
install-apple-touch-2 = 2. Elija “Agregar a Inicio”, más abajo en la lista.
install-apple-touch-3 = 3. Abra Crownhop una vez desde la pantalla de inicio, con conexión a internet.
install-apple-desktop-1 = 1. Haga clic en el botón Compartir de Safari.
install-apple-desktop-2 = 2. Elija “Agregar al Dock”.
install-apple-desktop-3 = 3. Abra Crownhop una vez desde el Dock, con conexión a internet.
install-android-1 = 1. Abra el menú del navegador.
install-android-2 = 2. Elija “Agregar a la pantalla principal” o “Instalar app”.
install-android-3 = 3. Abra Crownhop desde la pantalla principal.
install-chromium-1 = 1. Haga clic en la pantallita con una flecha, en la barra de direcciones.
install-chromium-2 = 2. Elija “Instalar”.
install-chromium-3 = 3. Abra Crownhop como cualquier otra app.
install-safari = ¿Por qué ahora?
install-safari-text =
    Safari borra lo que un sitio guardó tras 7 días sin visitas. A una app instalada no le borra nada.
install-moving = ¿Ya ganaron estrellas?
install-moving-text =
    La app instalada empieza de cero. Para llevarse el progreso, guárdelo en un archivo desde el rincón de adultos de
    aquí, y abra ese archivo en el rincón de la app.
