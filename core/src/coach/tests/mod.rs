//! The coach's claims, checked by playing the moves.

mod giveaways;
mod purposes;
mod surveys;
mod turning_points;

use std::collections::HashSet;
use std::mem::discriminant;

use jiff::ToSpan;
use jiff::civil::date;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use super::*;
use crate::opponents::Opponent;
use crate::puzzles::{Goal, bank, practice};
use crate::rules::{BoardSize, DrawRule, Outcome, Rank};

const NEVER: &dyn Fn() -> bool = &|| false;

fn game(fen: &str, moves: &str) -> Game {
    let start = Position::from_fen(BoardSize::Classic, fen).unwrap();
    let mut game = Game::new(start, DrawRule::Standard);
    for text in moves.split_whitespace() {
        game.play(game.position().parse_move(text).unwrap())
            .unwrap();
    }
    game
}

fn reason(fen: &str, text: &str) -> Option<Reason> {
    let game = game(fen, "");
    Reason::of(&game, game.position().parse_move(text).unwrap())
}

fn after(game: &Game, played: Move) -> Game {
    let mut next = game.clone();
    next.play(played).expect("the game should still be on");
    next
}

/// Every stage of some random games, on both boards and under the short draw rule.
fn stages(games: u64) -> impl Iterator<Item = Game> {
    (0..games).flat_map(|seed| {
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        let start = Position::start(BoardSize::ALL[seed as usize % 2]);
        std::iter::successors(Some(Game::new(start, DrawRule::Short)), move |game| {
            let played = *game.position().moves().choose(&mut random)?;
            game.outcome().is_none().then(|| after(game, played))
        })
    })
}

fn can_jump(position: Position) -> bool {
    position.moves().iter().any(|legal| legal.is_jump())
}

/// Plays the move and every reply, and fails unless the board bears the reason out.
fn check(game: &Game, play: Move, reason: Reason) {
    let start = game.position();
    let (us, them) = (start.turn(), start.turn().other());
    let next = after(game, play);
    let lost = |game: &Game, side| start.count(side) - game.position().count(side);
    let follows = |wanted: &dyn Fn(&Game) -> bool| {
        next.position().moves().into_iter().all(|reply| {
            let replied = after(&next, reply);
            let mut answers = replied.position().moves().into_iter();
            answers.any(|answer| wanted(&after(&replied, answer)))
        })
    };
    let wins_one = |end: &Game| lost(end, us) == 0 && lost(end, them) >= 1;
    let holds = match reason {
        Reason::Wins => matches!(next.outcome(), Some(Outcome::Win { winner, .. }) if winner == us),
        Reason::Jumps(count) => count > 0 && lost(&next, them) == count,
        Reason::Crowns => {
            let rank = |position: Position, square| position.piece_at(square).unwrap().rank;
            (rank(start, play.from()), rank(next.position(), play.to())) == (Rank::Man, Rank::King)
        }
        Reason::GivesAndTakes { give, take } => {
            take > give
                && give > 0
                && follows(&|end| lost(end, us) == give && lost(end, them) >= take)
        }
        Reason::Trades => {
            start.count(us) > start.count(them)
                && follows(&|end| lost(end, us) == 1 && lost(end, them) >= 1)
        }
        Reason::Forks => threatened(next.position(), them).len() >= 2 && follows(&wins_one),
        Reason::Traps => follows(&wins_one),
        Reason::Rescues => can_jump(start.with_turn(them)) && !can_jump(next.position()),
    };
    assert!(holds, "{reason:?} is untrue of {play} in {start:?}");
}

#[test]
fn every_reason_comes_true_on_the_board() {
    let mut kinds = HashSet::new();
    for game in stages(200).filter(|game| game.outcome().is_none()) {
        for play in game.position().moves() {
            if let Some(reason) = Reason::of(&game, play) {
                check(&game, play, reason);
                kinds.insert(discriminant(&reason));
            }
        }
    }
    assert_eq!(kinds.len(), 8, "every kind of reason should have been met");
}

#[test]
fn a_hint_is_legal_and_its_reason_comes_true() {
    for game in stages(2).step_by(9) {
        let Some(hint) = hint(&game, NEVER) else {
            assert!(game.outcome().is_some());
            continue;
        };
        assert!(game.position().moves().contains(&hint.play));
        if let Why::Reason(reason) = hint.why {
            check(&game, hint.play, reason);
        }
    }
}

/// Black gives the man on 15 and takes two.
const SHOT: &str = "B:W22,23,29,32:B6,7,10,15";

#[test]
fn a_hint_finds_a_shot_and_names_it() {
    let hint = hint(&game(SHOT, ""), NEVER).unwrap();
    assert_eq!(hint.play.to_string(), "15-18");
    assert_eq!(
        hint.why,
        Why::Reason(Reason::GivesAndTakes { give: 1, take: 2 })
    );
}

#[test]
fn a_plain_move_gets_no_reason() {
    assert_eq!(reason("B:W21-32:B1-12", "11-15"), None);
}

#[test]
fn saving_one_piece_while_another_hangs_is_no_rescue() {
    assert_eq!(reason("B:W18,22,32:B1,15", "15-19"), Some(Reason::Rescues));
    assert_eq!(reason("B:W13,18,22,32:B1,9,15", "15-19"), None);
}

#[test]
fn nothing_is_promised_when_the_reply_may_draw() {
    let start = game("B:WK29,K30,K32:BK1,K2,K3,K4", "").position();
    let mut withheld = 0;
    for seed in 0..300 {
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        let mut game = Game::new(start, DrawRule::Short);
        while game.turns_until_draw() > 2 {
            let mut moves = game.position().moves();
            moves.retain(|&legal| !can_jump(game.position().after(legal)));
            if moves
                .choose(&mut random)
                .is_none_or(|&step| game.play(step).is_err())
            {
                break;
            }
        }
        let fresh = Game::new(game.position(), DrawRule::Short);
        for play in game.position().moves() {
            match Reason::of(&game, play) {
                Some(reason) => check(&game, play, reason),
                None => withheld += usize::from(Reason::of(&fresh, play).is_some()),
            }
        }
    }
    assert!(withheld > 0);
}

#[test]
fn the_warning_marks_every_piece_in_a_chain() {
    let position = game("B:W27,32:B1,12,15,23", "").position();
    let numbers = |side| Vec::from_iter(threatened(position, side).iter().map(|at| at.number()));
    assert_eq!(numbers(Side::First), [15, 23]);
    assert_eq!(numbers(Side::Second), [0; 0]);
}

#[test]
fn moments_start_with_the_best_move_and_go_on_to_a_chance() {
    let mut chances = HashSet::new();
    for game in stages(30).filter(|game| game.outcome().is_some()) {
        let found = moments(&game, &[Side::Second], NEVER);
        assert!((1..=3).contains(&found.len()));
        assert!(matches!(found[0].remark, Remark::Good(_)));
        let kinds = found.iter().map(|it| (it.turn, discriminant(&it.remark)));
        assert_eq!(HashSet::<_>::from_iter(kinds).len(), found.len());
        assert!(found[1..].iter().all(|it| it.turn != found[0].turn));
        for (place, moment) in found.iter().enumerate() {
            let position = game.position_at(moment.turn);
            assert_eq!(position.turn(), Side::Second);
            if let Remark::Missed(puzzle) = moment.remark {
                assert!(place == 1 || !matches!(found[1].remark, Remark::Good(_)));
                assert_eq!(puzzle.position, position);
                assert!(!puzzle.accepts(game.moves()[moment.turn]));
                assert!(!puzzle.solve().line().is_empty());
                let after = position.after(game.moves()[moment.turn]);
                assert!(puzzle.goal != Goal::StaySafe || can_jump(after));
                chances.insert(puzzle.goal);
            }
        }
    }
    assert_eq!(
        chances.len(),
        3,
        "every kind of chance should have been met"
    );
}

#[test]
fn a_shot_is_the_best_moment_when_played_and_a_chance_when_not() {
    let played = moments(&game(SHOT, "15-18 23x14 10x17x26"), &[Side::First], NEVER);
    let shot = Reason::GivesAndTakes { give: 1, take: 2 };
    assert_eq!(
        (played[0].turn, played[0].remark),
        (0, Remark::Good(Some(shot)))
    );

    let passed = moments(&game(SHOT, "7-11"), &[Side::First], NEVER);
    assert!(matches!(passed[0].remark, Remark::Missed(puzzle) if puzzle.goal == Goal::WinAPiece));
}

/// Many random games on Mini, where the engine is quick.
fn finished_mini_games() -> impl Iterator<Item = Game> {
    let is_wanted =
        |game: &Game| game.outcome().is_some() && game.start().size() == BoardSize::Mini;
    stages(300).filter(is_wanted)
}

#[test]
fn the_replay_of_a_moment_shows_what_is_said_of_it() {
    let mut tricks = 0;
    for game in finished_mini_games() {
        let last_mover = game.position().turn().other();
        for moment in moments(&game, &[last_mover], NEVER) {
            let before = game.position_at(moment.turn);
            let end = game.position_at(moment.turn + 1 + moment.sequel(&game).len());
            let sides = [before.turn(), before.turn().other()];
            let lost = sides.map(|side| before.count(side) - end.count(side));
            let holds = match moment.remark {
                Remark::Good(Some(Reason::GivesAndTakes { give, take })) => lost == [give, take],
                Remark::Good(Some(Reason::Trades)) => lost == [1, 1],
                Remark::Good(Some(Reason::Forks | Reason::Traps)) => lost[0] == 0 && lost[1] > 0,
                Remark::Good(_) | Remark::Turned(..) => continue,
                Remark::Missed(puzzle) => {
                    let is_drawn = game.moves().len() == moment.turn + 1
                        && matches!(game.outcome(), Some(Outcome::Draw(_)));
                    let keeps_win = is_won_ending(before) && is_lost_ending(end);
                    assert!(is_drawn || !keeps_win, "{moment:?} in {game:?}");
                    assert!(puzzle.goal != Goal::StaySafe || can_jump(end), "{moment:?}");
                    continue;
                }
            };
            assert!(holds, "{moment:?} in {game:?}");
            tricks += 1;
        }
    }
    assert!(tricks > 10, "only {tricks} tricks were met");
}

fn is_won_ending(position: Position) -> bool {
    engine::table_result(position).is_some_and(|result| result.is_gt())
}

/// Whether every move leads to an ending that the tables give to the other side.
fn is_lost_ending(position: Position) -> bool {
    let mut moves = position.moves().into_iter();
    moves.all(|play| is_won_ending(position.after(play)))
}

#[test]
fn a_child_who_follows_every_hint_is_told_of_no_missed_chance() {
    for seed in 0..30 {
        let mut game = Game::new(Position::start(BoardSize::Mini), DrawRule::Short);
        while let Some(play) = match game.position().turn() {
            Side::First => hint(&game, NEVER).map(|hint| hint.play),
            Side::Second => Opponent::ALL[seed as usize % 3].choose(&game, seed, NEVER),
        } {
            game.play(play).unwrap();
        }
        for moment in moments(&game, &[Side::First], NEVER) {
            assert!(matches!(moment.remark, Remark::Good(_)), "{game:?}");
        }
    }
}

#[test]
fn a_puzzles_hint_promises_only_what_its_solution_does() {
    let days = date(2026, 12, 1).series(1.day()).take(100);
    let practice = practice::all().step_by(23).map(|it| it.puzzle);
    for puzzle in days.flat_map(bank::daily).chain(practice) {
        let (start, line) = (puzzle.position, puzzle.solve().line());
        let end = line.iter().fold(start, |now, &play| now.after(play));
        let lost = [Side::First, Side::Second].map(|side| start.count(side) - end.count(side));
        let hint = explain(&Game::new(start, DrawRule::Standard), puzzle.goal, &line).unwrap();
        let holds = match hint.why {
            Why::Reason(Reason::GivesAndTakes { give, take }) => lost == [give, take],
            Why::Reason(Reason::Trades) => puzzle.goal == Goal::SaveAPiece,
            Why::Reason(Reason::Forks | Reason::Traps) => lost[0] == 0,
            Why::Reason(_) => true,
            Why::Purpose(purpose) => match purpose.kind {
                PurposeKind::LeadsToCrown => line.last().unwrap().crowns(),
                PurposeKind::LeadsToWin => !end.can_move(),
                PurposeKind::LeadsAhead => lost[1] > lost[0] || !end.can_move(),
                _ => puzzle.goal == Goal::SaveAPiece,
            },
        };
        assert!(holds, "{hint:?} in {puzzle:?}");
    }
}

#[test]
fn a_game_with_no_moves_has_no_moments() {
    assert_eq!(moments(&game(SHOT, ""), &[Side::First], NEVER), []);
}
