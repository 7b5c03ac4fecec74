//! The strip of a whole game. Its columns grow from the middle, towards whoever is ahead.

use super::slab::TARGET;
use crate::description::LeadChart;
use crate::view::{Frame, Part, PartKind};

pub const HEIGHT: f32 = 52.0;

/// Three of these fit above the middle, and three below.
const BLOCK: f32 = 7.0;
const EMBLEM: f32 = 20.0;
const MARK: f32 = 20.0;

pub fn chart(chart: &LeadChart, frame: Frame) -> Part {
    let mut plot = frame.inside().centred(frame.width - 12.0, 6.0 * BLOCK);
    let mut emblems = plot.cut_left(EMBLEM + 2.0);
    let mut strip = Part::panel("", frame).named("chart");
    strip.hold(Part::art(&chart.far.emblem, emblems.cut_top(3.0 * BLOCK)));
    strip.hold(Part::art(&chart.near.emblem, emblems));

    let places = chart.standings.len();
    let columns = (plot.width / BLOCK) as usize;
    let plot = plot.no_wider_than(columns as f32 * BLOCK);
    let middle = plot.y + 3.0 * BLOCK;
    let blocks = (0..columns).flat_map(|column| {
        let standing = chart.standings[(2 * column + 1) * places / (2 * columns)];
        let (art, rows) = match f32::from(standing) {
            0.0 => ("lead-level", vec![-0.5]),
            ..0.0 => (&*chart.far.block, (standing..0).map(f32::from).collect()),
            _ => (&*chart.near.block, (0..standing).map(f32::from).collect()),
        };
        let x = plot.x + column as f32 * BLOCK;
        let block = move |row| Part::art(art, Frame::square(x, middle + row * BLOCK, BLOCK));
        rows.into_iter().filter_map(block)
    });
    strip.hold([Part::group(frame.inside()).holding(blocks)]);

    let across = |place: usize| plot.x + plot.width * (place as f32 + 0.5) / places as f32;
    let cursor = Frame::square(across(chart.now) - HEIGHT / 2.0, 0.0, HEIGHT);
    strip.hold(Part::art("lead-now", cursor));
    for &place in &chart.marked {
        // A mark goes on the side that the columns after it leave empty.
        let is_near_ahead = chart.standings.get(place + 1).is_some_and(|&it| it > 0);
        let y = if is_near_ahead {
            plot.y
        } else {
            plot.bottom() - MARK
        };
        let mark = Frame::square(across(place) - MARK / 2.0, y, MARK);
        strip.hold(Part::art("mistake", mark));
    }
    let row = Frame::new(plot.x, 0.0, plot.width, frame.height);
    strip.holding(targets(chart, row))
}

/// Cuts the strip into stretches as wide as a finger. Each goes to a mark in it, or to its middle.
fn targets(chart: &LeadChart, mut row: Frame) -> Vec<Part> {
    let places = chart.standings.len();
    let count = ((row.width / TARGET) as usize).min(places);
    let width = row.width / count as f32;
    let target = |index: usize| {
        let frame = row.cut_left(width);
        let stretch = |place: usize| (2 * place + 1) * count / (2 * places);
        let middle = (2 * index + 1) * places / (2 * count);
        let within = (chart.jumps.iter()).filter(|&&(place, _)| stretch(place) == index);
        // Of two marks in one stretch, each tap goes to the other.
        let rank = |place: usize| match chart.marked.contains(&place) {
            true => (usize::from(place <= chart.now), place),
            false => (2, place.abs_diff(middle)),
        };
        let (_, control) = within.min_by_key(|&&(place, _)| rank(place))?;
        let kind = PartKind::Figure {
            control: control.clone(),
        };
        Some(Part::new(kind, frame).named(&control.id))
    };
    (0..count).filter_map(target).collect()
}
