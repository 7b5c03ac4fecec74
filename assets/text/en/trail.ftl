## The map

trail = The trail
trail-welcome = Follow the hand! If you can play already, tap the balloon.
trail-prompt = The hand shows your next stop. Off we go!
trail-all-done = You walked the whole trail! Tap any stop to visit it again.
trail-you-are-here = You are here
map-toy =
    { $toy ->
       *[cottage] Knock at the cottage
        [pond] Splash in the pond
        [windmill] Blow on the windmill
        [barn] Knock at the barn
        [mushroom] Knock at the mushroom house
        [deer] Tickle the deer
        [tent] Peek in the tent
        [ship] Rock the ship
        [whale] Tickle the whale
        [octopus] Lift the octopus’s hat
        [lodge] Knock at the cabin
        [penguins] Cheer the penguins
        [igloo] Knock at the igloo
        [camel] Tickle the camel
        [pyramid] Knock at the pyramid
        [pot] Peek in the pot
        [coach] Knock at the coach
        [fountain] Splash in the fountain
        [dragon] Tickle the dragon
        [gate] Knock at the castle
    }
trail-skip = Show what you know, and fly ahead
trail-arrival =
    { $land ->
       *[meadow] The red jewel is somewhere in Clover Meadow. Off we go!
        [woods] The green jewel is somewhere in Whisper Woods. Off we go!
        [cove] The blue jewel is somewhere in Trickster Cove. Off we go!
        [peaks] The white jewel is somewhere in the Frosty Peaks. Off we go!
        [dunes] The orange jewel is somewhere in the Golden Dunes. Off we go!
        [castle] The purple jewel is somewhere in Crown Castle. Off we go!
    }
land-name =
    { $land ->
       *[meadow] Clover Meadow
        [woods] Whisper Woods
        [cove] Trickster Cove
        [peaks] Frosty Peaks
        [dunes] Golden Dunes
        [castle] Crown Castle
    }
home-prompt-trail = The hand shows your trail. Or pick someone to play!

## A land's prize

prize-name =
    { $land ->
       *[meadow] The meadow board
        [woods] The woodland board
        [cove] The seaside board
        [peaks] The snow board
        [dunes] The desert board
        [castle] The royal board
    }
prize-won = And here’s a present. This board is yours!
prize-waiting = Finish every stop in this land, and this board is yours!
prize-choose = You won this board. Which one do you want to play on?
prize-use = This board
prize-wooden = Wooden board

## Showing what you know

check-meadow = Show what you know
check-woods = { check-meadow }
check-cove = { check-meadow }
check-peaks = { check-meadow }
check-dunes = { check-meadow }
check-further = Fly on
check-slipped = That took more than one try. Let’s start here, and see what this land can show you!
check-helped = The hand helped with that one. Let’s start here, and see what this land can show you!
check-passed =
    { $land ->
       *[meadow] You know the rules! Fly on to Whisper Woods.
        [woods] You can keep safe! Fly on to Trickster Cove.
        [cove] You know these tricks! Fly on to Frosty Peaks.
        [peaks] You can finish a game! Fly on to Golden Dunes.
        [dunes] You know the big board! Fly on to Crown Castle.
    }

## At any stop

stop-onward = The trail
stop-read-on = Read on
stop-moves-left =
    { $count ->
        [1] Just one more move!
        [2] Two more moves!
        [3] Three more moves!
        [4] Four more moves!
       *[other] Good. Keep going!
    }
slip-win-lost = Oops, that lets the win slip away. Let’s take it back and try another!
slip-draw-lost = Oops, { $who } could win from there. Let’s take it back and try another!
slip-went-round = We went round and round, so it’s a draw. Let’s set it up again!

## What a board says by what it asks, unless its stop has a message of its own.
## $count is the pieces to take or the moves to make, and $give the pieces to give.

aim-take-task =
    { $count ->
       *[2] Find the jump that takes two!
        [3] Find the jump that takes three!
        [4] Find the jump that takes four!
    }
aim-take-done =
    { $count ->
       *[2] Hop, hop! You took two.
        [3] Hop, hop, hop! You took three.
        [4] Wow! You took four.
    }
aim-take-slip = There’s a longer jump. Look again!

aim-safe-task = Careful! Leave { $who } nothing to jump.
aim-safe-done =
    { $board ->
       *[1] Safe! { $who } has nothing to jump.
        [2] Well spotted. Every piece is safe!
        [3] You found it. Nothing to jump!
        [4] Safe again! You looked first.
        [5] Sharp eyes! { $who } has nothing to jump.
    }
aim-safe-slip = { $who } got a jump. Try again!

aim-wary-task = { $who } is planning a trick. Stop it!
aim-wary-done = You spoiled the trick. Well spotted!
aim-wary-slip = { $who } came out ahead that way. Try again!

aim-shot-task =
    { $give ->
       *[1] { $count ->
            [1] Find a swap. Give one, and take one back!
           *[2] Give one, and take two!
            [3] Give one, and take three!
        }
        [2] Give two, and take three!
    }
aim-shot-done =
    { $give ->
       *[1] { $count ->
            [1] A fair swap, and you are still ahead!
           *[2] You gave one and took two!
            [3] You gave one and took three!
        }
        [2] You gave two and took three!
    }
aim-shot-slip = The trick doesn’t work that way. Try again!

aim-gain-task = You can win a piece. Find the way!
aim-gain-done = You’ve won a piece. { $who } couldn’t stop you!
aim-gain-slip = { $who } has an answer to that. Try again!

aim-win-task =
    { $count ->
       *[2] Win the game in two moves!
        [3] Win the game in three moves!
    }
aim-win-done = { $who } has no move left. You win!
aim-win-slip = { $who } can last longer that way. Find the quick win!

aim-block-task = Leave { $who } no room to move!
aim-block-done = { $who } is stuck. You win!
aim-block-slip = { lesson-block-slip }

aim-hold-bridge-task = Keep your guards home, so { $who } can’t get a crown!
aim-hold-bridge-done = Your guards stayed home. No crown for { $who } yet!
aim-hold-bridge-slip = A guard left, and { $who } made a king. Try again!

aim-break-through-task = Give a piece to open the way. Then get a crown!
aim-break-through-done = The way was open, and you got a crown!
aim-break-through-slip = That’s not the quick way to a crown. Try again!

aim-follow-slip = That’s a move too, but this time we follow the arrow. Try again!

aim-first-crown-task = A race! Make a king before { $who } does.
aim-first-crown-done = You won the race!
aim-first-crown-slip = { $who } won that race. Let’s run it again!

aim-first-capture-task = The first to jump wins. Don’t let it be { $who }!
aim-first-capture-done = You won this little game!
aim-first-capture-slip = { $who } won that one. Let’s play it again!

aim-hold-out-task =
    { $count ->
       *[3] Make three moves, and don’t get jumped!
        [4] Make four moves, and don’t get jumped!
        [5] Make five moves, and don’t get jumped!
    }
aim-hold-out-done = You did it. Every piece is still here!
aim-hold-out-slip = { $who } got you that time. Let’s try again!

aim-catch-task = Catch the king! Bring your kings close, and keep them safe.
aim-catch-done = You caught the king. You win!

aim-finish-task = You can win this. { $who } will not make it easy!
aim-finish-done = You won, against { $who }’s very best!

aim-swap-down-task = You have one more. Crowd { $who } until you can swap or take a piece!
aim-swap-down-done = You broke through, and the win is yours to take!

aim-hold-draw-task = Hold on! Don’t let { $who } catch you.
aim-hold-draw-done = You held on. { $who } can’t win this!
