//! Saves progress to a file, and says what came of opening one.

use super::news::News;
use crate::app::kit::widgets::{animal_name, game_title, size_name, strength_name};
use crate::app::kit::{Context, NoFile};
use crate::progress::{Animal, Arrival, Import, ImportError, LeftOut, Rival, Save, SaveError};
use crate::shell::Command;
use crate::text::{Phrase, phrase};

/// No family has so many games at odds, but a file that was made by hand can.
const MOST_NAMED: usize = 24;

/// No shell says whether the file was kept, and a browser can't know, so the words allow for both.
pub(super) fn export(cx: &mut Context) -> News {
    // The file gives each child an id, which this device must then keep.
    cx.save_mut();
    let file = format!("crownhop-{}.json", cx.today);
    let players = cx.save().profiles();
    let name = animal_name(players[0].animal);
    let text = phrase!(
        "export-text",
        file = file.clone(),
        count = players.len(),
        name = name
    );
    let text = match players.iter().any(|child| !child.online.is_empty()) {
        true => text.then("export-private"),
        false => text,
    };
    cx.effects.command(Command::SaveFile {
        name: file,
        contents: cx.save().export(),
    });
    News {
        art: "export",
        title: "export-done",
        text,
    }
}

pub(super) fn ask_for_file() -> Command {
    // The byte beyond the limit tells a file that is too large from one cut short.
    let limit = Save::FILE_LIMIT as u32 + 1;
    Command::OpenFile { limit }
}

pub(super) fn receive(file: Result<Vec<u8>, NoFile>, cx: &mut Context) -> News {
    match file.map(|file| cx.save().import(&file, cx.today)) {
        Ok(Ok(import)) => accept(import, cx),
        Ok(Err(error)) => unchanged(reason(error)),
        Err(NoFile::TooLarge) => unchanged("import-too-large".into()),
        Err(NoFile::Failed) => unchanged("import-failed".into()),
    }
}

fn accept(import: Import, cx: &mut Context) -> News {
    let lacks_game = |animal: Option<Animal>| {
        let mut games = import
            .left_out
            .iter()
            .filter(|it| it.1 != LeftOut::Settings);
        games.any(|&(whose, _)| animal.is_none_or(|it| it == whose))
    };
    let (art, title, opening) = match (import.arrivals.is_empty(), lacks_game(None)) {
        (true, true) => ("notice", "import-unchanged", None),
        (true, false) => ("notice", "import-unchanged", Some("import-nothing-new")),
        (false, true) => ("notice", "import-partly-done", None),
        (false, false) => ("import", "import-done", None),
    };
    let arrivals = import.arrivals.iter().map(|&arrival| match arrival {
        Arrival::Updated(animal) if lacks_game(Some(animal)) => {
            phrase!("import-gained", name = animal_name(animal))
        }
        other => welcome(other),
    });
    let sentences = (opening.map(Phrase::from).into_iter().chain(arrivals))
        .chain(import.left_out.iter().take(MOST_NAMED).map(omission));
    let unnamed = import.left_out.len().saturating_sub(MOST_NAMED);
    let more = (unnamed > 0).then(|| phrase!("import-left-more", count = unnamed));
    let advice = lacks_game(None).then(|| "import-keep-file".into());
    let text = sentences.chain(more).chain(advice).reduce(Phrase::then);
    if !import.arrivals.is_empty() {
        *cx.save_mut() = import.save;
    }
    let text = text.unwrap_or_else(|| "import-nothing-new".into());
    News { art, title, text }
}

fn omission(&(animal, what): &(Animal, LeftOut)) -> Phrase {
    let phrase = match what {
        LeftOut::Game(slot) => {
            let who = match slot.rival {
                Rival::Computer(strength) => strength_name(strength),
                Rival::Friend => "import-a-friend".into(),
            };
            let board = Phrase::from(format!("size-{}", size_name(slot.size)));
            phrase!("import-left-game", who = who, board = board)
        }
        LeftOut::OnlineGame(friend) => phrase!("import-left-online", game = game_title(friend)),
        LeftOut::Settings => "import-left-settings".into(),
    };
    phrase.with("name", animal_name(animal))
}

fn welcome(arrival: Arrival) -> Phrase {
    match arrival {
        Arrival::Updated(animal) => phrase!("import-updated", name = animal_name(animal)),
        Arrival::New { was, is } if was == is => phrase!("import-added", name = animal_name(is)),
        Arrival::New { was, is } => phrase!(
            "import-renamed",
            was = animal_name(was),
            name = animal_name(is)
        ),
    }
}

fn reason(error: ImportError) -> Phrase {
    log::info!("a file was not imported: {error}");
    match error {
        ImportError::TooLarge => "import-too-large".into(),
        ImportError::TooMuchTogether => "import-too-much".into(),
        ImportError::Unreadable(SaveError::Newer(_)) => "import-newer".into(),
        ImportError::Unreadable(SaveError::Damaged(_)) => "import-damaged".into(),
        ImportError::NoRoom { needed, room } => {
            phrase!("import-no-room", needed = needed, room = room)
        }
    }
}

fn unchanged(text: Phrase) -> News {
    News {
        art: "notice",
        title: "import-unchanged",
        text,
    }
}
