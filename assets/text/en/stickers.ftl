### Each sticker has a name, what is said when it is won or replayed, and how to win it.

sticker-new = That’s a new sticker!
sticker-waiting = Give it a tap!
sticker-kept = Onto your shelf it goes!
sticker-take = Sticker
sticker-not-won = { $name }, not won yet
shelf-stickers =
    { $count ->
        [0] Stickers
        [one] 1 sticker
       *[other] { $count } stickers
    }

sticker-first-jump = First jump
sticker-first-jump-won = You jumped a piece!
sticker-first-jump-how = Jump over a piece.

sticker-swap = Jump back
sticker-swap-won = You jumped straight back!
sticker-swap-how = When a piece jumps yours, jump it straight back.

sticker-rescue = Rescue
sticker-rescue-won = You saved your piece!
sticker-rescue-how = Save a piece that could be jumped.

sticker-first-king = First king
sticker-first-king-won = You made a king!
sticker-first-king-how = Reach the far side, and make a king.

sticker-double-jump = Double jump
sticker-double-jump-won = You made a double jump!
sticker-double-jump-how = Jump two pieces in one go.

sticker-backward-jump = Backward jump
sticker-backward-jump-won = Your king jumped backwards!
sticker-backward-jump-how = Jump backwards with a king.

sticker-crowning-jump = Jump to a crown
sticker-crowning-jump-won = You jumped to a crown!
sticker-crowning-jump-how = Make a king with a jump.

sticker-king-catcher = King catcher
sticker-king-catcher-won = You caught a king!
sticker-king-catcher-how = Jump over a king.

sticker-zigzag = Zigzag
sticker-zigzag-won = You jumped in a zigzag!
sticker-zigzag-how = Jump one way, and then another, in one go.

sticker-three-kings = Three kings
sticker-three-kings-won = You have three kings!
sticker-three-kings-how = Have three kings at once.

sticker-fork = Fork
sticker-fork-won = You chased two, and caught one!
sticker-fork-how = Go after two pieces at once, and catch one.

sticker-shot = Shot
sticker-shot-won = You gave some, and took more!
sticker-shot-how = Give a piece away, and then take more.

sticker-triple-jump = Triple jump
sticker-triple-jump-won = You made a triple jump!
sticker-triple-jump-how = Jump three pieces in one go.

sticker-friend = Good friends
sticker-friend-won = You played a whole game with a friend!
sticker-friend-how = Play a whole game with a friend.

sticker-draw = All even
sticker-draw-won = You played all the way to a draw!
sticker-draw-how = Play a game that ends in a draw.

sticker-first-win = First win
sticker-first-win-won = You won a game!
sticker-first-win-how = Win a game.

sticker-big-board = Big board
sticker-big-board-won = You won on the big board!
sticker-big-board-how = Win a game on the big board.

sticker-guard = Castle guard
sticker-guard-won = You won, and let no king in!
sticker-guard-how = Win before the other side makes a king.

sticker-block = Brick wall
sticker-block-won = You won by blocking every move!
sticker-block-how = Win by leaving the other side no move.

sticker-comeback = Comeback
sticker-comeback-won = You were two behind, and still won!
sticker-comeback-how = Win after being two pieces behind.
