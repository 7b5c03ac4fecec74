## What the page says by itself, while no game is running. These take no arguments.

page-description = Checkers for children and their families, with friendly opponents, lessons and puzzles.
page-too-old =
    This browser is too old for Crownhop. It needs iOS or iPadOS 16.5, Chrome 111 or Firefox 119, or anything newer.
page-not-loaded = Crownhop didn’t finish loading. Check the connection, and tap to try again.
page-elsewhere = Crownhop is open in another tab. Tap to play here instead.
page-broken = Something has gone wrong in Crownhop. What was saved is still safe. Tap to try again.

## The first words that a browser lets a new player hear

welcome = Hello! Welcome to Crownhop.

## Notices, for grown-ups

notice-search-waits = Part of Crownhop is still on its way. The game will go on as soon as it arrives.
notice-storage-blocked = This browser won’t let Crownhop save, so progress lasts only while this page is open.
notice-seat-not-saved = This game can’t be saved just now. Keep this page open, or you may lose your seat.
notice-paste-refused = Crownhop wasn’t allowed to paste. Try again and allow it, or paste with the keyboard.
notice-safari-forgets = Grown-ups: Safari erases stars after 7 days without a visit. Tap Install to keep them.

## Whether the game works offline

offline-downloading = Crownhop is still downloading. Stay online for a moment.
offline-ready = Crownhop is ready to play with no internet.
offline-incomplete = The download was cut short. It goes on when you are back online.
offline-full = This device has no room for all of Crownhop. Free some space to play with no internet.
offline-blocked = This browser blocks storage. Allow this site’s data to keep progress and to play with no internet.
offline-unavailable = Here Crownhop needs the internet. Offline play needs an https address and a window that isn’t private.
offline-voices-ready = { $language }: the voices are ready.
offline-voices-lacking = { $language }: the voices aren’t all here yet.

## Installing

install = Install
install-title = Keep Crownhop
install-prompt = Ask a grown-up to help with this.
install-apple-touch-1 = 1. Tap the browser’s Share button. It may be under the three dots.
install-apple-touch-2 = 2. Choose “Add to Home Screen”, further down the list.
install-apple-touch-3 = 3. Open Crownhop from the home screen, once, while you are online.
install-apple-desktop-1 = 1. Click Safari’s Share button.
install-apple-desktop-2 = 2. Choose “Add to Dock”.
install-apple-desktop-3 = 3. Open Crownhop from the Dock, once, while you are online.
install-android-1 = 1. Open the browser’s menu.
install-android-2 = 2. Choose “Add to Home screen” or “Install app”.
install-android-3 = 3. Open Crownhop from the home screen.
install-chromium-1 = 1. Click the small screen with an arrow, in the address bar.
install-chromium-2 = 2. Choose “Install”.
install-chromium-3 = 3. Open Crownhop like any other app.
install-safari = Why now?
install-safari-text =
    Safari erases what a site has saved after 7 days without a visit. It leaves an installed app alone.
install-moving = Already won some stars?
install-moving-text =
    The installed app starts afresh. To bring progress along, save it to a file in the grown-ups’ corner here, and open
    that file in the app’s corner.
