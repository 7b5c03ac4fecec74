settings = Settings
settings-lead = Tap a picture to choose it, and I’ll say what it does.
head-start-lead = Who is the stronger player? They can start with fewer pieces.
setting-is = { $setting }: { $choice }.
setting-grown-ups-spoken = The last one is for grown-ups.

setting-size = Board
size-mini = Mini
size-classic = Classic

setting-starts = Who starts
starts-blue = Blue
starts-coral = Coral

setting-sound = Sounds
sound-on = On
sound-off = Off

setting-music = Music
music-on = On
music-off = Off

setting-voice = Voice
voice-on = On
voice-off = Off

setting-speech = Who speaks
speech-game = The game
speech-device = The device

setting-warning = Warnings
warning-on = Always
warning-robo = With Robo
warning-off = Never

setting-second-try = Second tries
second-try-on = Always
second-try-first = First lands
second-try-off = Never

setting-jumps = Jumping, for two players
setting-jumps-help = A house rule for everyone’s next game on this device. Optional jumping has no hints. Characters, lessons, puzzles and online games keep the real rule.
jumps-compulsory = Must jump
jumps-optional = May jump

setting-draw = Draw rule
draw-standard = Standard
draw-short = Short

setting-speed = Speed
speed-slow = Slow
speed-steady = Steady
speed-fast = Fast

setting-limit = Time each day
limit-off = No limit
limit-10 = 10 minutes
limit-20 = 20 minutes
limit-30 = 30 minutes

setting-numbers = Square numbers
numbers-on = On
numbers-off = Off

setting-stronger = Who has fewer pieces
stronger-nobody = Nobody

setting-fewer = How many fewer
fewer-1 = One
fewer-2 = Two
fewer-3 = Three

setting-help =
    { $setting ->
       *[size] Mini has 6 pieces a side. Classic has 12.
        [starts] You are Blue. Choose Coral to go second in your next game.
        [sound] Soft sounds for steps, jumps and stars.
        [music] Tunes for the map, and for when you win.
        [voice] Says each prompt aloud.
        [speech] The game’s own voices are synthetic. The device’s voice speaks whatever they have not recorded.
        [warning] Marks your pieces that can be jumped.
        [second-try] When a move gives a piece away, the character offers another try. First lands: from the first stop on the trail until the second land is finished.
        [draw] Standard: 40 turns each with no jump and only kings moving. Short: 40 turns in all with no jump and no new king.
        [speed] How quickly the pieces move.
        [limit] When it is used up, the game or stop in hand can be finished, and a character says goodnight. No countdown is shown.
        [numbers] Shows each square’s number, as in a book.
        [kind] A wave or a heart can go with a move to a friend far away.
        [stronger] The stronger player can begin the next game with fewer pieces.
        [fewer] They come off the front row.
    }
