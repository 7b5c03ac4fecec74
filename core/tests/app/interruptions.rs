//! Every celebration and chapter, broken into at each of its moments as a small child would.

use crownhop_core::shell::Input;
use serde_json::{Value, json};

use crate::celebrations::watch;
use crate::lessons::{follow_the_hand, pointed};
use crate::rig::Rig;
use crate::sight::Sight;
use crate::story::having_finished;

/// A device on which something good has just begun.
type Occasion = fn() -> Rig;

fn last_move(rival: &str, fen: &str, [from, to]: [u32; 2]) -> Rig {
    let mut rig = Rig::at_game(rival, "mini", fen);
    rig.run(&format!("square {from}")).touch_square(to);
    rig
}

fn tapping(mut rig: Rig, id: &str) -> Rig {
    rig.send(Input::Tap { id: id.into() });
    rig
}

const OCCASIONS: [(&str, Occasion); 9] = [
    ("a star", || last_move("robo", "B:W8:B5", [5, 12])),
    ("a win for two", || last_move("friend", "B:W8:B5", [5, 12])),
    ("a loss", || last_move("robo", "B:W5,12,15:B1", [1, 8])),
    (
        "a star in Spanish, with no motion and a screen reader",
        || {
            let mut rig = Rig::at_game("turtle", "mini", "B:W8:B5").speaking("es");
            rig.send(Input::Access {
                reduce_motion: true,
                screen_reader: true,
            });
            rig.run("square 5").touch_square(12);
            rig
        },
    ),
    ("a land with the voice off", || {
        let rig = having_finished(2).edited(|save| {
            save["profiles"][0]["story"] = json!({ "begun": ["meadow", "woods"] });
            save["profiles"][0]["settings"]["voice"] = json!(false);
        });
        tapping(rig, "lessons")
    }),
    ("a board", || {
        let mut rig = Rig::new();
        follow_the_hand(rig.run("tap lessons | tap lesson-jump"));
        rig
    }),
    ("the opening", || tapping(Rig::new(), "lessons")),
    ("a land", || {
        let story = json!({ "begun": ["meadow"] });
        let rig = having_finished(1).edited(|save| save["profiles"][0]["story"] = story);
        tapping(rig, "lessons")
    }),
    ("the finale", || {
        let mut rig = having_finished(6);
        rig.run("tap lessons");
        tapping(rig, "prize-use")
    }),
];

#[derive(Debug, Clone, Copy)]
enum Interruption {
    Back,
    Sleep,
    Restart,
    DoubleTap,
}

impl Interruption {
    fn happen(self, rig: &mut Rig) {
        match self {
            Self::Back => rig.send(Input::Back),
            Self::Sleep => {
                rig.send(Input::Asleep);
                rig.send(Input::Awake);
            }
            Self::Restart => rig.restart(),
            Self::DoubleTap => {
                for at_ms in [0, 200] {
                    let mut ids = ["onward", "sticker"].into_iter();
                    match ids.find(|id| rig.screen().control(id).is_some()) {
                        Some(id) => rig.tap_at(id, 0, at_ms),
                        None => rig.send(Input::Square { number: 1 }),
                    }
                }
            }
        }
    }
}

/// Lets so many prompts go by, if there are as many.
fn at_moment(occasion: Occasion, moment: usize) -> Option<Rig> {
    let mut rig = occasion();
    for _ in 0..moment {
        let before = rig.screen().announcement.clone();
        while rig.screen().announcement == before {
            rig.screen().busy.then(|| rig.step())?;
        }
    }
    Some(rig)
}

fn prizes(rig: &Rig) -> [Value; 3] {
    let mut profile = rig.saved_json()["profiles"][0].take();
    ["stars", "gold-rims", "stickers"].map(|key| profile[key].take())
}

#[test]
fn nothing_is_lost_and_the_screen_goes_still_wherever_a_good_moment_is_broken_into() {
    use Interruption::*;
    for (name, occasion) in OCCASIONS {
        let mut whole = occasion();
        watch(&mut whole);
        for interruption in [Back, Sleep, Restart, DoubleTap] {
            for (moment, mut rig) in (0..).map_while(|it| Some((it, at_moment(occasion, it)?))) {
                let case = format!("{interruption:?} at moment {moment} of {name}");
                interruption.happen(&mut rig);
                rig.settle();
                assert!(watch(&mut rig).last().unwrap().0 < 10_000, "{case}");
                let mut offered = Vec::new();
                while pointed(&rig).as_deref() == Some("sticker") {
                    let sticker = rig.screen().control("sticker").unwrap().art.clone();
                    assert!(!offered.contains(&sticker), "{case}");
                    offered.push(sticker);
                    rig.run("tap sticker");
                }
                assert_eq!(prizes(&rig), prizes(&whole), "{case}");
            }
        }
    }
}
