//! What the report says of the trail: where a child is, and which ideas are sure or shaky.

use crate::app::kit::widgets::land_name;
use crate::course::{Idea, Land, Stop};
use crate::progress::{Profile, StopResult};
use crate::puzzles::Theme;
use crate::text::{Phrase, phrase};

/// Fewer practice puzzles than this say too little about an idea.
const FEWEST_TRIES: u32 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Grasp {
    Sure,
    Shaky,
}

/// Where the child is, and then the stops that are finished in each land.
pub fn trail(profile: &Profile) -> Vec<Phrase> {
    let learning = &profile.learning;
    let (count, all) = (learning.finished().count(), Stop::all().count());
    let land = learning.land();
    let place = match learning.next() {
        Some(next) => phrase!(
            "report-place",
            land = land_name(land),
            count = count,
            all = all,
            next = Phrase::from(next.name()),
            way = if next.land() == land { "on" } else { "back" },
        ),
        None => phrase!("report-trail-done", all = all),
    };
    let finished_in = |land: Land| {
        let stops = || land.stops().filter(|&it| learning.has_finished(it));
        Some(phrase!(
            "report-land",
            land = land_name(land),
            count = stops().count(),
            all = land.stops().count(),
            list = list(stops().map(|it| it.name().into()))?,
        ))
    };
    let lands = Land::ALL.into_iter().filter_map(finished_in);
    [place].into_iter().chain(lands).collect()
}

pub fn list(names: impl Iterator<Item = Phrase>) -> Option<Phrase> {
    names.reduce(|first, second| phrase!("report-list", first = first, second = second))
}

pub fn sure_and_shaky(profile: &Profile) -> Vec<Phrase> {
    let line = |(id, wanted)| {
        let names = with_grasp(profile, wanted).map(name);
        Some(phrase!(id, list = list(names)?))
    };
    let lines = [("report-sure", Grasp::Sure), ("report-shaky", Grasp::Shaky)];
    let mut lines = Vec::from_iter(lines.into_iter().filter_map(line));
    lines.push(match lines.is_empty() {
        true => "report-no-ideas".into(),
        false => "report-ideas-help".into(),
    });
    lines
}

pub fn name(idea: Idea) -> Phrase {
    phrase!("idea-name", idea = idea.name())
}

/// The one that was taught last comes first.
pub fn shaky(profile: &Profile) -> Vec<Idea> {
    with_grasp(profile, Grasp::Shaky).rev().collect()
}

fn with_grasp(profile: &Profile, wanted: Grasp) -> impl DoubleEndedIterator<Item = Idea> {
    (Idea::ALL.into_iter()).filter(move |&idea| grasp(profile, idea) == Some(wanted))
}

fn grasp(profile: &Profile, idea: Idea) -> Option<Grasp> {
    in_practice(profile, idea).or_else(|| on_the_trail(profile, idea))
}

/// By the latest first tries, if there are enough of them and they point one way.
fn in_practice(profile: &Profile, idea: Idea) -> Option<Grasp> {
    let (solved, tries) = profile.practice.themes.get(&theme(idea)?)?.lately();
    match 100 * solved / tries.max(1) {
        _ if tries < FEWEST_TRIES => None,
        75.. => Some(Grasp::Sure),
        ..=50 => Some(Grasp::Shaky),
        _ => None,
    }
}

/// By the stop with the idea that was played last. Stepping has only one stop of its own, but
/// any stop that goes right shows it.
fn on_the_trail(profile: &Profile, idea: Idea) -> Option<Grasp> {
    let learning = &profile.learning;
    let went_right = |stop| learning.result(stop) == Some(StopResult::FirstTry);
    Some(match learning.latest_result(idea.stops())? {
        StopResult::FirstTry => Grasp::Sure,
        _ if idea == Idea::Stepping && Stop::all().any(went_right) => Grasp::Sure,
        _ => Grasp::Shaky,
    })
}

/// The practice puzzles that turn on an idea.
fn theme(idea: Idea) -> Option<Theme> {
    Some(match idea {
        Idea::Chains => Theme::Chain,
        Idea::Crowning => Theme::Crowning,
        Idea::Blocking => Theme::Block,
        Idea::KeepingSafe => Theme::Jump,
        Idea::SeeingThreats => Theme::Rescue,
        Idea::TwoForOne => Theme::TwoForOne,
        Idea::Fork => Theme::Fork,
        Idea::Breeches => Theme::Breeches,
        Idea::Trap => Theme::Trap,
        Idea::ThreeForTwo => Theme::ThreeForTwo,
        Idea::InAndOut => Theme::InAndOut,
        _ => return None,
    })
}
