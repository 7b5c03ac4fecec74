//! Paints the board as sprites, back to front.

use super::caption::Tappable;
use super::captures::Capture;
use super::flourish::{Gesture, Motion};
use super::pieces::ShownPiece;
use super::{Activity, Board, Mark};
use crate::app::kit::Point;
use crate::rules::{Hop, Move, Square};
use crate::view::Sprite;

const LIFTED_SCALE: f32 = 1.16;
const DRAGGED_SCALE: f32 = 1.3;
/// A dot under a star or a crown is this much larger, so that both can be seen.
const STARRED_SCALE: f32 = 1.7;
/// Where the fingertip is in the hand's art, from its centre, in widths.
const FINGERTIP: Point = Point { x: -0.2, y: -0.45 };

/// Paint order. A layer also keeps its sprites' ids apart from the others'.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Trail,
    TrailArrow,
    Origin,
    Glow,
    Dot,
    Target,
    Pop,
    Piece,
    /// A piece that has been jumped, on its way to a pile.
    Tumbling,
    Arrow,
    Warning,
    /// The piece in hand, which keeps the id that it has as a `Piece`.
    Carried,
    Badge,
    Count,
    Hand,
    Ripple,
    Sparkles,
}

impl Layer {
    fn sprite(self, key: u32) -> u32 {
        (self as u32) << 16 | key
    }
}

impl Capture {
    /// The id of the piece as it tumbles.
    pub fn sprite(self) -> u32 {
        Layer::Tumbling.sprite(self.key())
    }

    fn key(self) -> u32 {
        self.beat & 0xffff
    }
}

pub(super) struct Painter<'a> {
    board: &'a Board,
    still: bool,
    sprites: Vec<(Layer, Sprite)>,
}

impl Board {
    /// Where a watcher's eyes are: on the piece in the air, or where the last move ended.
    pub fn focus(&self) -> Option<Point> {
        let square = self.flight().0.or(self.last.map(|play| play.to()))?;
        Some(self.grid.centre(square))
    }

    /// Where the piece in the air is, and the hops that it has made.
    pub(super) fn flight(&self) -> (Option<Square>, Vec<Hop>) {
        match &self.activity {
            Activity::Closed => (None, self.last.iter().flat_map(|it| it.hops()).collect()),
            Activity::Open(entry) if entry.in_chain() => (entry.in_hand(), entry.hops().into()),
            Activity::Open(entry) => {
                let last = self.last.iter().flat_map(|it| it.hops());
                (entry.in_hand(), last.collect())
            }
            Activity::Moving { play, hops, .. } => {
                let made: Vec<_> = play.hops().take(*hops).collect();
                (Some(made.last().map_or(play.from(), |hop| hop.to)), made)
            }
            Activity::Crowning { play, .. } => (Some(play.to()), play.hops().collect()),
        }
    }
}

impl<'a> Painter<'a> {
    pub fn paint(
        board: &'a Board,
        tappable: &Tappable,
        marks: &[Mark],
        captures: &[Capture],
        still: bool,
    ) -> Vec<Sprite> {
        let mut painter = Self {
            board,
            still,
            sprites: Vec::new(),
        };
        let (carried, trail) = board.flight();
        painter.trail(&trail);
        painter.tappable(tappable, carried, marks);
        for shown in board.pieces.iter().filter(|it| !it.jumped) {
            painter.piece(shown, carried == Some(shown.square));
        }
        for (index, &mark) in (0..).zip(marks) {
            painter.mark(index, mark);
        }
        captures.iter().for_each(|&it| painter.capture(it));
        painter.fleeting();
        painter.sprites.sort_by_key(|&(layer, _)| layer);
        painter
            .sprites
            .into_iter()
            .map(|(_, sprite)| sprite)
            .collect()
    }

    fn trail(&mut self, hops: &[Hop]) {
        for &hop in hops {
            self.on_square(Layer::Trail, "trail", hop.from, None);
            // A jump's arrow lies where the piece was taken, a step's on the square that it left.
            let share = if hop.over.is_some() { 0.5 } else { 0.0 };
            let key = u32::from(hop.from.number()) * 33 + u32::from(hop.to.number());
            self.arrow(Layer::TrailArrow, key, "arrow", hop, share).size *= 0.5;
        }
    }

    fn tappable(&mut self, tappable: &Tappable, carried: Option<Square>, marks: &[Mark]) {
        let board = self.board;
        let calling = |gesture: Gesture| Some(gesture.on(board.call));
        if let Some(square) = carried {
            self.on_square(Layer::Origin, "lifted", square, None);
        }
        if board.is_jump_due() {
            for &square in tappable.movable.iter().filter(|&&it| Some(it) != carried) {
                self.on_square(Layer::Glow, "glow", square, calling(Gesture::Pulse));
            }
        } else if carried.is_none() {
            for &square in &tappable.movable {
                self.on_square(Layer::Glow, "ready", square, None);
            }
        }
        for &square in &tappable.dots {
            let gesture = match board.refusal {
                Some(_) => Gesture::Bounce,
                None => Gesture::Appear,
            };
            let pressed = board.fingers.iter().any(|it| it.square == Some(square));
            let dot = self.on_square(Layer::Dot, "dot", square, calling(gesture));
            if marks.contains(&Mark::Target(square)) || marks.contains(&Mark::Crown(square)) {
                dot.size *= STARRED_SCALE;
            } else if pressed {
                dot.size *= DRAGGED_SCALE;
            }
        }
    }

    fn piece(&mut self, shown: &ShownPiece, carried: bool) {
        let board = self.board;
        let holding = board
            .fingers
            .iter()
            .filter(|it| it.square == Some(shown.square));
        let dragged_to = holding
            .filter_map(|finger| finger.dragged_to)
            .find(|_| carried && board.entry().is_some());
        let centre = dragged_to.unwrap_or(board.grid.centre(shown.square));
        let art = board.seating().art(shown.piece);
        let travel_ms = if self.still { 0 } else { board.travel_ms };

        let sprite = self.add(Layer::Piece, shown.id, art, centre, shown.motion);
        sprite.travel_ms = if dragged_to.is_some() { 0 } else { travel_ms };
        if carried {
            sprite.size *= dragged_to.map_or(LIFTED_SCALE, |_| DRAGGED_SCALE);
            let last = self.sprites.len() - 1;
            self.sprites[last].0 = Layer::Carried;
        }
    }

    fn mark(&mut self, index: u32, mark: Mark) {
        let call = self.board.call;
        match mark {
            Mark::Danger(square) => drop(self.on_square(Layer::Warning, "danger", square, None)),
            Mark::Stuck(square) => drop(self.on_square(Layer::Warning, "stuck", square, None)),
            Mark::Target(square) => drop(self.on_square(Layer::Target, "target", square, None)),
            Mark::Crown(square) => {
                self.on_square(Layer::Target, "target-crown", square, None);
            }
            Mark::Badge(square, badge) => {
                self.on_square(Layer::Badge, badge.name(), square, None);
            }
            Mark::Glow(square) => {
                self.on_square(Layer::Glow, "glow", square, Some(Gesture::Pulse.on(call)));
            }
            Mark::Hand(square) => {
                let hand =
                    self.on_square(Layer::Hand, "hand", square, Some(Gesture::Point.on(call)));
                hand.size *= 0.9;
                hand.x -= FINGERTIP.x * hand.size;
                hand.y -= FINGERTIP.y * hand.size;
            }
            Mark::Path(play) => self.path(index, play, "arrow", 0.7),
            Mark::Asked(play) => self.path(index, play, "arrow-gold", 0.9),
        }
    }

    /// Arrows along a move, for the mark with this index.
    fn path(&mut self, index: u32, play: Move, art: &str, scale: f32) {
        for (number, hop) in (0..).zip(play.hops()) {
            // With only an arrow beyond it, a jumped piece would seem to be the mover.
            let shares: &[f32] = match hop.over {
                Some(_) => &[0.25, 0.76],
                None => &[0.6],
            };
            for (part, &share) in (0..).zip(shares) {
                let key = (index * 16 + number) * 2 + part;
                self.arrow(Layer::Arrow, key, art, hop, share).size *= scale;
            }
        }
    }

    /// What is seen only while it moves.
    fn fleeting(&mut self) {
        let board = self.board;
        if let Some((point, beat)) = board.ripple {
            let ripple = Some(Gesture::Ripple.on(beat));
            self.add(Layer::Ripple, 0, "sparkle".into(), point, ripple)
                .size *= 0.6;
        }
        if let Some((square, beat)) = board.crowned {
            for index in 0..10 {
                let (at, scatter) = (board.grid.centre(square), Gesture::Scatter(index).on(beat));
                self.add(Layer::Sparkles, index, "sparkle".into(), at, Some(scatter))
                    .size = 0.07;
            }
        }
        if self.still {
            self.sprites.retain(|&(layer, _)| layer < Layer::Ripple);
        }
    }

    /// A jumped piece pops, and in a chain its number comes up, larger with each jump.
    fn capture(&mut self, capture: Capture) {
        let (at, key) = (self.board.grid.centre(capture.square), capture.key());
        if !self.still {
            let pop = Some(Gesture::Pop(capture.ms).on(capture.beat));
            self.add(Layer::Pop, key, "pop".into(), at, pop).size *= 1.7;
            let art = self.board.seating().art(capture.piece);
            self.add(Layer::Tumbling, key, art, at, None);
        }
        if let Some(count) = capture.count {
            let (art, rise) = (format!("count-{count}"), Gesture::Count.on(capture.beat));
            let number = self.add(Layer::Count, key, art, at, Some(rise));
            number.y -= 0.5 * number.size;
            number.size *= 0.8 + 0.15 * count as f32;
        }
    }

    /// An arrow this share of the way along a hop.
    fn arrow(&mut self, layer: Layer, key: u32, art: &str, hop: Hop, share: f32) -> &mut Sprite {
        let [from, to] = [hop.from, hop.to].map(|square| self.board.grid.centre(square));
        let arrow = self.add(layer, key, art.into(), from.towards(to, share), None);
        arrow.angle = (to.y - from.y).atan2(to.x - from.x).to_degrees();
        arrow
    }

    fn on_square(
        &mut self,
        layer: Layer,
        art: &str,
        square: Square,
        motion: Option<Motion>,
    ) -> &mut Sprite {
        let centre = self.board.grid.centre(square);
        self.add(layer, square.number().into(), art.into(), centre, motion)
    }

    /// Adds a sprite one square wide, in place of any with the same key in its layer.
    fn add(
        &mut self,
        layer: Layer,
        key: u32,
        art: String,
        at: Point,
        motion: Option<Motion>,
    ) -> &mut Sprite {
        let pitch = self.board.grid.pitch();
        let id = layer.sprite(key);
        self.sprites.retain(|(_, sprite)| sprite.id != id);
        let sprite = Sprite {
            id,
            art,
            x: at.x,
            y: at.y,
            size: pitch,
            angle: 0.0,
            opacity: 1.0,
            travel_ms: 0,
            flourish: motion.filter(|_| !self.still).map(|it| it.flourish(pitch)),
        };
        let index = self.sprites.len();
        self.sprites.push((layer, sprite));
        &mut self.sprites[index].1
    }
}
