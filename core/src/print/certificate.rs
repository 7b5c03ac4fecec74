//! A certificate for a finished land, with a line for the child's own name.

use super::page::{COLUMN, HEIGHT, MARGIN, MIDDLE, Page, Spot, Style};
use super::shapes::Weight::{Bold, Regular};
use crate::course::Land;
use crate::progress::Animal;
use crate::text::{Language, phrase};

const TEXT_WIDTH: f32 = COLUMN - 110.0;

pub fn page(child: Animal, land: Land, language: Language) -> Page {
    let mut page = Page::new(language);
    border(&mut page);
    let say =
        |page: &mut Page, phrase, style, y| page.say(phrase, style, Spot(MIDDLE, y), TEXT_WIDTH);

    page.picture("crown", Spot(MIDDLE, 118.0), 96.0);
    say(
        &mut page,
        phrase!("print-well-done"),
        Style(Bold, 46.0),
        170.0,
    );
    blank("print-name", Spot(MIDDLE, 300.0), 340.0, &mut page);
    let deed = phrase!("print-finished", count = land.stops().count());
    let below = say(&mut page, deed, Style(Regular, 20.0), 342.0);
    let name = phrase!("land-name", land = land.name());
    say(&mut page, name, Style(Bold, 32.0), below + 6.0);

    let host = format!("{}-pleased", land.host().name());
    page.picture(&child.art(), Spot(MIDDLE - 150.0, 545.0), 140.0);
    page.picture(
        &format!("jewel-{}", land.name()),
        Spot(MIDDLE, 545.0),
        110.0,
    );
    page.picture(&host, Spot(MIDDLE + 150.0, 545.0), 160.0);

    blank("print-date", Spot(MIDDLE - 110.0, 680.0), 170.0, &mut page);
    blank(
        "print-signed",
        Spot(MIDDLE + 110.0, 680.0),
        170.0,
        &mut page,
    );
    say(&mut page, phrase!("app-name"), Style(Bold, 14.0), 712.0);
    page
}

fn border(page: &mut Page) {
    for (inset, thickness) in [(MARGIN + 2.0, 4.0), (MARGIN + 11.0, 1.0)] {
        let size = (2.0 * (MIDDLE - inset), HEIGHT - 2.0 * inset);
        page.frame(Spot(inset, inset), size, thickness);
    }
    let inset = MARGIN + 36.0;
    for x in [inset, 2.0 * MIDDLE - inset] {
        for y in [inset, HEIGHT - inset] {
            page.picture("star", Spot(x, y), 34.0);
        }
    }
}

/// A line to write on, over its label.
fn blank(label: &'static str, Spot(x, y): Spot, width: f32, page: &mut Page) {
    page.line(Spot(x - width / 2.0, y), Spot(x + width / 2.0, y), 1.0);
    page.say(label, Style(Regular, 11.0), Spot(x, y + 4.0), width);
}
