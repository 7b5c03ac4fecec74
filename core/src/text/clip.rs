//! The recordings in `assets/voice`. A clip is named after its speaker and its words, so a
//! sentence that is changed can never be given the old one.

use crc::{CRC_64_XZ, Crc};

use super::{Language, Phrase};
use crate::opponents::Opponent;

/// The messages that hold counts, names or a file's own words, or are only ever said with one that
/// does. They are left to the device's voice.
pub(super) const UNLISTED: &[&str] = &[
    "analysis-clear",
    "analysis-little",
    "analysis-winning",
    "export-text",
    "import-left-game",
    "import-left-more",
    "import-left-online",
    "import-no-room",
    "import-renamed",
    "pdn-ambiguous",
    "pdn-count",
    "pdn-exported-text",
    "pdn-flawed",
    "pdn-flawed-count",
    "pdn-illegal",
    "pdn-must-jump",
    "pdn-other-kind",
    "pdn-set-up",
    "pdn-set-up-again",
    "pdn-too-large",
    "pdn-too-long",
    "pdn-too-many",
    "pdn-unclosed",
    "pdn-unfinished",
    "pdn-unreadable",
    "print-prompt",
    "print-ready",
    "print-ready-text",
    "print-unsaved",
    "replay-count",
    "set-up-most",
    "study-mistake-next",
    "study-to-move",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Clip {
    speaker: Option<Opponent>,
    sum: u64,
    pub ms: u32,
}

impl Clip {
    /// The recording of one sentence, whose words in that language are `text`.
    pub fn of(sentence: &Phrase, language: Language, text: &str) -> Option<Self> {
        if !language.is_recorded() || UNLISTED.contains(&&*sentence.id) {
            return None;
        }
        let (speaker, sum) = (sentence.speaker, sum(text));
        let clips = language.clips(speaker_name(speaker));
        let Ok(index) = clips.binary_search_by(|it| it.0[..].cmp(&sum.to_be_bytes()[3..])) else {
            let id = &sentence.id;
            super::complain(format_args!(
                "`{id}` has no clip for “{text}”: see docs/contributing/content.md"
            ));
            return None;
        };
        let ms = clips[index].1.into();
        Some(Self { speaker, sum, ms })
    }

    pub fn file(self) -> String {
        file_name(self.speaker, self.sum)
    }
}

pub(super) fn speaker_name(speaker: Option<Opponent>) -> &'static str {
    speaker.map_or("narrator", Opponent::name)
}

/// Forty bits that stand for these words.
pub(super) fn sum(text: &str) -> u64 {
    static SUM: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);
    SUM.checksum(text.as_bytes()) >> 24
}

pub(super) fn file_name(speaker: Option<Opponent>, sum: u64) -> String {
    format!("{}-{sum:010x}.mp3", speaker_name(speaker))
}
