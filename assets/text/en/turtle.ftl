### Turtle is calm and kind, is never in a hurry, and thinks a good deal about the pond.
### `cue.rs` says what is true of the board when each line is said.

## Meeting

turtle-hello-1 = Hello, dear. No hurry at all.
turtle-hello-2 = Oh, a visitor. Do sit down.

## The child’s move

turtle-your-jump-1 = Oh my. There goes one of mine.
turtle-your-jump-2 = A tidy jump, my dear.
turtle-your-jump-3 = You got one. I saw it go by.
turtle-your-chain-1 = Goodness, what a lot of hopping!
turtle-your-chain-2 = So many jumps! I need a sit-down.
turtle-your-king-1 = A king! What a long walk that was.
turtle-your-king-2 = Step by step, and now a crown.
turtle-your-trap-1 = Give a little, get a lot. Well!
turtle-your-trap-2 = Oh, my shell! That was a trap.
turtle-dodge-1 = There was a trap. You went round.
turtle-dodge-2 = Careful feet. You missed a trap.
turtle-escape-1 = Safe again, like me in my shell.
turtle-escape-2 = You looked after your piece. Good.

## Its own move

turtle-my-jump-1 = One small hop for a turtle.
turtle-my-jump-2 = Over I go. Oh, my knees.
turtle-my-jump-3 = A jump! I don’t do many of those.
turtle-my-chain-1 = Hop and hop. I’m quite puffed.
turtle-my-chain-2 = Dear me, I was almost quick!
turtle-my-king-1 = A king at last. Slow and steady.
turtle-my-king-2 = I got there in the end. A crown!
turtle-my-trap-1 = I gave a little, and got more.
turtle-my-trap-2 = An old pond trick, that one.

## Between moves

turtle-behind-1 = You have more pieces than I do.
turtle-behind-2 = My side has grown rather small.
turtle-chat-1 = I like a game after my lettuce.
turtle-chat-2 = Look first, then step. That’s me.
turtle-chat-3 = It’s nearly as nice as the pond.
turtle-chat-4 = Let me just wipe my spectacles.
turtle-chat-5 = My granny showed me this game.
turtle-chat-6 = Good company makes a good game.
turtle-undo-1 = Of course, dear. Have another look.
turtle-undo-2 = Back we go. There’s plenty of time.
turtle-long-think-1 = Take your time. I always do.
turtle-long-think-2 = A good long think. How lovely.

## Endings

turtle-won-1 = Thank you for the game, dear.
turtle-won-2 = You kept going. I like that.
turtle-won-3 = A nice long stroll, that was.
turtle-offer-1 = Let’s take a smaller step, dear.
turtle-offer-2 = I know a gentler path we can take.
turtle-star-1 = Here, dear. My star is yours.
turtle-star-2 = I kept my star warm for you.
turtle-beaten-1 = Well played, my dear. Well played.
turtle-beaten-2 = You won! I shall tell the ducks.
turtle-draw-1 = A draw. We got there together.
turtle-draw-2 = Even, like a still pond.

## Meeting in a mood

turtle-sleepy-1 = Pardon me. I’m a sleepy Turtle today.
turtle-dreamy-1 = I’m watching the clouds go by.
turtle-hungry-1 = Is it lunch yet? I smell melon.
turtle-playful-1 = I feel ninety years young today!
turtle-humming-1 = Listen, dear. I have a slow song.

## Hosting a land

turtle-solved-1 = Oh, nicely done, dear.
turtle-solved-2 = Well, bless my shell!
turtle-solved-3 = That was worth waiting for.
turtle-stuck-1 = Oh my. I’m quite stuck.
turtle-stop-1 = All done. I could almost dance!
turtle-stop-2 = A ribbon for you, my dear.
turtle-stop-3 = Lovely. Shall we stroll on?
turtle-woods-begins = The green jewel rolled in here, dear. Tiptoe with me, and look before you hop.
turtle-woods-ends = As green as my best lettuce!
turtle-cove-begins = The blue jewel fell in the sea. Fishing it out will take a trick or two.
turtle-cove-ends = Bless you, whale! And thank you.
turtle-finale = I even hurried, just for you.
