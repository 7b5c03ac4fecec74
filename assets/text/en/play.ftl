## The characters

character-name =
    { $who ->
       *[robo] Robo
        [turtle] Turtle
        [fox] Fox
        [owl] Owl
        [champion] Champion
    }
character-title =
    { $who ->
       *[robo] Rookie Robo
        [turtle] Thinking Turtle
        [fox] Clever Fox
        [owl] Grandmaster Owl
        [champion] Champion Owl
    }
character-level =
    { $who ->
       *[robo] Friendly
        [turtle] Thinking
        [fox] Clever
        [owl] Expert
        [champion] Full strength
    }
character-in-mood =
    { $mood ->
       *[sleepy] Sleepy { character-name }
        [dreamy] Dreamy { character-name }
        [hungry] Hungry { character-name }
        [playful] Playful { character-name }
        [humming] Humming { character-name }
    }
star-for-a-draw = A draw wins the star
tickle = Tickle { $who }

## Moods

# $who is for the languages in which a mood agrees with its character.
mood =
    { $who ->
       *[other] { $mood ->
           *[sleepy] Sleepy
            [dreamy] Dreamy
            [hungry] Hungry
            [playful] Playful
            [humming] Humming
        }
    }
moods = Moods
moods-prompt = The gentlest comes first. Tap a picture!
moods-harder = Harder still
mood-beaten = beaten

## Turns

you = You
two-players = Two players
turn-yours = Your turn.
turn-of = { $who }’s turn.
turn-thinking = { $who } is thinking…
turn-moving = { $who } is moving.
turn-wait = It’s { $who }’s turn. You’re next!
turn-stepping = Off it goes!
praise-jump = You jumped one!
chain-count =
    { $count ->
       *[1] One!
        [2] Two!
        [3] Three!
        [4] Four!
        [5] Five!
        [6] Six!
        [7] Seven!
        [8] Eight!
        [9] Nine!
    }
praise-chain = Wow, { $count } jumps at once!
praise-king = You made a king!
draw-warning =
    { $way ->
        [crown] Jump or make a king,
        [step] Jump or move a plain piece,
       *[jump] Find a way to jump,
    } { $turns ->
        [one] or it’s a draw.
       *[other] or it’s a draw in { $turns } turns.
    }
repetition-warning = The same moves keep coming back. Try a new one, or it may be a draw.

## Buttons

undo = Undo
hint = Hint
restart = Start over
again = Play again
play-with = Play { $who }
keep-playing = Keep playing
restart-title = Start over?
restart-text = The pieces will go back to the beginning.
aside-no-undo = There is nothing to take back yet.
aside-no-hint = Ask for a hint when it’s your turn.
hint-piece = Try this piece.
hint-square = It can go here.
hint-first-hop = It can go here, and then jump again.
hint-take-back = Tap this piece to take it back, and try another way.

## A second try

second-try-one = Look, { $who } could jump a piece. Try another move?
second-try-more = Look, { $who } could jump more than one. Try another move?
second-try = Try again
second-try-refuse = Play on

## The house rule

house-rule = House rule
house-rule-jumps = You may jump, but you don’t have to.
stop-chain = Stop here

## Endings

end-no-pieces = { $who } has no pieces left.
end-blocked = { $who } is stuck and can’t move.
end-repetition = The same position came up three times. It’s a draw!
end-no-progress = Nothing new has happened for a long time. It’s a draw!
end-new-star = You win { $who }’s star!
end-won = You beat { $who }!
end-star-for-a-draw = A draw! You win Champion’s star!
end-held = You held Champion to a draw!
end-gold-rim = All by yourself! Your star has a gold rim!
end-another-go = Another go?
end-how-about = How about { $who }?
end-wins = { $who } wins!
end-head-start = How about a head start for { $who }?
end-piece-back = How about giving { $who } a piece back?
