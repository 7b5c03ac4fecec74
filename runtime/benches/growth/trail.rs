//! A walk along the trail by the hand, with the layout for a tablet's window.

use std::thread;
use std::time::Duration;

use crownhop_core::description::ScreenBody;
use crownhop_core::shell::{Input, Insets, Viewport};
use crownhop_core::view::BoardView;

use crate::{Device, report, timed};

const WALKS: usize = 5;
const TABLET: Viewport = Viewport {
    width: 1180.0,
    height: 820.0,
    insets: Insets {
        left: 0.0,
        top: 0.0,
        right: 0.0,
        bottom: 0.0,
    },
    text_scale: 1.0,
    line_spacing: 1.2,
};
/// The pause after each tap, and between looks for the hand.
const GLANCE: Duration = Duration::from_millis(5);

pub fn measure() {
    let (mut maps, mut stops, mut taps) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..WALKS {
        let folder = tempfile::tempdir().unwrap();
        let device = Device::start(folder.path());
        device.0.send(Input::Window { viewport: TABLET });
        timed(&mut maps, || device.tap("lessons"));
        let ScreenBody::Map { map } = device.settled().body else {
            panic!("there is no map");
        };
        let cards = map.lands.iter().flat_map(|it| &it.cards);
        for id in cards.map(|it| &it.control.id) {
            timed(&mut stops, || device.tap(id));
            // A match is an ordinary game, whose taps `speed` measures.
            if device.settled().id == *id {
                finish_stop(&device, &mut taps);
            }
            timed(&mut maps, || device.0.send(Input::Back));
            // A present, a prize or the finale may come before the map.
            while ["present", "prize", "story"].contains(&&*device.settled().id) {
                device.0.send(Input::Back);
            }
            assert_eq!(device.settled().id, "lessons");
        }
    }
    println!("The trail, with {} taps at its stops", taps.len());
    report("opening the map", maps);
    report("opening a stop", stops);
    report("tap to view", taps);
}

/// Taps where the hand points, and asks for a hint when there is no hand.
fn finish_stop(device: &Device, taps: &mut Vec<Duration>) {
    let mut has_asked = false;
    while let ScreenBody::Table { table } = device.settled().body {
        let pointed = table.controls.iter().find(|it| it.pointed);
        let is_last_board = table.steps.iter().all(|it| it.art == "step-done");
        let square = hand(&table.board);
        match (square, pointed) {
            (Some(number), _) => timed(taps, || device.0.send(Input::Square { number })),
            (None, Some(_)) if is_last_board => return,
            (None, Some(control)) => timed(taps, || device.tap(&control.id)),
            (None, None) if has_asked => {}
            (None, None) => timed(taps, || device.tap("hint")),
        }
        has_asked = square.is_none() && pointed.is_none();
        thread::sleep(GLANCE);
    }
}

/// The square under the hand's fingertip.
fn hand(board: &BoardView) -> Option<u32> {
    let hand = board.sprites.iter().find(|it| it.art == "hand")?;
    let tip = (hand.x - 0.2 * hand.size, hand.y - 0.45 * hand.size);
    let mut squares = board.squares.iter();
    let square = squares.find(|it| (it.x - tip.0).hypot(it.y - tip.1) < 0.01);
    square.map(|it| it.number)
}
