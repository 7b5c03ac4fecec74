//! Why the trail is walked: the wind blows the crown's six jewels away.

use super::cast::{SET_JEWEL, crown, socket, told};
use crate::app::kit::stage::Gesture::*;
use crate::app::kit::stage::fanfare::{rays, stars};
use crate::app::kit::stage::{Actor, Look, Moment, from, to};
use crate::app::kit::widgets::jewel;
use crate::app::kit::{Point, Tune};
use crate::course::Land;
use crate::progress::Profile;

const CROWN: Point = Point { x: 0.5, y: 0.72 };
const CROWN_SIZE: f32 = 0.6;

/// Where each jewel is blown to, in the order of the lands.
const SKY: [(f32, f32); 6] = [
    (0.5, 0.2),
    (0.66, 0.1),
    (0.74, 0.28),
    (0.9, 0.42),
    (0.88, 0.14),
    (0.48, 0.04),
];

pub fn moments(profile: &Profile) -> Vec<Moment> {
    vec![whole_crown(), wind(), quest(profile)]
}

fn whole_crown() -> Moment {
    let glint = |(index, land): (u32, Land)| {
        let Point { x, y } = socket(land, CROWN, CROWN_SIZE);
        stars(x, y, 0.26, 1300 + 330 * index)
    };
    let cast = [
        rays(CROWN.x, CROWN.y, 1.2, 300),
        Actor::new(crown(Land::ALL), CROWN.x, CROWN.y, CROWN_SIZE).does(100, 900, [Springs]),
    ];
    let actors = cast.into_iter().chain((0..).zip(Land::ALL).map(glint));
    // The wind comes into the tune after four seconds.
    Moment {
        tune: Some(Tune::Story),
        ..told(Land::Castle, "story-crown", 3900, actors)
    }
}

fn wind() -> Moment {
    let blown = |(index, (land, (x, y))): (u32, (Land, (f32, f32)))| {
        let (start, set) = (900 + 130 * index, socket(land, CROWN, CROWN_SIZE));
        let small = SET_JEWEL * CROWN_SIZE / 0.17;
        Actor::new(jewel(land), x, y, 0.17)
            .does(
                start,
                900,
                [ComesFrom(set, 1), GrowsFrom(small), Turns(360.0)],
            )
            .does(start + 900, 800, [to(x + 0.6, y - 0.15, 0), Turns(300.0)])
            .does(start + 1300, 400, [Vanishes])
    };
    let gust = |(index, y): (u32, f32)| {
        let start = 700 + 300 * index;
        Actor::new("story-gust", 0.4, y, 0.34)
            .does(start, 250, [Appears])
            .does(start, 1200, [to(1.1, y - 0.12, 0)])
            .does(start + 800, 400, [Vanishes])
            .fleeting()
    };
    let cast = [
        Actor::new(crown([]), CROWN.x, CROWN.y, CROWN_SIZE).does(1500, 1000, [Sways(3, 5.0)]),
        Actor::new("story-wind", 0.2, 0.26, 0.44)
            .does(0, 600, [Appears, from(-0.2, 0.2, 0)])
            .does(400, 2000, [Swells(2, 0.22)]),
    ];
    let jewels = (0..).zip(Land::ALL.into_iter().zip(SKY)).map(blown);
    let gusts = (0..).zip([0.36, 0.6, 0.24, 0.48]).map(gust);
    let actors = cast.into_iter().chain(jewels).chain(gusts);
    Moment {
        sound: Some("whoosh"),
        ..told(Land::Castle, "story-wind", 3300, actors)
    }
}

/// A jewel falls into each of the six lands, and the child's animal hops in.
fn quest(profile: &Profile) -> Moment {
    let land = |(index, land): (u32, Land)| {
        let (sine, cosine) = (195.0 - 42.0 * index as f32).to_radians().sin_cos();
        let (x, y) = (0.5 + 0.38 * cosine, 0.48 - 0.38 * sine);
        let start = 150 * index;
        [
            Actor::new(format!("map-{}-badge", land.name()), x, y, 0.24).does(
                start,
                500,
                [Springs],
            ),
            Actor::new(jewel(land), x + 0.06, y + 0.07, 0.12)
                .does(start + 300, 200, [Appears])
                .does(start + 300, 600, [from(x - 0.15, y - 0.3, 0), Turns(360.0)]),
        ]
    };
    let child = Actor::new(Look::child(profile), 0.5, 0.68, 0.58)
        .does(1300, 200, [Appears])
        .does(1300, 700, [from(0.05, 0.75, 2), GrowsFrom(0.7)])
        .does(2100, 900, [Hops(2, 0.08)]);
    let lands = (0..).zip(Land::ALL).flat_map(land);
    let actors = lands.chain([child, stars(0.5, 0.62, 0.9, 2100)]);
    told(Land::Meadow, "story-quest", 3300, actors)
}
