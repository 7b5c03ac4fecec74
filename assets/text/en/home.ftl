## Home

board-switch =
    { $size ->
       *[mini] Mini board. Switch to Classic
        [classic] Classic board. Switch to Mini
    }
board-switch-waiting = where a game is under way
home-animal = { $name }, with { $count } of the 6 jewels
strength = strength { $count } of { $all }

## Greeting a child who comes back

greeting = Hello again, { $name }!
greeting-exploring = You were exploring { land-name }.
greeting-stop = You finished a stop in { land-name }!
greeting-jewel = You brought back the jewel from { land-name }!
greeting-won = You beat { $who }!
greeting-played = You played a whole game with { character-name }.
greeting-waiting = You and { character-name } began a game.
greeting-friend = You played a game with a friend.
greeting-friend-waiting = You began a game with a friend.
greeting-puzzle = You solved a puzzle!

## Presents

present = A present
present-waiting = a present is waiting
present-open = Open the present
present-wrapped = A present for you! Tap it to look inside.
present-choose = Pick one to wear!
present-later = You can win the other later.
present-last = Here is the very last one. Try it on!
present-extras = There is more for you on your shelf, too!
present-keep = Keep it

## Dressing up

wardrobe = Dress up
wardrobe-prompt = What will you wear today?
wardrobe-empty = There are presents along the trail, with things to wear!
wardrobe-off = Off it comes!
wardrobe-not-won = That one is in a present, along the trail.
wardrobe-tickle = Tickle your animal
garment-not-won = { $name }, not won yet
garment-name =
    { $garment ->
       *[pirate-hat] Pirate hat
        [wings] Butterfly wings
        [star-glasses] Star glasses
        [cape] Hero cape
        [party-hat] Party hat
        [swim-ring] Swim ring
        [wizard-hat] Wizard hat
        [tutu] Tutu
        [moustache] Moustache
        [flower-crown] Flower crown
        [rocket] Rocket pack
        [cowboy-hat] Cowboy hat
        [scarf] Scarf
        [duck] Little duck
        [viking-helmet] Viking helmet
        [mask] Mask
        [balloon] Balloon
        [bow-tie] Bow tie
        [bobble-hat] Woolly hat
        [dragon-wings] Dragon wings
        [snorkel] Diving mask
        [armour] Armour
        [propeller-cap] Propeller cap
        [dungarees] Overalls
    }
garment-cheer =
    { $garment ->
       *[pirate-hat] Ahoy there! A pirate hat!
        [wings] Butterfly wings! Flutter, flutter!
        [star-glasses] Star glasses! Time to shine!
        [cape] A hero’s cape! Up and away!
        [party-hat] A party hat! Where is the cake?
        [swim-ring] A swim ring! Splash!
        [wizard-hat] A wizard’s hat! It’s full of magic.
        [tutu] A dancing skirt! Give us a twirl!
        [moustache] A curly moustache! It tickles!
        [flower-crown] A crown of flowers! It smells so sweet.
        [rocket] Rockets! Three, two, one, go!
        [cowboy-hat] A cowboy hat! Now, where is the horse?
        [scarf] A long scarf! Nice and warm.
        [duck] There is a duck on your head!
        [viking-helmet] A helmet with horns! Mind the door!
        [mask] A mask! Who can that be?
        [balloon] A red balloon! Hold on tight!
        [bow-tie] A bow tie! How very smart!
        [bobble-hat] A woolly hat! Let it snow!
        [dragon-wings] Dragon wings, and a tail to match!
        [snorkel] A diving mask! Hello, fish!
        [armour] Shining armour! Clank, clank!
        [propeller-cap] A propeller cap! Round and round it goes!
        [dungarees] Overalls! There is even a pocket.
    }
