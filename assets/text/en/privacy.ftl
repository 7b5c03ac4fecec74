## The privacy policy. `docs/privacy.md` has the same words.

privacy-short = In short
privacy-short-text =
    Crownhop has no ads, accounts, purchases, analytics or tracking. It never asks for a name, and there is nowhere to
    type one. Everything but online play works with no network, and then Crownhop sends nothing anywhere.

privacy-device = On this device
privacy-device-text =
    Crownhop keeps each player’s animal, settings, stars, lessons, puzzles and games on the device. If the device’s own
    backup or its move to a new device is switched on, that may include them. On Android, they go into a cloud backup
    only if it is end-to-end encrypted.

privacy-voice = The voice
privacy-voice-text =
    Prompts are spoken from recordings or by a voice on the device. Crownhop doesn’t use the microphone, the camera, contacts or
    location, and reads the clipboard only when someone taps Paste.

privacy-link = Games by link
privacy-link-text =
    A game’s link holds its rules and moves, the portraits, any kind picture, and a random number for that game alone.
    Portraits and kind pictures are drawings from a fixed set. A grown-up sends the link with a messenger of their
    choice, which may keep it. Browsers don’t send that part of a link to the site, unless a mail filter has
    rewritten it, or the site is a relay’s page with online games only.

privacy-online = Online games
privacy-online-text =
    A grown-up makes an invite link, and only someone who has that link can join. There is no chat, and no way to meet a
    stranger. The game goes through a relay, which stores its board and rules, its moves and other actions such as
    resigning, the two portraits, the last kind picture, when it last changed, and fingerprints of the random tokens
    that open it. The tokens belong to that one game, and say nothing about a person or a device. The relay deletes a
    game 30 days after its last move. Whoever has a link for Another device can play as you.

privacy-relay = Internet addresses
privacy-relay-text =
    Like any server, the relay sees the internet address that a request comes from. It doesn’t log or store it. To stop
    abuse, it counts requests under a scrambled form of the address, in memory only, for about an hour after the last
    one.

privacy-browser = In a web browser
privacy-browser-text =
    The web app runs in your browser, and keeps its progress and its own files in the browser’s storage. The site that
    it comes from sees your internet address when it sends those files or looks for an update, as any site does. A relay
    that doesn’t offer the web app has a page with online games only, which run on the relay. That relay hears your taps
    and your clock’s time zone offset, and holds your settings and games in memory until about ten minutes after you
    close the page. Between visits your settings and games stay in your browser’s storage, with a random number that
    ties your tabs together. No cookies are set.

privacy-files = Progress files
privacy-files-text =
    A grown-up can save every player’s progress to a file, which goes only where they put it. It holds the tokens of
    online games, so whoever has the file can move in those games. Keep it private. A file of games for other checkers
    programs holds only moves, dates, results and the animals who played.

privacy-deleting = Deleting
privacy-deleting-text =
    Delete a player’s profile in the grown-ups’ corner. It can be brought back for seven days, and is erased the next time
    that Crownhop runs after that, or at once if you choose. Erasing reaches every spare copy that Crownhop keeps, but not a
    file that you exported or the device’s own backup. To delete everything, remove the app, or in a web browser clear the
    site’s data. Online games leave the relay by themselves, as above.

# Over the publisher’s contact, in a build that was given one.
privacy-contact = Contact
