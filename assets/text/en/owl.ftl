### Owl is a warm old teacher who notices everything, and says why it was good.
### `cue.rs` says what is true of the board when each line is said.

## Meeting

owl-hello-1 = Hoo, hello! I’m glad you came.
owl-hello-2 = Welcome to my branch. Shall we?

## The child’s move

owl-your-jump-1 = Hoo! You saw that jump.
owl-your-jump-2 = One for you. Sharp eyes!
owl-your-jump-3 = A clean jump. Neatly done.
owl-your-chain-1 = Hoo, hoo! You found every hop.
owl-your-chain-2 = A whole chain! My feathers shook.
owl-your-king-1 = A king! It can go backwards now.
owl-your-king-2 = You have earned that crown.
owl-your-trap-1 = You gave, then took more. Wise!
owl-your-trap-2 = A trick, and a splendid one!
owl-dodge-1 = You stepped past a trap. Hoo!
owl-dodge-2 = One way was a trap. You chose well.
owl-escape-1 = Out of danger. Well done.
owl-escape-2 = Safe again. You looked first.

## Its own move

owl-my-jump-1 = Swoop! One for me.
owl-my-jump-2 = Over I glide, soft as snow.
owl-my-jump-3 = A jump was there, so I had to.
owl-my-chain-1 = One hop opened up the next.
owl-my-chain-2 = Swoop and swoop again.
owl-my-king-1 = A king for me. Watch both ways now.
owl-my-king-2 = Hoo! I have reached your back row.
owl-my-trap-1 = That trick is in my big book.
owl-my-trap-2 = I gave first, and then took more.

## Between moves

owl-behind-1 = You have more pieces. Hoo, my!
owl-behind-2 = You are ahead. I must think hard.
owl-chat-1 = Pieces are safer with a friend.
owl-chat-2 = I ask: what will happen next?
owl-chat-3 = The middle is a fine place to be.
owl-chat-4 = I was a fluffy beginner once.
owl-chat-5 = Big eyes are good for this game.
owl-chat-6 = Every game teaches me something.
owl-undo-1 = A second look is a wise thing.
owl-undo-2 = Hoo! Let us try another path.
owl-long-think-1 = A long look is how owls do it.
owl-long-think-2 = Think on. The night is young.

## Endings

owl-won-1 = Thank you. You played to the end.
owl-won-2 = Each game grows a new feather.
owl-won-3 = A good game. We both learned.
owl-offer-1 = Let us try a lower branch first.
owl-offer-2 = Owlets learn one branch at a time.
owl-star-1 = Hoo! My star belongs to you.
owl-star-2 = Take my star. You have earned it.
owl-beaten-1 = You won. I am one proud owl!
owl-beaten-2 = Hoo, hoo, hooray! Wisely played.
owl-draw-1 = A draw. Two wise heads!
owl-draw-2 = Even at the end. Well held.

## Meeting in a mood

owl-sleepy-1 = Hoo… I was up all day. So sleepy.
owl-dreamy-1 = I’m dreaming of the moon today.
owl-hungry-1 = Hoo! It is hard to think before supper.
owl-playful-1 = Even owls like to be silly!
owl-humming-1 = I keep humming. What is that tune?

## Hosting a land

owl-solved-1 = Hoo! Just what I hoped to see.
owl-solved-2 = That goes in my big book.
owl-solved-3 = My feathers are all of a flutter!
owl-stuck-1 = Hoo! I can’t move a feather.
owl-stop-1 = All done. Up the stairs we go!
owl-stop-2 = A royal ribbon, and well earned.
owl-stop-3 = Hoo, hoo! Ring the castle bells!
owl-castle-begins = The purple jewel flew in at my window. Climb with me, and show me all you know.
owl-castle-ends = Dragon! We do not eat the jewels.
owl-finale = Three cheers for our dear friend!
