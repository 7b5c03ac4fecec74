//! `crownhop-lab match`, run as a process.

mod common;

use std::process::Command;

use common::{LAB, printed};

/// The report, or else the error.
fn play(player: &str, opponent: &str, options: &str) -> Result<String, String> {
    let mut command = Command::new(LAB);
    command
        .args(["match", player, opponent])
        .args(options.split(' '));
    // The lab is found on the path, since `run:` splits its command at spaces.
    command.env("PATH", std::path::Path::new(LAB).parent().unwrap());
    printed(&mut command)
}

#[test]
fn a_seed_gives_the_same_result_with_its_intervals() {
    let results = || {
        let report = play("learner", "turtle", "--size 6 --games 20 --seed 5").unwrap();
        report.lines().take(5).collect::<Vec<_>>().join("\n")
    };
    assert_eq!(results(), results());
    assert!(results().contains("% ("));
}

#[test]
fn a_program_that_speaks_the_protocol_can_play() {
    let options = "--size 6 --games 2 --opening-turns 1";
    let report = play("run:1:crownhop-lab engine", "robo", options).unwrap();
    assert!(report.contains("2 won, 0 drawn, 0 lost"), "{report}");
}

#[test]
fn a_player_that_cannot_play_is_named() {
    for (player, cause) in [
        ("wolf", "unknown player \"wolf\""),
        (
            "best:soon",
            "\"soon\" in \"best:soon\" is not a whole number",
        ),
        ("nodes:9:missing.network", "can't read missing.network"),
        ("run:1:missing-program", "can't start missing-program"),
        ("run:1:crownhop-lab --version", "\"new 8 standard\""),
    ] {
        let error = play(player, "robo", "--games 1").unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
