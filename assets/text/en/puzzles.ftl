## A day's five

puzzles = Puzzles
puzzles-today = Today’s puzzles
puzzles-tally = { $count } of 5 solved
day-fresh = Here are five puzzles. Tap one to start!
day-beginner = Tap the plant for puzzles just for you!
day-begun = Which puzzle is next? Tap one!
day-finished = You solved all five! The calendar has more.
day-tricky = The ones with a mountain are tricky. Tap the plant for puzzles just for you!
puzzle-number = Puzzle { $number }
puzzle-kind-jump = Biggest jump
puzzle-kind-win = Win a piece
puzzle-solved = solved
puzzle-tricky = tricky
puzzle-next = Next
puzzle-next-tricky = Tricky one
puzzle-done = Done
puzzle-step =
    { $state ->
        [solved] Puzzle { $number }, solved
        [now] Puzzle { $number }, on the board
       *[later] Puzzle { $number }, still to do
    }

## Practice

practice = Practice
practice-detail = Just for you
practice-own-game = This one is from a game you played!
practice-step =
    { $state ->
        [done] Puzzle { $number }, solved
        [now] Puzzle { $number }, on the board
       *[later] Puzzle { $number }, still to do
    }

## At the board. $colour is the child's in a task, and the other side's in a slip.

puzzle-biggest-jump = Find the biggest jump! Tap a glowing piece.
puzzle-win-a-piece = Can you win a piece? Move a { colour-lower } one.
puzzle-win-by-jumping = Can you win a piece? Tap a glowing one.
puzzle-stay-safe = Find a safe move! Tap a { colour-lower } piece.
puzzle-save-a-piece = You’re about to be jumped! Find a move that keeps you safe.
puzzle-get-a-crown =
    { $moves ->
        [1] Get a crown in one move!
        [2] Get a crown in two moves!
       *[3] Get a crown in three moves!
    }
puzzle-win-the-game =
    { $moves ->
        [1] Win the game in one move!
        [2] Win the game in two moves!
        [3] Win the game in three moves!
       *[4] Win the game in four moves!
    }
puzzle-coming = Here comes a puzzle…
puzzle-watch = Let’s see what happens…
puzzle-onward = That’s it!
puzzle-again = Try again!
slip-smaller-jump = There’s a bigger jump.
slip-loses-pieces = Oh! { colour } wins { $prize } that way.
slip-gives-more = Oh! You gave { $give } and took { $take }.
slip-only-swaps = That’s only a swap.
slip-gets-away = { colour } gets away.
slip-gets-stuck = Oh! You’re stuck, and can’t move.
slip-no-crown = That won’t get a crown in time.
slip-no-win = That won’t win in time.
slip-unsure = There’s a better way.
solved-biggest-jump = You found the biggest jump: { $take }!
solved-shot = You gave { $give } and took { $take }!
solved-fork = You went after two at once, and won { $prize }!
solved-trap = You set a trap, and won { $prize }!
solved-jump = You picked the jump that wins { $prize }!
solved-block = You left them with no move!
solved-stay-safe = You found a safer move!
solved-save-a-piece = Nothing can jump you now. You saved your piece!
solved-get-a-crown = You got a crown!
solved-last-piece = You took the last piece, and won the game!

## The calendar

calendar = Calendar
today = Today
calendar-prompt = Tap a day to play its puzzles.
calendar-too-soon = That day hasn’t come yet. Tap a day with a star.
calendar-previous = The month before
calendar-next = The month after
calendar-month = { $name } { $year }
calendar-day = { $day }
calendar-date =
    { $state ->
        [today] { $date }, today
        [later] { $date }, not yet
       *[open] { $date }
    }
date-name = { $day } { $name }
date-in-full = { $date } { $year }
month-name =
    { $month ->
       *[1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
        [12] December
    }
weekday =
    { $day ->
       *[1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
        [7] Sun
    }
