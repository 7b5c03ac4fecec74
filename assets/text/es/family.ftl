## Perfiles

animal-name =
    { $animal ->
       *[rabbit] Conejo
        [frog] Rana
        [bear] Oso
        [cat] Gato
        [panda] Panda
        [dog] Perro
        [lion] León
        [mouse] Ratón
    }
chooser-prompt = ¿Quién juega? ¡Toca tu animal!
chooser-open = Juega { $name }. Cambiar de perfil
animals = Elige un animal
animals-change = ¿Qué animal quieres ser?
animals-first = { $name } conserva todo el progreso hasta ahora.
animals-join = ¿Quién más va a jugar?
animals-taken = Ahora alguien más es { $name }.
animals-restore = Elija otro animal para quien regresa.

## La repisa

shelf = Mi repisa
shelf-title = Mi repisa
shelf-prompt = ¡Mira todo lo que lograste!
shelf-empty = ¡Aquí irá todo lo que ganes!
shelf-animal = Eres { $name }. Cambiar de animal
shelf-stars =
    { $count ->
        [0] Estrellas
        [one] 1 estrella
       *[other] { $count } estrellas
    }
shelf-stops =
    { $count ->
        [0] { trail }
       *[other] { $count } de { $all } paradas
    }
shelf-puzzles = Retos
shelf-solved =
    { $count ->
        [0] Retos resueltos
        [one] 1 resuelto
       *[other] { $count } resueltos
    }
shelf-days =
    { $count ->
        [0] Días completos
        [one] 1 día completo
       *[other] { $count } días completos
    }

## El rincón de adultos

setting-grown-ups = Para adultos
setting-grown-ups-help = Progreso, más perfiles, reglas y privacidad.
setting-small-print-help = Qué guarda Crownhop y con qué está hecho.
corner = Rincón de adultos
corner-prompt = Toque un animal para ver qué ha practicado ese niño o niña.
corner-where = Dónde va
corner-shaky = Aún le cuesta
corner-at = { $land }: { $stop }
corner-at-end = El final del camino
corner-nothing-shaky = Nada
corner-shaky-more = { $count } más
corner-teaching = Enseñar y jugar juntos
corner-together = En un tablero real
corner-print = Imprimir
corner-links = Enviar un enlace
corner-advanced = Avanzado
corner-advanced-rules = Regla de empate y quién habla
corner-deleted = Perfiles eliminados
corner-summary =
    { $stars ->
        [one] 1 estrella
       *[other] { $stars } estrellas
    }, { $lessons ->
        [one] 1 parada
       *[other] { $lessons } paradas
    }
corner-add = Agregar perfil
corner-more = Ajustes y más
corner-rules = Reglas y ayudas
corner-export = Exportar progreso
corner-import = Importar progreso
corner-privacy = Privacidad
corner-licences = Licencias
corner-ok = Aceptar
notice-corner-locked = El rincón de adultos se cerró mientras se elegía el archivo. Inténtelo de nuevo.
house-rules-whose = Ajustes de
house-rules-whose-help = Cada perfil tiene los suyos.
verbatim = { $text }

## Lo que ha practicado

report-title = Progreso de { $name }
report-list = { $first } · { $second }
report-place =
    Región actual: { $land }. Lleva { $count } de { $all } paradas. { $way ->
       *[on] La siguiente es “{ $next }”.
        [back] La siguiente es “{ $next }”, que sobrevoló en el globo.
    }
report-land = { $land }, { $count } de { $all }: { $list }
report-trail-done = Terminó las { $all } paradas.
report-ideas = Ideas
report-sure = Ya domina: { $list }
report-shaky = Aún le cuesta: { $list }
report-ideas-help = Una idea está dominada cuando la mayoría de sus retos de práctica recientes o, si no, su parada más reciente salieron bien al primer intento y sin pistas.
report-no-ideas = Aparecerán cuando termine algunas paradas.
report-together = En familia, con un tablero de verdad
report-games = Partidas
report-finished =
    { $count ->
        [0] Aún no termina ninguna partida.
        [one] 1 partida terminada.
       *[other] { $count } partidas terminadas.
    }
report-against =
    { $who }: { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }{ $stars ->
        [mini] , con estrella en Mini.
        [classic] , con estrella en Clásico.
        [both] , con estrella en ambos tableros.
       *[none] , aún sin estrella.
    }
report-in-mood =
    { $count ->
        [one] { $who }: 1 partida.
       *[other] { $who }: { $count } partidas.
    }
report-friend =
    { $count ->
        [one] Dos personas en un dispositivo: 1 partida.
       *[other] Dos personas en un dispositivo: { $count } partidas.
    }
report-online =
    { $count ->
        [one] En línea: 1 partida.
       *[other] En línea: { $count } partidas.
    }
report-under-way =
    { $count ->
        [one] Hay 1 partida en línea sin terminar.
       *[other] Hay { $count } partidas en línea sin terminar.
    }
report-puzzles =
    { $count ->
        [0] Aún no resuelve ninguno.
        [one] 1 resuelto.
       *[other] { $count } resueltos.
    } { $days ->
        [0] Enseñan a pensar por adelantado, y cada día hay cinco nuevos.
        [one] Un día resolvió los cinco.
       *[other] Resolvió los cinco en { $days } días distintos.
    }
report-next = Para seguir
report-try-lesson = La lección “{ $name }”. Después, pídale que le muestre cómo se hace.
report-try-game = Una partida con { $who }. Antes de una jugada, pregunte: “¿Qué podría hacer Coral después?”.
report-try-you = Una partida con usted. ¡Quizá le convenga pedir ventaja!

## Eliminar un perfil

delete-profile = Eliminar el perfil de { $name }
delete-keep = Conservar a { $name }
delete-first = Eliminar
delete-first-title = ¿Eliminar el perfil de { $name }?
delete-first-text = Se quitarán sus estrellas, paradas, retos y partidas. Las partidas con otro perfil se quedan en la repisa de ese perfil.
delete-second = Sí, eliminar
delete-second-title = ¿Lo confirma?
delete-second-text = Durante siete días podrá recuperar el perfil en el rincón de adultos. Después se borra, y sus partidas en línea terminan.
restore-profile = Recuperar a { $name }
restore-days =
    { $count ->
        [0] Último día
        [one] Queda 1 día
       *[other] Quedan { $count } días
    }
restore-no-room = Los ocho animales están ocupados. Elimine otro perfil y vuelva a intentarlo.
erase-profile = Borrar a { $name } ahora
erase-title = ¿Borrar a { $name } para siempre?
erase-text = También se borran todas las copias de reserva de este dispositivo. Sus partidas en línea terminan, incluso para sus rivales y en otros dispositivos.
erase-not-yet = Todavía no
erase = Borrar

## Guardar y abrir un archivo

export-done = Progreso listo para guardar
export-text =
    { $count ->
        [one] El archivo { $file } contiene el progreso de { $name }.
       *[other] El archivo { $file } contiene el progreso de { $count } perfiles.
    } Si no canceló, está en sus descargas o en la carpeta que eligió.
export-private = También contiene las claves de las partidas en línea. Quien tenga el archivo podrá jugar en ellas, así que no lo comparta.
import-done = Progreso agregado
import-partly-done = Se agregó parte del progreso
import-added = { $name } ya está aquí.
import-updated = { $name } está al día.
import-gained = { $name } sumó progreso.
import-left-game = Se omitió la partida de { $name } con { $who } en { $board }, porque aquí hay otra en curso.
import-a-friend = otra persona
import-left-online = Se omitió la “{ $game }” en línea de { $name }, porque este dispositivo tiene su propia copia.
import-left-settings = { $name } conserva los ajustes de este dispositivo.
import-left-more =
    { $count ->
        [one] Se omitió un elemento más.
       *[other] Se omitieron { $count } elementos más.
    }
import-keep-file = Conserve el archivo para importarlo de nuevo cuando termine la partida de aquí.
import-renamed = El perfil { $was } del archivo aquí es { $name }, porque { $was } ya estaba en uso.
import-unchanged = No cambió nada
import-nothing-new = Todo el progreso de ese archivo ya está en este dispositivo.
import-damaged = Ese archivo está dañado o no es de progreso de Crownhop. Guárdelo de nuevo en el otro dispositivo y abra el nuevo.
import-too-large = Ese archivo es demasiado grande. Revise que sea el que guardó Crownhop, con un nombre como crownhop-2027-03-14.json.
import-too-much = Entre ese archivo y este dispositivo hay más partidas de las que caben en un dispositivo.
import-newer = Ese archivo es de un Crownhop más reciente. Actualice este y vuelva a intentarlo.
import-no-room =
    { $needed ->
        [one] Ese archivo trae 1 perfil por agregar,
       *[other] Ese archivo trae { $needed } perfiles por agregar,
    } { $room ->
        [0] y este dispositivo está lleno.
       *[other] y este dispositivo tiene lugar para { $room }.
    } Elimine un perfil aquí y vuelva a intentarlo.
import-failed = El dispositivo no pudo leer o escribir ese archivo. Inténtelo de nuevo o elija otra carpeta.
