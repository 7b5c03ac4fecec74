//! What celebrations are dressed with. Each begins `at_ms` into its moment.

use super::Actor;
use super::Gesture::*;
use crate::app::kit::Point;

/// Sunbeams that open behind a prize, and turn for a while.
pub fn rays(x: f32, y: f32, size: f32, at_ms: u32) -> Actor {
    Actor::new("stage-rays", x, y, size)
        .does(at_ms, 500, [Appears, GrowsFrom(0.2)])
        .does(at_ms, 2600, [Turns(60.0)])
}

/// A ring of stars that flies apart.
pub fn stars(x: f32, y: f32, size: f32, at_ms: u32) -> Actor {
    let ring = Actor::new("stage-stars", x, y, size);
    ring.does(at_ms, 900, [Bursts, Turns(40.0)]).fleeting()
}

/// Confetti that is thrown from a point.
pub fn popper(x: f32, y: f32, size: f32, at_ms: u32) -> Actor {
    let scraps = Actor::new("stage-confetti", x, y, size);
    let turn = Turns(if x < 0.5 { -50.0 } else { 50.0 });
    scraps.does(at_ms, 1500, [Bursts, turn]).fleeting()
}

/// Confetti that falls past the stage, and well beyond it.
pub fn shower(sheets: u32, at_ms: u32) -> impl Iterator<Item = Actor> {
    (0..sheets).map(move |index| {
        let (x, start) = (spread(index, 1.5), at_ms + 260 * index);
        let turn = Turns(if index % 2 == 0 { 90.0 } else { -90.0 });
        Actor::new("stage-confetti", x, 1.1, 0.9)
            .does(start, 400, [Appears])
            .does(start, 2400, [ComesFrom(Point { x, y: -0.5 }, 0), turn])
            .does(start + 1900, 500, [Vanishes])
            .fleeting()
    })
}

/// Fireworks, one after another, across a sky that is this wide.
pub fn fireworks(count: u32, width: f32, at_ms: u32) -> impl Iterator<Item = Actor> {
    (0..count).map(move |index| {
        let art = format!("stage-firework-{}", index % 3 + 1);
        let (y, size) = [(0.2, 0.5), (0.3, 0.38), (0.12, 0.44), (0.24, 0.56)][index as usize % 4];
        Actor::new(art, spread(index + 1, width), y, size)
            .does(at_ms + 280 * index, 1100, [Bursts])
            .fleeting()
    })
}

/// Balloons that rise out of sight.
pub fn balloons(count: u32, width: f32, at_ms: u32) -> impl Iterator<Item = Actor> {
    (0..count).map(move |index| {
        let art = format!("stage-balloon-{}", index % 3 + 1);
        let (x, start) = (spread(index + 1, width), at_ms + 220 * index);
        Actor::new(art, x, -0.2, 0.3)
            .does(start, 300, [Appears])
            .does(
                start,
                2600,
                [ComesFrom(Point { x, y: 0.9 }, 0), Sways(2, 8.0)],
            )
            .does(start + 2100, 500, [Vanishes])
            .fleeting()
    })
}

/// The golden ratio spreads any number of things evenly, across a `width` about the middle.
fn spread(index: u32, width: f32) -> f32 {
    0.5 + width * ((0.5 + index as f32 * 0.382).fract() - 0.5)
}
