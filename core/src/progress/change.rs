//! The difference between two saves, which is all that need be written after a move.

use std::collections::HashMap;
use std::mem;
use std::ops::{Not, Range};
use std::sync::Arc;

use crc::{CRC_32_ISCSI, Crc};
use json_patch::Patch;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::games::History;
use super::{KeptGame, Practice, Profile, PuzzleLog, Save, SaveError, SavedGame};

static SUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISCSI);

/// One line of a journal. Its size and its cost depend on what changed, and not on the save.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Change {
    /// One more than the revision of the save that it changes.
    pub revision: u64,
    /// It erases a child, who must then go from every spare copy too.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub erases: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    under_way: Option<Vec<Stretch<SavedGame>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    finished: Option<Vec<Stretch<KeptGame>>>,
    /// For all of the save but those two lists.
    rest: Patch,
}

/// A part of a list that has changed.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Stretch<T> {
    /// These places of the old list.
    Same(Range<usize>),
    New(Arc<T>),
}

impl Change {
    /// `None` if there is no difference.
    pub fn between(old: &Save, new: &Save, revision: u64) -> Option<Self> {
        let (old_history, new_history) = (&old.games.finished.0, &new.games.finished.0);
        let is_history_new = !Arc::ptr_eq(old_history, new_history);
        let (mut old_rest, mut new_rest) = (unlike(old, new), unlike(new, old));
        trim_shared_ends(&mut old_rest, &mut new_rest);
        let change = Self {
            revision,
            erases: new.has_erased_from(old),
            under_way: stretches(&old.games.under_way, &new.games.under_way),
            finished: (is_history_new.then(|| stretches(old_history, new_history))).flatten(),
            rest: json_patch::diff(&old_rest, &new_rest),
        };
        let has_games = change.under_way.is_some() || change.finished.is_some();
        (has_games || !change.rest.is_empty()).then_some(change)
    }

    /// A checksum and JSON. It starts with a line break, which ends any line that a kill cut short.
    pub fn to_line(&self) -> String {
        let json = serde_json::to_string(self).expect("every map in a save has string keys");
        format!("\n{:08x} {json}", SUM.checksum(json.as_bytes()))
    }

    /// The changes of a journal, without any line that is cut short or damaged.
    pub fn in_journal(journal: &[u8]) -> impl Iterator<Item = Self> {
        journal.split(|&byte| byte == b'\n').filter_map(|line| {
            let (sum, json) = line.split_at_checked(9)?;
            let is_whole = sum == format!("{:08x} ", SUM.checksum(json)).as_bytes();
            is_whole.then(|| serde_json::from_slice(json).ok())?
        })
    }
}

impl Save {
    /// This save once each of the changes has been made, in turn.
    pub fn after(&self, changes: impl IntoIterator<Item = Change>) -> Result<Self, SaveError> {
        let misfit = || SaveError::Damaged("a change in its journal doesn't fit it".into());
        let mut rest = self.clone();
        let (mut under_way, history) = rest.take_lists();
        let mut finished = history.0.to_vec();
        let mut rest = to_value(&rest);
        for change in changes {
            json_patch::patch_unsafe(&mut rest, &change.rest).map_err(|_| misfit())?;
            rebuild(&mut under_way, change.under_way).ok_or_else(misfit)?;
            rebuild(&mut finished, change.finished).ok_or_else(misfit)?;
        }
        // Reading it straight from the value would put a second reader of saves in the web app.
        let mut save: Self = serde_json::from_slice(&serde_json::to_vec(&rest)?)?;
        save.games.under_way = under_way;
        save.games.finished = finished.into();
        save.checked()
    }

    fn take_lists(&mut self) -> (Vec<Arc<SavedGame>>, History) {
        let games = &mut self.games;
        (
            mem::take(&mut games.under_way),
            mem::take(&mut games.finished),
        )
    }
}

/// A save as JSON, without its lists of games, or any large part that the `other` has too.
fn unlike(save: &Save, other: &Save) -> Value {
    let mut save = save.clone();
    save.take_lists();
    // After most moves no child has changed, however many there are.
    let mut pairs = save.profiles.iter().zip(&other.profiles);
    if save.profiles.len() == other.profiles.len() && pairs.all(|it| Arc::ptr_eq(it.0, it.1)) {
        save.profiles.clear();
    }
    let deleted = save.deleted.iter_mut().zip(&other.deleted);
    let deleted = deleted.map(|(ours, theirs)| (&mut ours.profile, &theirs.profile));
    for (ours, theirs) in save.profiles.iter_mut().zip(&other.profiles).chain(deleted) {
        if Arc::ptr_eq(ours, theirs) {
            *ours = Arc::new(ours.stand_in());
            continue;
        }
        let ours = Arc::make_mut(ours);
        if ours.tally == theirs.tally {
            ours.tally = Arc::default();
        }
        if ours.puzzles == theirs.puzzles {
            ours.puzzles = PuzzleLog::default();
        }
        if ours.practice == theirs.practice {
            ours.practice = Practice::default();
        }
    }
    to_value(&save)
}

impl Profile {
    /// An empty profile that can't be taken for any other child's.
    fn stand_in(&self) -> Self {
        let mut empty = Self::default();
        (empty.id, empty.animal) = (self.id, self.animal);
        empty
    }
}

/// The library compares arrays place by place, so one more item in a sorted set would change all
/// that follow it. Cutting off the end that two arrays share leaves every other place as it is.
fn trim_shared_ends(old: &mut Value, new: &mut Value) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (key, old) in old {
                if let Some(new) = new.get_mut(key) {
                    trim_shared_ends(old, new);
                }
            }
        }
        (Value::Array(old), Value::Array(new)) => {
            while old.last().is_some() && old.last() == new.last() {
                old.pop();
                new.pop();
            }
            for (old, new) in old.iter_mut().zip(new) {
                trim_shared_ends(old, new);
            }
        }
        _ => {}
    }
}

fn to_value(save: &Save) -> Value {
    serde_json::to_value(save).expect("every map in a save has string keys")
}

/// How to make the new list from the old. `None` if they are the same.
fn stretches<T>(old: &[Arc<T>], new: &[Arc<T>]) -> Option<Vec<Stretch<T>>> {
    let shared = old.iter().zip(new).take_while(|(a, b)| Arc::ptr_eq(a, b));
    let shared = shared.count();
    if shared == old.len() && shared == new.len() {
        return None;
    }
    let places: HashMap<_, _> = old.iter().map(Arc::as_ptr).zip(0..).skip(shared).collect();
    let mut stretches = vec![Stretch::Same(0..shared)];
    for item in &new[shared..] {
        match (places.get(&Arc::as_ptr(item)), stretches.last_mut()) {
            (Some(&place), Some(Stretch::Same(run))) if run.end == place => run.end += 1,
            (Some(&place), _) => stretches.push(Stretch::Same(place..place + 1)),
            (None, _) => stretches.push(Stretch::New(item.clone())),
        }
    }
    Some(stretches)
}

/// Fails if a stretch lies outside the list.
fn rebuild<T>(list: &mut Vec<Arc<T>>, stretches: Option<Vec<Stretch<T>>>) -> Option<()> {
    if let Some(stretches) = stretches {
        let old = mem::take(list);
        for stretch in stretches {
            match stretch {
                Stretch::Same(places) => list.extend_from_slice(old.get(places)?),
                Stretch::New(item) => list.push(item),
            }
        }
    }
    Some(())
}
