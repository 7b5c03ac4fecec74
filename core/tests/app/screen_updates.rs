//! A screen as its difference from the one before.

use crownhop_core::geometry::lay_out;
use crownhop_core::shell::{Insets, Viewport};
use crownhop_core::view::{Screen, ScreenUpdate};
use serde_json::{Value, json};

use crate::rig::Rig;

fn laid_out(rig: &Rig) -> Screen {
    let (left, top, right, bottom) = Default::default();
    let tablet = Viewport {
        width: 820.0,
        height: 1180.0,
        insets: Insets {
            left,
            top,
            right,
            bottom,
        },
        text_scale: 1.0,
        line_spacing: 1.2,
    };
    lay_out(rig.screen(), tablet)
}

/// What a shell does with a list of parts, squares or sprites.
fn updated(before: &Value, updates: &Value) -> Value {
    let one = |update: &Value| match (update.as_u64(), update["was"].as_u64()) {
        (Some(place), _) => before[place as usize].clone(),
        (_, Some(place)) => {
            let mut part = before[place as usize].clone();
            part["parts"] = updated(&part["parts"], &update["parts"]);
            if let Some(mut board) = update.get("board").cloned() {
                for list in ["squares", "sprites"] {
                    board[list] = updated(&part["kind"]["board"][list], &board[list]);
                }
                part["kind"]["board"] = board;
            }
            part
        }
        _ => update.clone(),
    };
    updates.as_array().unwrap().iter().map(one).collect()
}

#[test]
fn an_update_makes_the_new_screen_of_the_old_one() {
    let mut rig = Rig::new();
    let mut before = laid_out(&rig);
    let steps = "tap size-classic | tap robo | square 9 | square 10 | square 14 | tap hint | tap undo \
        | back | tap lessons | back | tap shelf | back | tap settings | tap grown-ups | tap key-1";
    for step in steps.split(" | ") {
        let now = laid_out(rig.run(step));
        let update = json!(ScreenUpdate::between(Some(&before), &now));
        let mut made = update["screen"].clone();
        made["parts"] = updated(&json!(before.parts), &update["parts"]);
        assert!(made == json!(now), "{step}");
        before = now;
    }
}

#[test]
fn lifting_another_piece_sends_a_small_share_of_the_screen() {
    let mut rig = Rig::new();
    let before = laid_out(rig.run("tap size-classic | tap friend | tap pass-phone | square 9"));
    let now = laid_out(rig.run("square 10"));
    let update = serde_json::to_string(&ScreenUpdate::between(Some(&before), &now));
    let (sent, whole) = (
        update.unwrap().len(),
        serde_json::to_string(&now).unwrap().len(),
    );
    assert!(3 * sent < whole, "{sent} of {whole}");
}
