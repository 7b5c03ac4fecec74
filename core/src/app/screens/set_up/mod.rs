//! Setting up a position, on a board where a tap changes a square's piece.

mod flaw;

use crate::app::kit::widgets::{numbers_switch, size_name};
use crate::app::kit::{BoardInput, Context, Controller, Destination, Layout, Message};
use crate::app::kit::{PlayOn, Route, Seating, Signal, Ui};
use crate::app::table::{Board, Players, Scene};
use crate::rules::{BoardSize, Piece, Position, Rank, Square};
use crate::shell::{Haptic, TouchPhase};
use crate::text::phrase;
use flaw::Flaw;

pub struct SetUpScreen {
    board: Board,
    /// What is on the board of the other size, which is kept for a change of mind.
    other: Position,
    /// What was on the board, if the last tap cleared it.
    cleared: Option<Position>,
    /// The last tap on the board was on a light square.
    has_missed: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Place(Position),
    Clear,
    SwitchSize,
    SwitchNumbers,
    Explore,
    PlayOn,
    Send,
}

impl SetUpScreen {
    pub fn new(position: Position, seating: Seating) -> Self {
        let other = match position.size() {
            BoardSize::Mini => BoardSize::Classic,
            BoardSize::Classic => BoardSize::Mini,
        };
        Self {
            board: Board::new(position, seating),
            other: Position::start(other),
            cleared: None,
            has_missed: false,
        }
    }

    /// Each tap gives the next of these, and then an empty square again.
    fn change(&mut self, square: Square, cx: &mut Context) {
        let (position, blue) = (self.board.position(), self.board.seating().blue);
        let of_side = |side| [Rank::Man, Rank::King].map(|rank| Piece { side, rank });
        let mut pieces = [blue, blue.other()].into_iter().flat_map(of_side);
        let next = match position.piece_at(square) {
            Some(now) => pieces.skip_while(|&piece| piece != now).nth(1),
            None => pieces.next(),
        };
        let emptied = position.without(square);
        (self.board).set(next.map_or(emptied, |it| emptied.with(square, it)), None);
        (self.cleared, self.has_missed) = (None, false);
        cx.sound("step");
        cx.effects.vibrate(Haptic::Thud);
    }

    fn message(&self, flaw: Option<Flaw>) -> Message {
        match flaw {
            _ if self.has_missed => Message::new("set-up", "set-up-light-square"),
            Some(flaw) => {
                let words = flaw.words(self.board.position(), self.board.seating());
                Message::new("notice", words).silent()
            }
            None => Message::new("set-up", "set-up-prompt").silent(),
        }
    }
}

impl Controller for SetUpScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let (position, seating) = (self.board.position(), self.board.seating());
        let (flaw, mover) = (Flaw::of(position), position.turn());
        let rival = None;
        let mut scene = Scene::new(&self.board, Players { seating, rival });
        scene.marks = flaw.map_or(Vec::new(), |flaw| flaw.marks(position));
        let mut table = scene.draw(ui, self.message(flaw));
        (table.near, table.far) = (None, None);

        let to_move = phrase!("set-up-turn", colour = seating.colour(mover).name());
        let passed = Action::Place(position.with_turn(mover.other()));
        let start = Position::start(position.size());
        let clear = match (self.cleared, position.pieces().next()) {
            (Some(before), _) => ui.control("undo", "undo", "undo", Action::Place(before)),
            (_, None) => ui.control("fill", "restart", "set-up-fill", Action::Place(start)),
            (_, Some(_)) => ui.control("clear", "erase", "set-up-clear", Action::Clear),
        };
        let explore = ui.control("explore", "explore", "explore", Action::Explore);
        let play = ui.control("play-on", "play-on", "set-up-play", Action::PlayOn);
        table.controls = vec![
            ui.control("turn", seating.emblem(mover), to_move, passed),
            clear,
            explore.faded_if(flaw.is_some()),
            play.primary().faded_if(flaw.is_some()),
        ];

        let size = format!("size-{}", size_name(self.other.size()));
        let mut tools = vec![
            ui.control(&size, &size, size.clone(), Action::SwitchSize),
            numbers_switch(ui, Action::SwitchNumbers),
        ];
        if ui.cx.edition.site.is_some() {
            tools.push(ui.control("link", "share", "links-send", Action::Send));
        }
        Layout::table("set-up", "set-up", table).with_tools(tools)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let (position, seating) = (self.board.position(), self.board.seating());
        (self.cleared, self.has_missed) = (None, false);
        match action {
            Action::Place(next) => self.board.set(next, None),
            Action::Clear => {
                let squares = position.size().squares();
                (self.board).set(squares.fold(position, Position::without), None);
                self.cleared = Some(position);
            }
            Action::SwitchSize => {
                self.board = Board::new(self.other, seating);
                self.other = position;
            }
            Action::SwitchNumbers => cx.profile_mut().settings.numbers ^= true,
            // The prompt is already saying what is wrong.
            _ if Flaw::of(position).is_some() => cx.nudge(),
            Action::Explore => cx.navigator.open(Route::Explore(position, seating)),
            Action::PlayOn => {
                let from = PlayOn::for_mover(position, seating.blue);
                cx.navigator.open(Route::PlayOn(from));
            }
            Action::Send => {
                let destination = Destination::Position(position, seating.blue);
                cx.navigator.open(Route::Link(destination).behind_gate());
            }
        }
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        let square = match signal {
            Signal::Board(BoardInput::Square(number)) => {
                self.board.position().size().square(number)
            }
            Signal::Board(BoardInput::Touch(_, TouchPhase::Release, at)) if at.is_on_board() => {
                self.board.square_at(at)
            }
            _ => return,
        };
        match square {
            Some(square) => self.change(square, cx),
            None => {
                self.has_missed = true;
                cx.nudge();
            }
        }
    }
}
