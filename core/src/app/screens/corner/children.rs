//! The table that the corner opens on: where each child is, and what is shaky.

use super::ideas;
use crate::app::kit::widgets::{animal_name, land_name};
use crate::app::kit::{Route, Ui};
use crate::description::{PageBlock, TableRow};
use crate::progress::Profile;
use crate::text::{Phrase, phrase};

/// The report has the rest.
const MOST_IDEAS: usize = 3;

pub fn table<A>(ui: &mut Ui<A>) -> PageBlock {
    let profiles = ui.cx.save().profiles().iter();
    let rows = profiles.map(|profile| {
        let (animal, name) = (profile.animal, animal_name(profile.animal));
        let (stars, stops) = (profile.star_count(), profile.learning.finished().count());
        let summary = ui.words(phrase!("corner-summary", stars = stars, lessons = stops));
        let mut control = ui.link(animal.name(), animal.art(), name, Route::Report(animal));
        control.spoken += &format!(", {summary}");
        let place = format!("{}\n{summary}", ui.words(place(profile)));
        let cells = vec![place, ui.words(shaky(profile))];
        TableRow { control, cells }
    });
    PageBlock::Table {
        rows: rows.collect(),
        headings: ["corner-where", "corner-shaky"]
            .map(|it| ui.words(it))
            .into(),
    }
}

fn place(profile: &Profile) -> Phrase {
    profile
        .learning
        .next()
        .map_or("corner-at-end".into(), |next| {
            let (land, stop) = (land_name(next.land()), Phrase::from(next.name()));
            phrase!("corner-at", land = land, stop = stop)
        })
}

fn shaky(profile: &Profile) -> Phrase {
    let all = ideas::shaky(profile);
    let named = all.iter().take(MOST_IDEAS).copied().map(ideas::name);
    let more = all.len().saturating_sub(MOST_IDEAS);
    let more = (more > 0).then(|| phrase!("corner-shaky-more", count = more));
    ideas::list(named.chain(more)).unwrap_or_else(|| "corner-nothing-shaky".into())
}
