## Choosing what to print

print-prompt = Cada uno es un PDF que cabe en A4 y en carta. El diploma aparece al terminar una región.
print-boards = Un tablero con fichas para recortar
print-puzzles = Seis retos
print-puzzles-detail = Con respuestas
print-certificate = Diploma
print-ready = Listo para imprimir
print-ready-text = Abra { $file } para imprimirlo. Si no canceló, está en sus descargas o en la carpeta que eligió.
print-unsaved = El archivo no se guardó

## A board

print-board-title = Crownhop, { $width } por { $width }
print-board-lead = Cada quien pone { $count } fichas en las casillas oscuras de sus primeras { $rows } filas. Empiezan las negras, del lado de la casilla 1.
print-rules = Avanza una casilla en diagonal. Salta una ficha para comerla; si puedes saltar, tienes que hacerlo. Llega a la última fila para coronar: una dama también va hacia atrás. Ganas cuando el otro lado no puede mover.
print-pieces-title = Fichas y coronas
print-pieces-lead = Pega esta hoja en cartón y recorta cada círculo. Pon una corona sobre una ficha para hacer una dama.

## A sheet of puzzles

print-puzzles-title = Retos para { $name }
print-puzzles-lead = Juegas con las negras, hacia arriba, y te toca. Dibuja una flecha para tu jugada.
print-biggest-jump = Salta todas las fichas que puedas.
print-stay-safe = Busca una jugada que no pierda fichas.
print-win-a-piece = Gana una ficha.
print-get-a-crown =
    { $moves ->
        [one] Corona en una jugada.
       *[other] Corona en { $moves } jugadas.
    }
print-win-the-game =
    { $moves ->
        [one] Gana la partida en una jugada.
       *[other] Gana la partida en { $moves } jugadas.
    }
print-answers = Respuestas
print-answers-lead = La flecha es la primera jugada. Los números son casillas; las respuestas de las blancas van entre paréntesis.

## A certificate

print-well-done = ¡Muy bien!
print-name = Nombre
print-finished = terminó las { $count } paradas de esta región:
print-date = Fecha
print-signed = Firma
