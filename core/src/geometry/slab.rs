//! Slabs, the things that can be tapped, and what lies on them.

use super::grid::{Grid, largest, span};
use super::pips;
use super::words::{Pen, Words};
use crate::description::{MenuCard, Switch};
use crate::view::{BoardView, CardTint, Control, Emphasis, Frame, Ink, Part, PartKind, Picture};

/// The least side of anything that a child must hit.
pub const TARGET: f32 = 48.0;
/// The edge under a slab, which it sinks onto.
pub const LIP: f32 = 4.0;
/// How far the hand hangs below its control.
pub const HAND_HANG: f32 = 12.0;

const HAND: &str = "hand";
/// Between a slab's edge and its picture or words.
const INSET: f32 = 4.0;

/// What a slab shows: a card, or a bare control.
#[derive(Clone, Copy)]
pub struct Tile<'a> {
    control: &'a Control,
    detail: &'a str,
    badges: &'a [Picture],
    tint: CardTint,
    layers: &'a [String],
    pips: u8,
    board: Option<&'a BoardView>,
}

impl<'a> From<&'a Control> for Tile<'a> {
    fn from(control: &'a Control) -> Self {
        Self {
            control,
            detail: "",
            badges: &[],
            tint: CardTint::Surface,
            layers: &[],
            pips: 0,
            board: None,
        }
    }
}

impl<'a> From<&'a MenuCard> for Tile<'a> {
    fn from(card: &'a MenuCard) -> Self {
        Self {
            control: &card.control,
            detail: &card.detail,
            badges: &card.badges,
            tint: card.tint,
            layers: &card.layers,
            pips: card.pips,
            board: card.board.as_ref(),
        }
    }
}

/// The sizes that a row of tiles shares. Text sizes are before the pen's scale.
#[derive(Clone, Copy)]
pub struct TileStyle {
    pub pen: Pen,
    pub label: f32,
    pub detail: f32,
    pub badge: f32,
    pub picture: f32,
    /// Above the picture, and below the words.
    pub padding: f32,
    /// The words are beside the picture, and not under it.
    pub beside: bool,
}

impl TileStyle {
    /// For a control on a table or in a form.
    pub fn control(pen: Pen, picture: f32) -> Self {
        Self {
            pen,
            label: 14.0,
            detail: 0.0,
            badge: 0.0,
            picture,
            padding: INSET,
            beside: false,
        }
    }

    /// With text small enough that none of `tiles` breaks a word at this `width`.
    pub fn unbroken(self, tiles: &[Tile], width: f32) -> Self {
        let room = self.words_width(width);
        let mut style = self;
        for tile in tiles {
            let [label, detail] = tile.words(self).map(|words| words.unbroken(room).size);
            style.label = style.label.min(label / self.pen.scale);
            style.detail = style.detail.min(detail / self.pen.scale);
        }
        style
    }

    /// The narrowest slab on which each word of `tiles` has its full size.
    pub fn least_width(self, tiles: &[Tile]) -> f32 {
        let words = tiles.iter().flat_map(|tile| tile.words(self));
        largest(words.map(Words::least_width)) + self.frame_width()
    }

    fn frame_width(self) -> f32 {
        2.0 * INSET
            + if self.beside {
                self.picture + 3.0 * INSET
            } else {
                0.0
            }
    }

    fn words_width(self, width: f32) -> f32 {
        width - self.frame_width()
    }
}

impl<'a> Tile<'a> {
    pub fn height(self, style: TileStyle, width: f32) -> f32 {
        let words = self.words_height(style, style.words_width(width));
        let face = match style.beside {
            true => style.picture.max(words),
            false => style.picture + words,
        };
        (face + 2.0 * style.padding + LIP).max(TARGET + LIP)
    }

    /// A picture with its words. Pictures line up along the top of a row.
    pub fn card(self, style: TileStyle, frame: Frame) -> Part {
        let mut room = frame.inside();
        room.cut_bottom(LIP);
        let mut room = room.inset(INSET, style.padding);
        let picture = if style.beside {
            let badges = style.badge * self.badges.len() as f32;
            let pips = pips::ROW * self.pips_height(style) / 2.0;
            let widest = largest(self.words(style).map(Words::width)).max(badges.max(pips));
            room.cut_right(INSET);
            room = room.no_wider_than(style.picture + 2.0 * INSET + widest);
            let picture = room.cut_left(style.picture + 2.0 * INSET);
            picture.inset(INSET, 0.0)
        } else {
            room.cut_top(style.picture)
        };
        let mut slab = match self.board {
            Some(board) => self
                .slab(frame, 20.0)
                .holding(self.small_board(board, picture)),
            None => self.slab(frame, 20.0).holding(self.picture(picture)),
        };

        let mut room = room.centred(room.width, self.words_height(style, room.width));
        for words in self.words(style) {
            slab.hold(words.centred_if(!style.beside).cut_from(&mut room));
        }
        slab.hold(pips::centred(
            self.pips,
            room.cut_top(self.pips_height(style)).inset(2.0, 0.0),
        ));
        let side = style.badge;
        let places: Vec<_> = if self.has_row_of_badges(style) {
            let row = Grid::of_columns(self.badges.len(), room.width, side, 0.0);
            row.cells(self.badges.len(), room).collect()
        } else {
            let corner = Frame::square(frame.width - side - INSET, INSET, side);
            vec![corner, corner.moved(0.0, side)]
        };
        let badges = self.badges.iter().zip(places);
        slab.hold(badges.filter_map(|(badge, place)| Part::art(&badge.art, place)));

        // Where words reach the corner, the hand stays beside the picture and hides none.
        let widest = largest(self.words(style).map(Words::width));
        let hand = match !style.beside && widest > frame.width - 56.0 {
            true => picture.bottom() + INSET,
            false => frame.height + HAND_HANG,
        };
        self.marked(slab, (0.45 * frame.width).clamp(28.0, 40.0), hand)
    }

    /// A key or a day: its picture if it has one, and otherwise its label.
    pub fn key(self, pen: Pen, frame: Frame) -> Part {
        let face = Frame::sized(frame.width, frame.height - LIP);
        let mut slab = self.slab(frame, 14.0);
        if self.control.art.is_empty() {
            let room = face.inset(INSET, 2.0);
            let label = pen
                .bold(&self.control.label, (0.38 * frame.height).max(20.0))
                .in_ink(self.ink(Ink::Ink));
            slab.hold(
                label
                    .fitted(room.width, room.height, 0.0)
                    .and_then(|it| it.part(room)),
            );
        } else {
            slab.hold(self.picture(face.inset(0.13 * face.width, 0.1 * face.height)));
        }
        let corner = Frame::square(frame.width - 18.0, -4.0, 20.0);
        slab.hold(
            self.badges
                .first()
                .and_then(|it| Part::art(&it.art, corner)),
        );
        self.marked(slab, 32.0, frame.height + HAND_HANG)
    }

    /// A stop on a map: a round picture, with its badge on the rim.
    pub fn stop(self, frame: Frame) -> Part {
        let side = frame.width;
        let picture = self.picture(Frame::sized(side, side).inset(0.14 * side, 0.14 * side));
        let rim = Frame::square(0.66 * side, -0.06 * side, 0.4 * side);
        let badge = self.badges.first().and_then(|it| Part::art(&it.art, rim));
        let foot = Frame::new(-0.05 * side, 0.88 * side, 1.1 * side, 0.22 * side);
        let slab = self.slab(frame, side / 2.0).holding(picture).holding(badge);
        let slab = slab.holding(pips::centred(self.pips, foot));
        self.marked(slab, 0.6 * side, frame.height + HAND_HANG)
    }

    fn words(self, style: TileStyle) -> [Words<'a>; 2] {
        let label = style.pen.bold(&self.control.label, style.label);
        let detail = style.pen.plain(self.detail, style.detail);
        [
            label.in_ink(self.ink(Ink::Ink)),
            detail.in_ink(self.ink(Ink::SoftInk)),
        ]
    }

    fn words_height(self, style: TileStyle, width: f32) -> f32 {
        let [label, detail] = self.words(style).map(|words| words.height(width));
        let badges = if self.has_row_of_badges(style) {
            style.badge
        } else {
            0.0
        };
        label + detail + self.pips_height(style) + badges
    }

    fn pips_height(self, style: TileStyle) -> f32 {
        match self.pips {
            0 => 0.0,
            _ => 1.2 * style.label * style.pen.scale.min(1.0),
        }
    }

    /// Badges go down the top corner, unless they would hide the picture or the words there.
    fn has_row_of_badges(self, style: TileStyle) -> bool {
        let corner_holds = match style.beside {
            true => 0,
            false if style.badge > 24.0 => 2,
            false => 1,
        };
        self.badges.len() > corner_holds
    }

    fn ink(self, usual: Ink) -> Ink {
        match self.control.emphasis {
            Emphasis::Primary => Ink::OnPrimary,
            Emphasis::Faded => Ink::SoftInk,
            Emphasis::Plain | Emphasis::Chosen => usual,
        }
    }

    fn slab(self, frame: Frame, corner: f32) -> Part {
        let kind = PartKind::Slab {
            control: self.control.clone(),
            tint: self.tint,
            corner,
        };
        Part::new(kind, frame).named(&self.control.id)
    }

    fn picture(self, room: Frame) -> Vec<Part> {
        let is_faded = self.control.emphasis == Emphasis::Faded;
        let opacity = if is_faded { 0.35 } else { 1.0 };
        let layers = match self.layers {
            [] => std::slice::from_ref(&self.control.art),
            layers => layers,
        };
        let layer = |art: &String| Part::picture(Picture::unspoken(art), opacity, room);
        layers.iter().filter_map(layer).collect()
    }

    /// A board, with the control's picture at its left side, where it hides no piece.
    fn small_board(self, board: &BoardView, room: Frame) -> impl Iterator<Item = Part> {
        let side = room.height.min(0.6 * room.width);
        let place = room.centred(side, side);
        let face = (0.42 * side).min(place.x - room.x);
        let board = board.clone();
        let board = Part::new(PartKind::Diagram { board }, place);
        let face = self.picture(Frame::square(place.x - face, place.bottom() - face, face));
        [board].into_iter().chain(face)
    }

    /// Adds the tick of a chosen control, and the hand of one that is pointed at.
    fn marked(self, mut slab: Part, hand: f32, hand_bottom: f32) -> Part {
        let width = slab.frame.width;
        if self.control.emphasis == Emphasis::Chosen {
            slab.hold(Part::art("tick", Frame::square(width - 18.0, -4.0, 22.0)));
        }
        if self.control.pointed {
            let place = Frame::square(width - 0.7 * hand, hand_bottom - hand, hand);
            slab.hold(Part::art(HAND, place).map(|hand| hand.named(HAND)));
        }
        slab
    }
}

/// A control that shows only its picture, in the middle of `room`.
pub fn round(control: &Control, room: Frame) -> Part {
    let tile = Tile::from(control);
    let picture = tile.picture(Frame::sized(TARGET, TARGET).centred(30.0, 30.0));
    let slab = tile.slab(room.centred(TARGET, TARGET + LIP), TARGET / 2.0);
    tile.marked(slab.holding(picture), 32.0, TARGET + LIP + HAND_HANG)
}

/// A switch: its two options side by side, with a tick on the one that is in force.
pub fn switch(switch: &Switch, frame: Frame) -> Part {
    let mut slab = Tile::from(&switch.control).slab(frame, TARGET / 2.0);
    let mut face = Frame::sized(frame.width, TARGET).inset(2.0 * INSET, 0.0);
    let half = face.width / 2.0;
    for option in &switch.options {
        let (side, opacity) = match option.is_chosen {
            true => (40.0, 1.0),
            false => (32.0, 0.55),
        };
        let place = face.cut_left(half).centred(side, side);
        slab.hold(Part::picture(
            Picture::unspoken(&option.art),
            opacity,
            place,
        ));
        let tick = option.is_chosen.then_some("tick");
        let mark = tick.or(option.badge.as_ref().map(|it| it.art.as_str()));
        let corner = Frame::square(place.right() - 16.0, -2.0, 20.0);
        slab.hold(mark.and_then(|art| Part::art(art, corner)));
    }
    slab
}

/// Controls with the label beside the picture, in centred rows of at most `width`.
pub fn wide_controls(pen: Pen, controls: &[Control], width: f32) -> Part {
    const GAP: f32 = 10.0;
    let tiles: Vec<_> = controls.iter().map(Tile::from).collect();
    let style = TileStyle {
        label: 18.0,
        padding: 10.0 * pen.scale.min(1.0).powi(3),
        beside: true,
        ..TileStyle::control(pen, 40.0)
    };
    let labels = tiles.iter().map(|tile| tile.words(style)[0].width());
    let wanted = largest(labels) + style.frame_width() + 2.0 * GAP;
    // Two abreast with their labels wrapped take less height than one over the other.
    let least = wanted.min(style.least_width(&tiles) + GAP).min(width);
    let grid = Grid::balanced(tiles.len(), width, (least, wanted), GAP);
    let style = style.unbroken(&tiles, grid.cell);
    let height = largest(tiles.iter().map(|tile| tile.height(style, grid.cell)));
    let frame = Frame::sized(width, span(grid.rows(tiles.len()), height, GAP));
    Part::group(frame).holding(rows(&tiles, style, grid, height, frame))
}

/// Tiles of one `height`, in rows from the top of `room`.
pub fn rows(
    tiles: &[Tile],
    style: TileStyle,
    grid: Grid,
    height: f32,
    mut room: Frame,
) -> Vec<Part> {
    let mut slabs = Vec::new();
    for row in tiles.chunks(grid.columns) {
        let cells = grid.cells(row.len(), room.cut_top(height));
        slabs.extend(
            row.iter()
                .zip(cells)
                .map(|(tile, cell)| tile.card(style, cell)),
        );
        room.cut_top(grid.gap);
    }
    slabs
}

/// Moves any hand that would be cut off by `bounds`, or by the edge of whatever scrolls it.
pub fn keep_hands_within(parts: &mut [Part], bounds: Frame) {
    for part in parts {
        let frame = &mut part.frame;
        match part.kind {
            PartKind::Art { .. } if part.id == HAND => {
                frame.x = frame.x.min(bounds.right() - frame.width);
                // The hand sinks with its slab when that is pressed.
                let lowest = bounds.bottom() - LIP - frame.height;
                frame.y = frame.y.min(lowest).max(bounds.y);
            }
            PartKind::Scroll { height, .. } => {
                keep_hands_within(&mut part.parts, Frame::sized(frame.width, height));
            }
            PartKind::Sheet { .. } => {}
            _ => keep_hands_within(&mut part.parts, bounds.moved(-frame.x, -frame.y)),
        }
    }
}
