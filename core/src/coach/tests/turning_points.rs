//! What is said of a turning point, checked against the game's own moves.

use super::*;

fn turning_point(game: &Game, side: Side) -> Option<(Moment, Allowed)> {
    let (turn, point) = turning_point::find(game, side, NEVER)?;
    let remark = Remark::Turned(point, None);
    Some((Moment { turn, remark }, point.allowed))
}

/// Games between two characters, each with its loser.
pub(super) fn lost_games() -> impl Iterator<Item = (Game, Side)> {
    (0..100).filter_map(|seed| {
        let size = BoardSize::ALL[usize::from(seed % 10 == 0)];
        let mut game = Game::new(Position::start(size), DrawRule::Short);
        let players = [seed % 3, seed % 3 + 1].map(|it| Opponent::ALL[it]);
        while let Some(play) = players[game.moves().len() % 2].choose(&game, seed as u64, NEVER) {
            game.play(play).unwrap();
        }
        match game.outcome()? {
            Outcome::Win { winner, .. } => Some((game, winner.other())),
            Outcome::Draw(_) => None,
        }
    })
}

#[test]
fn a_lost_game_has_a_turning_point_that_shows_what_is_said_of_it() {
    let mut kinds = HashSet::new();
    for (game, loser) in lost_games() {
        let (moment, allowed) = turning_point(&game, loser).expect("a loss has a cause");
        let (start, line) = (game.position_at(moment.turn), moment.sequel(&game));
        let end = game.position_at(moment.turn + 1 + line.len());
        let [lost, won] = [loser, loser.other()].map(|it| start.count(it) - end.count(it));
        let played = game.moves()[moment.turn];
        let takes_one = |square| won == 0 && line[0].victims().eq([square]);
        let in_danger = threatened(start, loser);
        let is_chain = won == 0 && line.first().is_some_and(|it| it.captures() > 1);
        let jumps_before = start.with_turn(loser.other()).moves();
        let was_possible = jumps_before.iter().any(|jump| {
            let hops = Vec::from_iter(jump.hops());
            line.first()
                .is_some_and(|it| hops.starts_with(&Vec::from_iter(it.hops())))
        });
        let holds = match allowed {
            Allowed::Jump => won == 0 && line[0].victims().any(|it| it == played.to()),
            Allowed::Gap => line[0].to() == played.from() && line[0].victims().all(takes_one),
            Allowed::StandingThreat => in_danger.into_iter().any(takes_one),
            Allowed::Chain => is_chain && !was_possible,
            Allowed::StandingChain => is_chain && was_possible,
            Allowed::Shot => lost > won && won > 0,
            Allowed::Fork => {
                won == 0
                    && lost > 0
                    && threatened(game.position_at(moment.turn + 2), loser).len() > 1
            }
            Allowed::Trap => won == 0 && lost > 0 && !line[0].is_jump(),
            Allowed::Block => end.count(loser) > 0 && end.moves().is_empty(),
            Allowed::Crown => end.turn() == loser && line.last().unwrap().crowns(),
            Allowed::Squeeze => true,
        };
        assert!(holds, "{allowed:?} at {} of {game:?}", moment.turn);
        assert!(start.turn() == loser && start.moves().len() > 1);
        let hinted = hint(&game.part(0..moment.turn), NEVER).unwrap();
        assert_ne!(hinted.play, played);
        kinds.insert(allowed);
    }
    assert!(kinds.len() >= 7, "only met {kinds:?}");
}

#[test]
fn a_guard_that_walks_away_is_not_said_to_be_jumped() {
    let mut game = Game::new(Position::start(BoardSize::Mini), DrawRule::Standard);
    let moves =
        "5-7 15-12 7-10 12-9 2-5 9x2 3-6 2x9 5-7 9-12 7-11 13x8 10-13 16x11 4-7 11x4 1-5 8x1";
    for text in moves.split(' ') {
        game.play(game.position().parse_move(text).unwrap())
            .unwrap();
    }
    let (moment, allowed) = turning_point(&game, Side::First).unwrap();
    assert_eq!((moment.turn, allowed), (4, Allowed::Gap));
}

#[test]
fn a_move_is_not_blamed_for_gaps_that_were_there_before_it() {
    let game = game("B:WK10,21,28,32:B11,14,19,20,22", "11-15 10x17x26");
    assert_eq!(
        TurningPoint::after(&game, 0).allowed,
        Allowed::StandingChain
    );
}

#[test]
fn the_look_back_shows_the_loser_a_turning_point_and_the_winner_none() {
    for (game, loser) in lost_games().take(6) {
        let has_one = |side| {
            let mut found = moments(&game, &[side], NEVER).into_iter();
            found.any(|moment| matches!(moment.remark, Remark::Turned(..)))
        };
        assert!(has_one(loser) && !has_one(loser.other()), "{game:?}");
    }
}

#[test]
fn no_move_is_praised_that_had_no_alternative_and_none_is_shown_twice() {
    let mut retries = 0;
    for (game, loser) in lost_games().take(24) {
        let mut shown = HashSet::new();
        for moment in moments(&game, &[loser], NEVER) {
            assert!(game.position_at(moment.turn).moves().len() > 1, "{game:?}");
            let mut turns = moment.turn..=moment.turn + moment.sequel(&game).len();
            assert!(turns.all(|turn| shown.insert(turn)), "{game:?}");
            retries += usize::from(matches!(moment.remark, Remark::Turned(_, Some(_))));
        }
    }
    assert!(retries > 0, "no turning point could be tried again");
}
