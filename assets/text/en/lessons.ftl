## The twelve short lessons on the rules and the first tips

lesson-finished = finished
lesson-begun = begun
home-prompt-new = New to checkers? Follow the hand, or just play!

## In a lesson

lesson-again = Again
lesson-next = Next
lesson-board =
    { $state ->
        [done] Board { $number }, done
        [now] Board { $number }, this one
       *[later] Board { $number }, still to come
    }

## Each lesson has a name, a task and praise for each $board, and what to say
## after a wrong try, if there can be one.

lesson-step = Step
lesson-step-task =
    { $board ->
       *[1] The blue piece is yours. Tap it!
        [2] Step forward on the dark squares. Walk to the star!
        [3] This star is further. Take three steps!
        [4] You move, then { $who } moves. Take two turns!
    }
lesson-step-done =
    { $board ->
       *[1] You made a move! Just like that.
        [2] You reached the star!
        [3] One, two, three. You found the way!
        [4] That’s how we take turns. Now you can step!
    }
lesson-step-slip = It missed the star, and can’t step back. Try again!

lesson-jump = Jump
lesson-jump-task =
    { $board ->
       *[1] Jump over { $who }’s piece to take it!
        [2] Can you find the jump?
        [3] A jump must land on an empty square. Which way is free?
        [4] { $who } can jump too. Watch, then jump right back!
    }
lesson-jump-done =
    { $board ->
       *[1] Hop! You took a piece.
        [2] You found it!
        [3] You spotted the empty square!
        [4] Take all of { $who }’s pieces, and you win. Now you can jump!
    }

lesson-must-jump = Must jump
lesson-must-jump-task =
    { $board ->
       *[1] If you can jump, you must. Tap the glowing piece!
        [2] Two pieces can jump. You choose which!
        [3] Watch { $who } move. Which piece must jump?
    }
lesson-must-jump-done =
    { $board ->
       *[1] The jump came first. The others waited.
        [2] When there are two jumps, either will do.
        [3] You saw it! { $who } must always jump, too.
    }

lesson-chain = Jump again
lesson-chain-task =
    { $board ->
       *[1] If your piece can jump again, it keeps going. Take both!
        [2] A piece can turn a corner, too. Zig, then zag!
        [3] Two ways to go. Which one takes two?
        [4] Here is the big board. Can you take all three?
    }
lesson-chain-done =
    { $board ->
       *[1] Two jumps in one turn!
        [2] Zigzag! You took them both.
        [3] You looked ahead and found two!
        [4] Three in one turn! That’s called a chain.
    }
lesson-chain-slip = That takes only one. Try the other way!

lesson-crown = Make a king
lesson-crown-task =
    { $board ->
       *[1] Step onto a star in the far row, and see what happens!
        [2] Walk to the far row to get a crown.
        [3] Which piece can be a king in just one step?
        [4] You can jump to the far row, too!
    }
lesson-crown-done =
    { $board ->
       *[1] A crown! Your piece is a king.
        [2] You made another king!
        [3] You picked the nearest one!
        [4] A new king stops for its crown. It can jump next turn.
    }
lesson-crown-slip = That piece is still far away. Try the one next to the stars!

lesson-king = King moves
lesson-king-task =
    { $board ->
       *[1] A king can step backwards. Try it!
        [2] One square at a time. Reach the star in two steps!
        [3] A king can jump backwards, too!
        [4] Jump all the way round, and take all four!
    }
lesson-king-done =
    { $board ->
       *[1] Back it comes! Only kings can do that.
        [2] You steered your king to the star!
        [3] You took one, going backwards!
        [4] Round and home again! Kings go all four ways.
    }
lesson-king-slip = That’s the long way. Head straight for the star!

lesson-block = Block to win
lesson-block-task =
    { $board ->
       *[1] If { $who } can’t move, you win. Stand in the way!
        [2] Block { $who }’s piece. Leave it no room to jump!
        [3] Even a king can get stuck. Shut it in the corner!
        [4] One move blocks all three. Can you find it?
    }
lesson-block-done =
    { $board ->
       *[1] { $who } can’t step, and can’t jump. You win!
        [2] Stuck again. You win!
        [3] You trapped the king!
        [4] All three are stuck. That’s winning by blocking!
    }
lesson-block-slip = { $who } could still move. Leave no way out!

tip-back-row = Guard the back row
tip-back-row-task =
    { $board ->
       *[1] Keep your guard at home. Move the other piece!
        [2] Your back row keeps { $who } out. Which piece is free to move?
        [3] Here they all come! Don’t let { $who } make a king.
    }
tip-back-row-done =
    { $board ->
       *[1] Your guard stayed home, so { $who } can’t get in.
        [2] You kept the door shut!
        [3] No crown for { $who }! Keep your back row home while you can.
    }
tip-back-row-slip = { $who } got in and made a king. Keep your guards home!

tip-centre = Go for the middle
tip-centre-task =
    { $board ->
       *[1] A piece in the middle has more ways to go. Step onto a star!
        [2] Move either piece to the middle.
        [3] Kings like the middle, too. Take yours there!
    }
tip-centre-done =
    { $board ->
       *[1] From here it has two ways to go. At the side it has just one.
        [2] You chose the middle. Two ways again!
        [3] Four ways to go! The middle is a strong place.
    }
tip-centre-slip = At the edge it has fewer ways to go. Try the middle!

tip-pairs = Move in pairs
tip-pairs-task =
    { $board ->
       *[1] { $who } wants to jump your piece. Put a friend right behind it!
        [2] Where would { $who } land? Put a friend there!
        [3] Two friends can help. Send one!
    }
tip-pairs-done =
    { $board ->
       *[1] Now { $who } has nowhere to land!
        [2] You kept your piece safe.
        [3] Safe again! Pieces in pairs look after each other.
    }
tip-pairs-slip = { $who } had room to jump. Try again, with a friend right behind!

tip-give-one = Give one, take two
tip-give-one-task =
    { $board ->
       *[1] A trick! Let { $who } jump one. Then you jump two!
        [2] { $who } must jump. Which piece will you give?
        [3] Give one and take two. There are two ways to do it!
    }
tip-give-one-done =
    { $board ->
       *[1] You gave one and took two!
        [2] Two pieces, and a crown as well!
        [3] You planned ahead, and it worked!
    }
tip-give-one-slip = That way doesn’t take two. Try again!

tip-trade = Swap when ahead
tip-trade-task =
    { $board ->
       *[1] You have more, so swap! Give one, and take one back.
        [2] Three against two. Can you swap one for one?
        [3] Two against one. One more swap wins the game!
    }
tip-trade-done =
    { $board ->
       *[1] Now it’s two against one. You have twice as many!
        [2] A fair swap, and { $who } has only one left.
        [3] You win! When you’re ahead, every swap helps.
    }
tip-trade-slip = That wasn’t a swap. Give one, and take one back!
