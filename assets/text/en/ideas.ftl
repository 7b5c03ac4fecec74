## The ideas of the course, for grown-ups

idea-name =
    { $idea ->
       *[stepping] Stepping
        [jumping] Jumping
        [chains] Chains of jumps
        [crowning] Crowning
        [kings] Kings
        [blocking] Blocking
        [keeping-safe] Keeping pieces safe
        [seeing-threats] Seeing a threat
        [back-row] The back row
        [centre] The centre
        [two-for-one] Two for one
        [fork] The fork
        [breeches] The breeches
        [trap] The trap
        [three-for-two] Three for two
        [in-and-out] In and out
        [seeing-shots] Seeing a trick coming
        [two-kings] Two kings against one
        [double-corner] The double corner
        [trading] Trading when ahead
        [three-against-two] Three kings against two
        [holding-a-draw] Holding a draw
        [openings] Openings
    }

## Something to do together on a real board, for each idea

together-stepping = Put one piece on a dark square and a raisin a few rows ahead. Ask them to walk the piece to it, a step at a time.
together-jumping = Put one of your pieces in front of theirs, with an empty square behind it. Let them jump it. Then fill that square, and ask what has changed.
together-chains = Lay three of your pieces out like stepping stones, and let them take all three in one turn. Then have them lay a path for you.
together-crowning = Have a race with one piece each. Whoever reaches the far row first gets a second piece on top, and is a king.
together-kings = Give them a king, and scatter four of your pieces that never move. Count how many turns it takes to jump them all.
together-blocking = Put one of your pieces on the edge. Give them two, and ask them to place both so that yours can neither step nor jump.
together-keeping-safe = Play with four pieces each. Before they let go of a piece, they keep a finger on it and ask: “Can you jump it here?”
together-seeing-threats = After each of your moves, ask: “Is one of yours in danger?” They get a point for each right answer, yes or no.
together-back-row = Give them two pieces on their back row, with one dark square between. Try to crown a lone piece of yours, and let them see why you can’t get past.
together-centre = Put one king in the middle and another on the edge. Count together how many moves each has.
together-two-for-one = Set up a double jump for them, and then play the two moves before it backwards. Ask them to find the piece that they must give away.
together-fork = Scatter a few of your pieces, and hand them a king. Ask them to put it where it could jump either of two.
together-breeches = Put two of your pieces on one diagonal, with a gap between. Let their king step into the gap, and see whether you can save both.
together-trap = Put one of your kings on the edge. Ask them to place one king so that it can jump yours wherever it goes.
together-three-for-two = Copy a “three for two” board from the trail. Have them play both sides slowly, and count the pieces that each has taken.
together-in-and-out = Make one of your pieces jump onto the crowning row, with another jump waiting. Ask why it must stop, and whose turn it is now.
together-seeing-shots = Play a game in which you say “Careful!” whenever you could give one piece and take two. They try to find it before they move.
together-two-kings = Give them two kings against your one. Count the turns until they catch it, and then try to beat that count.
together-double-corner = Hide one king in a double corner, and shuffle between its two squares. Let their two kings work out how to drive it out.
together-trading = Start with five pieces against their six. Their task is to swap one for one until you have none.
together-three-against-two = Give them three kings against your two. Their task is to swap one for one, and then catch the last.
together-holding-a-draw = Play with one king each. Chase theirs for ten turns, and let them find the corner where it can’t be caught.
together-openings = Play only the first five moves each. Look together at who has the middle and who has kept the back row, and then start again.
together-play = Play a whole game, and swap sides halfway. Ask them to tell you your best move.
together-whole-game = A whole game
together-all = More to do together
together-for = For { $name }: { $title }
together-lead = Those that suit { $name } just now come first. In each diagram the child has the blue pieces.
