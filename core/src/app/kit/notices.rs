//! The one line of news for grown-ups, which shows on every screen until it is dismissed.

use std::mem;

use super::web_app::Offline;
use super::{Trouble, WebAppStatus};
use crate::text::{Language, Phrase};

#[derive(Default)]
pub struct Notices {
    showing: Option<(Topic, Phrase)>,
    /// A screen's own advice has been dismissed since the start.
    is_advised: bool,
    saving_fails: bool,
    /// The languages for which a grown-up has dismissed the news that there is no voice.
    voiceless: Vec<Language>,
}

/// What a notice is about, so that it can be taken back once that has passed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Saving,
    LastPaste,
    SlowSearch,
    Voice(Language),
    /// It stays true until it is dismissed.
    Other,
}

/// What would be lost, if saving failed just now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AtStake {
    Progress,
    /// All that a visitor to a relay's own page has.
    VisitorsSeats,
    /// The open online game of the web app, which a reload can end at any moment.
    OpenSeat,
}

impl Notices {
    pub fn at_launch(trouble: Option<Trouble>) -> Self {
        Self {
            showing: trouble.map(|trouble| (Topic::Other, trouble.message().into())),
            saving_fails: matches!(trouble, Some(Trouble::Newer | Trouble::Unreadable)),
            ..Self::default()
        }
    }

    /// The notice, or else the screen's own advice unless that has been dismissed.
    pub(super) fn showing(&self, advice: Option<Phrase>) -> Option<Phrase> {
        let notice = self.showing.as_ref().map(|(_, text)| text.clone());
        notice.or(advice.filter(|_| !self.is_advised))
    }

    pub fn post(&mut self, topic: Topic, text: impl Into<Phrase>) {
        self.showing = Some((topic, text.into()));
    }

    pub fn withdraw(&mut self, topic: Topic) {
        self.showing.take_if(|(showing, _)| *showing == topic);
    }

    pub fn dismiss(&mut self) {
        match self.showing.take() {
            Some((Topic::Voice(language), _)) => self.voiceless.push(language),
            Some(_) => {}
            None => self.is_advised = true,
        }
    }

    /// Says once that saving fails, and takes that back when it works again.
    pub fn report_saving(&mut self, ok: bool, at_stake: AtStake) {
        let was_failing = mem::replace(&mut self.saving_fails, !ok);
        if ok {
            self.withdraw(Topic::Saving);
        } else if !was_failing {
            self.post(Topic::Saving, at_stake.warning());
        }
    }

    /// Says so again, if a seat has come to be at stake.
    pub(super) fn remind_of_saving(&mut self, at_stake: AtStake) {
        if self.saving_fails && at_stake == AtStake::OpenSeat {
            self.post(Topic::Saving, at_stake.warning());
        }
    }

    /// Says so until it is dismissed for that language, and never in place of other news.
    pub fn report_missing_voice(&mut self, language: Language) {
        if !self.voiceless.contains(&language) && self.showing.is_none() {
            self.post(Topic::Voice(language), "notice-no-voice");
        }
    }

    /// The notice of a missing voice names the language that it is read in, so it goes with that.
    pub fn follow_language(&mut self, language: Language) {
        self.showing
            .take_if(|(topic, _)| matches!(*topic, Topic::Voice(it) if it != language));
    }

    pub fn report_web_app(&mut self, before: Option<&WebAppStatus>, now: &WebAppStatus) {
        // A browser that stores nothing has no progress that could be unreadable.
        if now.offline == Offline::Blocked && before.is_none() {
            self.post(Topic::Other, "notice-storage-blocked");
        }
        if !now.search_waits {
            self.withdraw(Topic::SlowSearch);
        } else if self.showing.is_none() && before.is_none_or(|status| !status.search_waits) {
            self.post(Topic::SlowSearch, "notice-search-waits");
        }
    }
}

impl AtStake {
    fn warning(self) -> &'static str {
        match self {
            Self::Progress => "notice-not-saving",
            Self::VisitorsSeats => "notice-browser-not-saving",
            Self::OpenSeat => "notice-seat-not-saved",
        }
    }
}
