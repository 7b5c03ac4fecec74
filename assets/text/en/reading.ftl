reading = Read
reading-title = All about checkers
reading-prompt = Pick a page. A grown-up can read it with you!
listen = Read it all to me
listen-to = Read aloud: { $name }
heading-aloud = { $heading }:
reading-try = Try it

## How to play

page-how = How to play
page-how-lead = Step, jump and make kings. Take all the other pieces to win!
how-start = Get ready
how-start-text = You are Blue, at the bottom. Coral is at the top. You take turns, and everyone stays on the dark squares.
how-step = Take a step
how-step-text = Tap one of your pieces. Green dots show where it can go. Tap a dot, and off it goes.
how-jump = Jump!
how-jump-text =
    Is a coral piece just in front of yours, with an empty square behind it? Hop over, and it leaves the board.
    If you can jump, you must.
how-chain = Keep going
how-chain-text = If the same piece can jump again, it does. Tap one dot after another.
how-king = Make a king
how-king-text = Reach the far row and your piece gets a crown. A king can go backwards as well as forwards.
how-win = Win the game
how-win-text = You win when Coral has no pieces left, or when none of them can move.
how-help = Need a hand?
how-help-text = The light bulb gives you a hint. Undo takes your move back. Use them as often as you like.

## The rules

page-rules = The rules
page-rules-lead = Here is every rule. They are the same on both boards.
rules-board = The board
rules-board-text =
    Mini is 6 squares by 6, with 6 pieces a side in two rows. Classic is 8 by 8, with 12 a side in three rows.
    Only the dark squares are used. Each player has a dark corner on their left.
rules-turns = Turns
rules-turns-text = Blue goes first, unless you choose Coral in the settings. Then you take turns, moving one piece each time.
rules-men = Plain pieces
rules-men-text =
    A plain piece is also called a man. It steps one square diagonally forward. It jumps forward, too, and never back.
    It may jump a king.
rules-jumps = Jumps
rules-jumps-text =
    A jump goes over one of the other side’s pieces, to the empty square just beyond, and takes that piece.
    If you have a jump, you must make it. If you have several, pick any, even a shorter one.
    The same piece carries on until it has nothing more to jump. No piece is jumped twice.
rules-crowning = Crowning
rules-crowning-text = A man that reaches the far row becomes a king. That ends the turn, even in the middle of a chain of jumps.
rules-kings = Kings
rules-kings-text =
    A king steps one square, or jumps a neighbour, in any of the four diagonal directions. It can’t fly across the board.
    A chain of jumps may bring it back to where it began.
rules-win = Winning
rules-win-text =
    You win when the other side has no piece left, or no move to make.
    If one move would both win and draw, it wins.
rules-repetition = A draw: round in circles
rules-repetition-text = When the same position comes up for the third time, with the same player to move, the game is a draw.
rules-progress = A draw: nothing new
rules-progress-text =
    By the standard rule, it’s a draw after 40 turns each with no jump and no man moved.
    By the short rule, it’s a draw after 40 turns in all with no jump and no new king.
    A chain counts as one turn. A grown-up can choose the rule, and a game keeps the one that it began with.

## Tips. Their headings are the lessons’ names.

page-tips = Five tips
page-tips-lead = Good players use these five ideas. You can try each one!
tip-back-row-text = Coral can only get a crown on your back row. Leave those pieces at home for as long as you can.
tip-centre-text = A piece at the side has one way to go. A piece in the middle has two, and can help on either side.
tip-pairs-text = A jump needs somewhere to land. Keep a friend right behind your piece, and there is no room.
tip-give-one-text = Coral must jump, just like you. Offer one piece, so that Coral lands where you can take two.
tip-trade-text = When you have more pieces, swap one for one. Five against four is close. Two against one is much easier!

## What children practise

page-practice = What you practise
page-practice-lead = Checkers is fun, and it gives your thinking a stretch.
practice-strategy = Making a plan
practice-strategy-text = Will you race for a crown, or guard your back row? Choosing a plan, and changing it when you need to, is called strategy.
practice-ahead = Thinking a move ahead
practice-ahead-text = “If I go here, what happens next?” Every turn is a chance to stop, look and picture it first.
practice-counting = Diagonals and counting
practice-counting-text = You follow slanting lines across the board. You count steps to the far row, jumps in a chain, and who has more pieces.
practice-fair = Taking turns and playing fair
practice-fair-text = You wait while your friend thinks, and you both keep the same rules. Win or lose, you can say “Good game!”

## History

page-history = Long ago
page-history-lead = People have been jumping pieces for a very long time.
history-alquerque = Before checkers
history-alquerque-text = An older jumping game was called Alquerque. People played it in the Middle East, and in Moorish Spain.
history-chessboard = Onto the chessboard
history-chessboard-text = In about the 12th century, somebody tried the idea on a chessboard. That was probably in France.
history-book = A book about it
history-book-text = In 1756, William Payne wrote a book about the game. It was one of the first in English.
history-solved = Computers work it out
history-solved-text =
    In 2007 the Chinook team, at the University of Alberta, proved something about the big board.
    If both players play perfectly, the game is a draw. Luckily, people aren’t perfect!

## Questions

page-questions = Questions
page-questions-lead = Wondering about something? The answer may be here.
question-must-jump = Do I have to jump?
question-must-jump-text = Yes. The pieces that can jump will glow. If there is more than one jump, you choose.
question-kings = How does a king move?
question-kings-text = One square diagonally, forwards or backwards. It jumps both ways, too.
question-crowned = What if I’m crowned in the middle of a jump?
question-crowned-text = Your turn ends there. The new king can jump again on your next turn.
question-size = Mini or Classic?
question-size-text = Mini has fewer pieces and shorter games, so it’s a good place to begin. Classic is the full board. The rules are the same.
question-age = What age is good to start?
question-age-text = About 6, on Mini, against Rookie Robo. The lessons need no reading.
question-rules = Which rules are these?
question-rules-text =
    English draughts, which is also called American checkers. Many countries play by other rules. In Spain a king can fly
    along a diagonal, and in France the board is 10 squares by 10.
question-draughts = Is checkers the same as draughts?
question-draughts-text = Yes, it’s one game with two names. International draughts is a different game, on a board of 10 squares by 10.
question-online = Can I play a friend who is far away?
question-online-text =
    Yes. Tap Friend, and ask a grown-up to start a game by link. Nobody needs an account.

## Diagrams and pictures

figure = A diagram of the board
figure-mini = The Mini board, ready to play.
figure-classic = The Classic board, ready to play.
figure-step = A piece steps forward, to the left or the right.
figure-jump = Blue jumps over Coral and takes it.
figure-chain = Two jumps in one turn.
figure-choice = Blue may take one piece on the left, or two on the right.
figure-crown = One more step to a crown.
figure-crown-stops = Blue jumps to the far row, is crowned, and stops.
figure-king = A king has four ways to go.
figure-loop = This king takes four pieces and lands where it began.
figure-stuck = Coral can’t step or jump, so Blue wins.
figure-back-row = With three guards at home, Coral can’t get in.
figure-centre = Two ways from the middle, and one from the side.
figure-pairs = Coral can’t jump, because a friend is in the way.
figure-give-one = Blue steps up, and Coral must jump it.
figure-take-two = Now Blue jumps two!
figure-trade = Two against one. Blue offers a swap, and Coral must jump.
figure-take-back = Blue jumps Coral’s last piece, and wins.
picture-fox = Fox, making a plan
picture-turtle = Turtle, thinking hard
picture-chain = A piece hopping over two others
picture-handshake = A handshake
picture-alquerque = An Alquerque board, made of crossing lines
picture-book = An open book
picture-robo = Robo, working something out
