//! The languages that the game has, and which of them a device asks for.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::accent;

/// What `build.rs` keeps of a clip: the sum in its name, and then its length in milliseconds.
type ClipRecord = ([u8; 5], u16);

/// One folder of `assets/text`.
struct Catalogue {
    tag: &'static str,
    /// All its files, one after another. The web app downloads only those that it needs at first.
    #[cfg(not(target_family = "wasm"))]
    text: &'static str,
    /// Each speaker's clips in `assets/voice`, in order of name.
    speakers: &'static [(&'static str, &'static [ClipRecord])],
}

const CATALOGUES: &[Catalogue] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Language(usize);

impl Language {
    pub const COUNT: usize = CATALOGUES.len();

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// The language in which the game is written first.
    pub fn english() -> Self {
        Self::tagged("en").expect("`assets/text/en` exists")
    }

    fn tagged(tag: &str) -> Option<Self> {
        Self::all().find(|it| it.tag().eq_ignore_ascii_case(tag))
    }

    pub fn tag(self) -> &'static str {
        CATALOGUES[self.0].tag
    }

    pub(super) fn index(self) -> usize {
        self.0
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn catalogue(self) -> &'static str {
        CATALOGUES[self.0].text
    }

    #[cfg(target_family = "wasm")]
    pub fn catalogue(self) -> &'static str {
        let file = crate::data::downloaded::file(&format!("{}.ftl", self.tag()));
        str::from_utf8(file).expect("the page has checked its hash")
    }

    /// Otherwise the device's voice speaks it.
    pub fn is_recorded(self) -> bool {
        !CATALOGUES[self.0].speakers.is_empty()
    }

    pub(super) fn clips(self, speaker: &str) -> &'static [ClipRecord] {
        let found = CATALOGUES[self.0]
            .speakers
            .iter()
            .find(|it| it.0 == speaker);
        found.map_or(&[], |it| it.1)
    }

    /// Reads a child's choice. One that only a later release has is no choice, and no damage.
    pub fn if_known<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Self>, D::Error> {
        Ok(Option::<String>::deserialize(from)?.and_then(|tag| Self::tagged(&tag)))
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::if_known(from)?.ok_or_else(|| D::Error::custom("no such language"))
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.tag())
    }
}

/// A device's languages, best first, each with its region. `None` is one that the game lacks.
#[derive(Debug, Default)]
pub(crate) struct DeviceLanguages(Vec<(Option<Language>, Option<String>)>);

impl DeviceLanguages {
    /// From tags such as `es-MX` and `es-419`.
    pub fn of(tags: &[String]) -> Self {
        let read = |tag: &String| {
            let mut parts = tag.split(['-', '_']);
            let language = parts.next().and_then(Language::tagged);
            // A part of one letter begins the extensions, such as a choice of calendar.
            let mut parts = parts.take_while(|it| it.len() > 1);
            let region = parts.find(|it| it.len() <= 3);
            (language, region.map(str::to_ascii_uppercase))
        };
        Self(tags.iter().map(read).collect())
    }

    pub fn best(&self) -> Language {
        (self.0.iter().find_map(|it| it.0)).unwrap_or_else(Language::english)
    }

    /// The country whose form of this language the device is set to.
    pub fn region(&self, language: Language) -> Option<&str> {
        let (_, region) = self.0.iter().find(|it| it.0 == Some(language))?;
        region.as_deref().filter(|it| it.len() == 2)
    }

    /// The regions whose voices suit this device, best first. If it isn't set to the language at
    /// all, its other languages tell where it is.
    pub fn accents(&self, language: Language) -> Vec<String> {
        let is_listed = self.0.iter().any(|it| it.0 == Some(language));
        let tags = (self.0.iter()).filter(|it| !is_listed || it.0 == Some(language));
        let regions = Vec::from_iter(tags.filter_map(|it| it.1.as_deref()));
        accent::nearest(language.tag(), &regions)
    }
}
