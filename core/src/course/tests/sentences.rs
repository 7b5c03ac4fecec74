//! What the boards say. Words that make a claim are listed with what must be true of each
//! legal move that they are said of, and a sentence with none of those words fails.

use std::cmp::Ordering;

use super::tries::{ALL, Try, lead, lost};
use crate::coach::threatened;
use crate::course::{Aim, Challenge, ContestGoal, LEARNER, Stop};
use crate::rules::{Move, Position, Rank, Side, Square};
use crate::{engine, text};

const HOST: Side = LEARNER.other();

/// Words in lower case, with a bar between alternatives.
type Claim = (&'static str, fn(&Try) -> bool);

/// Said before the first move, and true of every right way to the end of the board.
const TASKS: &[Claim] = &[
    ("takes two|and take two", |it| taken(it) == 2),
    ("takes three|take three", |it| taken(it) == 3),
    ("takes four", |it| taken(it) == 4),
    (
        "give one,|give one king|swap one|give a piece|give it a piece",
        |it| given(it) == 1,
    ),
    ("give two", |it| given(it) == 2),
    ("take one back|swap one", |it| {
        taken(it) == 1 && lead(it.start()) == 1
    }),
    ("must jump", |it| {
        replies(it).next().is_some_and(Move::is_jump)
    }),
    (
        "can’t jump you|safe|jump me there|nothing to jump|get jumped",
        is_safe,
    ),
    ("one step is safe, and one is not", |it| {
        it.start().moves().len() == 2
    }),
    ("most of these steps", |it| {
        2 * it.attempt.answers().len() < it.start().moves().len()
    }),
    ("big board", |it| it.start().size().width() == 8),
    ("in danger|can jump that piece|want", |it| {
        threatened(it.start(), LEARNER).len() == 1 || it.aim == Aim::Wary
    }),
    (
        "move it away|can it run|run to a safe|run backwards",
        runs_away,
    ),
    ("run backwards", |it| {
        it.row(it.play.to()) > it.row(it.play.from())
    }),
    ("watch closely", |it| {
        it.stop.exercises()[it.board - 1].lead_in.is_some()
    }),
    ("two ways to jump", |it| it.start().moves().len() == 2),
    ("jump back|will land|lose one back", |it| {
        taken(it) == 1 && is_safe(it)
    }),
    ("fork|go after two", |it| {
        prey(it).len() == 2 && !is_between(it)
    }),
    ("between two|sandwich", is_between),
    ("your king", |it| is_king(it.start(), first(it).from())),
    ("trap|can’t get away", |it| {
        prey(it).len() == 1 && given(it) == 0
    }),
    ("win a piece", |it| taken(it) > given(it)),
    ("in for a crown|in, and then out", goes_in_and_out),
    ("planning a trick|knows tricks|spoil the trick", |it| {
        it.aim == Aim::Wary
    }),
    ("in two moves", |it| is_over(it) && it.earlier.len() <= 2),
    ("in three moves", |it| is_over(it) && it.earlier.len() <= 4),
    ("no safe step|whichever way it steps", |it| {
        let next = it.start().after(first(it));
        (next.moves().into_iter()).all(|reply| next.after(reply).jumpers() != 0)
    }),
    ("last piece", |it| it.after().count(HOST) == 0),
    ("no room to move", is_over),
    ("two kings beat one", |it| kings(it.start()) == [2, 1]),
    ("three kings against two", |it| kings(it.start()) == [3, 2]),
    ("cave", |it| [1, 5, 28, 32].contains(&it.play.to().number())),
    ("hide on the star|step in!", |it| it.earlier.is_empty()),
    ("two steps to", |it| it.earlier.len() == 2),
    ("three steps away", |it| it.earlier.len() == 4),
    ("guards", |it| it.aim == Aim::HoldBridge),
    ("your other piece", |it| it.start().count(LEARNER) == 3),
    ("middle", |it| {
        line(it).any(|play| [14, 15, 18, 19].contains(&play.to().number()))
    }),
    ("the star|a star", |it| !it.attempt.stars().is_empty()),
    ("the arrow", |it| it.attempt.arrows() == [it.play]),
    ("a friend behind you", |it| {
        let unguarded = it
            .after()
            .pieces()
            .filter(|&(at, piece)| piece.side == LEARNER && at != it.play.to());
        let alone = unguarded.fold(it.after(), |position, (at, _)| position.without(at));
        threatened(alone, LEARNER) == [it.play.to()]
    }),
    ("with a swap|one each|after the swap", |it| taken(it) == 1),
    ("corner piece", |it| it.play.from().number() == 29),
    ("get a crown!|through for a crown", |it| {
        it.play.crowns() || it.aim == Aim::HoldBridge
    }),
];

/// Said after the last move.
const PRAISE: &[Claim] = &[
    ("took one|won a piece|took a piece", |it| {
        taken(it) > given(it)
    }),
    ("took two", |it| taken(it) == 2),
    ("took three", |it| taken(it) == 3),
    ("took four", |it| taken(it) == 4),
    ("gave one", |it| given(it) == 1),
    ("gave two", |it| given(it) == 2),
    (
        "nothing to jump|safe|can’t jump back|kept all|stopped it",
        is_safe,
    ),
    ("got away|just in time|back it goes", runs_away),
    (" wanted", |it| !threatened(it.start(), LEARNER).is_empty()),
    ("spoiled the trick", |it| it.aim == Aim::Wary),
    ("fair swap", |it| (given(it), taken(it)) == (1, 1)),
    ("still ahead", |it| lead(it.after()) > 0),
    ("will take one back", |it| it.after().jumpers() != 0),
    ("save both", |it| prey(it).len() == 2),
    ("a fork", |it| prey(it).len() == 2 && !is_between(it)),
    ("sandwich", is_between),
    ("trapped|couldn’t get away", |it| prey(it).len() == 1),
    ("in, out", goes_in_and_out),
    ("you win", is_over),
    ("stuck", |it| it.after().count(HOST) > 0),
    ("two against one", |it| {
        kings(it.after()) == [2, 1] && result(it) == Ordering::Less
    }),
    ("can’t catch you|to and fro", |it| {
        result(it) == Ordering::Equal
    }),
    ("guards stayed home", |it| it.aim == Aim::HoldBridge),
    ("got a crown", |it| it.play.crowns()),
    ("in the middle", |it| {
        [14, 15, 18, 19].iter().any(|&at| owns(it, at, LEARNER))
    }),
    ("friend behind", |it| {
        owns(it, 18, LEARNER) && owns(it, 22, LEARNER)
    }),
    ("three in a row", |it| {
        [18, 22, 25].iter().all(|&at| owns(it, at, LEARNER))
    }),
    ("side by side", |it| {
        owns(it, 18, LEARNER) && owns(it, 15, HOST)
    }),
    ("like this|try it in a game|way to start", |it| {
        matches!(it.aim, Aim::Follow(_))
    }),
];

/// Said after a wrong move, and whatever is shown to follow it.
const SLIPS: &[Claim] = &[
    ("longer jump", |it| {
        (it.before().moves().iter()).any(|jump| jump.captures() > it.play.captures())
    }),
    ("got a jump|could jump that|jumped back", |it| {
        it.reply().is_some_and(Move::is_jump)
    }),
    ("jumped back", |it| it.play.is_jump()),
    ("came out ahead", |it| lead(it.end()) < lead(it.start())),
    ("trick doesn’t work", |it| {
        matches!(it.aim, Aim::Shot { .. })
    }),
    ("has an answer|last longer|could still move", |it| {
        it.reply().is_some()
    }),
    ("guard left", |it| it.row(it.play.from()) == 7),
    ("made a king", |it| {
        it.verdict.sequel.last().is_some_and(|last| last.crowns())
    }),
    ("quick way to a crown", |it| !it.play.crowns()),
    ("the star", |it| !it.attempt.stars().is_empty()),
    ("the arrow", |it| !it.attempt.arrows().is_empty()),
    ("safe way to the middle", |it| {
        !is_safe(it) || ![14, 15, 18, 19].contains(&it.play.to().number())
    }),
];

/// What a task asks for, and whether a move has done just that.
const REQUESTS: &[Claim] = &[
    ("takes two|take both", |it| it.play.captures() >= 2),
    ("takes three|take all three", |it| it.play.captures() >= 3),
    (
        "nothing to jump|safe step!|safe one|safe square|your piece safe",
        |it| is_safe(it) && it.aim == Aim::Safe,
    ),
    ("move it away|send a friend|friend right behind", is_safe),
    ("fork!|go after two", |it| {
        it.earlier.is_empty() && prey(it).len() == 2 && is_safe(it)
    }),
    ("between two pieces", |it| {
        it.earlier.is_empty() && is_between(it) && is_safe(it)
    }),
    ("give one, and take two", |it| {
        (given(it), taken(it)) == (1, 2)
    }),
    ("take one back", |it| (given(it), taken(it)) == (1, 1)),
    ("then get a crown|for a crown!|to get a crown", |it| {
        it.play.crowns()
    }),
    ("win the game|win in|no room to move", is_over),
    ("either piece to the middle", |it| {
        [8, 11].contains(&it.play.to().number())
    }),
];

fn line(it: &Try) -> impl Iterator<Item = Move> {
    it.earlier.iter().copied().chain([it.play])
}

fn first(it: &Try) -> Move {
    line(it).next().unwrap()
}

fn replies(it: &Try) -> impl Iterator<Item = Move> {
    line(it).skip(1).step_by(2)
}

fn taken(it: &Try) -> u32 {
    lost(HOST, it.start(), it.after())
}

fn given(it: &Try) -> u32 {
    lost(LEARNER, it.start(), it.after())
}

fn is_safe(it: &Try) -> bool {
    threatened(it.after(), LEARNER).is_empty()
}

fn is_over(it: &Try) -> bool {
    it.after().moves().is_empty()
}

/// For the host, who is to move.
fn result(it: &Try) -> Ordering {
    engine::table_result(it.after()).unwrap()
}

fn runs_away(it: &Try) -> bool {
    threatened(it.start(), LEARNER) == [it.play.from()] && is_safe(it)
}

fn is_king(position: Position, square: Square) -> bool {
    (position.piece_at(square)).is_some_and(|it| it.rank == Rank::King)
}

fn kings(position: Position) -> [usize; 2] {
    [LEARNER, HOST].map(|side| {
        let own = position.pieces().filter(|(_, piece)| piece.side == side);
        own.filter(|(_, piece)| piece.rank == Rank::King).count()
    })
}

fn owns(it: &Try, number: u8, side: Side) -> bool {
    (it.after().pieces()).any(|(square, piece)| (square.number(), piece.side) == (number, side))
}

/// The pieces that the first move's piece could jump next.
fn prey(it: &Try) -> Vec<Square> {
    let play = first(it);
    let jumps = it.start().after(play).with_turn(LEARNER).moves();
    let own = jumps.into_iter().filter(|jump| jump.from() == play.to());
    let mut prey = Vec::from_iter(own.filter_map(|jump| jump.hops().next()?.over));
    prey.dedup();
    prey
}

fn is_between(it: &Try) -> bool {
    let place = |square| it.start().size().coordinates(square);
    let (row, column) = place(first(it).to());
    let places = Vec::from_iter(prey(it).into_iter().map(place));
    matches!(places[..], [a, b] if (a.0 + b.0, a.1 + b.1) == (2 * row, 2 * column))
}

fn goes_in_and_out(it: &Try) -> bool {
    let jumps = Vec::from_iter(replies(it));
    matches!(jumps[..], [into, out] if into.crowns() && out.is_jump() && out.from() == into.to())
}

fn said(stop: Stop, board: usize, part: &str) -> String {
    text::words(text::Language::english(), &stop.sentence(board - 1, part)).to_lowercase()
}

fn assert_true(part: &str, claims: &[Claim], is_said: impl Fn(&Try) -> bool) {
    let is_short = |it: &Try| Stop::basics().any(|stop| stop == it.stop);
    let mut unused = Vec::from_iter(claims.iter().map(|claim| claim.0));
    let mut faults = Vec::new();
    for it in ALL.iter().filter(|it| is_said(it) && !is_short(it)) {
        let sentence = said(it.stop, it.board, part);
        let is_made = |claim: &&Claim| claim.0.split('|').any(|words| sentence.contains(words));
        let made = Vec::from_iter(claims.iter().filter(is_made));
        unused.retain(|&words| made.iter().all(|claim| claim.0 != words));
        if made.is_empty() || made.iter().any(|claim| !claim.1(it)) {
            faults.push(format!("{:?} {}: {sentence}", it.stop, it.board));
        }
    }
    faults.dedup();
    assert!(
        faults.is_empty() && unused.is_empty(),
        "{faults:#?} {unused:?}"
    );
}

#[test]
fn every_task_is_true_of_every_way_to_do_it() {
    assert_true("task", TASKS, Try::is_last);
}

#[test]
fn all_praise_is_true_of_every_move_that_earns_it() {
    assert_true("done", PRAISE, Try::is_last);
}

#[test]
fn what_is_said_of_a_wrong_move_is_true_of_each() {
    assert_true("slip", SLIPS, |it| !it.is_right());
}

#[test]
fn a_move_that_does_what_the_task_says_is_never_a_slip() {
    for &(words, is_done) in REQUESTS {
        let asks = |it: &&Try| {
            let task = said(it.stop, it.board, "task");
            words.split('|').any(|words| task.contains(words))
        };
        let obedient = Vec::from_iter(ALL.iter().filter(|it| is_done(it)).filter(asks));
        let slip = obedient.iter().find(|it| !it.is_right());
        assert!(!obedient.is_empty() && slip.is_none(), "{words}: {slip:?}");
    }
}

#[test]
fn a_contest_says_what_is_on_its_board() {
    for stop in Stop::all() {
        for (board, exercise) in (1..).zip(stop.exercises()) {
            let Challenge::Play(goal) = exercise.challenge else {
                continue;
            };
            let (task, start) = (said(stop, board, "task"), exercise.start());
            let corners = [1, 5, 28, 32];
            let hides =
                (start.pieces()).any(|(at, it)| it.side == HOST && corners.contains(&at.number()));
            let lasts = |moves| goal == ContestGoal::HoldOut(moves);
            for (words, is_true) in [
                ("cave", hides),
                ("one more", lead(start) == 1),
                ("the king", kings(start)[1] == 1 && start.count(HOST) == 1),
                ("three moves", lasts(3)),
                ("four moves", lasts(4)),
                ("five moves", lasts(5)),
            ] {
                assert!(is_true || !task.contains(words), "{stop:?} {board}: {task}");
            }
            assert!(!said(stop, board, "done").is_empty());
        }
    }
}
