//! A table: the board, with its seats, prompts, steps and controls.

mod goal_card;
mod plan;
mod tumble;

use super::bar::{self, Bar};
use super::chart::chart;
use super::grid::{Grid, best, largest, span};
use super::prompt::PromptPlan;
use super::seat::seat;
use super::slab::{self, LIP, TARGET, Tile, TileStyle};
use super::words::Pen;
use super::{figure, stage};
use crate::description::{Description, Tabletop};
use crate::view::{BoardView, Control, Frame, Part, PartKind, Picture};
use plan::{Plan, Planner, Slot};

pub fn lay_out(pen: Pen, screen: &Description, table: &Tabletop, room: Frame) -> Vec<Part> {
    let mut plan = Planner {
        pen,
        screen,
        table,
        room,
    }
    .plan();
    let far_controls = far_controls(&table.far_controls, &mut plan);
    let frame_of = |wanted| plan.iter().find(|it| it.0 == wanted).map(|it| it.1);
    let has = |wanted| frame_of(wanted).is_some();
    // A table never scrolls, so with large text, names and labels grow less than the prompt.
    let modest = pen.no_larger_than(1.3);
    let board = frame_of(Slot::Board).unwrap_or(room);
    let character = table.far.as_ref().and_then(|it| it.figure.as_ref());
    let seated = character.filter(|_| !has(Slot::Figure));
    let far_seat = |frame| {
        let far = table.far.as_ref()?;
        let part = match seated {
            Some(it) => figure::seated(modest, far, it, frame, board),
            None => seat(modest, far, frame),
        };
        Some(part.named("far-seat").turned_if(table.far_prompt.is_some()))
    };
    let risen = seated.and_then(|_| {
        risen_into_bar(
            modest,
            screen,
            frame_of(Slot::Bar)?,
            frame_of(Slot::FarSeat)?,
        )
    });

    let mut parts = Vec::new();
    for &(slot, frame) in &plan {
        let part = match slot {
            Slot::Bar => {
                let bar = Bar::new(screen, frame);
                parts.extend(
                    bar.parts(match has(Slot::FarSeat) || table.far.is_none() {
                        true => bar
                            .title(modest)
                            .filter(|_| !has(Slot::Title) && risen.is_none()),
                        false => far_seat(bar.middle()),
                    }),
                );
                continue;
            }
            Slot::Title => bar::title_in(modest, screen, frame),
            Slot::FarSeat => far_seat(risen.unwrap_or(frame)),
            Slot::FarPrompt => table.far_prompt.as_ref().map(|prompt| {
                let prompt = PromptPlan::within(pen, prompt, frame);
                prompt.named("far-prompt").turned_if(true)
            }),
            Slot::Board => {
                let board = table.board.clone();
                Some(match &table.cover {
                    Some(cover) => {
                        let squares = Vec::new();
                        stage::tappable(cover, BoardView { squares, ..board }, frame, frame.width)
                    }
                    None => Part::new(PartKind::Board { board }, frame).named("board"),
                })
            }
            Slot::Figure => character.map(|it| figure::standing(it, frame, board)),
            Slot::NearSeat => {
                let mut frame = frame;
                parts.extend((table.goal.as_ref()).map(|it| goal_card::cut_from(it, &mut frame)));
                (table.near.as_ref()).map(|it| seat(modest, it, frame).named("near-seat"))
            }
            Slot::Steps => Some(match &table.chart {
                Some(it) => chart(it, frame),
                None => steps(&table.steps, frame),
            }),
            Slot::Prompt => Some(PromptPlan::within(pen, &table.prompt, frame)),
            Slot::Controls => controls(pen.no_larger_than(1.5), &table.controls, frame),
        };
        parts.extend(part);
    }
    parts.extend(far_controls);
    aim_tumbles(table, &mut parts);
    parts
}

/// Only now is it known where each pile is.
fn aim_tumbles(table: &Tabletop, parts: &mut [Part]) {
    for (seat, name) in [(&table.near, "near-seat"), (&table.far, "far-seat")] {
        let Some(seat) = seat.as_ref().filter(|it| !it.tumbling.is_empty()) else {
            continue;
        };
        let seat_part = parts.iter().find(|it| it.id == name).cloned();
        for part in parts.iter_mut() {
            if let (PartKind::Board { board }, Some(seat_part)) = (&mut part.kind, &seat_part) {
                tumble::aim(seat, seat_part, board, part.frame);
            }
        }
    }
}

/// Takes room for the far player's controls from their seat's row, or else from their prompt.
fn far_controls(controls: &[Control], plan: &mut Plan) -> Vec<Part> {
    const PITCH: f32 = TARGET + 4.0;
    const HEIGHT: f32 = TARGET + LIP;
    if controls.is_empty() {
        return Vec::new();
    }
    let width = PITCH * controls.len() as f32;
    let mut places = plan.iter_mut();
    let place = places.find_map(|(slot, frame)| match slot {
        Slot::FarSeat if frame.width - width >= 120.0 => Some(frame.cut_left(width)),
        Slot::FarPrompt if frame.height >= 2.0 * HEIGHT + 12.0 => Some(frame.cut_top(HEIGHT + 2.0)),
        Slot::FarPrompt => Some(frame.cut_left(width)),
        _ => None,
    });
    let mut row = place.map(|it| it.centred(width, HEIGHT));
    let turned = |it| Some(slab::round(it, row.as_mut()?.cut_right(PITCH)).turned_if(true));
    controls.iter().filter_map(turned).collect()
}

/// A character whose row is low takes the title's place too, and stands between the bar's controls.
fn risen_into_bar(pen: Pen, screen: &Description, bar: Frame, seat: Frame) -> Option<Frame> {
    let middle = Bar::new(screen, bar).middle();
    let height = seat.bottom() - middle.y;
    let risen = Frame { height, ..middle };
    (figure::side_in(pen, risen) > figure::side_in(pen, seat)).then_some(risen)
}

fn steps(steps: &[Picture], frame: Frame) -> Part {
    let grid = Grid::of_columns(steps.len(), frame.width, frame.height, 4.0);
    let places = steps.iter().zip(grid.cells(steps.len(), frame.inside()));
    let pictures = places.filter_map(|(step, place)| Part::picture(step.clone(), 1.0, place));
    Part::group(frame).named("steps").holding(pictures)
}

/// In one row, two or a column, whichever lets pictures and labels be largest.
fn controls(pen: Pen, controls: &[Control], frame: Frame) -> Option<Part> {
    const GAP: f32 = 6.0;
    const LEAST_PICTURE: f32 = 22.0;
    let tiles: Vec<_> = controls.iter().map(Tile::from).collect();
    let arrange = |columns| {
        let grid = Grid::of_columns(columns, frame.width, 124.0 * pen.widening(), GAP);
        let rows = grid.rows(tiles.len()).max(1);
        let room = (frame.height + GAP) / rows as f32 - GAP;
        let height = |style| largest(tiles.iter().map(|it| it.height(style, grid.cell)));
        let mut style = TileStyle::control(pen, LEAST_PICTURE).unbroken(&tiles, grid.cell);
        style.picture = TARGET;
        // Picture and label give way together, for the sake of a child who can't read.
        while height(style) > room + 0.01 && style.label > 4.0 {
            let least = (5.0 * (style.label * pen.scale - 7.0)).clamp(LEAST_PICTURE, 36.0);
            match style.picture > least {
                true => style.picture -= 2.0,
                false => style.label -= 0.5,
            }
        }
        style.picture = style.picture.min(grid.cell - 2.0 * LIP);
        (grid, style, height(style), rows)
    };
    let choices = [tiles.len(), tiles.len().div_ceil(2)].map(arrange);
    let (grid, style, height, rows) = best(choices, |&(grid, style, height, rows)| {
        let fits = grid.cell >= TARGET && span(rows, height, GAP) <= frame.height + 0.1;
        let bonus = if rows == 1 { 1.2 } else { 1.0 };
        f32::from(u8::from(fits)) * style.picture * style.label.powi(2) * bonus
    })?;
    let room = frame.inside().centred(frame.width, span(rows, height, GAP));
    let slabs = slab::rows(&tiles, style, grid, height, room);
    Some(Part::group(frame).named("controls").holding(slabs))
}
