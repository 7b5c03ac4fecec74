## Portraits, which stand in for names

portrait-name =
    { $who ->
        [grandma] Grandma
        [grandpa] Grandpa
       *[other] Friend
    }
online-game-with = Game with { $who }
portrait-grandma-bun = Grandma with a bun
portrait-grandma-curls = Grandma with curls
portrait-grandma-bob = Grandma with short hair
portrait-grandpa-beard = Grandpa with a beard
portrait-grandpa-cap = Grandpa with a cap
portrait-grandpa-turban = Grandpa with a turban
portrait-woman-scarf = Woman with a headscarf
portrait-woman-waves = Woman with long hair
portrait-man-glasses = Man with glasses
portrait-girl-braids = Girl with braids
portrait-boy-freckles = Boy with freckles
portrait-prompt = Pick your picture. Your friend will see it with your next move.

## Kind pictures

kindness = Picture
kindness-prompt = Pick a picture to send with your move!
label-kind-wave = Hello
label-kind-wow = Wow
label-kind-heart = Love
label-kind-bravo = Well played
label-kind-hug = A hug
label-kind-none = No picture
kindness-chosen-wave = A wave will go with your move.
kindness-chosen-wow = A big wow will go with your move.
kindness-chosen-heart = A heart will go with your move.
kindness-chosen-bravo = A thumbs up will go with your move.
kindness-chosen-hug = A hug will go with your move.
received-kind-wave = Your friend waves hello!
received-kind-wow = Your friend says wow!
received-kind-heart = Your friend sends you a heart!
received-kind-bravo = Your friend says well played!
received-kind-hug = Your friend sends you a hug!
setting-kind = Kind pictures
kind-on = On
kind-off = Off

## Sending a move by link

lobby-by-link = By link
lobby-by-link-detail = Take turns by message
lobby-to-send = Ready to send
link-send = Send
link-send-again = Send again
link-paste = Paste
link-ready = Your move is ready. Tap Send!
link-tell = Tap Send to tell your friend.
link-ask-rematch = Tap Send to ask for another game.
link-waiting = It’s your friend’s turn. Their move will come as a link.
link-no-undo = You can take a move back until you send it.
link-message = Checkers with me! Tap the link to see our board: { $link }
link-prompt = The whole game is in this link. Send it to your friend.
game-link = The game’s link
link-put-away-text = If your friend sends a link to this game, it will come back.
notice-local-link = Your friend must paste these links into Crownhop. Start with --site to send links that open anywhere.

## Opening a game’s link

link-welcome = Someone would like to play checkers with you!
link-how = You make a move, and send a link back.
link-pick = First, tap a picture to be you.
link-mine = I sent this link
link-which-seat = That link was made on another device. Which player are you?
link-own = That link is your own, for your friend to open.
link-again = You have opened that link before.
link-old = That link is an old one. Here is the game now.
link-caught-up = The game has gone on since you were here.
link-from-now = This game goes by link now.
versions = Two ways
versions-prompt = One move got two different answers. Pick a board to play on. We’ll keep the other.
versions-this = This game
versions-other = The other way
versions-turns =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
notice-short-link = That link is cut short, so nothing has changed. Copy all of it and paste it under Friend, or ask for it again.
notice-altered-link = That link was changed on its way, so it can’t be opened. Your games are safe. Ask your friend to send it again.
notice-newer-link = That link is from a newer Crownhop. Update this one, then open the link again.
notice-no-site = This copy of Crownhop can’t play by link. Open the link in a web browser.

## From a browser’s tab into the app

to-app = To the app
notice-to-app = You can play right here. If you have the Crownhop app, tap “To the app” to take the game there.
notice-app-first = Is Crownhop on your home screen? Tap “To the app” before you join, or your seat will stay in this browser.
to-app-prompt = Links open in the browser. Here is how to take this one into the app.
to-app-copied = It’s copied. Now open the app.
steps-to-app-1 = 1. Tap Copy.
steps-to-app-2 = 2. Open Crownhop from the home screen.
steps-to-app-3 = 3. Tap “{ friend }”, and then “{ lobby-paste }”.

## Links for a game on a relay

online-more = More
online-nudge = Nudge
online-nudge-message = Our game of checkers is waiting for you! { $link }
online-not-copied = This browser won’t share or copy the link.
other-device = Another device
seat-link-prompt = Open this link on your other device. Keep it to yourself, since whoever has it can play as you.
seat-link-message = My own seat in a game of checkers: { $link }
welcome-seat = Here is your game from your other device. Tap Join!
welcome-whose = A game of checkers has come by link. Who is it for? Tap your animal!
link-go-on = Go on by link
link-go-on-title = Go on by link?
link-go-on-text = From now on, you and your friend will send each move in a message.
link-go-on-keep = Keep waiting
sorry-deleted = The server keeps a game for only 30 days with no move. Yours is safe here, and can go on by link!
sorry-put-away-title = You put this game away
sorry-put-away = This was your game, and it has been put away. A new invite will start another!

## On the home screen

home-your-turn = It’s your turn in your friend’s game! Tap their picture.
home-to-send = Your friend is waiting for your link. Tap their picture!
