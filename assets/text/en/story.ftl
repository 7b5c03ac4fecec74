## The story of the trail. The hosts' own lines are in their files.

story = The story
story-skip = Skip
story-crown = Once there was a crown with six bright jewels.
story-wind = Then the wind blew them all away!
story-quest = Who will bring them home? You will!
story-arrival =
    { $land ->
       *[meadow] One fell in Clover Meadow.
        [woods] Softly, now. This is Whisper Woods.
        [cove] Splash! Here is Trickster Cove.
        [peaks] Up, up, up, to the Frosty Peaks!
        [dunes] The sun is hot on the Golden Dunes.
        [castle] At last! There stands Crown Castle.
    }
story-keeper =
    { $land ->
       *[meadow] Look! Something is tickling that sheep.
        [woods] Look! Something is stuck on the hedgehog.
        [cove] Look! The whale is going to sneeze!
        [peaks] Look! What’s under the snowman’s hat?
        [dunes] Look! That camel has one bump too many.
        [castle] Look! The little dragon has the hiccups.
    }
story-found =
    { $land ->
       *[meadow] You found the red jewel!
        [woods] You found the green jewel!
        [cove] You found the blue jewel!
        [peaks] You found the white jewel!
        [dunes] You found the orange jewel!
        [castle] You found the purple jewel!
    }
story-home =
    { $count ->
       *[1] Into the crown it goes. One is home, and five to find!
        [2] Two jewels are home, and four to find!
        [3] Three jewels are home. That’s half of them!
        [4] Four jewels are home, and only two to find!
        [5] Five jewels are home. Just one to find!
        [6] That makes six. Every jewel is home!
    }
story-shines = The crown shone so brightly that all your friends came running.
story-sorry = Even the wind came, to say sorry. But who should wear the crown?
story-crowned = You! You walked the whole trail, and you brought every jewel home.
story-the-end = And they all played checkers, happily ever after.
