//! Games in and out of the corner, as PDN.

use crownhop_core::pdn;
use crownhop_core::rules::Side;
use crownhop_core::shell::{Command, FileOutcome, Input};

use super::{play_out, siblings};
use crate::family::enter_corner;
use crate::rig::Rig;

const THREE_GAMES: &str = r#"
[Black "<b>Ann</b> { $colour }"] [White "Ben"] 1. 11-15 {Single corner} 22-18 2. 15x22 25x18 *
[Black "Cal"] [White "Dee"] 1. 11-15 22-18 2. 9-13 *
[GameType "20"] [Black "Eve"] 1. 32-28 *
"#;

fn enter_advanced(rig: &mut Rig) -> &mut Rig {
    enter_corner(rig).run("tap advanced")
}

fn open(rig: &mut Rig, file: impl Into<Vec<u8>>) -> &mut Rig {
    let contents = file.into();
    rig.run("tap open-pdn").send(Input::Asleep);
    rig.send(Input::File {
        outcome: FileOutcome::Opened { contents },
    });
    rig.send(Input::Awake);
    rig
}

fn paste<'a>(rig: &'a mut Rig, text: &str) -> &'a mut Rig {
    let text = text.into();
    rig.run("tap paste-fen").send(Input::LinkOpened { text });
    rig
}

#[test]
fn an_export_has_each_game_once_and_opens_again() {
    let mut rig = siblings();
    enter_advanced(&mut rig).run("tap export-pdn | see No games yet | tap ok | back | back");
    rig.run("tap friend | tap pass-phone | tap frog | tap rabbit");
    play_out(&mut rig, Side::Second);
    let played = rig.game();
    enter_advanced(rig.run("back")).run("tap export-pdn | see One game went into | tap ok");
    let file = rig.commands.iter().find_map(|command| match command {
        Command::SaveFile { name, contents } => Some((name.clone(), contents.clone())),
        _ => None,
    });
    let (name, contents) = file.unwrap();
    assert_eq!(name, "crownhop-games-2027-03-14.pdn");
    let games = pdn::Collection::read(contents.as_bytes()).unwrap();
    assert_eq!(games.count(), 1);
    let entry = games.entry(0);
    let read = entry.game.as_ref().unwrap().replay().unwrap();
    assert_eq!((read.moves(), &*entry.result), (played.moves(), "0-1"));
    open(&mut rig, contents).run("see Frog – Rabbit | tap game-1 | at whole-game");
}

#[test]
fn a_file_is_listed_by_its_players_and_a_flaw_stops_only_its_own_game() {
    let mut rig = Rig::new();
    open(enter_advanced(&mut rig), THREE_GAMES);
    assert!(rig.screen().busy && rig.jobs.len() == 1);
    rig.run("see There are 3 games. 2 can’t be opened. | see <b>Ann</b> { $colour } – Ben");
    rig.run("see Game 3 is international draughts");
    rig.run("tap game-2 | see Game 2, move 2: 9-13 is illegal, since a jump is due | tap ok");
    rig.run("tap game-1 | see Ben, playing coral | tap to-end | see Move 4 of 4");
    rig.run("tap play-on | tap turtle | at try-out | square 8 11 | back | back | at pdn-file");
}

#[test]
fn a_game_with_moves_that_were_not_read_says_so_and_does_not_open() {
    for (rest, told) in [
        (
            "(best 22-18 1-0",
            "the bracket that begins “(best 22-18 1-0” is never closed",
        ),
        ("22_18 1-0", "“22_18” may be a move"),
        ("/FEN \"W:W21:B9\"/ 21-17", "another position is set up"),
    ] {
        let mut rig = Rig::new();
        open(
            enter_advanced(&mut rig),
            format!("[Black \"Ana\"] 1. 11-15 {rest}"),
        );
        rig.run(&format!(
            "tap game-1 | see Game 1, move 1: {told} | tap ok | at pdn-file"
        ));
    }
}

#[test]
fn the_list_outlasts_the_lock_and_the_corner_does_not() {
    let mut rig = Rig::new();
    open(enter_advanced(&mut rig), THREE_GAMES).run("tap game-1");
    rig.go_idle().run("back | at pdn-file | back | at settings");
}

#[test]
fn a_long_file_is_paged_and_its_flawed_games_can_be_found() {
    let game = |at| {
        format!(
            "[Black \"P{at}\"] 1. 11-{} *\n",
            if at == 222 { 18 } else { 15 }
        )
    };
    let mut rig = Rig::new();
    open(
        enter_advanced(&mut rig),
        String::from_iter((1..=250).map(game)),
    );
    rig.run("see P20 | miss P21 | tap next | see P21 | tap go-to-121 | see P140");
    rig.run("tap flawed | miss P140 | tap game-222 | see 11-18 is illegal");
}

#[test]
fn a_pasted_position_opens_and_anything_else_is_explained() {
    let mut rig = Rig::new();
    paste(enter_advanced(&mut rig), " W:W18,K22:B9,14\n")
        .run("at whole-game | see Here is the position");
    rig.run("tap analysis | see engine’s choice | tap play-on | tap owl | at try-out");
    rig.run("back | back | at corner");
    paste(&mut rig, "hello").run("see There is no game or position | tap ok | at corner");
    paste(&mut rig, "B:W9:B9").run("see can’t be read | back | at corner");
}

#[test]
fn a_file_that_is_too_large_or_unreadable_is_named_and_progress_still_imports() {
    let mut rig = Rig::new();
    enter_advanced(&mut rig)
        .run("tap open-pdn")
        .send(Input::File {
            outcome: FileOutcome::TooLarge,
        });
    rig.run("see larger than 32 MB | tap ok | tap open-pdn")
        .send(Input::File {
            outcome: FileOutcome::Failed,
        });
    let contents = rig
        .run("see could not be read | tap ok | tap import")
        .save
        .to_json()
        .into();
    rig.send(Input::File {
        outcome: FileOutcome::Opened { contents },
    });
    rig.run("at corner | see Nothing has changed");
}
