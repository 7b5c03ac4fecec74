//! A spread: the scene and its words over the cards, or beside them in a wide window.

mod rows;

use super::bar::Bar;
use super::frame::MARGIN;
use super::prompt::{self, PromptPlan};
use super::prop;
use super::words::Pen;
use crate::description::{Description, Spread, Vignette};
use crate::view::{Frame, Part, PartKind};
use rows::Rows;

/// A vignette's height, in its widths.
const SHAPE: f32 = 0.7;
const LEAST_SCENE: f32 = 96.0;
const WIDEST_PAGE: f32 = 620.0;
const WIDEST_SPREAD: f32 = 1100.0;
/// Side by side, the scene's page has this share of the width.
const SCENE_SHARE: f32 = 0.44;
const PADDING: f32 = 6.0;
const GAP: f32 = 10.0;

pub fn lay_out(pen: Pen, screen: &Description, spread: &Spread, mut room: Frame) -> Vec<Part> {
    let is_wide = room.width > 1.15 * room.height;
    let bar = Bar::cut_from(screen, &mut room).with_switch(spread.switch.as_ref());
    let mut parts = bar.titled(pen, &mut room);
    let has_cards = spread.rows.iter().any(|it| !it.cards.is_empty());
    let content = if is_wide && has_cards {
        room = room.no_wider_than(WIDEST_SPREAD);
        let mut page = room.cut_left(SCENE_SHARE * room.width);
        page.cut_left(MARGIN);
        parts.extend(facing_page(pen, spread, page.inset(0.0, PADDING)));
        cards_alone(pen, spread, room)
    } else {
        one_page(pen, spread, room)
    };
    let content = content.named("spread");
    parts.push(Part::scroll(room, content, screen.left_by.as_deref()));
    parts
}

/// The scene gives way until the cards fit.
fn one_page(pen: Pen, spread: &Spread, room: Frame) -> Part {
    let width = (room.width - 2.0 * MARGIN).min(WIDEST_PAGE);
    let size = if width < 420.0 { 17.0 } else { prompt::TEXT };
    let words = PromptPlan::under_scene(pen, &spread.prompt, width, size).hugging();
    // Two lines are kept, so that cards seldom move when the prompt changes.
    let two_lines = 2.0 * prompt::PADDING + 2.0 + pen.height_of_lines(2, size);
    let said = words.height().max(two_lines);
    let shared = room.height - 2.0 * PADDING - said - GAP;
    let snug = Rows::snug(pen, &spread.rows, width).height();
    let scene = (shared - snug).min(SHAPE * width).max(LEAST_SCENE);
    let rows = Rows::fitted(pen, &spread.rows, width, shared - scene);

    let frame = Frame::sized(
        room.width,
        scene + said + GAP + rows.height() + 2.0 * PADDING,
    );
    let mut rest = frame.inset(0.0, PADDING).no_wider_than(width);
    let page = Part::group(frame)
        .holding([vignette(pen, &spread.vignette, rest.cut_top(scene))])
        .holding([words.part(rest.cut_top(said))]);
    rest.cut_top(GAP);
    page.holding(rows.parts(rest))
}

fn facing_page(pen: Pen, spread: &Spread, page: Frame) -> [Part; 2] {
    let most = page.height - LEAST_SCENE;
    let plan = |size| PromptPlan::under_scene(pen, &spread.prompt, page.width, size);
    let plans = [prompt::TEXT, 17.0, 15.0, 14.0].map(plan);
    let is_short = |it: &PromptPlan| it.height() <= 0.3 * page.height;
    let words = plans.into_iter().find(is_short).unwrap_or(plans[3]);
    let said = words.height().min(most);
    let scene = (page.height - said).min(SHAPE * page.width);
    let mut rest = page.centred(page.width, scene + said);
    let scene = vignette(pen, &spread.vignette, rest.cut_top(scene));
    match words.height() <= most {
        true => [scene, words.hugging().part(rest)],
        false => [scene, PromptPlan::within(pen, &spread.prompt, rest)],
    }
}

fn cards_alone(pen: Pen, spread: &Spread, room: Frame) -> Part {
    let inner = room.inset(MARGIN, PADDING);
    let rows = Rows::fitted(pen, &spread.rows, inner.width, inner.height);
    let frame = Frame::sized(room.width, rows.height() + 2.0 * PADDING);
    Part::group(frame).holding(rows.parts(frame.inset(MARGIN, PADDING)))
}

fn vignette(pen: Pen, vignette: &Vignette, room: Frame) -> Part {
    let frame = room.no_wider_than(room.height / SHAPE);
    let square = frame.inside().centred(frame.width, frame.width);
    let control = vignette.control.clone();
    Part::new(PartKind::Figure { control }, frame)
        .named(&vignette.control.id)
        .holding(prop::placed(&vignette.props, square))
        .holding(sign(pen, &vignette.caption, frame.inside()))
}

/// A scene that is small has no sign, which would hide too much of it.
fn sign(pen: Pen, caption: &str, mut scene: Frame) -> Option<Part> {
    if scene.height < 1.5 * LEAST_SCENE {
        return None;
    }
    let mut foot = scene.cut_bottom(26.0);
    let place = foot.cut_right(0.5 * foot.width);
    let words = pen.bold(caption, 14.0);
    let words = words.fitted(place.width - 16.0, place.height - 4.0, 12.0)?;
    let frame = place.no_wider_than(words.width() + 20.0);
    let text = words.part(frame.inside().inset(8.0, 2.0))?;
    Some(Part::panel("", frame).named("sign").holding([text]))
}
