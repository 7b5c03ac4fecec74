## A child's finished games

my-games = My games
my-games-prompt = Here are the games you have finished. Tap one to see it again.
my-games-empty = When you finish a game, it will be here. Let’s play one!
my-games-play = Play
my-games-newer = Newer games
my-games-older = Older games
my-games-hearts = Only games with a heart
my-games-friend = A friend
my-games-online = A friend online
my-games-kept = kept
kept-won = You won
kept-lost = You lost
kept-drawn = A draw
kept-colour-won =
    { $colour ->
       *[blue] Blue won
        [coral] Coral won
    }
kept-resigned =
    { $colour ->
       *[blue] Blue gave this game up.
        [coral] Coral gave this game up.
    }
kept-watch = Watch
kept-keep = Keep
kept-now-kept = This game has a heart. It will always be here.
kept-now-loose = This game has no heart now.
kept-no-room = Every heart is in use. Take one off another game first.

## Stepping through a game

replay-position = Here is the position. Tap the green arrow to play from it.
play-on = Play from here
play-on-prompt = Who will you play from here? This game is just for fun.
play-on-own-side = You keep your own side.
play-on-side =
    { $colour ->
       *[blue] You take Blue’s side.
        [coral] You take Coral’s side.
    }
play-on-over = The game is over here. Step back, and then play on.
analysis = Who stands better
analysis-waiting = Weighing it up…
analysis-level = The game is about level.
analysis-little =
    { $person ->
        [you] You stand a little better.
       *[other] { $who } stands a little better.
    }
analysis-clear =
    { $person ->
        [you] You stand much better.
       *[other] { $who } stands much better.
    }
analysis-winning =
    { $person ->
        [you] You are winning.
       *[other] { $who } is winning.
    }
analysis-choice = The arrow is the engine’s choice.

## Games in files, for grown-ups

corner-export-pdn = Export games
corner-open-pdn = Open a PDN file
corner-paste-fen = Paste a position
pdn-exported = Games exported
pdn-exported-text =
    { $count ->
        [one] One game
       *[other] { $count } games
    } went into { $file }, if you chose a place to keep it. Other checkers programs can open that file.
pdn-house-rule = Games with optional jumping were left out, since other programs don’t have that rule.
pdn-no-games = No games yet
pdn-no-games-text = Games can be exported once they have been finished by the real rules.
pdn-unopened = Nothing was opened
pdn-failed = That file could not be read.
pdn-too-large = That file is larger than { $megabytes } MB, which is the most that can be opened.
pdn-too-many = That file has more than { $count } games, which is the most that can be opened.
pdn-empty = There is no game or position in that. It should be PDN, or a FEN such as B:W18,K22:B9,14.
pdn-title = Games in the file
pdn-reading = Reading…
pdn-count =
    { $count ->
        [one] There is one game.
       *[other] There are { $count } games.
    }
pdn-flawed-count =
    { $count ->
        [one] One can’t be opened.
       *[other] { $count } can’t be opened.
    }
pdn-only-flawed = Only the games that can’t be opened
pdn-earlier = Earlier games
pdn-later = Later games
pdn-go-to = Go to game
pdn-players = { $black } – { $white }
pdn-unknown = ?
pdn-game = Game { $number }
pdn-detail = { $first } · { $second }
pdn-flawed = Game { $number } can’t be opened
pdn-other-kind =
    Game { $number } is { $kind ->
        [20] international draughts
        [22] Italian draughts
        [23] pool checkers
        [24] Spanish draughts
        [25] Russian draughts
        [26] Brazilian draughts
        [27] Canadian draughts
        [28] Portuguese draughts
        [29] Czech draughts
        [30] Turkish draughts
        [31] Thai draughts
        [40] Frisian draughts
       *[other] another kind of draughts
    }, which has other rules.
pdn-set-up = Game { $number } starts from a position that can’t be read: { $cause }.
fen-malformed = a FEN is the turn and each side’s pieces, like B:W18,K22:B9,14
fen-no-such-square = “{ $text }” is not a square of this board
fen-occupied = square { $square } holds two pieces
fen-uncrowned = the piece on square { $square } must be a king
fen-too-many = a side has at most { $count } pieces on this board
pdn-too-long = Game { $number } has more than { $count } turns.
pdn-ambiguous = Game { $number }, move { $move }: { $text } is ambiguous. It could be { $one } or { $other }.
pdn-must-jump = Game { $number }, move { $move }: { $text } is illegal, since a jump is due.
pdn-unfinished = Game { $number }, move { $move }: { $text } is illegal, since the jump must go on.
pdn-illegal = Game { $number }, move { $move }: { $text } is illegal.
pdn-unreadable = Game { $number }, move { $move }: “{ $text }” may be a move, but can’t be read as one.
pdn-unclosed = Game { $number }, move { $move }: the bracket that begins “{ $text }” is never closed.
pdn-set-up-again = Game { $number }, move { $move }: another position is set up in the middle of the game.
