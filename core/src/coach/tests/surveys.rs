//! What is said of a whole game, checked against its moves.

use super::turning_points::lost_games;
use super::*;

#[test]
fn a_lost_game_ends_against_its_loser_and_has_up_to_three_true_mistakes() {
    for (game, loser) in lost_games().take(6) {
        let found = survey(&game, &[loser], NEVER).unwrap();
        let standings = Vec::from_iter(found.standings(loser));
        assert_eq!(standings.len(), game.moves().len() + 1);
        assert_eq!(standings.last(), Some(&-3));
        assert!((1..=3).contains(&found.mistakes.len()), "{game:?}");
        assert!(found.mistakes.is_sorted_by(|a, b| a.turn < b.turn));
        for mistake in found.mistakes {
            let before = game.part(0..mistake.turn);
            let lines = [mistake.played.line, mistake.better.line];
            assert_eq!(before.position().turn(), loser);
            assert_eq!(lines[0][0], game.moves()[mistake.turn]);
            assert_eq!(lines[1][0], hint(&before, NEVER).unwrap().play);
            assert_ne!(lines[0][0], lines[1][0]);
            for line in lines {
                let mut game = before.clone();
                assert!(line.into_iter().all(|play| game.play(play).is_ok()));
            }
        }
    }
}

#[test]
fn a_survey_that_is_stopped_gives_nothing() {
    let (game, loser) = lost_games().next().unwrap();
    assert_eq!(survey(&game, &[loser], &|| true), None);
}
