//! The board that games, lessons, puzzles, reviews and online play share.
//!
//! It shows a position, takes a move from a person or shows one hop by hop,
//! and tells its screen with a [`BoardEvent`]. The screen owns the game.

mod caption;
mod captures;
mod drawing;
mod entry;
mod fingers;
mod flourish;
mod geometry;
mod mark;
mod painter;
mod pieces;
mod taps;
mod travel;

pub use entry::{EntryStage, Refusal};
pub use mark::{Badge, Mark};

use crate::app::kit::{Context, Point, Seating, Signal, Ticket};
use crate::rules::{Jumping, Move, Position, Square};
use caption::Captions;
use captures::Capture;
use entry::Entry;
use fingers::Finger;
use flourish::{Gesture, Motion};
use geometry::Grid;
use pieces::ShownPieces;
use travel::OWN_HOP_MS;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BoardEvent {
    /// The person has made a move. It counts from now, and `Landed` follows.
    Entered(Move),
    /// A move has been seen through. The board shows the position after it, and is closed.
    Landed(Move),
}

enum Activity {
    Closed,
    Open(Entry),
    /// A move is on its way, and this many of its hops have been made.
    Moving {
        play: Move,
        hops: usize,
        next: Ticket,
    },
    Crowning {
        play: Move,
        done: Ticket,
    },
}

pub struct Board {
    grid: Grid,
    /// Before any move that is being entered or shown.
    position: Position,
    pieces: ShownPieces,
    activity: Activity,
    last: Option<Move>,
    fingers: Vec<Finger>,
    refusal: Option<Refusal>,
    travel_ms: u32,
    /// Counts motions, so that each has an id of its own.
    beat: u32,
    /// The beat on which the pieces that can move last called for attention.
    call: u32,
    ripple: Option<(Point, u32)>,
    /// The square of a new king, and the beat on which it sparkled.
    crowned: Option<(Square, u32)>,
    captures: Vec<Capture>,
    /// Whether the latest move was entered here, and not shown.
    is_persons_move: bool,
    captions: Captions,
}

impl Board {
    /// A closed board.
    pub fn new(position: Position, seating: Seating) -> Self {
        let size = position.size();
        let grid = Grid { size, seating };
        let mut pieces = ShownPieces::default();
        pieces.arrange(position, grid);
        Self {
            grid,
            position,
            pieces,
            activity: Activity::Closed,
            last: None,
            fingers: Vec::new(),
            refusal: None,
            travel_ms: OWN_HOP_MS,
            beat: 0,
            call: 0,
            ripple: None,
            crowned: None,
            captures: Vec::new(),
            is_persons_move: false,
            captions: Captions::default(),
        }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn seating(&self) -> Seating {
        self.grid.seating
    }

    /// Slides the pieces to a position, marks the move that led to it, and closes.
    pub fn set(&mut self, position: Position, last: Option<Move>) {
        self.grid.size = position.size();
        self.position = position;
        self.pieces.arrange(position, self.grid);
        self.activity = Activity::Closed;
        self.last = last;
        self.fingers.clear();
        self.refusal = None;
        self.crowned = None;
    }

    /// Like `set`, for when a screen is entered again: a move half entered in
    /// this same position is kept.
    pub fn resume(&mut self, position: Position, last: Option<Move>) {
        self.fingers.clear();
        if !self.is_open() || self.position != position {
            self.set(position, last);
        }
    }

    /// Takes a move from a person, for the side whose turn it is.
    pub fn open(&mut self) {
        self.open_under(Jumping::Compulsory);
    }

    pub fn open_under(&mut self, jumping: Jumping) {
        if self.entry().is_none() {
            self.refusal = None;
            self.is_persons_move = true;
            self.call = self.next_beat();
            self.activity = Activity::Open(Entry::new(self.position, jumping));
        }
    }

    /// Forgets the movements that are over, so that none is played again if the board is drawn anew.
    pub fn calm(&mut self) {
        (self.ripple, self.crowned) = (None, None);
        self.pieces.calm();
    }

    pub fn stage(&self) -> EntryStage {
        self.entry().map_or(EntryStage::Closed, Entry::stage)
    }

    /// Whether a move can be entered.
    pub fn is_open(&self) -> bool {
        self.entry().is_some()
    }

    /// Whether the board is open, and the move must be a jump.
    pub fn is_jump_due(&self) -> bool {
        self.entry().is_some_and(Entry::jump_due)
    }

    /// Whether the board is open and nothing has been tapped this turn.
    pub fn is_untouched(&self) -> bool {
        self.stage() == EntryStage::Waiting && self.refusal.is_none()
    }

    /// Whether a move is on its way.
    pub fn is_moving(&self) -> bool {
        matches!(
            self.activity,
            Activity::Moving { .. } | Activity::Crowning { .. }
        )
    }

    /// Why the latest tap did nothing, until a tap does something.
    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    /// Takes every signal that its screen hears, and ignores those that are not its own.
    pub fn hear(&mut self, signal: &Signal, cx: &mut Context) -> Option<BoardEvent> {
        match *signal {
            Signal::Board(input) => self.input(input, cx).map(BoardEvent::Entered),
            Signal::Timer(ticket) => {
                self.land_capture(ticket, cx);
                self.tick(ticket, cx).map(BoardEvent::Landed)
            }
            _ => None,
        }
    }

    fn entry(&self) -> Option<&Entry> {
        match &self.activity {
            Activity::Open(entry) => Some(entry),
            _ => None,
        }
    }

    fn animate(&mut self, square: Square, gesture: Gesture) {
        let motion: Motion = gesture.on(self.next_beat());
        self.pieces
            .update(square, |shown| shown.motion = Some(motion));
    }

    fn next_beat(&mut self) -> u32 {
        self.beat = self.beat.wrapping_add(1);
        self.beat
    }
}
