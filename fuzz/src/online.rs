//! Links, and the relay's messages.

use crc::{CRC_32_ISCSI, Crc};
use crownhop_core::online::api::{Act, Create, Join, Peek, Restore, Watch};
use crownhop_core::online::{GameLink, InviteLink, Link, Room, Seat};
use crownhop_core::progress::Save;
use crownhop_core::shell::Input;
use serde_json::{from_str, from_value, json};

use crate::Driver;

const LINK: &str = "https://relay.example/join#000102030405060708090a0b0c0d0e0f";

/// Any pasted text. A link that is found can be written and found again.
pub fn link(text: &str) {
    if let Ok(Link::Invite(link)) = Link::find(text) {
        let written = InviteLink::write("https://relay.example", link.invite(), link.seat());
        let again = Link::find(&written);
        assert!(matches!(again, Ok(Link::Invite(it)) if it.invite() == link.invite()));
    }
    Driver::start(Save::default()).send(Input::LinkOpened { text: text.into() });
}

/// Games' links, a line each, opened one after another on one device. Chance would never get past
/// the checksum, so each line is tried with a true one around it too.
pub fn game_link(text: &str) {
    let mut device = Driver::start(Save::default());
    for line in text.lines() {
        for payload in [line.to_owned(), sealed(line)] {
            if let Ok(link) = payload.parse::<GameLink>() {
                assert_eq!(link.payload().parse().as_ref(), Ok(&link));
            }
            let text = format!("https://site.example/#game={payload}");
            device.send(Input::LinkOpened { text });
            let ways_on = [
                "portrait-grandma-bun",
                "seat-coral",
                "version-2",
                "yes",
                "rematch",
            ];
            if let Some(id) = ways_on.into_iter().find(|id| device.offers(id)) {
                device.tap(id);
            }
        }
    }
}

/// Written from `docs/reference/formats.md`.
fn sealed(body: &str) -> String {
    let digits = |number: u64, count: u32| -> String {
        let digit = |place| char::from_digit((number >> (5 * place) & 31) as u32, 32);
        (0..count).rev().filter_map(digit).collect()
    };
    let signed = format!("1{}{body}", digits(body.len() as u64 + 11, 3));
    let checksum = Crc::<u32>::new(&CRC_32_ISCSI).checksum(signed.as_bytes());
    signed + &digits(checksum.into(), 7)
}

/// The relay's messages, a line each: as requests to a room, and as answers to a guest.
pub fn relay(text: &str) {
    let mut guest = Driver::start(Save::default());
    guest.send(Input::LinkOpened { text: LINK.into() });
    let mut room: Option<Room> = None;
    for line in text.lines() {
        let _ = (
            from_str::<Join>(line),
            from_str::<Peek>(line),
            from_str::<Restore>(line),
            from_str::<Watch>(line),
        );
        if let Ok(create) = from_str::<Create>(line) {
            room.insert(Room::new(create.terms)).take_seat();
        } else if let (Ok(act), Some(room)) = (from_str::<Act>(line), &mut room) {
            let _ = (room.act(Seat::Host, &act.stamped))
                .or_else(|_| room.act(Seat::Guest, &act.stamped));
            assert_eq!(from_value::<Room>(json!(room)).unwrap(), *room);
        } else if let Some(id) = guest.request.take() {
            let (status, body) = (200, line.into());
            guest.send(Input::Fetched { id, status, body });
            reply(&mut guest);
        }
    }
}

/// Does what the screen that the answer led to is there for.
fn reply(guest: &mut Driver) {
    let screen = guest.screen();
    match &*screen.id {
        "welcome" if screen.announcement.contains("Join") => guest.tap("join"),
        "online-game" if guest.offers("play-on") => guest.tap("play-on"),
        "online-game" if screen.question.is_some() => guest.tap("yes"),
        // Once a friend has left, neither is on offer.
        "online-game" if guest.offers("rematch") => guest.tap("rematch"),
        "online-game" if guest.offers("undo") => guest.tap("undo"),
        _ => {}
    }
}
