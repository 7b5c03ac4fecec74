//! The one builder of what a table shows: the board's marks, the seats, and the move announced.

use std::cmp::Ordering;

use super::Table;
use super::board::{Board, EntryStage, Mark};
use super::players::{Player, Players, Sitter};
use crate::app::kit::stage::Reel;
use crate::app::kit::widgets::animal_layers;
use crate::app::kit::{Context, Message, Sitters, Ui};
use crate::coach::threatened;
use crate::description::{Seat, Tabletop};
use crate::engine::book_move;
use crate::feats::Sticker;
use crate::opponents::Opponent;
use crate::progress::{Rival, Warning};
use crate::puzzles::material::loses_nothing;
use crate::rules::{Game, Move, Piece, Position, Side};
use crate::text::phrase;
use crate::view::Picture;

/// A screen starts from one of the constructors, changes what is its own, and calls `draw`.
pub struct Scene<'a> {
    board: &'a Board,
    ceremony: Option<&'a Reel>,
    pub near: Player,
    pub far: Player,
    /// The pieces of both sides that have left the board, in order.
    pub captured: Vec<Piece>,
    /// Whose seat is lit.
    pub mover: Option<Side>,
    pub marks: Vec<Mark>,
    /// The move that led to the board's position, if a screen reader is to say it.
    pub announced: Option<Move>,
}

impl<'a> Scene<'a> {
    /// A bare board between two idle seats.
    pub fn new(board: &'a Board, players: Players) -> Self {
        let near = players.seating.bottom;
        Self {
            board,
            ceremony: None,
            near: players.player(near),
            far: players.player(near.other()),
            captured: Vec::new(),
            mover: None,
            marks: Vec::new(),
            announced: None,
        }
    }

    /// The same, at a table that may be celebrating.
    pub fn at(table: &'a Table, players: Players) -> Self {
        Self {
            ceremony: Some(&table.ceremony),
            ..Self::new(&table.board, players)
        }
    }

    /// A board that has shown the first `turns` of a game.
    pub fn of_game(board: &'a Board, players: Players, game: &Game, turns: usize) -> Self {
        let shown = &game.moves()[..turns];
        let captured = shown.iter().enumerate().flat_map(|(turn, play)| {
            let before = game.position_at(turn);
            play.victims().filter_map(move |at| before.piece_at(at))
        });
        let is_fresh = board.is_untouched() || !board.is_open();
        Self {
            captured: captured.collect(),
            mover: Some(board.position().turn()),
            announced: shown.last().copied().filter(|_| is_fresh),
            ..Self::new(board, players)
        }
    }

    /// A game that is being played, on this device or online.
    pub fn of_live_game(table: &'a Table, players: Players, game: &Game, cx: &Context) -> Self {
        let board = &table.board;
        // A move counts before it is shown.
        let turns = game.moves().len().saturating_sub(board.is_moving().into());
        let mut scene = Self::of_game(board, players, game, turns);
        scene.ceremony = Some(&table.ceremony);
        if game.outcome().is_some() && !board.is_moving() {
            scene.mover = None;
            scene.marks = stuck_marks(board.position());
        } else {
            scene.announced.take_if(|_| !board.is_open());
            scene.marks = help_marks(table, players, game, cx);
        }
        scene
    }

    /// Puts each child's animal in their seat.
    pub fn with_sitters(mut self, sitters: Sitters) -> Self {
        let seating = self.board.seating();
        let near = seating.colour(seating.bottom);
        for (colour, player) in [(near, &mut self.near), (near.other(), &mut self.far)] {
            if let Some(animal) = sitters.animal(colour) {
                let (sitter, name) = (Sitter::Child(animal), sitters.name(colour));
                *player = Player { sitter, name };
            }
        }
        self
    }

    /// The table, with no steps or controls yet.
    pub fn draw<A>(self, ui: &mut Ui<A>, prompt: Message) -> Tabletop {
        let moment = self.ceremony.and_then(Reel::now);
        // A stage hides the board, and each of its moments would tell the same move again.
        let is_hidden = moment.is_some_and(|it| it.backdrop.is_some());
        if let Some(play) = self.announced.filter(|_| !is_hidden) {
            ui.announce(self.board.describe_arrival(play));
        }
        let near = self.board.seating().bottom;
        let mut board = self.board.draw(ui.cx, &self.marks);
        (board.sprites).extend(
            self.ceremony
                .into_iter()
                .flat_map(|it| it.over_board(ui.cx)),
        );
        let cover = moment.filter(|_| is_hidden).map(|it| {
            let mut cover = match it.sticker.map(Sticker::name) {
                Some(art) => ui.onward("sticker", art, "sticker-take").pointed_if(true),
                None => ui.onward("onward", "", "lesson-next"),
            };
            // A screen reader can't see what is being celebrated.
            cover.spoken += &format!(", {}", ui.words(prompt.text.clone()));
            cover
        });
        let prompt = moment.and_then(|it| it.message.clone()).unwrap_or(prompt);
        Tabletop {
            board,
            cover,
            near: Some(self.seat(ui, near, &self.near)),
            far: Some(self.seat(ui, near.other(), &self.far)),
            prompt: ui.prompt_with(prompt.voice, prompt.art, prompt.text),
            far_prompt: None,
            goal: None,
            steps: Vec::new(),
            chart: None,
            controls: Vec::new(),
            far_controls: Vec::new(),
        }
    }

    fn seat<A>(&self, ui: &Ui<A>, side: Side, player: &Player) -> Seat {
        let seating = self.board.seating();
        let all = self.captured.iter().copied().chain(self.board.jumped());
        let theirs = all.filter(|piece| piece.side != side);
        let captured: Vec<_> = theirs.map(|piece| seating.art(piece)).collect();
        let tumbles = self.board.tumbles(ui.cx).into_iter();
        let tumbling = tumbles.filter_map(|(piece, it)| (piece.side != side).then_some(it));
        let (layers, emblem) = match &player.sitter {
            Sitter::You => (animal_layers(ui.cx.profile()), seating.emblem(side)),
            &Sitter::Child(animal) => {
                let profile = ui.cx.save().profile_of(animal);
                let layers = profile.map_or_else(|| vec![animal.art()], animal_layers);
                (layers, seating.emblem(side))
            }
            Sitter::Picture(art) => (vec![art.clone()], String::new()),
        };
        Seat {
            layers,
            emblem,
            tumbling: tumbling.collect(),
            name: ui.words(player.name.clone()),
            spoken: ui.words(phrase!(
                "seat",
                name = player.name.clone(),
                colour = seating.colour(side).name(),
                count = captured.len()
            )),
            active: self.mover == Some(side),
            captured,
            figure: None,
        }
    }
}

/// A hint if one was asked for, the hand when it is needed, and warnings if they are on.
fn help_marks(table: &Table, players: Players, game: &Game, cx: &Context) -> Vec<Mark> {
    let board = &table.board;
    let mut marks = table.commentary.hints.marks(board);
    let goes_second = !players.people().contains(&game.start().turn());
    let is_first_turn = game.moves().len() <= goes_second.into();
    if marks.is_empty() && (is_first_turn || board.refusal().is_some()) {
        // A child trusts the hand, so it opens soundly, and gives no piece away if it can help it.
        let position = board.position();
        let opening = book_move(position).filter(|_| is_first_turn);
        let doubts = |play| (Some(play) != opening, !loses_nothing(position, play));
        marks.extend(board.best_tap(doubts).map(Mark::Hand));
    }
    let warns = match cx.settings().warning {
        Warning::Never => false,
        Warning::AgainstRobo => (players.rival.and_then(Rival::strength))
            .is_some_and(|it| it.opponent() == Opponent::Robo),
        Warning::Always => true,
    };
    if warns && matches!(board.stage(), EntryStage::Waiting | EntryStage::Lifted) {
        let in_danger = threatened(board.position(), board.position().turn());
        marks.extend(in_danger.into_iter().map(Mark::Danger));
    }
    marks
}

/// Marks the pieces of the side to move, if none of them can.
pub fn stuck_marks(position: Position) -> Vec<Mark> {
    let is_stuck = |piece: Piece| piece.side == position.turn() && !position.can_move();
    let stuck = position.pieces().filter(|&(_, piece)| is_stuck(piece));
    stuck.map(|(square, _)| Mark::Stuck(square)).collect()
}

/// A row of `count` steps, each named by `message`. The one on the board is `now`.
pub fn steps<A>(
    ui: &Ui<A>,
    message: &'static str,
    count: usize,
    now: usize,
    is_done: bool,
) -> Vec<Picture> {
    let step = |index: usize| {
        let state = match index.cmp(&now) {
            Ordering::Less => "done",
            Ordering::Equal if is_done => "done",
            Ordering::Equal => "now",
            Ordering::Greater => "later",
        };
        let spoken = phrase!(message, number = index + 1, state = state);
        ui.picture(format!("step-{state}"), spoken)
    };
    (0..count).map(step).collect()
}
