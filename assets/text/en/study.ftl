## Why a game was lost

study-moves = Moves and mistakes
study-mistakes = The worst mistakes
study-mistakes-help = On the left is the move that was played, and on the right a better one. Under each is where it leads when the engine plays both sides.
study-no-mistakes = The engine found no big mistake.
study-mistake =
    { $person ->
        [you] Move { $number }, by you
       *[other] Move { $number }, by { $who }
    }
study-played = Played: { $play }
study-better = Better: { $play }
study-then = Then { $moves }.
study-count = Pieces lost: { $lost }. Taken: { $taken }.
study-show = Go to this move
study-every-move = Every move
study-move = { $number }. { $play }
study-a-mistake = a mistake
study-go = Go to move { $number }
study-go-mistake = Go to the mistake at move { $number }
study-mistake-next = A mistake came next. The gold arrow was better.

## Exploring

explore = Explore
explore-choice = Play the arrow
study-to-move =
    { $person ->
        [you] You move.
       *[other] { $who } to move.
    }

## Setting up a position

set-up = Set up a position
set-up-prompt = Tap a dark square to change its piece.
set-up-light-square = Pieces stand only on dark squares.
set-up-turn =
    { $colour ->
       *[blue] Blue moves
        [coral] Coral moves
    }
set-up-clear = Clear
set-up-fill = All pieces
set-up-play = Play
set-up-uncrowned = The marked piece is on its far row, so it must be a king.
set-up-too-many =
    { $colour ->
       *[blue] Blue has too many pieces.
        [coral] Coral has too many pieces.
    }
set-up-most = The most is { $count }.
set-up-no-pieces =
    { $colour ->
       *[blue] Blue has no pieces.
        [coral] Coral has no pieces.
    }
set-up-stuck =
    { $colour ->
       *[blue] Blue can’t move, so the game would be over.
        [coral] Coral can’t move, so the game would be over.
    }

## Links to a position, a puzzle or a stop

links-prompt = Choose where the link will lead.
links-send = Send a link to this position
links-position = A position
links-ready = Send this link, or let the class scan it.
notice-online-only = This page has only online games. Open that link in the Crownhop app or web app.
notice-early-puzzle = That puzzle’s day hasn’t come yet. Check this device’s date.
