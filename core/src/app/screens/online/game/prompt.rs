//! What a distant game says: whose turn it is, what is being waited for, and how it ended.

use super::OnlineGameScreen;
use crate::app::kit::{Message, Voice};
use crate::app::table::{Prompter, Refusal, explain, praise, start_of_turn};
use crate::online::{Kindness, Proposal};
use crate::text::{Phrase, phrase};

impl Prompter for OnlineGameScreen {
    fn picture(&self) -> String {
        self.table.board.seating().emblem(self.side())
    }

    fn while_closed(&self) -> Message {
        let board = &self.table.board;
        if board.is_moving() && board.position().turn() == self.side() {
            praise(self.game(), self.picture())
        } else if board.is_moving() {
            Message::new(self.saved.friend().art(), "online-friend-moving").silent()
        } else {
            self.with_news(self.at_rest())
        }
    }

    fn before_first_tap(&self, guidance: Message) -> Message {
        // A friend can take minutes, so a child who has looked away is always called back.
        let guidance = guidance.voiced(Voice::Always);
        let turn = || start_of_turn(self.game(), "turn-yours".into(), guidance);
        self.with_news(self.open_request().unwrap_or_else(turn))
    }
}

/// What is said when a kind picture has been chosen.
pub fn on_choosing(kindness: Kindness) -> &'static str {
    match kindness {
        Kindness::Wave => "kindness-chosen-wave",
        Kindness::Wow => "kindness-chosen-wow",
        Kindness::Heart => "kindness-chosen-heart",
        Kindness::Bravo => "kindness-chosen-bravo",
        Kindness::Hug => "kindness-chosen-hug",
    }
}

impl OnlineGameScreen {
    fn at_rest(&self) -> Message {
        if let Some(request) = self.open_request() {
            request
        } else if self.is_over() {
            self.table.ending(self.ending())
        } else if self.saved.owes_link() {
            let has_moved = self.room.has_just_moved(self.you);
            Message::new("share", if has_moved { "link-ready" } else { "link-tell" })
        } else {
            self.delay().unwrap_or_else(|| self.friends_turn())
        }
    }

    /// Puts first what has become of a link that was opened, or else the friend's kind picture.
    fn with_news(&self, message: Message) -> Message {
        let is_stale = self.room.resigned().is_some() || self.room.asked_by(self.you).is_some();
        match (self.arrival.news, self.received().filter(|_| !is_stale)) {
            (Some(news), _) => message.after(news).voiced(Voice::Always),
            (None, Some(kindness)) => {
                let sent = Phrase::from(format!("received-{}", kindness.name()));
                Message::new(kindness.name(), sent.then(message.text))
            }
            (None, None) => message,
        }
    }

    /// What the player has asked of the friend, until it is answered.
    fn open_request(&self) -> Option<Message> {
        let asking = match self.room.asked_by(self.you)? {
            Proposal::Undo => "online-undo-asked",
            Proposal::Rematch if self.saved.owes_link() => {
                return Some(Message::new("share", "link-ask-rematch"));
            }
            Proposal::Rematch => "online-rematch-asked",
        };
        Some((self.delay()).unwrap_or_else(|| Message::new("friend-waiting", asking)))
    }

    fn friends_turn(&self) -> Message {
        let colour = self.table.board.seating().colour(self.side()).name();
        let (text, voice) = match self.table.board.refusal() {
            Some(Refusal::NotNow) => ("online-not-yet".into(), Voice::Routine),
            _ if self.game().moves().is_empty() => {
                (phrase!("online-they-start", colour = colour), Voice::Always)
            }
            _ if self.saved.is_by_link() => ("link-waiting".into(), Voice::Routine),
            _ if self.sync.is_sending() => ("online-sending".into(), Voice::Silent),
            _ => ("online-their-turn".into(), Voice::Silent),
        };
        Message::new(self.saved.friend().art(), text).voiced(voice)
    }

    /// Why the friend's answer may be a while.
    fn delay(&self) -> Option<Message> {
        let (art, text) = match self.sync.failure() {
            Some(failure) => ("offline", failure.message()),
            None if self.sync.is_sending() => return None,
            None if self.sync.is_friend_away() => ("friend-away", "online-away"),
            None => return None,
        };
        Some(Message::new(art, text).voiced(Voice::Routine))
    }

    /// Why the round ended.
    pub(super) fn why(&self) -> Phrase {
        match self.game().outcome() {
            Some(outcome) => explain(outcome, self.table.board.seating()),
            None if self.has_won() && self.has_friend_left() => "online-they-left".into(),
            None if self.has_won() => "online-they-resigned".into(),
            None => "online-you-resigned".into(),
        }
    }

    /// How it ended.
    pub(super) fn result(&self) -> Phrase {
        let why = self.why();
        match (self.has_won(), self.game().outcome()) {
            (true, Some(_)) => Phrase::from("online-won").then(why),
            // Nothing has happened on the board, so the reason has to come first.
            (true, None) => why.then("online-won"),
            (false, _) => why,
        }
    }

    pub(super) fn ending(&self) -> Message {
        let colour = self.table.board.seating().colour(self.side()).name();
        let has_said_who_left = self.has_won() && self.game().outcome().is_none();
        let text = match (self.has_friend_left(), self.has_won()) {
            _ if self.saved.owes_link() => self.result().then("link-tell"),
            (true, _) if !has_said_who_left => self.result().then("online-they-left"),
            (false, false) => self.result().then("online-good-game"),
            _ => self.result(),
        };
        match self.has_won() {
            true => Message::new(format!("{colour}-king"), text),
            false => Message::new("handshake", text),
        }
    }
}
