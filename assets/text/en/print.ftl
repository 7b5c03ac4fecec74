## Choosing what to print

print-prompt = Each is a PDF that fits A4 and Letter. A child’s certificate appears when a land is finished.
print-boards = A board, with pieces to cut out
print-puzzles = Six puzzles
print-puzzles-detail = With answers
print-certificate = Certificate
print-ready = Ready to print
print-ready-text = Open { $file } to print it. Unless you cancelled, it is in your downloads or the folder that you chose.
print-unsaved = The file was not saved

## A board

print-board-title = Crownhop, { $width } by { $width }
print-board-lead = Each player puts { $count } pieces on the dark squares of their nearest { $rows } rows. Black starts, from square 1’s side.
print-rules = Step one square, forward and slantwise. Jump a piece to take it, and if you can jump, you must. Reach the far row to get a crown: a king goes backward too. You win when the other side can’t move.
print-pieces-title = Pieces and crowns
print-pieces-lead = Glue this page to card, and cut round each circle. Lay a crown on a piece to make a king.

## A sheet of puzzles

print-puzzles-title = Puzzles for { $name }
print-puzzles-lead = You are Black, going up the page, and it is your turn. Draw an arrow for your move.
print-biggest-jump = Jump as many pieces as you can.
print-stay-safe = Find a move that loses no piece.
print-win-a-piece = Win a piece.
print-get-a-crown =
    { $moves ->
        [one] Make a king in one move.
       *[other] Make a king in { $moves } moves.
    }
print-win-the-game =
    { $moves ->
        [one] Win the game in one move.
       *[other] Win the game in { $moves } moves.
    }
print-answers = Answers
print-answers-lead = The arrow is the first move. The numbers are squares, and White’s replies are in brackets.

## A certificate

print-well-done = Well done!
print-name = Name
print-finished = has finished all { $count } stops of this land:
print-date = Date
print-signed = Signed
