//! A stage: a backdrop across the whole window, a square for the actors, and the words below it.

use super::bar::Bar;
use super::frame::MARGIN;
use super::prompt::{self, PromptPlan};
use super::words::Pen;
use crate::description::{Description, Stage};
use crate::view::{BoardView, Control, Flourish, Frame, Motion, Part, PartKind, Pose};

const WIDEST_PROMPT: f32 = 560.0;
/// The words stay this far from the bottom edge.
const FOOT: f32 = 10.0;
/// One backdrop fades into the next in this time.
const FADE_MS: u32 = 450;

/// The backdrop covers `window`, which reaches beyond the safe `room`.
pub fn lay_out(
    pen: Pen,
    screen: &Description,
    stage: &Stage,
    mut room: Frame,
    window: Frame,
) -> Vec<Part> {
    let lines = if room.is_low() { 2 } else { 3 };
    let height = pen.height_of_lines(lines, prompt::TEXT) + prompt::PADDING + 4.0;
    room.cut_bottom(FOOT);
    let words = room.cut_bottom(height.clamp(prompt::LEAST_HEIGHT, room.height.max(200.0) / 3.0));
    let words = (words.inset(MARGIN, 0.0)).no_wider_than(WIDEST_PROMPT * pen.widening());

    // In a wide window the bar's controls stand beside the actors, and otherwise above them.
    let mut below_bar = room;
    let bar = Bar::cut_from(screen, &mut below_bar);
    let free = match bar.middle().width >= room.height {
        true => Frame::new(bar.middle().x, room.y, bar.middle().width, room.height),
        false => below_bar,
    };
    let free = free.inset(2.0, 4.0);
    let side = free.width.min(free.height);

    let actors = BoardView {
        art: String::new(),
        spoken: String::new(),
        squares: Vec::new(),
        sprites: stage.sprites.clone(),
    };
    let mut parts = Vec::from_iter(backdrop(&stage.backdrop, free, window));
    parts.push(tappable(&stage.onward, actors, free, side));
    parts.extend(bar.parts(None));
    parts.push(PromptPlan::within(pen, &stage.prompt, words));
    parts
}

/// A control that fills `frame`, with a square `picture` in its middle.
pub fn tappable(control: &Control, picture: BoardView, frame: Frame, side: f32) -> Part {
    let diagram = PartKind::Diagram { board: picture };
    let figure = PartKind::Figure {
        control: control.clone(),
    };
    let picture = Part::new(diagram, frame.inside().centred(side, side));
    Part::new(figure, frame)
        .named(&control.id)
        .holding([picture.named("board")])
}

/// The least square that shares its middle with `stage`, and covers the window.
fn backdrop(art: &str, stage: Frame, window: Frame) -> Option<Part> {
    let Frame { x, y, .. } = stage.centred(0.0, 0.0);
    let reaches = [
        x - window.x,
        window.right() - x,
        y - window.y,
        window.bottom() - y,
    ];
    let side = 2.0 * reaches.into_iter().fold(0.0, f32::max);
    let fade = |id, from| Flourish {
        id,
        duration_ms: FADE_MS,
        poses: vec![
            Pose {
                opacity: from,
                ..Pose::REST
            },
            Pose::REST,
        ],
    };
    let motion = Some(Motion {
        travel_ms: 0,
        flourish: Some(fade(0, 0.0)),
        exit: Some(fade(1, 1.0)),
    });
    let part = Part::art(art, stage.centred(side, side))?.named(art);
    Some(Part { motion, ..part })
}
