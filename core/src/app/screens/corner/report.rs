//! What one child has been practising, and the way to delete their profile.

use super::together::Activity;
use super::{game_counts, ideas};
use crate::app::kit::widgets::{animal_name, character_title};
use crate::app::kit::{Context, Controller, Layout, Route, Ui};
use crate::course::{Land, Stop, StopKind};
use crate::description::PageBlock;
use crate::progress::{Animal, Profile};
use crate::text::{Phrase, phrase};

pub struct ReportScreen {
    animal: Animal,
    asking: Option<Asking>,
}

#[derive(Clone, Copy)]
pub enum Asking {
    First,
    Second,
}

#[derive(Clone, Copy)]
pub enum Action {
    Ask(Asking),
    Keep,
    Delete,
}

impl ReportScreen {
    pub fn on(animal: Animal) -> Self {
        let asking = None;
        Self { animal, asking }
    }

    /// The answers change places, so that a double tap keeps the profile.
    fn ask(&self, asking: Asking, ui: &mut Ui<Action>) {
        let name = animal_name(self.animal);
        let keep = phrase!("delete-keep", name = name.clone());
        let keep = ui.control("keep", self.animal.art(), keep, Action::Keep);
        let (id, action) = match asking {
            Asking::First => ("delete-first", Action::Ask(Asking::Second)),
            Asking::Second => ("delete-second", Action::Delete),
        };
        let mut answers = vec![keep.primary(), ui.control(id, "delete", id, action)];
        if matches!(asking, Asking::Second) {
            answers.reverse();
        }
        let [title, text] =
            ["title", "text"].map(|part| phrase!(format!("{id}-{part}"), name = name.clone()));
        ui.ask("delete", title, text, answers, Action::Keep);
    }
}

impl Controller for ReportScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let name = animal_name(self.animal);
        let picture = ui.picture(self.animal.art(), name.clone());
        let mut blocks = vec![PageBlock::Illustration { picture }];
        if let Some(profile) = ui.cx.save().profile_of(self.animal) {
            blocks.extend(sections(ui, profile));
        }
        let label = phrase!("delete-profile", name = name.clone());
        let controls = vec![ui.control("delete", "delete", label, Action::Ask(Asking::First))];
        blocks.push(PageBlock::Controls { controls });
        if let Some(asking) = self.asking {
            self.ask(asking, ui);
        }
        Layout::page("report", phrase!("report-title", name = name), blocks)
    }

    fn needs_grown_up(&self) -> bool {
        true
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Ask(asking) => self.asking = Some(asking),
            Action::Keep => self.asking = None,
            Action::Delete => {
                let today = cx.today;
                cx.save_mut().delete(self.animal, today);
                cx.navigator.close();
            }
        }
    }
}

fn sections(ui: &mut Ui<Action>, profile: &Profile) -> Vec<PageBlock> {
    let all = Route::Together(profile.animal);
    let controls = vec![ui.link("together", "together", "together-all", all)];
    let mut together = Vec::from(Activity::suited_to(profile)[0].blocks(ui));
    together.push(PageBlock::Controls { controls });

    let counts = ui.cx.save().game_counts(profile);
    let puzzles = phrase!(
        "report-puzzles",
        count = profile.puzzles_solved(),
        days = profile.puzzles.days_finished(),
    );
    let text = |lines: Vec<Phrase>| Vec::from_iter(lines.into_iter().map(|it| ui.paragraph(it)));
    let sections = [
        ("trail", text(ideas::trail(profile))),
        ("report-ideas", text(ideas::sure_and_shaky(profile))),
        ("report-together", together),
        ("report-games", text(game_counts::lines(profile, &counts))),
        ("shelf-puzzles", text(vec![puzzles])),
        (
            "report-next",
            text(vec![suggestion(profile, counts.total() > 0)]),
        ),
    ];
    let headed = |(heading, blocks)| [ui.heading(heading)].into_iter().chain(blocks);
    sections.into_iter().flat_map(headed).collect()
}

/// The next rule, then a first game, then the next tip, then the next character.
fn suggestion(profile: &Profile, has_finished_a_game: bool) -> Phrase {
    let unbeaten = (profile.opponents()).find(|&it| profile.stars(it).next().is_none());
    let is_ready = |stop: &Stop| stop.land() == Land::Meadow || has_finished_a_game;
    let lesson = (profile.learning.next()).filter(|it| !matches!(it.kind(), StopKind::Match(..)));
    match (lesson.filter(is_ready), unbeaten) {
        (Some(lesson), _) => phrase!("report-try-lesson", name = Phrase::from(lesson.name())),
        (None, Some(it)) => phrase!("report-try-game", who = character_title(it)),
        (None, None) => "report-try-you".into(),
    }
}
