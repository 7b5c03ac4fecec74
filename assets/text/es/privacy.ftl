## La política de privacidad

privacy-short = En resumen
privacy-short-text =
    Crownhop no tiene anuncios, cuentas, compras, análisis de uso ni rastreo. Nunca pide un nombre, y no hay dónde
    escribirlo. Todo, salvo el juego en línea, funciona sin red, y en ese caso Crownhop no envía nada a ninguna parte.

privacy-device = En este dispositivo
privacy-device-text =
    Crownhop guarda en el dispositivo el animal, los ajustes, las estrellas, las lecciones, los retos y las partidas de
    cada perfil. Si está activada la copia de seguridad del dispositivo o su transferencia a uno nuevo, estas pueden
    incluir esos datos. En Android, solo se incluyen en una copia en la nube si está cifrada de extremo a extremo.

privacy-voice = La voz
privacy-voice-text =
    Las indicaciones son grabaciones o las lee una voz del dispositivo. Crownhop no usa el micrófono, la cámara, los contactos
    ni la ubicación, y solo lee el portapapeles cuando alguien toca Pegar.

privacy-link = Partidas por enlace
privacy-link-text =
    El enlace de una partida contiene sus reglas y jugadas, los retratos, un dibujo amable si lo hay y un número
    aleatorio solo para esa partida. Los retratos y los dibujos amables son de un conjunto fijo. Un adulto envía el
    enlace con la mensajería que elija, que puede conservarlo. Los navegadores no envían esa parte del enlace al sitio,
    salvo que un filtro de correo lo haya reescrito o que el sitio sea la página de un intermediario con solo partidas
    en línea.

privacy-online = Partidas en línea
privacy-online-text =
    Un adulto crea un enlace de invitación, y solo puede entrar quien tenga ese enlace. No hay chat ni forma de conocer
    a extraños. La partida pasa por un servidor intermediario, que guarda su tablero y sus reglas, sus jugadas y otras
    acciones como rendirse, los dos retratos, el último dibujo amable, cuándo cambió por última vez y las huellas de las
    claves aleatorias que la abren. Las claves pertenecen solo a esa partida y no dicen nada de ninguna persona ni de
    ningún dispositivo. El intermediario elimina la partida 30 días después de su última jugada. Quien tenga un enlace
    para Otro dispositivo puede jugar en su lugar.

privacy-relay = Direcciones de internet
privacy-relay-text =
    Como cualquier servidor, el intermediario ve la dirección de internet de la que viene una solicitud. No la registra
    ni la guarda. Para evitar abusos, cuenta las solicitudes bajo una forma codificada de la dirección, solo en memoria,
    hasta cerca de una hora después de la última.

privacy-browser = En un navegador web
privacy-browser-text =
    La app web se ejecuta en su navegador y guarda el progreso y sus propios archivos en el almacenamiento del
    navegador. Como cualquier sitio, aquel del que proviene ve su dirección de internet al enviar esos archivos o al
    buscar una actualización. Un intermediario que no ofrece la app web tiene una página solo con partidas en línea, que
    se ejecutan en él. Ese intermediario recibe sus toques y la diferencia horaria de su reloj, y mantiene en memoria
    sus ajustes y partidas hasta unos diez minutos después de que usted cierre la página. Entre visitas, sus ajustes y
    partidas quedan en el almacenamiento de su navegador, con un número aleatorio que vincula sus pestañas. No se usan
    cookies.

privacy-files = Archivos de progreso
privacy-files-text =
    Un adulto puede guardar el progreso de todos los perfiles en un archivo, que solo va adonde esa persona lo ponga.
    Contiene las claves de las partidas en línea, así que quien tenga el archivo puede mover en esas partidas.
    Manténgalo en privado. Un archivo de partidas para otros programas de damas solo contiene jugadas, fechas,
    resultados y los animales que jugaron.

privacy-deleting = Eliminar datos
privacy-deleting-text =
    Elimine un perfil en el rincón de adultos. Puede recuperarlo durante siete días. Después se borra la próxima vez que se
    abra Crownhop, o de inmediato si así lo elige. El borrado alcanza todas las copias de reserva que guarda Crownhop, pero
    no un archivo que usted haya exportado ni la copia de seguridad del propio dispositivo. Para eliminarlo todo, desinstale la app o,
    en un navegador web, borre los datos del sitio. Las partidas en línea desaparecen solas del intermediario, como se
    explica arriba.

privacy-contact = Contacto
