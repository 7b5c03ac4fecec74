//! The profiles that have been deleted, and can still be brought back or erased at once.

use super::Action;
use crate::app::kit::widgets::animal_name;
use crate::app::kit::{Route, Ui};
use crate::description::PageBlock;
use crate::online::Token;
use crate::progress::{DeletedProfile, WayBack};
use crate::text::phrase;

pub fn section(ui: &mut Ui<Action>) -> Vec<PageBlock> {
    let deleted = ui.cx.save().deleted();
    let heading = (!deleted.is_empty()).then(|| ui.heading("corner-deleted"));
    let each = (deleted.iter().enumerate()).flat_map(|(index, it)| blocks_of(ui, index, it));
    heading.into_iter().chain(each).collect()
}

fn blocks_of(ui: &mut Ui<Action>, index: usize, deleted: &DeletedProfile) -> [PageBlock; 2] {
    let (child, animal, number) = (deleted.profile.id(), deleted.profile.animal, index + 1);
    let id = format!("restore-{number}");
    let label = phrase!("restore-profile", name = animal_name(animal));
    let mut restore = match ui.cx.save().way_back(deleted) {
        WayBack::AsItWas => ui.control(id, "undo", label, Action::Restore(child, animal)),
        WayBack::AsAnotherAnimal => ui.link(id, "undo", label, Route::RestoreProfile(child)),
        WayBack::NoRoom => ui.control(id, "undo", label, Action::ExplainNoRoom),
    };
    let days = phrase!("restore-days", count = deleted.days_left(ui.cx.today));
    let label = phrase!("erase-profile", name = animal_name(animal));
    let erase = Action::AskToErase(child);
    let erase = ui.control(format!("erase-{number}"), "delete", label, erase);
    restore.spoken += &format!(", {}", ui.words(days.clone()));
    let controls = vec![restore, erase];
    let days = phrase!("setting-is", setting = animal_name(animal), choice = days);
    [ui.paragraph(days), PageBlock::Controls { controls }]
}

/// Asks nothing if the profile's week has run out meanwhile.
pub fn ask_to_erase(ui: &mut Ui<Action>, child: Option<Token>) {
    let Some(deleted) = ui.cx.save().deleted_profile(child) else {
        return;
    };
    let animal = deleted.profile.animal;
    let answers = vec![
        (ui.control("keep", animal.art(), "erase-not-yet", Action::CloseQuestion)).primary(),
        ui.control("erase", "delete", "erase", Action::Erase(child)),
    ];
    let title = phrase!("erase-title", name = animal_name(animal));
    ui.ask(
        "delete",
        title,
        "erase-text",
        answers,
        Action::CloseQuestion,
    );
}
