//! Lays real screens out for many windows.

mod character;
pub mod drawing;
mod samples;
mod scrolling;

use std::collections::{BTreeMap, HashMap};

use crownhop_core::description::ScreenBody;
use crownhop_core::geometry::lay_out;
use crownhop_core::shell::{Input, Insets, Viewport};
use crownhop_core::view::TextRole;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::rig::Rig;
use drawing::Drawing;
use samples::{LONG_SAMPLES, SAMPLES, Sample, TRANSLATED_SAMPLES, sample, trail};

/// Safe areas of phones, upright. Each is also tried on its side.
const PHONES: [(f32, f32); 7] = [
    (320.0, 568.0),
    (360.0, 640.0),
    (360.0, 740.0),
    (375.0, 667.0),
    (393.0, 759.0),
    (412.0, 915.0),
    (440.0, 860.0),
];
/// The same for tablets, split windows and computers.
const LARGER: [(f32, f32); 8] = [
    (507.0, 748.0),
    (600.0, 960.0),
    (694.0, 748.0),
    (720.0, 1280.0),
    (768.0, 976.0),
    (820.0, 1180.0),
    (1032.0, 1356.0),
    (1080.0, 1920.0),
];
/// SwiftUI can't set lines closer than this.
const ANDIKA_SPACING: f32 = 1.62;

pub fn window(width: f32, height: f32) -> Viewport {
    Viewport {
        insets: Insets::default(),
        width,
        height,
        text_scale: 1.0,
        line_spacing: 1.2,
    }
}

fn both_ways(sizes: &[(f32, f32)]) -> Vec<Viewport> {
    let ways = sizes
        .iter()
        .flat_map(|&(short, long)| [window(short, long), window(long, short)]);
    ways.collect()
}

fn devices() -> Vec<Viewport> {
    [both_ways(&PHONES), both_ways(&LARGER)].concat()
}

/// Fails with each different fault, and the first place where it was found.
#[track_caller]
fn check<'a>(
    samples: impl IntoIterator<Item = &'a Sample>,
    windows: &[Viewport],
    faults: impl Fn(&Drawing) -> Vec<String>,
) {
    let mut found = BTreeMap::new();
    let mut count = 0;
    for (name, screen) in samples {
        for &viewport in windows {
            count += 1;
            for fault in faults(&Drawing::of(screen, viewport)) {
                let Viewport {
                    width,
                    height,
                    text_scale,
                    line_spacing,
                    ..
                } = viewport;
                let place = format!("{name} at {width} × {height}, {text_scale}, {line_spacing}");
                found
                    .entry(format!("{}: {fault}", screen.id))
                    .or_insert(place);
            }
        }
    }
    let report: Vec<_> = found
        .iter()
        .map(|(fault, place)| format!("{fault} ({place})"))
        .collect();
    assert!(count > 0 && report.is_empty(), "\n{}", report.join("\n"));
}

fn fault_if(is_wrong: bool, fault: &str) -> Vec<String> {
    Vec::from_iter(is_wrong.then(|| fault.into()))
}

fn tables() -> impl Iterator<Item = &'static Sample> {
    let is_table = |(_, screen): &&Sample| {
        matches!(screen.body, ScreenBody::Table { .. }) && screen.question.is_none()
    };
    SAMPLES.iter().filter(is_table)
}

/// The licences are long, and the same in every language.
fn brief(samples: &[Sample]) -> impl Iterator<Item = &Sample> {
    samples.iter().filter(|(name, _)| name != "licences")
}

#[test]
fn nothing_is_clipped_broken_covered_or_pointed_at_below_the_fold() {
    check(brief(&SAMPLES), &devices(), |it| it.faults());
    check(&*SAMPLES, &[window(320.0, 568.0)], |it| it.faults());
}

#[test]
fn nor_in_any_other_language() {
    let windows: Vec<_> = devices().into_iter().step_by(3).collect();
    check(brief(&TRANSLATED_SAMPLES), &windows, |it| {
        [it.faults(), hard_to_read(it)].concat()
    });
}

#[test]
fn nor_with_long_large_text() {
    let large = |it| Viewport {
        text_scale: 2.0,
        ..it
    };
    let windows: Vec<_> = devices().into_iter().step_by(3).map(large).collect();
    check(brief(&LONG_SAMPLES), &windows, |it| it.faults());
}

#[test]
fn nor_in_windows_of_any_shape() {
    let mut chance = Pcg32::seed_from_u64(1);
    for sample in brief(&SAMPLES) {
        let windows = [(); 12].map(|()| Viewport {
            insets: Insets::default(),
            width: chance.random_range(200..1400) as f32,
            height: chance.random_range(200..1100) as f32,
            text_scale: chance.random_range(8..=22) as f32 / 10.0,
            line_spacing: if chance.random() { 1.2 } else { ANDIKA_SPACING },
        });
        check([sample], &windows, |it| it.faults());
    }
}

fn hard_to_read(drawing: &Drawing) -> Vec<String> {
    let tiny = drawing.texts().filter(|(_, text)| text.size < 10.5);
    let tiny = tiny.map(|(_, text)| format!("“{}” is tiny", text.text));
    let scrolling = drawing.texts().filter(|(_, text)| text.scrolls);
    let scrolling = scrolling.map(|(_, text)| format!("“{}” scrolls", text.text));
    tiny.chain(scrolling).collect()
}

#[test]
fn at_the_usual_text_size_no_prompt_scrolls_and_no_text_is_tiny() {
    check(brief(&SAMPLES), &devices(), hard_to_read);
}

#[test]
fn what_each_stop_and_prize_says_fits_the_smallest_phone() {
    check(&trail(), &both_ways(&PHONES[..1]), |drawing| {
        let scrolls = drawing.texts().any(|it| it.1.scrolls);
        [drawing.faults(), fault_if(scrolls, "the prompt scrolls")].concat()
    });
}

#[test]
fn a_childs_menus_the_settings_and_the_code_need_no_scrolling() {
    let ids = [
        "home",
        "calendar",
        "settings",
        "waiting",
        "gate",
        "puzzles",
        "friend",
        "head-start",
        "languages",
        "present",
    ];
    for id in ids {
        let all = || SAMPLES.iter().chain(&*TRANSLATED_SAMPLES);
        let samples = || all().filter(|(_, screen)| screen.id == id);
        let scrolling = |drawing: &Drawing| fault_if(drawing.scrolls(), "scrolls");
        check(samples(), &devices(), scrolling);
        let iphones = both_ways(&PHONES[3..]).into_iter();
        let iphones = iphones.map(|it| Viewport {
            line_spacing: ANDIKA_SPACING,
            ..it
        });
        check(samples(), &iphones.collect::<Vec<_>>(), scrolling);
    }
}

#[test]
fn the_board_stays_put_whatever_is_said() {
    for viewport in devices() {
        let mut boards = HashMap::new();
        for (name, screen) in tables() {
            let ScreenBody::Table { table } = &screen.body else {
                unreachable!()
            };
            let has = [
                table.far.is_some(),
                table.far.as_ref().is_some_and(|it| it.figure.is_some()),
                table.far_prompt.is_some(),
                table.steps.is_empty(),
                screen.notice.is_some(),
            ];
            let board = Drawing::of(screen, viewport).frame("board");
            let first = *boards.entry((&screen.id, has)).or_insert(board);
            assert_eq!(board, first, "{name} in {viewport:?}");
        }
    }
}

#[test]
fn against_a_character_the_board_has_nearly_all_of_a_phones_short_side() {
    for viewport in both_ways(&PHONES) {
        let board = Drawing::of(sample("grandmaster"), viewport).frame("board");
        let short = viewport.width.min(viewport.height);
        assert_eq!(board.width, board.height);
        assert!(board.width >= 0.9 * short, "{board:?} in {viewport:?}");
    }
}

#[test]
fn face_to_face_each_seat_is_at_its_players_end() {
    for viewport in devices() {
        let drawing = Drawing::of(sample("game-face-to-face"), viewport);
        assert!(drawing.find("far-prompt").unwrap().turned);
        let middle = drawing.window.height / 2.0;
        for (path, is_far) in [("far-seat", true), ("near-seat", false)] {
            let part = drawing.find(path).unwrap();
            let is_at_top = part.frame.y + part.frame.height / 2.0 < middle;
            assert_eq!(
                (is_at_top, part.turned),
                (is_far, is_far),
                "{path} in {viewport:?}"
            );
        }
    }
}

#[test]
fn a_seat_keeps_its_whole_name_however_many_pieces_it_has_taken() {
    let mut screen = sample("grandmaster").clone();
    for count in 0..=12 {
        let ScreenBody::Table { table } = &mut screen.body else {
            unreachable!()
        };
        let far = table.far.as_mut().unwrap();
        far.name = "Grandmaster Owl".into();
        far.captured = vec!["blue-man".into(); count];
        check(
            [&(format!("{count} taken"), screen.clone())],
            &devices(),
            |drawing| {
                let is_named = drawing.texts().any(|(part, text)| {
                    part.path.contains("far-seat") && text.text == "Grandmaster Owl"
                });
                [drawing.faults(), fault_if(!is_named, "has no name")].concat()
            },
        );
    }
}

#[test]
fn controls_keep_clear_of_the_edge_where_wrists_rest() {
    check(tables(), &devices(), |drawing| {
        let controls = drawing.frame("controls");
        fault_if(
            controls.y + controls.height > drawing.window.height - 11.9,
            "is too low",
        )
    });
}

#[test]
fn rows_of_cards_are_balanced() {
    for (width, height, rows) in [(360.0, 740.0, vec![2; 4]), (740.0, 360.0, vec![4, 4])] {
        let mut rig = Rig::new();
        let animals = rig.run("tap shelf | tap animal").screen();
        let drawing = Drawing::of(animals, window(width, height));
        let ids = [
            "rabbit", "frog", "bear", "cat", "panda", "dog", "lion", "mouse",
        ];
        let tops = ids.map(|id| drawing.frame(id).y);
        assert_eq!(Vec::from_iter(tops.chunk_by(f32::eq).map(<[_]>::len)), rows);
    }
}

#[test]
fn text_grows_to_twice_its_size_and_a_tablet_draws_a_third_larger() {
    let viewport = Viewport {
        text_scale: 3.1,
        ..window(820.0, 1180.0)
    };
    let drawing = Drawing::of(sample("page-history"), viewport);
    let (_, text) = drawing
        .texts()
        .find(|it| it.1.role == TextRole::Paragraph)
        .unwrap();
    assert_eq!((text.size, drawing.window.width), (38.0, 615.0));
}

#[test]
fn a_window_that_makes_no_sense_still_gets_finite_frames() {
    for odd in [0.0, -5.0, 1e30, f32::INFINITY, f32::NAN] {
        let all = Viewport {
            insets: Insets {
                left: odd,
                top: odd,
                right: odd,
                bottom: odd,
            },
            width: odd,
            height: odd,
            text_scale: odd,
            line_spacing: odd,
        };
        for viewport in [all, window(odd, 600.0), window(360.0, odd)] {
            for name in [
                "home",
                "settings",
                "calendar",
                "invite-link",
                "online-question",
            ] {
                let geometry = format!("{:?}", lay_out(sample(name), viewport));
                assert!(
                    !geometry.contains(": NaN") && !geometry.contains(": inf"),
                    "{name} {odd}"
                );
            }
        }
    }
}

#[test]
fn a_screen_is_shown_again_for_each_new_window() {
    let mut rig = Rig::new();
    assert_eq!(rig.run("tap robo").screen().window, None);
    for viewport in [window(360.0, 740.0), window(740.0, 360.0)] {
        rig.send(Input::Window { viewport });
        assert_eq!(rig.screen().window, Some(viewport));
    }
}

#[test]
fn a_shell_is_told_whether_back_is_claimed_and_a_restart_would_return() {
    let mut rig = Rig::new();
    let mut flags = |steps| {
        let screen = lay_out(rig.run(steps).screen(), window(360.0, 740.0));
        (screen.claims_back, screen.resumable)
    };
    assert_eq!(flags("at home"), (false, true));
    assert_eq!(flags("tap settings"), (true, false));
    assert_eq!(flags("back | tap robo | square 6 8"), (true, true));
    assert_eq!(flags("tap restart"), (true, false));
}

#[test]
fn the_hills_stand_in_the_windows_own_corners_but_not_behind_a_table() {
    let insets = Insets {
        left: 10.0,
        top: 20.0,
        right: 30.0,
        bottom: 40.0,
    };
    let viewport = Viewport {
        insets,
        ..window(360.0, 740.0)
    };
    let home = Drawing::of(sample("home"), viewport);
    let (left, right) = (home.frame("left-hill"), home.frame("right-hill"));
    let edges = [
        left.x,
        left.y + left.height,
        right.x + right.width,
        right.y + right.height,
    ];
    assert_eq!(edges.map(f32::round), [-10.0, 780.0, 390.0, 780.0]);
    let table = Drawing::of(sample("grandmaster"), viewport);
    assert!(table.find("left-hill").is_none());
}
