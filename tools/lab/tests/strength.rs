//! The engine's promises that take a release build to check.

use crownhop_core::engine::{self, workshop};
use crownhop_core::opponents::Opponent;
use crownhop_core::rules::{BoardSize, DrawRule, Game, Outcome, Position, Side};

/// Black's player must win with the full engine defending.
fn assert_black_wins(player: Opponent, size: BoardSize, fen: &str, rule: DrawRule) {
    let mut game = Game::new(Position::from_fen(size, fen).unwrap(), rule);
    while let Some(played) = match game.position().turn() {
        Side::First => player.choose(&game, 0, &|| false),
        Side::Second => engine::best_move(&game, 50_000, &|| false),
    } {
        game.play(played).unwrap();
    }
    let is_won = matches!(
        game.outcome(),
        Some(Outcome::Win {
            winner: Side::First,
            ..
        })
    );
    assert!(
        is_won,
        "{fen} ended at {} as {:?}",
        game.position(),
        game.outcome()
    );
    println!("{fen}, {rule:?}: {} turns", game.moves().len());
}

#[test]
#[ignore = "needs a release build"]
fn owl_finishes_won_endings_inside_both_draw_rules() {
    for (size, fen) in [
        (BoardSize::Classic, "B:WK1:BK29,K32"),
        (BoardSize::Classic, "W:WK28:BK1,K4"),
        (BoardSize::Classic, "B:WK1,K32:BK14,K15,K19"),
        (BoardSize::Classic, "B:WK28,K32:BK1,K2,K3"),
        (BoardSize::Classic, "B:WK1,K5:BK30,K31,K32"),
        (BoardSize::Classic, "B:WK28,K32:B1,2,K3"),
        (BoardSize::Mini, "B:WK1:BK16,K18"),
        (BoardSize::Mini, "B:WK15,K18:BK1,K2,K3"),
    ] {
        for rule in [DrawRule::Standard, DrawRule::Short] {
            assert_black_wins(Opponent::Owl, size, fen, rule);
        }
    }
}

#[test]
#[ignore = "needs a release build"]
fn champion_wins_first_position() {
    for fen in ["B:W21,K5:BK10,K14", "B:W21,K5:B13,K18"] {
        assert_black_wins(
            Opponent::Champion,
            BoardSize::Classic,
            fen,
            DrawRule::Standard,
        );
    }
}

#[test]
#[ignore = "needs a release build"]
fn champion_cannot_be_led_into_a_loss_on_mini() {
    assert!(workshop::prove_mini().unwrap() > 1000);
}

#[test]
#[ignore = "needs a release build"]
fn a_sample_of_the_tables_agrees_with_the_rules() {
    for size in BoardSize::ALL {
        assert!(workshop::check_tables(size, 1009).unwrap() > 10_000);
    }
}

#[test]
fn the_engines_data_is_within_three_megabytes() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../core/data")).unwrap();
    let others = ["practice.puzzles", "print.shapes"];
    let bytes: u64 = files
        .map(|file| file.unwrap())
        .filter(|file| !others.iter().any(|&it| file.file_name() == it))
        .map(|file| file.metadata().unwrap().len())
        .sum();
    assert!(bytes <= 3_000_000, "{bytes} bytes");
}
