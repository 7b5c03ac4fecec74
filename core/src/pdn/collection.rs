//! A file of games. It is kept as its text, and a game is read from that when it is wanted.

use std::borrow::Cow;
use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use serde::{Deserialize, Serialize};

use super::{Entry, Flaw, LIMIT, Refusal, kind, split};
use crate::rules::Transcript;

/// Where the detector is told that a file comes from. A few accents are too little for it to go
/// on, and with this it leans to the encoding of the game's own languages.
const WESTERN_EUROPE: &[u8] = b"fr";

/// What checking a file found. For a file in UTF-8 it is small, and a worker hands it back cheaply.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Index {
    text: Text,
    /// The first byte of each game in the decoded text, and the one after its last.
    games: Vec<(u32, u32)>,
    flawed: Vec<usize>,
}

/// A file's text. Only the search has the tables that decode other encodings, which are large.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum Text {
    /// The file's own bytes from here on, which is after any byte-order mark.
    From(usize),
    Decoded(String),
}

impl Index {
    /// Finds and plays every game in a file, or the one position that it holds as bare FEN.
    ///
    /// Has only the games found so far if `stop` turns true.
    pub fn of(bytes: &[u8], stop: &dyn Fn() -> bool) -> Result<Self, Refusal> {
        if bytes.len() > LIMIT {
            return Err(Refusal::TooLarge);
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        let guess = detector.guess(Some(WESTERN_EUROPE), Utf8Detection::Allow);
        let (text, ..) = guess.decode(bytes);
        if !is_text(&text) {
            return Err(Refusal::NoGames);
        }
        let games = split::games(&text, stop)?;
        let narrow = |bytes: &Range<usize>| (bytes.start as u32, bytes.end as u32);
        Ok(Self {
            text: match text {
                Cow::Borrowed(text) => Text::From(bytes.len() - text.len()),
                Cow::Owned(text) => Text::Decoded(text),
            },
            games: games.iter().map(|it| narrow(&it.bytes)).collect(),
            flawed: (0..games.len())
                .filter(|&it| games[it].end.is_none())
                .collect(),
        })
    }
}

/// A tenth of the bytes in a photo are control characters, and some of the rest look like moves.
fn is_text(text: &str) -> bool {
    // Old programs pad a file to the end of its last block.
    let bytes = text.trim_end_matches(['\0', '\u{1A}']).as_bytes();
    let is_control = |it: &&u8| it.is_ascii_control() && !it.is_ascii_whitespace();
    bytes.iter().filter(is_control).count() <= 8 + bytes.len() / 50
}

/// The games of one file.
#[derive(Default)]
pub struct Collection {
    text: String,
    games: Vec<(u32, u32)>,
    flawed: Vec<usize>,
}

impl Collection {
    /// `index` must be the one that was made of `bytes`.
    pub fn new(bytes: &[u8], index: Index) -> Self {
        let mut text = match index.text {
            Text::From(start) => String::from_utf8_lossy(&bytes[start..]).into_owned(),
            Text::Decoded(text) => text,
        };
        text.shrink_to_fit();
        Self {
            text,
            games: index.games,
            flawed: index.flawed,
        }
    }

    /// Checks a file and opens it, on this thread.
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        Ok(Self::new(bytes, Index::of(bytes, &|| false)?))
    }

    /// How many games there are.
    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// The places in the file, from 0, of the games that can't be opened.
    pub fn flawed(&self) -> &[usize] {
        &self.flawed
    }

    /// Reads the game with this place in the file.
    pub fn entry(&self, place: usize) -> Entry {
        let (start, end) = self.games[place];
        let draft = split::draft(&self.text, start as usize..end as usize);
        let is_flawed = self.flawed.binary_search(&place).is_ok();
        draft.entry(
            kind::play(&draft).and_then(|(start, moves)| match is_flawed {
                // Only the file as a whole can show that a playable game is of another kind.
                true => Err(Flaw::OtherKind(None)),
                false => Ok(Transcript::without_draws(start, &moves)),
            }),
        )
    }

    /// Reads every game in turn.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        (0..self.count()).map(|place| self.entry(place))
    }
}
