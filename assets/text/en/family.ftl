## Profiles

animal-name =
    { $animal ->
       *[rabbit] Rabbit
        [frog] Frog
        [bear] Bear
        [cat] Cat
        [panda] Panda
        [dog] Dog
        [lion] Lion
        [mouse] Mouse
    }
chooser-prompt = Who is playing? Tap your animal!
chooser-open = { $name } is playing. Change player
animals = Pick an animal
animals-change = Which animal would you like to be?
animals-first = { $name } keeps all the progress so far.
animals-join = Who is the new player?
animals-taken = There is a new { $name } now.
animals-restore = Pick another animal for the player who is coming back.

## The shelf

shelf = My shelf
shelf-title = My shelf
shelf-prompt = Look at all you’ve done!
shelf-empty = All that you win will go here!
shelf-animal = You are { $name }. Change animal
shelf-stars =
    { $count ->
        [0] Stars
        [one] 1 star
       *[other] { $count } stars
    }
shelf-stops =
    { $count ->
        [0] { trail }
       *[other] { $count } of { $all } stops
    }
shelf-puzzles = Puzzles
shelf-solved =
    { $count ->
        [0] Puzzles solved
       *[other] { $count } solved
    }
shelf-days =
    { $count ->
        [0] Whole days
        [one] 1 whole day
       *[other] { $count } whole days
    }

## The grown-ups’ corner

setting-grown-ups = For grown-ups
setting-grown-ups-help = Progress, more players, rules and privacy.
setting-small-print-help = What Crownhop keeps, and what it is made with.
corner = Grown-ups’ corner
corner-prompt = Tap an animal to see what that child has been practising.
corner-where = Where
corner-shaky = Still shaky
corner-at = { $land }: { $stop }
corner-at-end = The end of the trail
corner-nothing-shaky = Nothing
corner-shaky-more = { $count } more
corner-teaching = Teach and play together
corner-together = On a real board
corner-print = Print
corner-links = Send a link
corner-advanced = Advanced
corner-advanced-rules = Draw rule, and who speaks
corner-deleted = Deleted
# A no-break space keeps each number with its noun.
corner-summary =
    { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }, { $lessons ->
        [one] 1 stop
       *[other] { $lessons } stops
    }
corner-add = Add a player
corner-more = Settings and more
corner-rules = Rules and coach
corner-export = Export progress
corner-import = Import progress
corner-privacy = Privacy policy
corner-licences = Licences
corner-ok = OK
notice-corner-locked = The grown-ups’ corner locked itself while the file was being chosen. Please try again.
house-rules-whose = Whose settings
house-rules-whose-help = Each player has their own.
# A licence is shown as it was written.
verbatim = { $text }

## What a child has been practising

report-title = { $name }’s progress
report-list = { $first } · { $second }
report-place =
    In { $land }, with { $count } of { $all } stops finished. { $way ->
       *[on] The next is “{ $next }”.
        [back] The next is “{ $next }”, which the balloon flew over.
    }
report-land = { $land }, { $count } of { $all }: { $list }
report-trail-done = All { $all } stops are finished.
report-ideas = Ideas
report-sure = Sure: { $list }
report-shaky = Still shaky: { $list }
report-ideas-help = An idea is sure when most of its recent practice puzzles, or else its latest stop, went right at the first try, with no hint.
report-no-ideas = These will show once some stops have been finished.
report-together = Together, on a real board
report-games = Games
report-finished =
    { $count ->
        [0] No game finished yet.
        [one] 1 game finished.
       *[other] { $count } games finished.
    }
report-against =
    { $who }: { $count ->
        [one] 1 game
       *[other] { $count } games
    }, { $stars ->
        [mini] and a star on Mini.
        [classic] and a star on Classic.
        [both] and a star on both boards.
       *[none] and no star yet.
    }
report-in-mood =
    { $count ->
        [one] { $who }: 1 game.
       *[other] { $who }: { $count } games.
    }
report-friend =
    { $count ->
        [one] Two players on one device: 1 game.
       *[other] Two players on one device: { $count } games.
    }
report-online =
    { $count ->
        [one] Online: 1 game.
       *[other] Online: { $count } games.
    }
report-under-way =
    { $count ->
        [one] 1 online game is still being played.
       *[other] { $count } online games are still being played.
    }
report-puzzles =
    { $count ->
        [0] None solved yet.
       *[other] { $count } solved.
    } { $days ->
        [0] They practise looking ahead, and there are five new ones each day.
        [one] On 1 day, all five.
       *[other] On { $days } days, all five.
    }
report-next = Try next
report-try-lesson = The lesson “{ $name }”. Afterwards, ask them to show you how it works.
report-try-game = A game with { $who }. Before a move, ask: “What could Coral do next?”
report-try-you = A game with you. You may want a head start!

## Deleting a profile

delete-profile = Delete { $name }’s profile
delete-keep = Keep { $name }
delete-first = Delete
delete-first-title = Delete { $name }’s profile?
delete-first-text = Their stars, stops, puzzles and games will all go. A game with a brother or sister stays on the other child’s shelf.
delete-second = Yes, delete
delete-second-title = Are you quite sure?
delete-second-text = For seven days, the grown-ups’ corner can bring this player back. Then the profile is erased, and its online games end.
restore-profile = Bring { $name } back
restore-days =
    { $count ->
        [0] Last day
        [one] 1 more day
       *[other] { $count } more days
    }
restore-no-room = All eight animals are taken. Delete another profile, and then try again.
erase-profile = Erase { $name } now
erase-title = Erase { $name } for good?
erase-text = Every spare copy on this device goes too. Their online games end, for friends and on other devices as well.
erase-not-yet = Not yet
erase = Erase

## Saving and opening a file

export-done = Progress is ready to keep
export-text =
    { $count ->
        [one] The file { $file } holds { $name }’s progress.
       *[other] The file { $file } holds the progress of { $count } players.
    } Unless you cancelled, it is in your downloads or the folder that you chose.
export-private = It also holds the keys to online games. Anyone who has the file can move in those games, so keep it private.
import-done = Progress added
import-partly-done = Some progress added
import-added = { $name } is here.
import-updated = { $name } is up to date.
import-gained = { $name } has gained progress.
import-left-game = { $name }’s game with { $who } on { $board } was left out, as a different one is under way here.
import-a-friend = a friend
import-left-online = { $name }’s online “{ $game }” was left out, as this device has its own copy.
import-left-settings = { $name } keeps this device’s settings.
import-left-more =
    { $count ->
        [one] One more was left out.
       *[other] { $count } more were left out.
    }
import-keep-file = Keep the file, to import it again once the game here is over.
import-renamed = The file’s { $was } is { $name } here, as { $was } was taken.
import-unchanged = Nothing has changed
import-nothing-new = All the progress in that file is already on this device.
import-damaged = That file is damaged, or isn’t Crownhop progress. Save it again on the other device, and open the new one.
import-too-large = That file is too large to add. Check that it’s the one that Crownhop saved, with a name like crownhop-2027-03-14.json.
import-too-much = That file and this device have more games between them than one device can hold.
import-newer = That file is from a newer Crownhop. Update this one, and then try again.
import-no-room =
    { $needed ->
        [one] That file has 1 player to add,
       *[other] That file has { $needed } players to add,
    } { $room ->
        [0] and this device is full.
       *[other] and this device has room for { $room }.
    } Delete a profile here, and then try again.
import-failed = The device couldn’t read or write that file. Try again, or choose another folder.
