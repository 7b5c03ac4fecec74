//! Things to do together on a real board, with those that suit one child first.

mod sketch;

use super::ideas;
use crate::app::kit::widgets::{animal_control, animal_name};
use crate::app::kit::{Context, Controller, Layout, Ui};
use crate::course::Idea;
use crate::description::PageBlock;
use crate::progress::{Animal, Profile};
use crate::text::{Phrase, phrase};
use sketch::Sketch;

#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    About(Idea),
    WholeGame,
}

impl Activity {
    /// Those on shaky ideas, the latest first, and then the one on what comes next. Never none.
    pub fn suited_to(profile: &Profile) -> Vec<Self> {
        let mut ideas = ideas::shaky(profile);
        let next = (profile.learning.next()).and_then(|stop| stop.ideas().first().copied());
        ideas.extend(next.filter(|idea| !ideas.contains(idea)));
        match ideas.is_empty() {
            true => vec![Self::WholeGame],
            false => ideas.into_iter().map(Self::About).collect(),
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        Idea::ALL
            .map(Self::About)
            .into_iter()
            .chain([Self::WholeGame])
    }

    /// What to do, and its diagram.
    pub fn blocks<A>(self, ui: &Ui<A>) -> [PageBlock; 2] {
        let name = match self {
            Self::About(idea) => idea.name(),
            Self::WholeGame => "play",
        };
        [
            ui.paragraph(format!("together-{name}")),
            PageBlock::Diagram {
                board: Sketch::of(self).draw(ui.cx),
                caption: String::new(),
            },
        ]
    }

    fn title(self) -> Phrase {
        match self {
            Self::About(idea) => ideas::name(idea),
            Self::WholeGame => "together-whole-game".into(),
        }
    }
}

/// It changes nothing, so it stays open beside a real board when the corner has locked itself.
pub struct TogetherScreen(pub Animal);

impl Controller for TogetherScreen {
    type Action = Animal;

    fn draw(&self, ui: &mut Ui<Animal>) -> Layout {
        let save = ui.cx.save();
        let mut blocks = vec![ui.paragraph(phrase!("together-lead", name = animal_name(self.0)))];
        if save.is_shared() {
            let animals = save.profiles().iter().map(|profile| profile.animal);
            let controls = animals.map(|it| animal_control(ui, it, it).chosen_if(it == self.0));
            let controls = controls.collect();
            blocks.push(PageBlock::Controls { controls });
        }
        let suited = save
            .profile_of(self.0)
            .map_or(Vec::new(), Activity::suited_to);
        for activity in &suited {
            let title = phrase!(
                "together-for",
                name = animal_name(self.0),
                title = activity.title()
            );
            blocks.push(ui.heading(title));
            blocks.extend(activity.blocks(ui));
        }
        for activity in Activity::all().filter(|it| !suited.contains(it)) {
            blocks.push(ui.heading(activity.title()));
            blocks.extend(activity.blocks(ui));
        }
        Layout::page("together", "corner-together", blocks)
    }

    fn act(&mut self, child: Animal, _cx: &mut Context) {
        self.0 = child;
    }
}
