//! The end of the trail: everybody comes to the castle, and the child's animal is crowned.

use super::cast::{crown, line, told};
use crate::app::kit::Tune;
use crate::app::kit::stage::Gesture::*;
use crate::app::kit::stage::fanfare::{balloons, fireworks, popper, rays, shower, stars};
use crate::app::kit::stage::{Actor, Look, Moment, from};
use crate::app::kit::widgets::Face;
use crate::course::Land;
use crate::opponents::Opponent;
use crate::progress::Profile;

/// Where each friend stands, with the back row first.
const FRIENDS: [(Opponent, f32, f32); 4] = [
    (Opponent::Turtle, 0.2, 0.64),
    (Opponent::Fox, 0.8, 0.64),
    (Opponent::Robo, 0.14, 0.86),
    (Opponent::Owl, 0.86, 0.86),
];

pub fn moments(profile: &Profile) -> Vec<Moment> {
    let cheers = (0..FRIENDS.len()).map(|index| cheer(index, profile));
    let first = [gathering(profile), apology(profile), crowning(profile)];
    let all = first.into_iter().chain(cheers).chain([the_end(profile)]);
    all.collect()
}

fn friends(face: Face) -> impl Iterator<Item = (u32, Actor)> {
    (0..).zip(FRIENDS.map(|(who, x, y)| Actor::new(face.of(who), x, y, 0.3)))
}

fn child(profile: &Profile) -> Actor {
    Actor::new(Look::child(profile), 0.5, 0.73, 0.52)
}

fn crown_aloft() -> Actor {
    Actor::new(crown(Land::ALL), 0.5, 0.2, 0.42)
}

fn crown_worn() -> Actor {
    Actor::new(crown(Land::ALL), 0.5, 0.48, 0.3)
}

fn glow() -> Actor {
    Actor::new("stage-rays", 0.5, 0.55, 1.1)
}

/// The crowned animal, who hops with the crown on.
fn crowned(profile: &Profile, at_ms: u32, hops: u8) -> [Actor; 2] {
    let ms = 480 * u32::from(hops);
    [child(profile), crown_worn()].map(|it| it.does(at_ms, ms, [Hops(hops, 0.08)]))
}

fn gathering(profile: &Profile) -> Moment {
    let run_on = |(index, friend): (u32, Actor)| {
        let ((_, x, y), start) = (FRIENDS[index as usize], 1200 + 450 * index);
        let wing = from(0.5 + 2.0 * (x - 0.5), y, 3);
        friend.does(start, 200, [Appears]).does(start, 1000, [wing])
    };
    let shine = [
        rays(0.5, 0.2, 1.3, 400),
        crown_aloft().does(0, 900, [Springs]),
        stars(0.5, 0.2, 1.2, 500),
    ];
    let actors = shine
        .into_iter()
        .chain(friends(Face::Surprised).map(run_on));
    Moment {
        sound: Some("star"),
        ..told(
            Land::Castle,
            "story-shines",
            4000,
            actors.chain([child(profile)]),
        )
    }
}

fn apology(profile: &Profile) -> Moment {
    let wind = Actor::new("story-wind", 0.15, 0.26, 0.3)
        .does(0, 900, [Appears, from(-0.2, 0.15, 0)])
        .does(900, 1200, [Sways(1, 14.0)]);
    let cast = [
        wind,
        crown_aloft().does(2000, 1400, [Sways(2, 8.0), Hops(2, 0.03)]),
        child(profile),
    ];
    let actors = friends(Face::Thinking).map(|(_, it)| it).chain(cast);
    told(Land::Castle, "story-sorry", 3600, actors)
}

fn crowning(profile: &Profile) -> Moment {
    let [child, worn] = crowned(profile, 1300, 5);
    let cast = [
        child,
        worn.does(0, 1200, [from(0.5, 0.2, 0), GrowsFrom(1.4)]),
        stars(0.5, 0.45, 1.6, 1150),
        popper(0.1, 0.6, 1.3, 1200),
        popper(0.9, 0.6, 1.3, 1350),
    ];
    let dance = |(index, it): (u32, Actor)| it.does(1200 + 120 * index, 2400, [Hops(5, 0.06)]);
    let sky = fireworks(16, 1.9, 1100).chain(balloons(9, 1.9, 1200));
    let behind = sky.chain([rays(0.5, 0.55, 2.0, 1100).does(3700, 1000, [GrowsTo(0.55)])]);
    let actors = behind.chain(friends(Face::Pleased).map(dance)).chain(cast);
    Moment {
        tune: Some(Tune::Finale),
        ..told(
            Land::Castle,
            "story-crowned",
            5400,
            actors.chain(shower(9, 1100)),
        )
    }
}

/// One friend leaps up to say its piece.
fn cheer(speaker: usize, profile: &Profile) -> Moment {
    let leap = |(index, friend): (u32, Actor)| match index as usize == speaker {
        true => friend.does(0, 1800, [Hops(3, 0.1), Swells(1, 0.35)]),
        false => friend,
    };
    let sky = fireworks(5, 1.5, 0).chain([glow()]);
    let actors = sky
        .chain(crowned(profile, 600, 2))
        .chain(friends(Face::Pleased).map(leap));
    told(
        Land::Castle,
        line(FRIENDS[speaker].0, "finale"),
        2200,
        actors,
    )
}

fn the_end(profile: &Profile) -> Moment {
    let sway = |(_, friend): (u32, Actor)| friend.does(0, 3000, [Sways(3, 8.0)]);
    let sky = fireworks(12, 1.9, 0).chain([
        glow(),
        Actor::new("stage-bunting", 0.5, 0.12, 1.1).does(0, 600, [Appears, from(0.5, -0.1, 0)]),
    ]);
    let cast = friends(Face::Pleased)
        .map(sway)
        .chain(crowned(profile, 0, 4));
    Moment {
        least_ms: None,
        ..told(
            Land::Castle,
            "story-the-end",
            0,
            sky.chain(cast).chain(shower(6, 0)),
        )
    }
}
