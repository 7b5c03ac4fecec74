### Robo is a brand-new robot, to whom everything is a wonder. It rushes in, and beeps.
### `cue.rs` says what is true of the board when each line is said.

## Meeting

robo-hello-1 = Beep boop! Hello, new friend!
robo-hello-2 = Switching on. Ready to play!

## The child’s move

robo-your-jump-1 = Error! Where did my piece go?
robo-your-jump-2 = Crash! You got one.
robo-your-jump-3 = You hopped right over my head!
robo-your-chain-1 = Hop, hop! My head is spinning!
robo-your-chain-2 = Overload! Too many jumps to count!
robo-your-king-1 = A king! Ooh, so shiny!
robo-your-king-2 = Lights on! You made a king!
robo-your-trap-1 = You gave some and took more. Wow!
robo-your-trap-2 = A trap! And I rolled right in.
robo-dodge-1 = Beep! You missed a hidden trap!
robo-dodge-2 = A trap was there, and you went by!
robo-escape-1 = Zoom! Your piece is safe again.
robo-escape-2 = Safety check: your piece is safe!

## Its own move

robo-my-jump-1 = Boing! I did a jump!
robo-my-jump-2 = Up, over, down. Beep!
robo-my-jump-3 = My springs work! I got one.
robo-my-chain-1 = Boing, boing! Was that me?
robo-my-chain-2 = Whee! I could not stop jumping!
robo-my-king-1 = A crown! Does it go on my head?
robo-my-king-2 = Beep! I have a king. What fun!
robo-my-trap-1 = I gave some and got more. Wow!
robo-my-trap-2 = Was that a trap? I did a trap!

## Between moves

robo-behind-1 = Counting… You have more than me!
robo-behind-2 = My team is the small one now.
robo-chat-1 = This game makes my lights blink.
robo-chat-2 = I oiled my elbows just for this.
robo-chat-3 = I like the clicky sound. Click!
robo-chat-4 = Robots love squares. So tidy!
robo-chat-5 = My antenna is tingling.
robo-chat-6 = You are my kind of human. Beep!
robo-undo-1 = Rewinding! Back, back, back.
robo-undo-2 = Back we go! I love going backwards.
robo-long-think-1 = I can wait. My battery is full!
robo-long-think-2 = Thinking is good. Tick, tick, tick.

## Endings

robo-won-1 = Beep! Good game, friend.
robo-won-2 = That was fun for all my gears!
robo-won-3 = I learn a lot when I play you.
robo-offer-1 = I know a gentler way to play.
robo-offer-2 = Idea! Let’s turn the dial down.
robo-star-1 = Beep! Here, my star is yours!
robo-star-2 = I polished my star. It’s for you!
robo-beaten-1 = You won! Happy robot dance!
robo-beaten-2 = Beep! Three cheers for you!
robo-draw-1 = Nobody won, and I had fun!
robo-draw-2 = A tie! We match, like two bolts.

## Meeting in a mood

robo-sleepy-1 = Low battery. I’m a sleepy Robo.
robo-dreamy-1 = Beep… I’m dreaming of rainbows.
robo-hungry-1 = My tummy says beep. Snack time!
robo-playful-1 = Party mode! Let’s be silly.
robo-humming-1 = Music mode! I have a tune.

## Hosting a land

robo-solved-1 = Ding, ding! You did it!
robo-solved-2 = All my lights are flashing!
robo-solved-3 = Ooh! I want to learn that.
robo-stuck-1 = Help! My wheels won’t go!
robo-stop-1 = All done! Happy robot dance!
robo-stop-2 = Beep, beep, hooray! On we roll!
robo-stop-3 = I made you a ribbon. It’s shiny!
robo-meadow-begins = Hello, I’m Robo! Let’s find it together!
robo-meadow-ends = It’s even shinier than me!
robo-finale = My heart is full of sparks!
