//! How the child's animal gets to its next stop: in hops along the road, or by balloon.

use std::f32::consts::PI;

use super::PRIZE_SPOT;
use crate::app::kit::Context;
use crate::app::kit::widgets::animal_layers;
use crate::course::{Land, Stop};
use crate::description::{Prop, Walker};
use crate::view::{Flourish, Pose};

/// One pose in this long looks smooth.
const POSE_MS: u32 = 40;
/// Time for the child to find the animal, before it sets off.
const WAIT_MS: u32 = 500;
const HOP_MS: u32 = 400;
const FLIGHT_MS: u32 = 1800;
/// For the balloon to rise away again.
const PARTING_MS: u32 = 900;

// These are in hundredths of a land's width.
const LAND_HEIGHT: f32 = 300.0;
const LONGEST_HOP: f32 = 22.0;
/// The animal stands on top of a stop, and this much lower on the road.
const STEP_DOWN: f32 = 9.0;
/// Where every land's road comes in.
const GATE_SPOT: (u16, u16) = (50, 18);

/// A stop that is further along the road than this many places is flown to.
const LONGEST_WALK: usize = 4;

// These are in widths of the animal.
const HOP_HEIGHT: f32 = 0.42;
const FLIGHT_HEIGHT: f32 = 5.0;
const BALLOON: f32 = 1.7;

pub enum Walk {
    /// Where it starts and where it lands, right and down from its stop, in its own widths.
    Hops(Vec<(f32, f32)>),
    Flight,
}

/// A place on the road.
struct Place {
    stop: Option<Stop>,
    across: f32,
    /// Of the animal's feet, from the start of the trail.
    up: f32,
}

fn road() -> Vec<Place> {
    let places = Land::ALL.into_iter().flat_map(|land| {
        let place = move |stop, (across, up): (u16, u16), down: f32| Place {
            stop,
            across: f32::from(across),
            up: f32::from(up) - down + LAND_HEIGHT * f32::from(land as u8),
        };
        let stops = land.stops().map(move |it| place(Some(it), it.spot(), 0.0));
        let gate = place(None, GATE_SPOT, STEP_DOWN);
        [gate]
            .into_iter()
            .chain(stops)
            .chain([place(None, PRIZE_SPOT, 0.0)])
    });
    places.collect()
}

impl Walk {
    /// `None` is the end of the trail.
    pub fn between(from: Option<Stop>, to: Option<Stop>) -> Self {
        let road = road();
        let index = |stop| road.iter().rposition(|it| it.stop == stop).unwrap_or(0);
        let (from, to) = (index(from), index(to));
        if !(from + 1..=from + LONGEST_WALK).contains(&to) {
            return Self::Flight;
        }
        let offset = |across: f32, up: f32| {
            let width = 100.0 * Walker::SIZE;
            (
                (across - road[to].across) / width,
                (road[to].up - up) / width,
            )
        };
        let mut landings = vec![offset(road[from].across, road[from].up)];
        for leg in road[from..=to].windows(2) {
            let (across, up) = (leg[1].across - leg[0].across, leg[1].up - leg[0].up);
            let hops = (across.hypot(up) / LONGEST_HOP).ceil() as u8;
            landings.extend((1..=hops).map(|hop| {
                let share = f32::from(hop) / f32::from(hops);
                let down = if hop < hops { STEP_DOWN } else { 0.0 };
                offset(
                    leg[0].across + share * across,
                    leg[0].up + share * up - down,
                )
            }));
        }
        // One more on the spot, for joy.
        landings.push((0.0, 0.0));
        Self::Hops(landings)
    }

    /// Each with the time from the start.
    pub fn sounds(&self) -> Vec<(u32, &'static str)> {
        match self {
            Self::Hops(landings) => {
                let hops = 0..landings.len() as u32 - 1;
                hops.map(|hop| (WAIT_MS + hop * HOP_MS, "hop")).collect()
            }
            Self::Flight => vec![(WAIT_MS, "whoosh"), (FLIGHT_MS, "hop")],
        }
    }
}

/// The animal, and any balloon that brings it.
pub fn props(walk: Option<&Walk>, cx: &Context) -> Vec<Prop> {
    let animal = Prop::layered(animal_layers(cx.profile()), (0.5, 0.5), 1.0);
    match walk {
        None => vec![animal],
        Some(Walk::Hops(landings)) => {
            let ms = WAIT_MS + HOP_MS * (landings.len() as u32 - 1);
            vec![animal.playing(journey(ms, |ms| hopping(landings, ms)))]
        }
        Some(Walk::Flight) => {
            let balloon = Prop::new("map-balloon", (0.5, -0.45), BALLOON);
            vec![
                balloon.playing(journey(FLIGHT_MS + PARTING_MS, ballooning)),
                animal.playing(journey(FLIGHT_MS, descending)),
            ]
        }
    }
}

/// The flourish that has this pose at each millisecond from its start.
fn journey(duration_ms: u32, pose: impl Fn(u32) -> Pose) -> Option<Flourish> {
    let at_time = |time: f32| pose((time * duration_ms as f32).round() as u32);
    let steps = duration_ms.div_ceil(POSE_MS);
    Some(Flourish::sampled(0, duration_ms, steps, at_time))
}

fn hopping(landings: &[(f32, f32)], ms: u32) -> Pose {
    let time = ms.saturating_sub(WAIT_MS) as f32 / HOP_MS as f32;
    let hop = (time as usize).min(landings.len() - 2);
    let (from, to) = (landings[hop], landings[hop + 1]);
    // It is on the ground for the last part of each hop.
    let share = ((time - hop as f32) / 0.8).min(1.0);
    let arch = 4.0 * share * (1.0 - share);
    Pose {
        dx: from.0 + share * (to.0 - from.0),
        dy: from.1 + share * (to.1 - from.1) - HOP_HEIGHT * arch,
        scale: 1.0 + 0.1 * arch,
        angle: 16.0 * (to.0 - from.0) * arch,
        ..Pose::REST
    }
}

fn descending(ms: u32) -> Pose {
    let left = 1.0 - (ms as f32 / FLIGHT_MS as f32).min(1.0);
    Pose {
        dx: 0.5 * left * (2.0 * PI * left).sin(),
        dy: -FLIGHT_HEIGHT * left * left,
        opacity: (10.0 * (1.0 - left)).min(1.0),
        ..Pose::REST
    }
}

fn ballooning(ms: u32) -> Pose {
    let carried = descending(ms);
    let parting = ms.saturating_sub(FLIGHT_MS) as f32 / PARTING_MS as f32;
    Pose {
        dx: carried.dx / BALLOON,
        dy: carried.dy / BALLOON - 2.0 * parting * parting,
        opacity: carried.opacity * (1.0 - parting * parting),
        ..Pose::REST
    }
}
