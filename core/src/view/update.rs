//! A screen as its difference from the one before, for a shell that is sent text. A lifted piece
//! or a blink then costs a few hundred bytes. `web/app/screen-update.js` makes it whole again.

use serde::Serialize;

use super::{BoardSquare, BoardView, Part, PartKind, Screen, Sprite};

#[derive(Serialize)]
pub struct ScreenUpdate<'a> {
    /// With no parts.
    screen: Screen,
    parts: Vec<PartUpdate<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum PartUpdate<'a> {
    /// The place of a part that is just as it was, among its siblings on the screen before.
    Same(usize),
    /// Only what it holds has changed.
    Within {
        was: usize,
        parts: Vec<PartUpdate<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        board: Option<BoardUpdate<'a>>,
    },
    New(&'a Part),
}

#[derive(Serialize)]
struct BoardUpdate<'a> {
    art: &'a str,
    spoken: &'a str,
    squares: Vec<ItemUpdate<'a, BoardSquare>>,
    sprites: Vec<ItemUpdate<'a, Sprite>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ItemUpdate<'a, T> {
    /// Its place in the list before.
    Same(usize),
    New(&'a T),
}

impl<'a> ScreenUpdate<'a> {
    pub fn between(before: Option<&Screen>, now: &'a Screen) -> Self {
        let screen = Screen {
            id: now.id.clone(),
            title: now.title.clone(),
            language: now.language.clone(),
            notice: now.notice.clone(),
            parts: Vec::new(),
            question: now.question.clone(),
            announcement: now.announcement.clone(),
            ..*now
        };
        let parts = parts(before.map_or(&[], |it| &it.parts), &now.parts);
        Self { screen, parts }
    }
}

fn parts<'a>(before: &[Part], now: &'a [Part]) -> Vec<PartUpdate<'a>> {
    let update = |(place, new): (usize, &'a Part)| {
        let was = find(before, place, |old| old.id == new.id);
        let update = was.and_then(|was| part(was, &before[was], new));
        update.unwrap_or(PartUpdate::New(new))
    };
    now.iter().enumerate().map(update).collect()
}

/// Nothing, if the part itself has changed.
fn part<'a>(was: usize, old: &Part, new: &'a Part) -> Option<PartUpdate<'a>> {
    if (old.frame, old.turned, &old.motion) != (new.frame, new.turned, &new.motion) {
        return None;
    }
    let board = match (&old.kind, &new.kind) {
        (old, new) if old == new => None,
        (PartKind::Board { board: old }, PartKind::Board { board: new })
        | (PartKind::Diagram { board: old }, PartKind::Diagram { board: new }) => {
            Some(board(old, new))
        }
        _ => return None,
    };
    let parts = parts(&old.parts, &new.parts);
    let is_in_place =
        |(place, it): (usize, &_)| matches!(it, &PartUpdate::Same(was) if was == place);
    let is_same = parts.len() == old.parts.len() && parts.iter().enumerate().all(is_in_place);
    Some(match is_same && board.is_none() {
        true => PartUpdate::Same(was),
        false => PartUpdate::Within { was, parts, board },
    })
}

fn board<'a>(old: &BoardView, new: &'a BoardView) -> BoardUpdate<'a> {
    BoardUpdate {
        art: &new.art,
        spoken: &new.spoken,
        squares: items(&old.squares, &new.squares),
        sprites: items(&old.sprites, &new.sprites),
    }
}

fn items<'a, T: PartialEq>(before: &[T], now: &'a [T]) -> Vec<ItemUpdate<'a, T>> {
    let update = |(place, new): (usize, &'a T)| {
        find(before, place, |old| old == new).map_or(ItemUpdate::New(new), ItemUpdate::Same)
    };
    now.iter().enumerate().map(update).collect()
}

/// Looks first where it most likely still is.
fn find<T>(items: &[T], likely: usize, is_it: impl Fn(&T) -> bool) -> Option<usize> {
    match items.get(likely).is_some_and(&is_it) {
        true => Some(likely),
        false => items.iter().position(is_it),
    }
}
