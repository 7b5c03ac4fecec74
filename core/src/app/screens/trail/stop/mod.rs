//! A stop under way: its boards in turn, each with its judge, and how the child gets on.

mod goal;
mod help;
mod host;
mod marks;
mod prompt;
mod round;
mod view;

use rand::Rng;

use crate::app::kit::{
    Context, Controller, Finding, Layout, Message, Route, Seating, Signal, Task, Ticket, Timer, Ui,
};
use crate::app::table::{Pose, Puppet, Tries, TryEvent, TryStage, Upshot};
use crate::course::{Exercise, LEARNER, Ruling, Stop, StopKind, Verdict};
use crate::opponents::Opponent;
use crate::progress::{Bookmark, Deed, StopResult};
use crate::rules::{Move, Square};
use help::{Answers, Help};
use round::Round;

/// A tap that was meant for Next may land on Hint this long after a board has gone on by itself.
const LATE_TAP_MS: u32 = 700;

pub struct StopScreen {
    stop: Stop,
    origin: Origin,
    /// How this visit has gone. The save forgets that when the last board is done.
    result: StopResult,
    tries: Tries,
    host: Puppet,
    board: BoardState,
}

/// Where the child came from, and so where the stop's end leads.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Trail,
    ReadingPage,
}

/// What lasts for one of the stop's boards, through any wrong tries at it.
struct BoardState {
    /// An index into the stop's exercises.
    index: usize,
    help: Help,
    has_slipped: bool,
    /// Pending just after the board has come up by itself.
    late_tap: Option<Ticket>,
    turn: TurnState,
}

/// What lasts from one of the child's turns to the next.
struct TurnState {
    round: Round,
    answers: Answers,
    stars: Vec<Square>,
    arrows: Vec<Move>,
    /// The timer that ends a long think.
    patience: Option<Ticket>,
    has_thought_long: bool,
    /// The search that rules on the child's move in a contest.
    judging: Option<Ticket>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Hint,
    Again,
    NextBoard,
    Open(Stop),
    Leave,
    PlayRobo,
    Poke,
}

impl BoardState {
    fn new(stop: Stop, index: usize) -> Self {
        Self {
            index,
            help: Help::at_first(stop, index),
            has_slipped: false,
            late_tap: None,
            turn: TurnState::new(Round::of(stop.exercises()[index], &[])),
        }
    }
}

impl TurnState {
    fn new(round: Round) -> Self {
        Self {
            round,
            answers: Answers::Unknown,
            stars: Vec::new(),
            arrows: Vec::new(),
            patience: None,
            has_thought_long: false,
            judging: None,
        }
    }
}

impl StopScreen {
    /// A finished stop starts from its first board, and any other where it was left.
    pub fn new(stop: Stop, cx: &mut Context) -> Self {
        if cx.profile().learning.has_finished(stop) {
            cx.profile_mut().learning.begin_again(stop);
        }
        Self::resume(stop, cx)
    }

    /// The stop, from the board at which it was left.
    pub fn resume(stop: Stop, cx: &mut Context) -> Self {
        let learning = &cx.profile().learning;
        let index = learning.place_in(stop);
        let setting = stop.exercises()[index].setting;
        let mut screen = Self {
            stop,
            origin: Origin::Trail,
            result: learning.result_so_far(stop),
            tries: Tries::new(setting, &[], Seating::blue_below(LEARNER)),
            host: Puppet::new(stop.land().host().into()),
            board: BoardState::new(stop, index),
        };
        (screen.tries).set_out(setting, screen.exercise().lead_in, cx);
        screen
    }

    /// The same stop, for a reader who is to go back to their page afterwards.
    pub fn for_a_reader(self) -> Self {
        let origin = Origin::ReadingPage;
        Self { origin, ..self }
    }

    fn exercise(&self) -> Exercise {
        self.stop.exercises()[self.board.index]
    }

    fn is_check(&self) -> bool {
        self.stop.kind() == StopKind::Check
    }

    /// A check ends at the first board that is not done alone.
    fn is_on_last_board(&self) -> bool {
        self.board.index + 1 == self.stop.exercises().len()
            || self.is_check() && self.result != StopResult::FirstTry
    }

    /// Whether the last move of the last board has been made.
    fn is_finished(&self) -> bool {
        self.tries.is_achieved() && self.is_on_last_board()
    }

    fn set_out(&mut self, index: usize, cx: &mut Context) {
        cx.effects.cancel_all();
        self.board = BoardState::new(self.stop, index);
        let exercise = self.exercise();
        self.tries.set_out(exercise.setting, exercise.lead_in, cx);
        self.enter(cx);
    }

    fn act_on(&mut self, event: Option<TryEvent>, cx: &mut Context) {
        match event {
            Some(TryEvent::Asked) => self.begin_turn(cx),
            Some(TryEvent::Tried(play)) => self.judge(play, cx),
            Some(TryEvent::Done) => self.cheer(cx),
            None => {}
        }
        if self.tries.is_done() && !self.tries.table.is_celebrating() && !self.is_on_last_board() {
            self.set_out(self.board.index + 1, cx);
            self.board.late_tap = Some(cx.effects.start_timer(Timer::after(LATE_TAP_MS).busy()));
        }
    }

    fn begin_turn(&mut self, cx: &mut Context) {
        let mut turn = TurnState::new(Round::of(self.exercise(), self.tries.kept()));
        if let Round::Attempt(attempt) = turn.round {
            let mut goals = attempt.stars();
            turn.answers = Answers::Known(attempt.answers());
            turn.stars = goals.iter().map(|&(star, _)| star).collect();
            turn.arrows = attempt.arrows();
            goals.extend(turn.arrows.iter().map(|play| (play.to(), play.from())));
            self.tries.table.board.set_goals(goals);
        }
        self.board.turn = turn;
        self.await_move(cx);
    }

    /// Rules on the child's move, or has it ruled on.
    fn judge(&mut self, play: Move, cx: &mut Context) {
        self.see_try(play, cx);
        let turn = &mut self.board.turn;
        turn.patience
            .into_iter()
            .for_each(|it| cx.effects.cancel(it));
        match &turn.round {
            Round::Attempt(attempt) => {
                let verdict = attempt.judge(play);
                self.accept(verdict, cx);
            }
            Round::Contest(contest) => {
                let task = Task::Judge(contest.clone(), play, cx.chance.random());
                turn.judging = Some(cx.effects.start_job(task));
                // A contest is long, so the child has each move to themselves first.
                self.board.help = Help::None;
            }
        }
    }

    /// Makes a verdict count before it has been seen.
    fn accept(&mut self, verdict: Verdict, cx: &mut Context) {
        let upshot = match verdict.ruling {
            Ruling::Onward => Upshot::Onward,
            Ruling::Done => {
                self.pass(cx);
                Upshot::Done
            }
            Ruling::Slip(slip) => {
                self.stumble(StopResult::WithSlips, cx);
                self.board.help = self.board.help.max(Help::Hand);
                let line = self.line_for_reply(&verdict.sequel, cx);
                let why = line.into_iter().fold(self.why(slip), Message::after);
                match slip.is_taken_back() {
                    true => Upshot::TakeBack(why),
                    false => Upshot::StartOver(why),
                }
            }
        };
        let event = self.tries.rule(upshot, &verdict.sequel, cx);
        self.act_on(event, cx);
    }

    fn pass(&self, cx: &mut Context) {
        if !self.is_check() {
            cx.profile_mut().learning.pass(self.stop, self.board.index);
            cx.note_deed(Deed::Stop(self.stop));
        } else if self.is_on_last_board() {
            cx.profile_mut().learning.end_check(self.stop);
        }
    }

    /// It counts at once, so that leaving the stop can't hide it.
    fn stumble(&mut self, result: StopResult, cx: &mut Context) {
        self.result = self.result.min(result);
        cx.profile_mut().learning.stumble(self.stop, result);
    }
}

impl Controller for StopScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        self.layout(ui)
    }

    fn enter(&mut self, cx: &mut Context) {
        let is_first = self.board.index == 0 && self.tries.moves_used() == 0;
        (self.host).perform(is_first.then_some(Pose::Waving), None, cx);
        let event = self.tries.enter(cx);
        self.act_on(event, cx);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, self.origin) {
            (Action::Hint, _)
                if (self.board.late_tap).is_some_and(|it| cx.effects.is_pending(it)) => {}
            (Action::Hint, _) => self.hint(cx),
            (Action::Poke, _) => self.host.giggle(cx),
            (Action::Again, _) if !self.is_finished() => self.set_out(self.board.index, cx),
            (Action::Again, Origin::Trail) => cx.navigator.replace(Route::Stop(self.stop)),
            (Action::Again, Origin::ReadingPage) => {
                cx.navigator.replace(Route::StopFromPage(self.stop))
            }
            (Action::NextBoard, _) => self.set_out(self.board.index + 1, cx),
            (Action::Open(stop), _) => cx.navigator.replace(Route::Stop(stop)),
            (Action::Leave, Origin::Trail) => cx.navigator.go_to_trail(),
            (Action::Leave, Origin::ReadingPage) => cx.navigator.close(),
            (Action::PlayRobo, _) => {
                cx.navigator.go_home();
                cx.navigator
                    .open(Route::Game(cx.profile().slot(Opponent::Robo.into())));
            }
        }
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        self.host.hear(&signal, cx);
        let event = self.tries.hear(&signal, cx);
        self.act_on(event, cx);
        let turn = &self.board.turn;
        match (signal, self.tries.stage()) {
            (Signal::Timer(ticket), _) if turn.patience == Some(ticket) => {
                self.board.turn.has_thought_long = true;
                self.offer_hand(cx);
            }
            (Signal::Answer(ticket, Finding::Advice(play)), _) => self.take_advice(ticket, play),
            (Signal::Answer(ticket, Finding::Verdict(verdict)), _)
                if turn.judging == Some(ticket) =>
            {
                self.accept(verdict, cx);
            }
            (_, TryStage::Trying { .. }) if self.tries.table.board.refusal().is_some() => {
                self.offer_hand(cx);
            }
            _ => {}
        }
    }

    /// A finished stop is not begun again by a restart.
    fn bookmark(&self) -> Option<Bookmark> {
        (!self.is_finished() && !self.is_check()).then_some(Bookmark::Stop(self.stop))
    }
}
