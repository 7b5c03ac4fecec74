//! A screen that scrolls keeps its place, and its prompt in view.

use crownhop_core::geometry::lay_out;
use crownhop_core::shell::Viewport;
use crownhop_core::view::{Frame, Part, PartKind};

use super::drawing::Drawing;
use super::{PHONES, both_ways, window};
use crate::family::winner;
use crate::languages::tags;
use crate::rig::Rig;
use crate::sight::Sight;

fn part(rig: &Rig, viewport: Viewport, id: &str) -> Option<Part> {
    let mut parts = lay_out(rig.screen(), viewport).parts.into_iter();
    parts.find(|it| it.id == id)
}

fn scrolling(rig: &Rig, viewport: Viewport) -> (Frame, PartKind) {
    let scroll = part(rig, viewport, "scroll").unwrap();
    (scroll.frame, scroll.kind)
}

#[test]
fn the_shelf_answers_a_tap_in_view_and_stays_where_it_is() {
    for tag in tags() {
        let mut rig = Rig::new().speaking(&tag);
        let windows = both_ways(&PHONES[..2]);
        rig.run("tap shelf");
        let before = Vec::from_iter(windows.iter().map(|&it| scrolling(&rig, it)));
        let ids = Vec::from_iter(rig.screen().controls().iter().map(|it| it.id.clone()));
        for sticker in ids.iter().filter(|id| id.starts_with("sticker")) {
            rig.run(&format!("tap {sticker}"));
            for (&viewport, before) in windows.iter().zip(&before) {
                let place = format!("{sticker} in {tag}, {viewport:?}");
                assert_eq!(&scrolling(&rig, viewport), before, "{place}");
                assert!(part(&rig, viewport, "prompt").is_some(), "{place}");
            }
        }
    }
}

#[test]
fn the_shelf_opens_again_at_the_card_that_led_away() {
    let (mut rig, phone) = (winner(), window(320.0, 568.0));
    let is_in_view = |rig: &Rig| {
        let card = Drawing::of(rig.screen(), phone).frame("shelf-solved");
        let (frame, PartKind::Scroll { start, .. }) = scrolling(rig, phone) else {
            panic!("the shelf scrolls");
        };
        card.y - start >= frame.y && card.y - start + card.height <= phone.height
    };
    assert!(!is_in_view(rig.run("tap shelf")));
    assert!(is_in_view(rig.run("tap shelf-solved | back | at shelf")));
}

#[test]
fn a_page_opens_again_at_the_button_that_led_away() {
    let first_seen = |rig: &Rig| {
        let sheet = part(rig, window(360.0, 740.0), "sheet").unwrap();
        let PartKind::Sheet { start, .. } = sheet.kind else {
            panic!("a page is a sheet");
        };
        let row = sheet.parts.into_iter().find(|it| it.id == start)?;
        Some(row.parts[0].id.clone())
    };
    let mut rig = Rig::new();
    assert_eq!(
        first_seen(rig.run("tap settings | tap reading | tap page-how")),
        None
    );
    rig.run("tap lesson-crown | back | at page-how");
    assert_eq!(first_seen(&rig).as_deref(), Some("lesson-crown"));
}
