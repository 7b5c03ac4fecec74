//! A table at which a task is set. It takes the child's try, shows what follows from it, and
//! takes a wrong one back. Stops and puzzles share it, and each brings its own judge.

mod line;

use super::{BoardEvent, Players, Prompter, Scene, Table};
use crate::app::kit::{Context, Message, Seating, Signal, Ticket, Timer, speaking_ms};
use crate::rules::{Move, Position};
use line::Line;

/// A board that begins with the other side's move is first seen this long as it stands.
const LEAD_IN_MS: u32 = 1200;
/// What came of a wrong try stays on the board at least this long, unless it is tapped.
const SLIP_MS: u32 = 2200;

pub struct Tries {
    pub table: Table,
    line: Line,
    stage: TryStage,
}

pub enum TryStage {
    /// The board is set out, and waits for [`Tries::enter`].
    Closed,
    /// The other side is about to move first.
    LeadIn(Ticket),
    Trying {
        /// The last try was wrong, and has been taken back.
        is_retry: bool,
    },
    /// The child has moved, and the judge has yet to rule.
    Judging,
    /// The moves up to this upshot are on their way.
    Showing(Upshot),
    /// What came of a wrong try is on the board until this timer ends.
    Slipped(Upshot, Ticket),
    Done,
}

/// What a judge makes of a try. A wrong one comes with the words for what was wrong.
#[derive(Clone)]
pub enum Upshot {
    Done,
    Onward,
    /// Only this move is taken back.
    TakeBack(Message),
    /// The whole board is set out again.
    StartOver(Message),
}

/// What the screen is to act on.
pub enum TryEvent {
    /// The board has opened for the child's move.
    Asked,
    /// The child has moved. The screen answers with [`Tries::rule`], now or later.
    Tried(Move),
    /// The move that finishes the task has landed.
    Done,
}

impl Tries {
    /// A closed board, on which these right moves and their replies have been made already.
    pub fn new(setting: Position, moves: &[Move], seating: Seating) -> Self {
        let line = Line::after(setting, moves);
        let mut table = Table::new(setting, seating);
        table.board.set(line.position(), line.last_shown());
        let stage = TryStage::Closed;
        Self { table, line, stage }
    }

    /// Slides the pieces to the start of a task, and closes the board.
    pub fn set_out(&mut self, setting: Position, lead_in: Option<Move>, cx: &mut Context) {
        self.replace_line(Line::new(setting, lead_in), cx);
    }

    /// Opens a closed board, or carries on after the screen was left. Whatever was being shown is
    /// cut short, and a move that has not been ruled on is taken back.
    pub fn enter(&mut self, cx: &mut Context) -> Option<TryEvent> {
        match self.stage {
            TryStage::Closed | TryStage::LeadIn(_) if self.line.shown < self.line.moves.len() => {
                self.stage = TryStage::LeadIn(cx.beat(LEAD_IN_MS));
                None
            }
            TryStage::Closed | TryStage::LeadIn(_) => self.ask(false),
            TryStage::Trying { is_retry } => self.ask(is_retry),
            TryStage::Judging => self.take_back(false),
            TryStage::Showing(_) => {
                self.line.shown = self.line.moves.len();
                (self.table).set_at(self.line.position(), self.line.last_shown(), cx);
                self.show_next(cx)
            }
            TryStage::Slipped(..) => self.end_slip(cx),
            TryStage::Done => {
                self.table.ceremony.cut_short();
                None
            }
        }
    }

    /// Takes a closed board as done, with no move shown.
    pub fn take_as_done(&mut self) {
        self.stage = TryStage::Done;
    }

    /// Takes the judge's ruling on the try, and the moves that follow from it.
    pub fn rule(&mut self, upshot: Upshot, sequel: &[Move], cx: &mut Context) -> Option<TryEvent> {
        self.line.moves.extend(sequel);
        self.stage = TryStage::Showing(upshot);
        match self.table.board.is_moving() {
            true => None,
            false => self.show_next(cx),
        }
    }

    /// Goes back to before a wrong try, if one is on show.
    pub fn end_slip(&mut self, cx: &mut Context) -> Option<TryEvent> {
        let TryStage::Slipped(upshot, ticket) = &self.stage else {
            return None;
        };
        cx.effects.cancel(*ticket);
        match upshot {
            Upshot::StartOver(_) => {
                self.replace_line(self.line.begun_again(), cx);
                self.enter(cx)
            }
            _ => self.take_back(true),
        }
    }

    /// Takes every signal that its screen hears, and ignores those that are not its own.
    pub fn hear(&mut self, signal: &Signal, cx: &mut Context) -> Option<TryEvent> {
        let has_run_out = |ticket| matches!(*signal, Signal::Timer(it) if it == ticket);
        match self.stage {
            TryStage::LeadIn(ticket) if has_run_out(ticket) => {
                return self.rule(Upshot::Onward, &[], cx);
            }
            TryStage::Slipped(_, ticket)
                if has_run_out(ticket) || self.table.board.is_fresh_tap(signal, cx) =>
            {
                return self.end_slip(cx);
            }
            _ => {}
        }
        match self.table.hear(signal, cx)? {
            BoardEvent::Entered(play) => {
                self.line.moves.push(play);
                self.stage = TryStage::Judging;
                Some(TryEvent::Tried(play))
            }
            BoardEvent::Landed(_) => {
                self.line.shown += 1;
                self.show_next(cx)
            }
        }
    }

    fn replace_line(&mut self, line: Line, cx: &mut Context) {
        self.table.board.take_back(cx);
        self.table.set_at(line.position(), None, cx);
        (self.line, self.stage) = (line, TryStage::Closed);
    }

    fn take_back(&mut self, is_retry: bool) -> Option<TryEvent> {
        self.line.moves.truncate(self.line.before_turn);
        self.line.shown = self.line.before_turn;
        self.ask(is_retry)
    }

    fn ask(&mut self, is_retry: bool) -> Option<TryEvent> {
        let line = &mut self.line;
        line.before_turn = line.moves.len();
        (self.table).resume_at(line.position().with_turn(line.child), line.last_shown());
        self.table.board.open();
        self.stage = TryStage::Trying { is_retry };
        Some(TryEvent::Asked)
    }

    /// The board is still. Shows the next move, or else acts on the upshot.
    fn show_next(&mut self, cx: &mut Context) -> Option<TryEvent> {
        let TryStage::Showing(upshot) = &self.stage else {
            return None;
        };
        if let Some(&play) = self.line.moves.get(self.line.shown) {
            self.table.board.show(play, cx);
            return None;
        }
        match upshot {
            Upshot::Onward => self.ask(false),
            Upshot::Done => {
                self.stage = TryStage::Done;
                Some(TryEvent::Done)
            }
            Upshot::TakeBack(why) | Upshot::StartOver(why) => {
                // The task comes back with the board, so the reason must be heard out first.
                let ms = cx.paced(SLIP_MS).max(speaking_ms(&why.text, cx));
                self.stage = TryStage::Slipped(
                    upshot.clone(),
                    cx.effects.start_timer(Timer::after(ms).busy()),
                );
                cx.nudge();
                None
            }
        }
    }
}

/// How things stand.
impl Tries {
    pub fn stage(&self) -> &TryStage {
        &self.stage
    }

    pub fn is_retry(&self) -> bool {
        matches!(self.stage, TryStage::Trying { is_retry: true })
    }

    /// Whether the last move has been made, though it may still be on its way.
    pub fn is_achieved(&self) -> bool {
        matches!(self.stage, TryStage::Showing(Upshot::Done) | TryStage::Done)
    }

    /// Whether the board has shown that too.
    pub fn is_done(&self) -> bool {
        matches!(self.stage, TryStage::Done)
    }

    /// The child's right moves and the replies to them, which count before they are seen.
    pub fn kept(&self) -> &[Move] {
        let line = &self.line;
        let end = match self.stage {
            TryStage::Showing(Upshot::Onward | Upshot::Done) | TryStage::Done => line.moves.len(),
            _ => line.before_turn,
        };
        &line.moves[line.lead_in.iter().count()..end]
    }

    /// The child's move in this turn, once it has been made.
    pub fn latest_try(&self) -> Option<Move> {
        self.line.moves.get(self.line.before_turn).copied()
    }

    /// How many moves the child has made on this board, a wrong one included while it shows.
    pub fn moves_used(&self) -> usize {
        self.line.childs_moves()
    }

    /// Why a try was wrong while that is on show, and otherwise the table's own prompt.
    pub fn prompt(&self, prompter: &impl Prompter) -> Message {
        match &self.stage {
            TryStage::Slipped(Upshot::TakeBack(why) | Upshot::StartOver(why), _) => why.clone(),
            _ => self.table.prompt(prompter),
        }
    }

    /// The board and its seats, with no marks yet.
    pub fn scene(&self, players: Players) -> Scene<'_> {
        let board = &self.table.board;
        let position = board.position();
        let mut scene = Scene::at(&self.table, players);
        scene.captured = self.line.captured();
        let is_over = matches!(self.stage, TryStage::Slipped(..) | TryStage::Done);
        scene.mover = (!is_over).then_some(position.turn());
        // A child who is alone on the board has the turn again, and needs no telling.
        let has_passed_turn = position == self.line.position();
        let has_answered = match board.is_open() {
            true => !board.is_untouched(),
            false => board.is_moving() && position.turn() == self.line.child,
        };
        let is_news = has_passed_turn && !has_answered;
        scene.announced = self.line.last_shown().filter(|_| is_news);
        scene
    }
}
