//! Whole game's strip, its list of moves and the worst mistakes.

use crownhop_core::description::{LeadChart, PageBlock, ScreenBody};
use crownhop_core::geometry::lay_out;
use crownhop_core::shell::{Input, Insets, Viewport};

use crate::rig::Rig;
use crate::sight::Sight;

/// A child has lost to Owl by always making the first move that is legal.
fn before_the_whole_game() -> Rig {
    let mut rig = Rig::new();
    rig.run("tap owl");
    while rig.game().outcome().is_none() {
        let play = rig.game().position().moves()[0];
        rig.play(play);
    }
    rig.run("tap review");
    rig
}

fn chart(rig: &Rig) -> &LeadChart {
    rig.screen().table().chart.as_ref().unwrap()
}

fn arrows(rig: &Rig, art: &str) -> bool {
    rig.screen().board().sprites.iter().any(|it| it.art == art)
}

#[test]
fn the_strip_fills_in_while_the_moves_are_stepped_through() {
    let mut rig = before_the_whole_game();
    for id in ["whole-game", "next", "to-end"] {
        rig.send(Input::Tap { id: id.into() });
    }
    assert!(chart(&rig).standings.iter().all(|&it| it == 0));
    assert_eq!(rig.jobs.len(), 1);
    rig.settle();
    assert_eq!(chart(&rig).standings.last(), Some(&-3));
    assert_eq!(chart(&rig).now, rig.game().moves().len());
}

#[test]
fn a_tap_on_a_mark_shows_the_move_that_was_played_and_the_better_one() {
    let mut rig = before_the_whole_game();
    let turn = chart(rig.run("tap whole-game")).marked[0];
    let phone = Viewport {
        width: 320.0,
        height: 568.0,
        insets: Insets::default(),
        text_scale: 1.0,
        line_spacing: 1.2,
    };
    let (id, parts) = (format!("turn-{turn}"), lay_out(rig.screen(), phone).parts);
    let strip = parts.iter().find(|part| part.id == "chart").unwrap();
    assert!(strip.parts.iter().any(|part| part.id == id));

    rig.send(Input::Tap { id });
    rig.run(&format!(
        "see Move {turn} of | see The gold arrow was better"
    ));
    assert!(arrows(&rig, "arrow") && arrows(&rig, "arrow-gold"));
    assert!(!arrows(rig.run("tap next"), "arrow-gold"));
}

#[test]
fn the_list_has_every_move_and_each_mistake_beside_a_better_move() {
    let mut rig = before_the_whole_game();
    let marked = chart(rig.run("tap whole-game")).marked.clone();
    rig.run("tap moves | at moves");
    let moves = rig.game().moves().to_vec();
    for (number, play) in (1..).zip(&moves) {
        let control = rig.screen().control(&format!("move-{number}")).unwrap();
        assert_eq!(control.label, format!("{number}. {play}"));
        assert_eq!(control.art == "mistake", marked.contains(&(number - 1)));
    }
    let ScreenBody::Page { page } = &rig.screen().body else {
        unreachable!()
    };
    let pairs = Vec::from_iter(page.blocks.iter().filter_map(|block| match block {
        PageBlock::Pair { pair } => Some(pair),
        _ => None,
    }));
    assert_eq!(pairs.len(), 2 * marked.len());
    assert_eq!(pairs[0][0].caption, format!("Played: {}", moves[marked[0]]));
    assert!(pairs[0][1].caption.starts_with("Better: "));
    assert!(
        pairs[1][0].caption.contains("Owl"),
        "{}",
        pairs[1][0].caption
    );

    rig.run("back | at whole-game | tap moves | tap move-3 | at whole-game | see Move 3 of");
}

#[test]
fn the_analysis_keeps_the_count_and_calls_a_side_what_its_seat_does() {
    let mut rig = before_the_whole_game();
    rig.run("tap whole-game | tap to-end | tap previous | tap analysis");
    let (table, total) = (rig.screen().table(), rig.game().moves().len());
    let owl = &table.far.as_ref().unwrap().name;
    let wanted = format!("Move {} of {total}. {owl} is winning.", total - 1);
    assert!(
        table.prompt.text.starts_with(&wanted),
        "{}",
        table.prompt.text
    );
}

/// Two friends play, putting off any jump for as long as they can.
fn whole_game_from(size: &str, fen: &str) -> Rig {
    let mut rig = Rig::at_game("friend", size, fen);
    while rig.game().outcome().is_none() {
        let (position, turn) = (rig.game().position(), rig.game().moves().len());
        let mut moves = position.moves().to_vec();
        let shift = turn * turn % moves.len();
        moves.rotate_left(shift);
        let quiet = moves
            .iter()
            .find(|&&it| !position.after(it).moves().iter().any(|it| it.is_jump()));
        rig.play(*quiet.unwrap_or(&moves[0]));
    }
    if rig.take_stickers().run("tap review").screen().id == "review" {
        rig.run("tap whole-game");
    }
    rig
}

#[test]
fn a_very_short_or_a_very_long_game_has_its_strip_and_its_list() {
    let kings = "B:WK25,K26,31,32:B1,2,K7,K8";
    for (size, fen, lengths) in [("mini", "B:W8:B5", 1..2), ("classic", kings, 100..1000)] {
        let mut rig = whole_game_from(size, fen);
        let total = rig.game().moves().len();
        assert!(lengths.contains(&total), "{total}");
        assert_eq!(chart(&rig).standings.len(), total + 1);
        for language in ["es", "fr"] {
            rig = rig.speaking(language);
            rig.run("tap analysis | tap moves").send(Input::Asleep);
            rig.send(Input::Awake);
            assert_eq!(chart(rig.run(&format!("tap move-{total}"))).now, total);
        }
    }
}
