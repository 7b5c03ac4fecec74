//! What goes over the WebSocket, as JSON. `web/contract.d.ts` has the other side's copy.

use crownhop_core::progress::{self, SaveError};
use crownhop_core::shell::{Command, Input};
use crownhop_core::view::Screen;
use serde::{Deserialize, Serialize};

/// A tab's first message.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Hello {
    /// The tab came by an invite link, and isn't the owner's.
    pub invited: bool,
    /// A secret that all of one browser's tabs share.
    pub key: String,
    pub save: Option<Save>,
    pub utc_offset: i32,
}

/// Each of its later messages.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Word {
    Report(Report),
    /// The browser has stored the save of this revision.
    Receipt {
        kept: u32,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub input: Input,
    pub utc_offset: i32,
    /// The browser's storage is blocked or full.
    #[serde(default)]
    pub cannot_store: bool,
}

/// A visitor's progress. Of two saves, the later has the higher revision.
#[derive(Clone, Serialize, Deserialize)]
pub struct Save {
    pub revision: u32,
    pub text: String,
}

impl Save {
    pub fn is_damaged(&self) -> bool {
        let read = progress::Save::from_json(self.text.as_bytes());
        read.is_err_and(|error| !matches!(error, SaveError::Newer(_)))
    }
}

/// What a tab is told.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum News<'a> {
    /// The answer to a greeting.
    Welcome {
        /// What to say if the connection is lost.
        unreachable: String,
        /// The tab's save can't be read. It is to be set aside, since a new one will follow.
        damaged: bool,
    },
    Screen {
        screen: &'a Screen,
        /// How many of this tab's reports it answers.
        heard: u64,
    },
    Command {
        command: Command,
    },
    Save {
        save: Save,
    },
}
