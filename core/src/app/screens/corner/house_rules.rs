//! The settings that a grown-up makes: for one child at a time, and for the whole family.

use crate::app::kit::widgets::{Setting, animal_control};
use crate::app::kit::{Context, Controller, Layout, Ui};
use crate::description::ChoiceRow;
use crate::progress::{Animal, Settings};
use crate::rules::Jumping;

const EVERYDAY: [Setting; 6] = [
    Setting::Limit,
    Setting::Warning,
    Setting::SecondTry,
    Setting::Speed,
    Setting::Numbers,
    Setting::KindPictures,
];
const ADVANCED: [Setting; 2] = [Setting::DrawRule, Setting::Speech];

pub struct HouseRulesScreen {
    child: Animal,
    /// The advanced settings are showing.
    is_unfolded: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    For(Animal),
    Set(Settings),
    SetJumping(Jumping),
    Fold,
}

impl HouseRulesScreen {
    pub fn new(is_unfolded: bool, cx: &Context) -> Self {
        let child = cx.profile().animal;
        Self { child, is_unfolded }
    }

    fn rows(&self, ui: &mut Ui<Action>, settings: &[Setting]) -> Vec<ChoiceRow> {
        let now = ui.cx.save().profile_of(self.child).map(|it| it.settings);
        let rows = settings
            .iter()
            .filter_map(|it| it.row(ui, now?, Action::Set));
        rows.collect()
    }

    fn fold(&self, ui: &mut Ui<Action>) -> ChoiceRow {
        let fold = ui.control("advanced", "advanced", "corner-advanced", Action::Fold);
        ChoiceRow {
            options: vec![fold.chosen_if(self.is_unfolded)],
            title: ui.words("corner-advanced"),
            help: ui.words("corner-advanced-rules"),
        }
    }

    fn whose(&self, ui: &mut Ui<Action>) -> ChoiceRow {
        let animals = ui.cx.save().profiles().iter().map(|it| it.animal);
        let options =
            animals.map(|it| animal_control(ui, it, Action::For(it)).chosen_if(it == self.child));
        ChoiceRow {
            options: options.collect(),
            title: ui.words("house-rules-whose"),
            help: ui.words("house-rules-whose-help"),
        }
    }
}

fn jumping(ui: &mut Ui<Action>) -> ChoiceRow {
    let now = ui.cx.save().house.jumping;
    let options = [
        ("jumps-compulsory", "lesson-must-jump", Jumping::Compulsory),
        ("jumps-optional", "jumps-optional", Jumping::Optional),
    ];
    let options = options.map(|(id, art, it)| {
        ui.control(id, art, id, Action::SetJumping(it))
            .chosen_if(it == now)
    });
    ChoiceRow {
        options: options.into(),
        title: ui.words("setting-jumps"),
        help: ui.words("setting-jumps-help"),
    }
}

impl Controller for HouseRulesScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let save = ui.cx.save();
        let mut rows = Vec::from_iter(save.is_shared().then(|| self.whose(ui)));
        rows.extend(self.rows(ui, &EVERYDAY));
        rows.extend([jumping(ui), self.fold(ui)]);
        if self.is_unfolded {
            rows.extend(self.rows(ui, &ADVANCED));
        }
        Layout::form("house-rules", "corner-rules", rows)
    }

    fn needs_grown_up(&self) -> bool {
        true
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::For(animal) => self.child = animal,
            Action::Fold => self.is_unfolded ^= true,
            Action::SetJumping(jumping) => cx.save_mut().house.jumping = jumping,
            Action::Set(settings) => {
                if let Some(profile) = cx.save_mut().profile_of_mut(self.child) {
                    profile.settings = settings;
                }
            }
        }
    }
}
