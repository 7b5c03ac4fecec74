### Fox is a cheerful show-off who loves a trick, and loves it just as much when it is yours.
### `cue.rs` says what is true of the board when each line is said.

## Meeting

fox-hello-1 = Hello! I’ve brought my best tricks.
fox-hello-2 = Whiskers ready? Let’s play!

## The child’s move

fox-your-jump-1 = Hey! You jump like a fox!
fox-your-jump-2 = Oh, you caught one of mine!
fox-your-jump-3 = There goes one of mine. Sneaky!
fox-your-chain-1 = Hop, hop! My tail is in a twist!
fox-your-chain-2 = What a chain! Teach me that one.
fox-your-king-1 = A king! Very fancy.
fox-your-king-2 = You slipped past me to a crown!
fox-your-trap-1 = You tricked a fox! I love it!
fox-your-trap-2 = Give some, take more? My own trick!
fox-dodge-1 = You went right around my trap!
fox-dodge-2 = I had a trap there. Not this time!
fox-escape-1 = Quick paws! Your piece is safe.
fox-escape-2 = So close! You saved it.

## Its own move

fox-my-jump-1 = Pounce! I got one.
fox-my-jump-2 = Watch this! Over I go.
fox-my-jump-3 = A hop, a skip, and a swish!
fox-my-chain-1 = Over and over! What a ride!
fox-my-chain-2 = One jump led to another!
fox-my-king-1 = A crown! Does it suit my ears?
fox-my-king-2 = Surprise! I have a king.
fox-my-trap-1 = Give some, take more. Try it on me!
fox-my-trap-2 = That was a trap. You can set one too!

## Between moves

fox-behind-1 = You have more pieces. Very clever!
fox-behind-2 = I’m behind! Time to get crafty.
fox-chat-1 = My whiskers are twitching.
fox-chat-2 = I never tell my plans. Well, rarely.
fox-chat-3 = I brushed my tail for this game.
fox-chat-4 = This is better than chasing leaves!
fox-chat-5 = A fox always looks both ways.
fox-chat-6 = I like playing with you. It’s true!
fox-undo-1 = A change of plan? Very foxy.
fox-undo-2 = Poof! That move never happened.
fox-long-think-1 = Are you cooking up a trick?
fox-long-think-2 = Think away. I’ll fluff my tail.

## Endings

fox-won-1 = That was fun! You kept me hopping.
fox-won-2 = Good game! Tricks take practice.
fox-won-3 = What a romp! Thank you for playing.
fox-offer-1 = Guess what? I know a gentler game.
fox-offer-2 = Every fox starts with small tricks.
fox-star-1 = Hooray! My star is all yours!
fox-star-2 = No tricks. Here, have my star!
fox-beaten-1 = You beat a fox! Well done, you!
fox-beaten-2 = You won! I tip my tail to you.
fox-draw-1 = A draw! Two foxes, then.
fox-draw-2 = All even! Let’s shake on it.

## Meeting in a mood

fox-sleepy-1 = Is it bedtime? I’m a sleepy Fox today.
fox-dreamy-1 = My head is up in the clouds today.
fox-hungry-1 = I can’t think of tricks. Only lunch!
fox-playful-1 = Catch! I’m in a silly mood today.
fox-humming-1 = Listen! I have a song in my ears.

## Hosting a land

fox-solved-1 = Ha! I wish I’d thought of that.
fox-solved-2 = Well, tickle my whiskers!
fox-solved-3 = Are you sure you’re not a fox?
fox-stuck-1 = Stuck! Even my tail can’t move.
fox-stop-1 = All done! Take a bow!
fox-stop-2 = Look what was up my sleeve. A ribbon!
fox-stop-3 = Hooray! Race you down the road!
fox-peaks-begins = A white jewel, lost in white snow? Catch my kings, and I’ll sniff it out!
fox-peaks-ends = I knew it was there. Well, nearly.
fox-dunes-begins = The orange jewel is out here somewhere. A big desert needs a big board!
fox-dunes-ends = Orange! The best colour there is.
fox-finale = That was the best trick of all!
