//! A map: lands one above another, with a stop for each card along the road.

use super::grid::best;
use super::prop;
use super::slab::{LIP, Tile};
use super::words::Pen;
use crate::description::{MapLand, Spot, Toy, Walker};
use crate::view::{Frame, Part, PartKind, TextRole};

/// In a wider window, the rest is filled with the scenery at the sides.
const WIDEST_ROAD: f32 = 440.0;
/// Pictures overlap this much, so that no hairline of paper shows between them.
const SEAM: f32 = 1.0;

// These are in widths of the road's pictures.
const STOP: f32 = 0.175;
const POINTED_STOP: f32 = 0.215;
const SIGN: (f32, f32) = (0.68, 0.115);
const SIGN_SPOT: Spot = Spot {
    across: 0.5,
    up: 0.14,
};

/// How far down its stop the animal's feet come, in widths of the stop.
const FOOTING: f32 = 0.13;

/// The whole map, scrolling in `room`.
pub fn lay_out(pen: Pen, lands: &[MapLand], room: Frame, left_by: Option<&str>) -> Part {
    let side = room.width.min(WIDEST_ROAD).floor();
    let height = |scenery: &MapLand| side * scenery.road.len() as f32;
    let whole = Frame::sized(room.width, lands.iter().map(height).sum());

    let mut rest = whole;
    let (mut ground, mut things, mut walker) = (Vec::new(), Vec::new(), None);
    for scenery in lands {
        let land = Land(rest.cut_bottom(height(scenery)).no_wider_than(side));
        ground.extend(land.ground(scenery));
        things.extend(land.sign(pen, &scenery.title));
        let stops = Vec::from_iter(scenery.cards.iter().zip(&scenery.spots).map(
            |(card, &spot)| {
                let side = side
                    * if card.control.pointed {
                        POINTED_STOP
                    } else {
                        STOP
                    };
                Tile::from(card).stop(land.around(spot, side, side + LIP))
            },
        ));
        walker = walker.or((scenery.walker.as_ref()).and_then(|it| land.walker(it, &stops)));
        things.extend(stops);
        things.extend(scenery.toys.iter().map(|it| land.toy(it)));
    }
    let ground = Part::group(whole).named("ground").holding(ground);
    let map = Part::group(whole).named("map").holding([ground]);
    let mut scroll = Part::scroll(room, map.holding(things).holding(walker), left_by);
    // In a low window, a stop that was in the middle would leave no room for the animal on it.
    if let (PartKind::Scroll { start, .. }, true) = (&mut scroll.kind, room.height < 0.7 * side) {
        *start = (*start - Walker::SIZE * side / 3.0).max(0.0);
    }
    scroll
}

/// The frame of one land's road.
#[derive(Clone, Copy)]
struct Land(Frame);

impl Land {
    fn around(self, spot: Spot, width: f32, height: f32) -> Frame {
        let Self(frame) = self;
        let x = frame.x + spot.across * frame.width;
        let y = frame.bottom() - spot.up * frame.width;
        Frame::square(x, y, 0.0).centred(width, height)
    }

    /// The road's pictures, and as many on each side as reach the edges of the window.
    fn ground(self, scenery: &MapLand) -> Vec<Part> {
        let Self(mut rest) = self;
        let side = rest.width;
        let beside = ((rest.x - SEAM) / side).ceil() as i32;
        let mut tiles = Vec::new();
        for (road, sides) in scenery.road.iter().zip(&scenery.sides) {
            let row = rest.cut_bottom(side).inset(-SEAM / 2.0, -SEAM / 2.0);
            tiles.extend((-beside..=beside).filter_map(|column| {
                let art = if column == 0 { road } else { sides };
                Part::art(art, row.moved(column as f32 * side, 0.0))
            }));
        }
        tiles
    }

    /// The land's name, on a board across the start of its road.
    fn sign(self, pen: Pen, title: &str) -> Option<Part> {
        let (width, height) = (SIGN.0 * self.0.width, SIGN.1 * self.0.width);
        let words = pen.bold(title, 21.0).in_role(TextRole::Heading);
        let words = words.fitted(width - 24.0, height - 4.0, 0.0)?;
        let frame = self.around(SIGN_SPOT, (words.width() + 36.0).min(width), height);
        Some(Part::panel("", frame).holding(words.part(frame.inside().inset(8.0, 2.0))))
    }

    fn toy(self, toy: &Toy) -> Part {
        let side = toy.size * self.0.width;
        let picture = Frame::square(side / 2.0, side / 2.0, self.0.width);
        let control = toy.control.clone();
        Part::new(
            PartKind::Figure { control },
            self.around(toy.spot, side, side),
        )
        .named(&toy.control.id)
        .holding(prop::placed(&toy.props, picture))
    }

    /// The animal stands on top of its stop, and moves along the rim if another is in the way.
    fn walker(self, walker: &Walker, stops: &[Part]) -> Option<Part> {
        let own = stops.get(walker.card as usize)?.frame;
        let side = Walker::SIZE * self.0.width;
        let on_top = own.centred(side, side);
        let on_top = on_top.moved(0.0, own.y + FOOTING * own.width - on_top.bottom());
        let places = [(0.0, 0.0), (0.36, 0.12), (-0.36, 0.12)];
        let places = places.map(|(right, down)| on_top.moved(right * own.width, down * own.width));
        let hidden = |place: &Frame| -> f32 {
            let others = stops.iter().map(|it| it.frame).filter(|&it| it != own);
            others
                .map(|it| overlap(it, place.inset(0.22 * side, 0.0)))
                .sum()
        };
        let frame = best(places, |place| -hidden(place))?;
        let mut layers = prop::placed(&walker.props, frame.inside());
        if let PartKind::Art { picture, .. } = &mut layers.last_mut()?.kind {
            picture.spoken.clone_from(&walker.spoken);
        }
        // It takes no room, and so catches no tap that is meant for its stop.
        let corner = Frame::square(frame.x, frame.y, 0.0);
        Some(Part::group(corner).named("walker").holding(layers))
    }
}

/// The area that two frames share.
fn overlap(a: Frame, b: Frame) -> f32 {
    let across = a.right().min(b.right()) - a.x.max(b.x);
    let down = a.bottom().min(b.bottom()) - a.y.max(b.y);
    across.max(0.0) * down.max(0.0)
}
