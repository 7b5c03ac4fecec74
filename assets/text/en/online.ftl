## Online games, as cards

lobby-prompt = Play checkers with someone far away. All you need is a link!
lobby-invite = Invite
lobby-invite-detail = Play online
lobby-paste = Paste a link
lobby-paste-detail = From a friend
lobby-games = Your games far away
lobby-connecting = Connecting…
lobby-invited = Nobody has joined yet
lobby-your-turn = Your turn!
lobby-their-turn = Your friend’s turn
lobby-asked = Your friend has a question
lobby-over = Finished
lobby-left = Your friend has left
lobby-unsent = Sending…
lobby-expired = Expired
online-game =
    { $mascot ->
       *[kite] Kite game
        [boat] Boat game
        [rocket] Rocket game
        [train] Train game
        [drum] Drum game
        [apple] Apple game
        [flower] Flower game
        [umbrella] Umbrella game
    }

## Inviting

invite-title = Invite a friend
invite-which-board = Pick your picture, and then a board. You will play Blue.
invite-board-detail =
    { $board ->
       *[mini] 6 × 6, a short game
        [classic] 8 × 8, the full game
    }
waiting-creating = Making your invite…
waiting-joining = Finding your seat…
waiting-send = Send this link to one friend.
waiting-copied = It’s copied. Paste it in a message.
waiting-not-copied = This browser won’t copy the link. Press and hold it below, and copy it from there.
waiting-for-friend = Waiting for your friend to join…
waiting-picture = A friend with an hourglass
waiting-share = Share
waiting-copy = Copy
waiting-show = Show the link
waiting-code = A QR code of the link
waiting-scan = The game starts when your friend joins, in the app or in any browser. A friend nearby can scan the code.
waiting-local = This link works on this computer only. Open it in another browser, or in a private window.
waiting-message = Come and play checkers with me! { $link }
waiting-cancel = Cancel the invite
waiting-cancel-title = Cancel this invite?
waiting-cancel-text = Its link will stop working.
waiting-keep = Keep waiting

## Joining

welcome-title = You’re invited!
welcome-opening = Opening the invite…
welcome-prompt = A friend would like to play checkers with you. Pick your picture. Tap Join!
welcome-who = A friend would like to play checkers. Who is joining? Tap your animal!
welcome-join = Join
welcome-board =
    { $board ->
       *[mini] You play Coral on the small board.
        [classic] You play Coral on the big board.
    }
welcome-head-start-yours =
    { $count ->
        [one] Your friend starts with one piece fewer.
       *[other] Your friend starts with { $count } pieces fewer.
    }
welcome-head-start-theirs =
    { $count ->
        [one] You start with one piece fewer.
       *[other] You start with { $count } pieces fewer.
    }

## When a link leads nowhere

notice-no-link = There is no invite or game in that. Copy your friend’s whole link, then try again.
notice-mangled-link = That invite link is cut short or damaged. Ask your friend to send it again.
sorry-home = Home
sorry-full-title = This game has begun
sorry-full = Two people are playing this one. Are you one of them? Open the game where you play it, and tap the three dots to bring it here.
sorry-expired-title = This game is gone
sorry-expired = This game was cancelled, or has had no move for 30 days. A new invite will start another!
sorry-elsewhere-title = Open it in a browser
sorry-elsewhere = This invite is for another Crownhop server. Open its link in a web browser to play.

## When the relay can’t be reached. The game keeps trying.

failure-offline = No connection just now. Nothing is lost, and we’ll keep trying.
failure-busy = The server is busy. Nothing is lost, and we’ll keep trying.
failure-too-many-games = Lots of games were just started here. Yours will be ready soon.
failure-outdated = Crownhop needs an update to play online. Your games are safe.
failure-garbled = The server’s answer made no sense. We’ll keep trying.
failure-contradicted = The server has lost track of this game. It’s safe here, and we’ll keep trying.

## At the board

online-seat-friend = Friend
online-seat-away = Away
online-seat-left = Gone
online-seat-offline = Offline
online-they-start = You are { colour }. Your friend goes first.
online-their-turn = Your friend is thinking…
online-sending = Sending your move…
online-gone-back = The game has gone back a little. Play on from here!
online-not-yet = It’s your friend’s turn. You’re next!
online-friend-moving = Your friend is moving.
online-away = Your friend is away. The game will wait for them.
online-won = You win!
online-good-game = Good game! Another go?
online-they-resigned = Your friend gave up.
online-they-left = Your friend has left this game.
online-done = Done
online-you-resigned = You gave this one up.

online-resign = Give up
online-resign-title = Give up this game?
online-resign-text = Your friend will win. To take a break, just leave: the game will wait.
online-resign-keep = Keep playing
online-put-away = Put it away
online-put-away-title = Put this game away?
online-put-away-text = Your friend will see that you have left. To play again, you will need a new invite.
online-put-away-keep = Keep it
online-fork-title = This game has changed
online-fork-text = Your friend’s board has gone another way. If you play on from there, your last moves will go.
online-fork-follow = Play on
online-fork-wait = Not now

online-yes = Yes
online-no = No
online-withdraw = Never mind
online-undo-asked = Asking your friend to let you take it back…
online-undo-title = Allow an undo?
online-undo-text = Your friend would like to take back their last move.
online-undo-granted = Your friend said yes. Try another move!
online-undo-crossed = Your friend has moved. Take your turn, or tap Undo to ask again.
online-undo-declined = Your friend would like to leave it as it is.
online-rematch-asked = Asking your friend for another game…
online-rematch-title = Play again?
online-rematch-text = Your friend would like another game. You’ll swap colours.
online-rematch-declined = Your friend has had enough for now. Good game!
