//! The bigger the deed, the bigger the cheer, and one thing at a time.

use crownhop_core::description::{Description, ScreenBody};
use crownhop_core::shell::Input;
use crownhop_core::view::{Frame, PartKind, Sprite};
use serde_json::json;

use crate::clips::let_time_pass;
use crate::geometry::drawing::Drawing;
use crate::geometry::window;
use crate::lessons::{do_every_board, follow_the_hand, pointed};
use crate::rig::Rig;
use crate::sight::Sight;
use crate::story::having_finished;

/// Leaves the screen alone until it is still. Returns each way that it looked, and from when.
pub fn watch(rig: &mut Rig) -> Vec<(u32, Description)> {
    let mut shots: Vec<(u32, Description)> = Vec::new();
    let_time_pass(rig, |rig, now| {
        if shots.last().is_none_or(|last| last.1 != *rig.screen()) {
            shots.push((now, rig.screen().clone()));
        }
    });
    shots
}

fn sprites(screen: &Description) -> &[Sprite] {
    match &screen.body {
        ScreenBody::Table { table } => &table.board.sprites,
        ScreenBody::Stage { stage } => &stage.sprites,
        _ => &[],
    }
}

pub fn art_on_stage(screen: &Description) -> Vec<String> {
    sprites(screen).iter().map(|it| it.art.clone()).collect()
}

/// Each prompt in turn.
fn prompts(shots: &[(u32, Description)]) -> Vec<String> {
    let mut texts = Vec::from_iter(shots.iter().map(|it| it.1.table().prompt.text.clone()));
    texts.dedup();
    texts
}

/// A first win, with no help, as its last move sets out.
fn winning(is_still: bool) -> Rig {
    let mut rig = Rig::at_game("robo", "mini", "B:W8:B5");
    rig.send(Input::Access {
        reduce_motion: is_still,
        screen_reader: false,
    });
    rig.run("square 5").touch_square(12);
    rig
}

fn tap(rig: &mut Rig, id: &str) {
    assert!(
        rig.screen().control(id).is_some(),
        "{}",
        rig.screen().summary()
    );
    rig.send(Input::Tap { id: id.into() });
}

#[test]
fn a_jumped_piece_tumbles_to_its_place_on_the_pile_in_any_window() {
    for (fen, from, to, seat) in [("B:W9,32:B5", 5, 14, "near"), ("W:W14:B1,9", 14, 5, "far")] {
        let profile = json!({ "settings": { "face-to-face": true } });
        let mut rig = Rig::at_game_with("friend", "classic", fen, profile);
        rig.run(&format!("square {from}")).touch_square(to);
        let flying = rig.screen().clone();
        rig.settle();
        for viewport in
            [(360.0, 740.0), (740.0, 360.0), (820.0, 1180.0)].map(|it| window(it.0, it.1))
        {
            let drawing = Drawing::of(&flying, viewport);
            let PartKind::Board { board } = &drawing.find("board").unwrap().kind else {
                unreachable!()
            };
            let mut seats = flying.table().near.iter().chain(&flying.table().far);
            let tumble = seats.find_map(|it| it.tumbling.first()).unwrap();
            let piece = board
                .sprites
                .iter()
                .find(|it| it.id == tumble.sprite)
                .unwrap();
            let end = piece.flourish.as_ref().unwrap().poses.last().unwrap();
            let (on, landed) = (drawing.frame("board"), Drawing::of(rig.screen(), viewport));
            let (x, y) = (
                on.x + (piece.x + end.dx) * on.width,
                on.y + (piece.y + end.dy) * on.width,
            );

            let (pile, holder) = (
                landed.find("pile-0").unwrap(),
                landed.find(&format!("{seat}-seat")).unwrap(),
            );
            assert!(matches!(pile.kind, PartKind::Art { .. }));
            let middle = |it: Frame| (it.x + it.width / 2.0, it.y + it.height / 2.0);
            let (place, pivot) = (middle(pile.frame), middle(holder.frame));
            let place = match holder.turned {
                true => (2.0 * pivot.0 - place.0, 2.0 * pivot.1 - place.1),
                false => place,
            };
            assert!(
                (x - place.0).hypot(y - place.1) < 1.5,
                "{seat} {viewport:?}"
            );
        }
    }
}

#[test]
fn a_chain_counts_aloud_and_its_pile_grows_and_shrinks_with_it() {
    let mut rig = Rig::at_game("friend", "classic", "B:W6,14,23,32:B2");
    let pile = |rig: &Rig| rig.screen().table().near.as_ref().unwrap().captured.len();
    rig.run("square 2").spoken();
    for (count, (square, word)) in (1..).zip([(9, "One!"), (18, "Two!")]) {
        assert!(rig.run(&format!("square {square}")).spoken()[0].starts_with(word));
        assert!(pile(&rig) == count && rig.played.contains(&format!("count-{count}")));
    }
    assert_eq!(pile(rig.run("tap undo")), 0);
    rig.run("square 2 9 18").spoken();
    assert!(rig.run("square 27").spoken()[0].starts_with("Three!"));

    let mut lone = Rig::at_game("friend", "classic", "B:W6,32:B2");
    assert!(!lone.run("square 2 9").spoken().concat().contains("One!"));
}

#[test]
fn each_prize_has_its_own_moment_in_the_same_order_with_or_without_motion() {
    for is_still in [false, true] {
        let mut rig = winning(is_still);
        let shots = watch(&mut rig);
        let told = prompts(&shots);
        let order = ["You beat Robo!", "my star", "gold rim", "new sticker"];
        let told = &told[told.len() - order.len()..];
        for (text, words) in told.iter().zip(order) {
            let named = Vec::from_iter(order.into_iter().filter(|it| text.contains(it)));
            assert_eq!(named, [words]);
        }
        let moves = |it: &(u32, Description)| sprites(&it.1).iter().any(|it| it.flourish.is_some());
        assert_eq!(shots.iter().any(moves), !is_still);

        let (_, handover) = shots
            .iter()
            .find(|it| it.1.table().prompt.text.contains("my star"))
            .unwrap();
        for art in ["standing-rabbit", "robo-pleased", "star-mini"] {
            assert!(art_on_stage(handover).contains(&art.into()), "{art}");
        }
        let seated = handover.table().far.as_ref().unwrap().figure.as_ref();
        assert!(seated.unwrap().behind.is_empty(), "Robo is in two places");
    }
}

#[test]
fn a_sticker_waits_to_be_tapped_and_then_the_winner_keeps_the_stage() {
    let mut rig = winning(false);
    watch(&mut rig);
    let mut offered = Vec::new();
    while pointed(&rig).as_deref() == Some("sticker") {
        offered.push(rig.screen().control("sticker").unwrap().art.clone());
        tap(&mut rig, "sticker");
        let shots = watch(&mut rig);
        assert!(shots.last().unwrap().0 < 10_000);
    }
    let won = rig.saved_json()["profiles"][0]["stickers"].take();
    assert!(offered.len() > 1 && offered.len() == won.as_object().unwrap().len());
    for art in ["standing-rabbit", "star-mini-gold"] {
        assert!(art_on_stage(rig.screen()).contains(&art.into()), "{art}");
    }
    assert_eq!(pointed(&rig).as_deref(), Some("next"));
    assert!(rig.run("tap onward").screen().table().cover.is_none());
}

#[test]
fn a_sticker_from_mid_game_waits_among_the_controls_and_holds_nothing_up() {
    let mut rig = Rig::at_game("robo", "classic", "B:W6,31,32:B2");
    rig.run("square 2 9 | see Your turn");
    assert_eq!(
        rig.screen().control("sticker").unwrap().art,
        "sticker-first-jump"
    );
    rig.run("tap sticker | see Your turn")
        .heard("Onto your shelf");
    assert!(rig.screen().control("sticker").is_none());
}

#[test]
fn every_tap_moves_a_celebration_on_and_play_again_never_waits() {
    let landed = || {
        let mut rig = winning(false);
        while rig.screen().control("again").is_none() {
            rig.step();
        }
        rig
    };
    let mut rig = landed();
    let mut taps = 0;
    while pointed(&rig).as_deref() != Some("next") {
        let before = rig.screen().table().prompt.clone();
        match rig.screen().table().cover.clone() {
            Some(cover) => tap(&mut rig, &cover.id),
            None => rig.send(Input::Square { number: 1 }),
        }
        assert_ne!(rig.screen().table().prompt, before);
        taps += 1;
    }
    assert!(taps > 4);

    let mut rig = landed();
    tap(&mut rig, "again");
    assert!(rig.screen().table().cover.is_none() && rig.moves().is_empty());
}

/// The same win, once it shows these words.
fn winning_until(words: &str) -> Rig {
    let mut rig = winning(false);
    while !rig.screen().shows(words) {
        rig.step();
    }
    rig
}

#[test]
fn a_celebration_that_is_left_goes_on_with_every_prize() {
    let taps = ["review", "back"].map(|id| Input::Tap { id: id.into() });
    for away_and_back in [[Input::Asleep, Input::Awake], taps] {
        let mut rig = winning_until("You beat Robo");
        away_and_back.into_iter().for_each(|it| rig.send(it));
        let told = prompts(&watch(&mut rig)).concat();
        for words in ["my star", "gold rim", "new sticker"] {
            assert_eq!(told.matches(words).count(), 1, "{told}");
        }
        rig.run("tap review | back").take_stickers();
        assert_eq!(pointed(&rig).as_deref(), Some("next"));
    }
}

#[test]
fn a_sticker_that_is_left_after_a_loss_has_the_only_hand() {
    let mut rig = Rig::at_game("robo", "mini", "B:W5,12,15:B1");
    rig.run("square 1 8");
    assert!(rig.game().outcome().is_some());
    rig.send(Input::Asleep);
    rig.send(Input::Awake);
    assert_eq!(pointed(&rig).as_deref(), Some("sticker"));
    assert_eq!(pointed(rig.take_stickers()).as_deref(), Some("again"));
}

#[test]
fn undo_at_a_win_loses_neither_the_stars_moment_nor_a_sticker() {
    let mut rig = winning_until("You beat Robo");
    tap(&mut rig, "undo");
    assert!(rig.screen().shows("my star"));
    tap(&mut rig, "undo");
    assert!(rig.moves().is_empty());
    let won = rig.saved_json()["profiles"][0]["stickers"].take();
    for _ in won.as_object().unwrap() {
        rig.run("tap sticker");
    }
    assert!(rig.screen().control("sticker").is_none());
}

#[test]
fn a_screen_reader_is_told_the_winning_move_before_the_prizes_and_not_with_each() {
    let shots = watch(&mut winning(true));
    let told = |it: &&(u32, Description)| it.1.announcement.contains("Blue jumped");
    let mut telling = shots.iter().filter(told).peekable();
    assert!(telling.peek().is_some());
    assert!(telling.all(|it| it.1.table().cover.is_none()));
}

#[test]
fn a_screen_reader_at_a_stop_hears_neither_the_hosts_move_nor_the_praise_twice() {
    let mut rig = Rig::new();
    rig.send(Input::Access {
        reduce_motion: false,
        screen_reader: true,
    });
    rig.run("tap lessons | tap lesson-jump");
    for _ in 0..3 {
        follow_the_hand(&mut rig);
        rig.run("tap next");
    }
    assert!(rig.screen().announcement.starts_with("Coral jumped"));
    rig.run("square 18").touch_square(11);
    assert_eq!(rig.screen().announcement, "Off it goes!");
    let mut told = Vec::from_iter(watch(&mut rig).into_iter().map(|it| it.1.announcement));
    told.dedup();
    assert_eq!(told.concat().matches("Now you can jump!").count(), 1);
}

/// How much there is to watch: the area of each picture that moves, times the seconds that it does.
fn spectacle(screens: impl IntoIterator<Item = Description>) -> f32 {
    let mut seen = Vec::new();
    for screen in screens {
        for sprite in sprites(&screen) {
            if sprite.flourish.is_some() && !seen.contains(sprite) {
                seen.push(sprite.clone());
            }
        }
    }
    let seconds = |it: &Sprite| it.flourish.as_ref().unwrap().duration_ms as f32 / 1000.0;
    seen.iter().map(|it| it.size * it.size * seconds(it)).sum()
}

#[test]
fn each_celebration_is_plainly_larger_than_the_last() {
    let all = |rig: &mut Rig| watch(rig).into_iter().map(|it| it.1);
    let saying = |words: &str| {
        let mut shots = all(&mut winning(false));
        spectacle(shots.find(|it| it.table().prompt.text.contains(words)))
    };
    let mut rig = Rig::new();
    follow_the_hand(rig.run("tap lessons | tap lesson-jump"));
    let board = spectacle([rig.screen().clone()]);
    do_every_board(&mut rig);
    let stop = spectacle([rig.screen().clone()]);

    let mut rig = having_finished(6);
    tap(&mut rig, "lessons");
    tap(&mut rig, "next");
    let land = spectacle(all(&mut rig));
    tap(&mut rig, "prize-use");
    let finale = spectacle(all(&mut rig));

    let sizes = [
        board,
        stop,
        saying("new sticker"),
        saying("my star"),
        land,
        finale,
    ];
    assert!(
        sizes.is_sorted_by(|less, more| 1.3 * less < *more),
        "{sizes:?}"
    );
}
