## The stops of the trail, apart from the twelve in `lessons.ftl`. Each has a name. It may also
## have a task, a slip and praise for each $board, in place of those in `trail.ftl`.
## $who is the land's host, who moves the other side.

## Clover Meadow

hop-hop = Hop, hop!
first-bite = Robo’s jumping game
crown-race = Race to the crown
royal-hops = Royal hops
match-meadow = Wake up, Robo!

## Whisper Woods

look-first = Look before you step
look-first-task =
    { $board ->
        [1] Look first! Step where { $who } can’t jump you.
        [2] One step is safe, and one is not. Which is safe?
        [3] Before you move, ask: can { $who } jump me there?
        [4] The same on the big board. Find a safe step!
       *[other] Most of these steps get jumped. Find a safe one!
    }
look-first-slip = { $who } could jump that. Look, and try another step!

run-away = Run away
run-away-task =
    { $board ->
        [1] The warning sign means { $who } can jump that piece. Move it away!
        [2] Your piece is in danger. Where can it run?
        [6] A king can run backwards, too!
       *[other] Run to a safe square!
    }
run-away-done =
    { $board ->
        [1] You got away!
        [2] Phew! Just in time.
        [6] Back it goes, safe and sound!
       *[other] You saw the danger, and you got away!
    }

to-the-rescue = To the rescue
to-the-rescue-task = One piece is in danger. Run, or send a friend!

hide-and-seek = Can’t catch me!

safe-landing = Soft landings
safe-landing-task =
    { $board ->
        [1] Two ways to jump. Pick the one where { $who } can’t jump back!
        [2] Look where you will land. Is it safe there?
       *[other] Take a piece, and don’t lose one back!
    }
safe-landing-done =
    { $board ->
        [1] You took one, and { $who } can’t jump back!
        [2] A safe landing!
       *[other] You took a piece and kept all of yours!
    }
safe-landing-slip = { $who } jumped back. Try another jump!

watch-coral = What’s Turtle up to?
watch-coral-task =
    { $board ->
        [1] Watch closely. What does { $who } want to jump? Stop it!
        [2] After every move, ask: what does { $who } want?
       *[other] Watch closely. Then keep your piece safe!
    }
watch-coral-done =
    { $board ->
        [1] You saw what { $who } wanted!
        [2] { $who } wanted a jump, and you stopped it!
       *[other] { aim-safe-done }
    }

match-woods-gate = Robo comes to tea
sharp-eyes = Sharp eyes
match-woods = Turtle’s nap time

## Trickster Cove

two-for-one = Two for one

the-fork = The fork
the-fork-task =
    { $board ->
        [1] Go after two pieces at once. That’s a fork! Then jump.
        [2] { $who } can only save one. Find the fork!
       *[other] Where can your king go after two?
    }
the-fork-done =
    { $board ->
        [1] { $who } couldn’t save both. You’ve won a piece!
       *[other] A fork! You’ve won a piece.
    }

the-breeches = King sandwich
the-breeches-task =
    { $board ->
        [1] Step your king right between two pieces. Then jump!
        [2] One on each side, and you between two. That’s a king sandwich!
       *[other] Find the gap between two pieces!
    }
the-breeches-done =
    { $board ->
        [1] { $who } couldn’t save both. You’ve won a piece!
       *[other] A king sandwich! You’ve won a piece.
    }

the-trap = The trap
the-trap-task =
    { $board ->
        [1] Go after a piece that has nowhere safe to run. That’s a trap!
        [2] Which of { $who }’s pieces can’t get away?
       *[other] Trap a piece, and then jump!
    }
the-trap-done =
    { $board ->
        [1] It couldn’t get away. You’ve won a piece!
       *[other] Trapped! You’ve won a piece.
    }

treasure-hunt = Treasure hunt
match-cove-gate = Turtle’s picnic

three-for-two = Three for two
three-for-two-task =
    { $board ->
        [1] A bigger trick! Give two, one at a time. Then take three!
        [2] { $who } must jump each time. Give two, and take three!
       *[other] { aim-shot-task }
    }

in-and-out = In and out
in-and-out-task =
    { $board ->
        [1] Let { $who } jump in for a crown. A new king must stop. Then give one more!
        [2] In for a crown, and out again. Then you jump!
       *[other] Send { $who } in, and then out again. Give two, and take three!
    }
in-and-out-done = In, out, and you took three!

spot-the-trick = Spot the trick
spot-the-trick-task =
    { $board ->
        [1] { $who } knows tricks too, and wants to give one and take more. Stop it!
        [2] What could { $who } give you? Spoil the trick!
       *[other] { aim-wary-task }
    }

bag-of-tricks = A bag of tricks
match-cove = The big splash

## Frosty Peaks

catch-the-king = Catch the king

against-the-wall = Against the wall
against-the-wall-task =
    { $board ->
        [1] Stand where you can jump the king, whichever way it steps. Then jump!
        [5] Get closer first. Win in three moves!
       *[other] Leave { $who } no safe step. Win in two moves!
    }

safe-corner = The cosy cave
safe-corner-task =
    { $board ->
        [1] A corner with two dark squares is a cosy cave. Hide on the star!
        [2] A king is hard to catch in a cosy cave. Step in!
        [5] It’s three steps away. Run to the cave!
       *[other] Two steps to the cave. Don’t get jumped!
    }
safe-corner-done =
    { $board ->
        [1] Safe! Here your king can step to and fro.
       *[other] You made it. One king can’t catch you here!
    }
safe-corner-slip = That’s not the quick, safe way. Head for the star!

two-kings = Two on the trail
two-kings-task =
    { $board ->
        [1] Two kings beat one. Leave it no safe step, and then jump!
        [3] You can give one king, to take { $who }’s last piece!
        [5] Now catch it all by yourself. { $who } will not make it easy!
       *[other] { aim-win-task }
    }

out-you-come = Out you come!
out-you-come-task =
    { $board ->
        [1] { $who }’s king hides in the cave. Creep in there, and push it out!
       *[other] Push it out of the cave. Then catch it!
    }

no-way-out = No way out

three-against-two = Snowball squeeze
three-against-two-task =
    { $board ->
        [1] Three kings against two? Swap one, and it’s two against one!
        [5] Now make the chance yourself. Crowd { $who } until you can swap or take a piece!
       *[other] { aim-shot-task }
    }
three-against-two-done =
    { $board ->
        [5] { aim-swap-down-done }
       *[other] Two against one. You know how to win that!
    }

three-kings = Three kings

hold-on = Hold on tight!
hold-on-task =
    { $board ->
        [1] Sometimes nobody can win. Stay safe, and it’s a draw!
       *[other] { aim-hold-draw-task }
    }

last-moves = Nearly at the top
match-peaks = Fox in a nightcap

## Golden Dunes

desert-race = Desert race

the-bridge = Mind the gate
the-bridge-task =
    { $board ->
        [1] These two guards mind the gate. Keep them home, and move your other piece!
        [2] Just two guards watch the whole back row. Leave them there!
       *[other] { aim-hold-bridge-task }
    }

the-middle = Top of the dune
the-middle-task =
    { $board ->
        [1] The middle is strong on the big board, too. Step onto a star!
        [2] Go to the middle, with a friend behind you. Follow the arrow!
        [4] Go to the middle, with a friend behind you. Follow the arrow!
       *[other] Go to the middle, but only where it’s safe. Step onto a star!
    }
the-middle-done = In the middle, and safe!
the-middle-slip = That’s not a safe way to the middle. Try again!

old-fourteenth = The camel train
old-fourteenth-task =
    { $board ->
        [1] Let’s start a game like camels, one behind another. Follow the arrow!
        [2] Go to the middle, and bring friends up behind. Follow the arrow!
        [3] Once more, and a little further. Follow the arrow!
       *[other] The game went on, and { $who } slips up. Give one, and take two!
    }
old-fourteenth-done =
    { $board ->
        [1] A piece in the middle, and a friend behind it!
        [2] Three in a row. What a fine camel train!
        [3] You can start your own games like this!
       *[other] { aim-shot-done }
    }

match-dunes-gate = Fox’s pool party

fair-swaps = Fair swaps
fair-swaps-task =
    { $board ->
        [1] You have one more, so swaps help you. Give one, and take one back!
       *[other] { aim-shot-task }
    }

single-corner = Swap and go
single-corner-task =
    { $board ->
        [1] Need more room? Start with a swap. Follow the arrow!
        [2] { $who } jumps back, so it’s one each. Follow the arrow!
        [3] After the swap, bring out your corner piece. Follow the arrow!
       *[other] { old-fourteenth-task }
    }
single-corner-done =
    { $board ->
        [1] You took one, and { $who } will take one back.
        [2] A fair swap, and now there’s room to move!
        [3] Swap, and off you go. Try it in a game!
       *[other] { aim-shot-done }
    }

open-the-door = Open the door
open-the-door-task =
    { $board ->
        [1] { $who } must jump. Give a piece, and run through for a crown!
       *[other] { aim-break-through-task }
    }

the-cross = How do you do?
the-cross-task =
    { $board ->
        [1] This time, both sides step to the middle to say hello. Follow the arrow!
        [2] Bring friends up behind your front piece. Follow the arrow!
        [3] Then send another piece to the middle. Follow the arrow!
       *[other] { old-fourteenth-task }
    }
the-cross-done =
    { $board ->
        [1] Side by side in the middle. How do you do?
        [2] Three in a row, and all safe!
        [3] Now you know another way to start!
       *[other] { aim-shot-done }
    }

busy-boards = Market day
steady-caravan = Steady caravan
match-dunes = Outfox the fox

## Crown Castle

castle-guard = Castle guard
hidden-shots = Hidden tricks
race-to-the-throne = Race to the throne

one-for-three = Three for one
one-for-three-task =
    { $board ->
        [1] Look for gaps between { $who }’s pieces. Give one, and take three!
       *[other] { aim-shot-task }
    }

match-castle-gate = Knock, knock, Owl!
kings-at-work = Kings at work
one-piece-more = One piece more
grand-shots = Grand tricks
never-give-up = Never give up
checkers-finish = The grand finish
crown-jewels = The crown jewels
match-castle = Up in Owl’s tower
