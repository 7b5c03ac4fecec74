//! The recordings in `assets/voice`. A clip is named after its speaker and its words, so a
//! sentence that is changed can never be given the old one.

use std::sync::LazyLock;

use crc::{CRC_64_XZ, Crc};

use super::{Language, Phrase};
use crate::opponents::Opponent;

/// Each clip's file and its length in milliseconds, in order of name.
const LENGTHS: &str = include_str!("../../../assets/voice/en/lengths.tsv");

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
    pub file: &'static str,
    pub ms: u32,
}

impl Clip {
    /// The recording of one sentence, whose words in that language are `text`.
    pub fn of(sentence: &Phrase, language: Language, text: &str) -> Option<Self> {
        if language != Language::english() || UNLISTED.contains(&&*sentence.id) {
            return None;
        }
        let (file, all) = (file_name(sentence.speaker, text), Self::all());
        let found = all.binary_search_by(|it| it.file.cmp(&file));
        if found.is_err() {
            let id = &sentence.id;
            super::complain(format_args!(
                "`{id}` has no clip for “{text}”: see docs/contributing/content.md"
            ));
        }
        found.ok().map(|index| all[index])
    }

    pub(super) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Clip>> = LazyLock::new(|| {
            let clip = |line: &'static str| {
                let (file, ms) = line.split_once('\t')?;
                ms.parse().ok().map(|ms| Clip { file, ms })
            };
            LENGTHS.lines().filter_map(clip).collect()
        });
        &ALL
    }
}

pub(super) fn speaker_name(speaker: Option<Opponent>) -> &'static str {
    speaker.map_or("narrator", Opponent::name)
}

pub(super) fn file_name(speaker: Option<Opponent>, text: &str) -> String {
    static SUM: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);
    let sum = SUM.checksum(text.as_bytes()) >> 24;
    format!("{}-{sum:010x}.mp3", speaker_name(speaker))
}
