//! How far a child has come along the trail.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{GameSlot, Rival, SavedGame};
use crate::course::{Land, Stop, StopKind};
use crate::rules::Outcome;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Learning {
    finished: BTreeSet<Stop>,
    /// The boards done at each stop that was left part-way.
    begun: BTreeMap<Stop, usize>,
    /// How each finished stop went on the latest visit. Version 1 did not keep this.
    #[serde(rename = "went", skip_serializing_if = "BTreeMap::is_empty")]
    results: BTreeMap<Stop, StopResult>,
    /// Numbers the results from the oldest to the newest, whatever the clock has done.
    /// Version 2 did not keep this.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    order: BTreeMap<Stop, u32>,
    /// How each visit that is under way is going, unless all has been right at the first try.
    /// A visit lasts until the stop's last board is done, so leaving can't hide a hint.
    #[serde(rename = "going", skip_serializing_if = "BTreeMap::is_empty")]
    so_far: BTreeMap<Stop, StopResult>,
    /// The land that the child has shown they are ready for.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Land>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    celebrated: BTreeSet<Land>,
    /// The matches that have been opened from the map. Until then, a game is not one of them.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    matches: BTreeSet<Stop>,
}

/// How a stop went, from worst to best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum StopResult {
    /// There was a wrong try, or a game that was not won.
    WithSlips,
    /// Nothing was wrong, but the child asked for a hint.
    WithHelp,
    /// Nothing was wrong, and the hand came unasked. Nobody can tell whether it was needed.
    HandCame,
    FirstTry,
}

impl Learning {
    pub fn has_finished(&self, stop: Stop) -> bool {
        self.finished.contains(&stop)
    }

    /// The finished stops, in the order of the trail.
    pub fn finished(&self) -> impl Iterator<Item = Stop> {
        Stop::all().filter(|&stop| self.has_finished(stop))
    }

    /// How many stops are finished, or have been flown over.
    pub fn stops_behind(&self) -> usize {
        let is_behind = |&stop: &Stop| self.has_finished(stop) || Some(stop.land()) < self.start;
        Stop::all().filter(is_behind).count()
    }

    /// How a stop went on the latest visit, if it is finished and that is known.
    pub fn result(&self, stop: Stop) -> Option<StopResult> {
        self.results.get(&stop).copied()
    }

    /// The newest result among these stops that shows what the child can do alone.
    pub fn latest_result(&self, stops: impl Iterator<Item = Stop>) -> Option<StopResult> {
        let results = stops.filter_map(|stop| Some((self.order.get(&stop), self.result(stop)?)));
        let telling = results.filter(|&(_, result)| result != StopResult::HandCame);
        (telling.max_by_key(|&(order, _)| order)).map(|(_, result)| result)
    }

    /// How the visit that is under way at a stop has gone up to now.
    pub fn result_so_far(&self, stop: Stop) -> StopResult {
        (self.so_far.get(&stop).copied()).unwrap_or(StopResult::FirstTry)
    }

    /// The stop that the hand points at. Lands that were skipped come last.
    pub fn next(&self) -> Option<Stop> {
        let left = Stop::all().filter(|&stop| !self.has_finished(stop));
        left.min_by_key(|stop| Some(stop.land()) < self.start)
    }

    /// The land that the child has got to: that of the next stop, unless that was skipped.
    pub fn land(&self) -> Land {
        let ahead = self.next().map(Stop::land);
        (ahead.filter(|&land| Some(land) >= self.start)).unwrap_or(Land::Castle)
    }

    pub fn has_finished_land(&self, land: Land) -> bool {
        land.stops().all(|stop| self.has_finished(stop))
    }

    /// A land that is finished, and has not been celebrated yet.
    pub fn land_to_celebrate(&self) -> Option<Land> {
        let mut lands = Land::ALL.into_iter();
        lands.find(|&land| !self.celebrated.contains(&land) && self.has_finished_land(land))
    }

    /// The lands whose jewels the story has shown going into the crown.
    pub fn jewels(&self) -> impl Iterator<Item = Land> {
        (self.celebrated.iter().copied()).filter(|&land| self.has_finished_land(land))
    }

    pub fn celebrate(&mut self, land: Land) {
        self.celebrated.insert(land);
    }

    /// Moves the hand on to this land, and never back.
    pub fn start_at(&mut self, land: Land) {
        self.start = self.start.max(Some(land));
    }

    /// The index of the board at which a stop goes on.
    pub fn place_in(&self, stop: Stop) -> usize {
        let done = self.begun.get(&stop).copied();
        done.filter(|&done| done < stop.exercises().len())
            .unwrap_or(0)
    }

    /// Goes back to a stop's first board.
    pub fn begin_again(&mut self, stop: Stop) {
        self.begun.remove(&stop);
    }

    /// Records a wrong try, a hint or the hand's coming. At a finished stop a wrong try or a hint
    /// shows at once, since the child may never play it to the end again.
    pub fn stumble(&mut self, stop: Stop, result: StopResult) {
        let so_far = self.result_so_far(stop).min(result);
        self.so_far.insert(stop, so_far);
        if self.has_finished(stop) && result < StopResult::HandCame {
            self.record(stop, so_far);
        }
    }

    /// Records that the board with this index has been done.
    pub fn pass(&mut self, stop: Stop, board: usize) {
        if board + 1 < stop.exercises().len() {
            self.begun.insert(stop, board + 1);
        } else {
            self.finish(stop, self.result_so_far(stop));
        }
    }

    /// Ends a try at the balloon's boards. Doing them alone moves the hand on to the next land.
    pub fn end_check(&mut self, check: Stop) {
        let result = self.so_far.remove(&check).unwrap_or(StopResult::FirstTry);
        self.record(check, result);
        if let (StopResult::FirstTry, Some(land)) = (result, check.land().next()) {
            self.start_at(land);
        }
    }

    /// Makes games with a match's character count for it, and returns where they are kept.
    pub fn take_up_match(&mut self, stop: Stop) -> Option<GameSlot> {
        let slot = match_slot(stop)?;
        self.matches.insert(stop);
        Some(slot)
    }

    /// Whether the game in this slot would finish a match.
    pub(super) fn awaits_match(&self, slot: GameSlot) -> bool {
        self.match_in(slot).is_some_and(|it| !self.has_finished(it))
    }

    /// A match is finished by playing it to the end, so that nobody is stuck at one.
    pub fn note_game(&mut self, saved: &SavedGame) {
        let is_won = |it| matches!(it, Outcome::Win { winner, .. } if winner == saved.blue);
        let result = match (
            saved.game.outcome().is_some_and(is_won),
            saved.notes.is_unaided,
        ) {
            (true, true) => StopResult::FirstTry,
            (true, false) => StopResult::WithHelp,
            (false, _) => StopResult::WithSlips,
        };
        if let Some(stop) = self.match_in(saved.slot()) {
            self.finish(stop, result);
        }
    }

    fn match_in(&self, slot: GameSlot) -> Option<Stop> {
        (self.matches.iter().copied()).find(|&it| match_slot(it) == Some(slot))
    }

    fn finish(&mut self, stop: Stop, result: StopResult) {
        self.begun.remove(&stop);
        self.so_far.remove(&stop);
        self.finished.insert(stop);
        // Taking one's time does not undo having once done it alone.
        let was_alone = self.result(stop) == Some(StopResult::FirstTry);
        match result {
            StopResult::HandCame if was_alone => self.record(stop, StopResult::FirstTry),
            _ => self.record(stop, result),
        }
    }

    fn record(&mut self, stop: Stop, result: StopResult) {
        let newest = self.order.values().max().copied().unwrap_or(0);
        self.order.insert(stop, newest.saturating_add(1));
        self.results.insert(stop, result);
    }

    /// At each stop the copy with the newer result stands. Two that are level are put together.
    pub(super) fn absorb(&mut self, other: &Self) {
        for stop in Stop::with_checks() {
            let age = |it: &Self| (it.has_finished(stop), it.order.get(&stop).copied());
            match age(self).cmp(&age(other)) {
                Ordering::Greater => continue,
                Ordering::Equal => {}
                Ordering::Less => {
                    self.begun.remove(&stop);
                    self.results.remove(&stop);
                    self.so_far.remove(&stop);
                    self.finished.extend(other.finished.get(&stop));
                    self.order.extend(other.order.get_key_value(&stop));
                }
            }
            if !self.has_finished(stop) && other.place_in(stop) > self.place_in(stop) {
                self.begun.insert(stop, other.place_in(stop));
            }
            if other.result(stop) > self.result(stop) {
                self.results.extend(other.results.get_key_value(&stop));
            }
            if other.result_so_far(stop) < self.result_so_far(stop) {
                self.so_far.extend(other.so_far.get_key_value(&stop));
            }
        }
        self.start = self.start.max(other.start);
        self.celebrated.extend(&other.celebrated);
        self.matches.extend(&other.matches);
    }
}

/// Where the game of a match is kept. Any other stop has none.
pub(crate) fn match_slot(stop: Stop) -> Option<GameSlot> {
    let StopKind::Match(strength, size) = stop.kind() else {
        return None;
    };
    let rival = Rival::Computer(strength);
    Some(GameSlot { rival, size })
}
