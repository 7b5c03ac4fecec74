//! A land's beginning, where its host says what is lost, and its end, where that is found.

use super::cast::{SET_JEWEL, crown, line, socket, told};
use crate::app::kit::stage::Gesture::*;
use crate::app::kit::stage::fanfare::{balloons, fireworks, popper, rays, shower, stars};
use crate::app::kit::stage::{Actor, Look, Moment, from, to};
use crate::app::kit::widgets::{Face, jewel, set_jewel};
use crate::app::kit::{Point, Tune};
use crate::course::Land;
use crate::progress::Profile;
use crate::text::phrase;

/// Where whoever has the jewel stands.
const KEEPER: Point = Point { x: 0.5, y: 0.66 };

pub fn beginning(land: Land, profile: &Profile) -> Vec<Moment> {
    let child = Actor::new(Look::child(profile), 0.25, 0.72, 0.5);
    let arrival = [
        Actor::new(jewel(land), 0.55, 0.2, 0.24)
            .does(0, 900, [Appears, from(0.1, 0.1, 0)])
            .does(0, 1900, [Turns(720.0)])
            .does(900, 900, [to(0.72, 0.55, 0), GrowsTo(0.15)])
            .does(1700, 200, [Vanishes]),
        stars(0.72, 0.55, 0.3, 1700),
        (child.clone().does(0, 200, [Appears])).does(0, 1100, [from(-0.15, 0.72, 3)]),
    ];
    let meeting = [
        child.does(900, 800, [Hops(2, 0.05)]),
        Actor::new(Face::Pleased.of(land.host()), 0.73, 0.71, 0.52)
            .does(0, 200, [Appears])
            .does(0, 800, [from(1.15, 0.71, 2)])
            .does(800, 2000, [Sways(3, 5.0), Swells(4, 0.03)]),
        Actor::new(
            Look::from("story-thought").with(jewel(land), -0.08, 0.46),
            0.5,
            0.24,
            0.42,
        )
        .does(800, 700, [Springs]),
    ];
    let greeting = line(land.host(), &format!("{}-begins", land.name()));
    vec![
        told(
            land,
            phrase!("story-arrival", land = land.name()),
            2300,
            arrival,
        ),
        told(land, greeting, 3000, meeting),
    ]
}

pub fn end(land: Land, profile: &Profile) -> Vec<Moment> {
    vec![
        search(land, profile),
        find(land, profile),
        homecoming(land, profile),
    ]
}

fn keeper(land: Land) -> Actor {
    let art = format!("story-{}-keeper", land.name());
    Actor::new(art, KEEPER.x, KEEPER.y, 0.46)
}

fn child(profile: &Profile) -> Actor {
    Actor::new(Look::child(profile), 0.17, 0.8, 0.38)
}

fn host(land: Land, face: Face) -> Actor {
    Actor::new(face.of(land.host()), 0.83, 0.8, 0.36)
}

fn search(land: Land, profile: &Profile) -> Moment {
    let actors = [
        keeper(land)
            .does(0, 600, [Springs])
            .does(900, 900, [Sways(3, 7.0)])
            .does(2000, 1200, [Sways(4, 9.0), Hops(3, 0.04), Swells(1, 0.15)]),
        stars(KEEPER.x, KEEPER.y - 0.1, 0.3, 1200),
        stars(KEEPER.x, KEEPER.y - 0.1, 0.4, 2300),
        child(profile).does(0, 700, [Appears, from(-0.1, 0.8, 2)]),
        host(land, Face::Surprised).does(0, 700, [Appears, from(1.1, 0.8, 2)]),
    ];
    told(
        land,
        phrase!("story-keeper", land = land.name()),
        3200,
        actors,
    )
}

fn find(land: Land, profile: &Profile) -> Moment {
    let cast = [
        keeper(land).does(0, 500, [Hops(1, 0.08), Swells(1, 0.2)]),
        Actor::new(jewel(land), 0.5, 0.24, 0.46)
            .does(0, 900, [ComesFrom(KEEPER, 1), GrowsFrom(0.1), Turns(720.0)])
            .does(900, 2200, [Swells(3, 0.12)]),
        stars(0.5, 0.24, 1.5, 800),
        child(profile).does(800, 2200, [Hops(5, 0.08), Sways(2, 8.0)]),
        host(land, Face::Pleased).does(1000, 2200, [Hops(5, 0.06), Sways(2, -8.0)]),
        popper(0.1, 0.6, 1.1, 900),
        popper(0.9, 0.6, 1.1, 1100),
    ];
    let beams = [rays(0.5, 0.26, 1.7, 500)].into_iter();
    let sky = beams
        .chain(fireworks(11, 1.6, 700))
        .chain(balloons(6, 1.6, 800));
    let actors = sky.chain(cast).chain(shower(6, 800));
    let cry = line(land.host(), &format!("{}-ends", land.name()));
    let text = phrase!("story-found", land = land.name()).then(cry);
    Moment {
        sound: Some("pop"),
        tune: Some(Tune::Land),
        ..told(land, text, 4600, actors)
    }
}

/// The jewel flies into the crown, among those that are home already.
pub fn homecoming(land: Land, profile: &Profile) -> Moment {
    const CROWN: Point = Point { x: 0.5, y: 0.42 };
    const SIZE: f32 = 0.74;
    let others = Vec::from_iter(profile.learning.jewels().filter(|&it| it != land));
    let text = phrase!("story-home", count = others.len() + 1);
    let set = socket(land, CROWN, SIZE);
    let in_place = |look: Look| {
        Actor::new(look, CROWN.x, CROWN.y, SIZE)
            .does(0, 600, [Springs])
            .does(1300, 500, [Swells(1, 0.08)])
    };
    let actors = [
        rays(CROWN.x, CROWN.y, 1.5, 1250),
        in_place(crown(others)),
        in_place(set_jewel(land).into()).does(1250, 80, [Appears]),
        Actor::new(jewel(land), 0.5, 0.24, 0.46)
            .does(500, 800, [GoesTo(set, 1), GrowsTo(SET_JEWEL * SIZE / 0.46)])
            .does(1300, 80, [Vanishes])
            .fleeting(),
        stars(set.x, set.y, 0.7, 1300),
        child(profile).does(1300, 1300, [Hops(3, 0.07)]),
        host(land, Face::Pleased).does(1500, 1300, [Hops(3, 0.05)]),
    ];
    told(land, text, 3200, actors)
}
