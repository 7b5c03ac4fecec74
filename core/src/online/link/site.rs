//! Links that need no relay: a site's address, and then `#KIND=PAYLOAD`.

use super::is_break;

/// What a payload may hold besides ASCII letters and digits. Messengers leave these alone,
/// except at the end of a link.
const PUNCTUATION: [char; 4] = ['-', '.', ',', ':'];

/// What a site's link leads to. `app/link.rs` opens each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    /// A game by link, as it stands after a turn.
    Game,
    Position,
    /// One of a day's five.
    Puzzle,
    /// A puzzle of the practice bank.
    Practice,
    /// A stop on the trail.
    Stop,
}

impl LinkKind {
    const ALL: [Self; 5] = [
        Self::Game,
        Self::Position,
        Self::Puzzle,
        Self::Practice,
        Self::Stop,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Position => "position",
            Self::Puzzle => "puzzle",
            Self::Practice => "practice",
            Self::Stop => "stop",
        }
    }
}

/// A site's link that was found in a piece of text. Any copy of the game can open it,
/// whichever site it names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteLink {
    kind: LinkKind,
    /// What follows the `=`, as far as it could be a payload that is broken across lines.
    rest: String,
}

impl SiteLink {
    /// The payload is ASCII letters, digits and `-.,:`, and ends in a letter or a digit.
    ///
    /// ```
    /// use crownhop_core::online::{LinkKind, SiteLink};
    ///
    /// let link = SiteLink::write("https://example.org/play", LinkKind::Game, "1abc");
    /// assert_eq!(link, "https://example.org/play/#game=1abc");
    /// ```
    pub fn write(site: &str, kind: LinkKind, payload: &str) -> String {
        format!("{}/#{}={payload}", site.trim_end_matches('/'), kind.name())
    }

    /// The first one, since a mail quotes older messages below its own.
    pub(super) fn find(text: &str) -> Option<Self> {
        text.split('#').skip(1).find_map(|fragment| {
            let (name, rest) = fragment.split_once('=')?;
            let name = name.replace(is_break, "");
            let mut kinds = LinkKind::ALL.into_iter();
            let kind = kinds.find(|kind| kind.name().eq_ignore_ascii_case(&name))?;
            let belongs = |&letter: &char| {
                letter.is_ascii_alphanumeric() || PUNCTUATION.contains(&letter) || is_break(letter)
            };
            let rest = rest.chars().take_while(belongs).collect();
            Some(Self { kind, rest })
        })
    }

    pub fn kind(&self) -> LinkKind {
        self.kind
    }

    /// What the link carries, up to the end of its line. Nothing has checked it yet.
    pub fn payload(&self) -> String {
        let line = self.rest.lines().next().unwrap_or_default();
        line.replace(is_break, "")
            .trim_end_matches(PUNCTUATION)
            .to_owned()
    }

    /// The payload with the lines that follow it, for one that is long and knows its own length.
    pub fn payload_over_lines(&self) -> String {
        self.rest.replace(is_break, "")
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Link, LinkError};
    use super::*;

    fn find(text: &str) -> SiteLink {
        match Link::find(text) {
            Ok(Link::Site(link)) => link,
            other => panic!("{text}: {other:?}"),
        }
    }

    #[test]
    fn a_sites_link_is_found_however_it_was_pasted() {
        for text in [
            "https://example.org/play/#game=1a-B2",
            "Your turn! https://example.org/#game=1a-B2. Love, Sam",
            "(https://example.org/?fbclid=7#game=1a-B2)",
            "#1 fan: https://example.org/#game=1a-B2\r\nbefore dinner",
            "https://example.org/#game=1a-\u{200b}B2?utm_source=chat",
            "https://example.org/join/#GAME=1a-B2",
            "https://filter.example/?url=https%3A%2F%2Fexample.org%2F%2523game%253D1a-B2&id=5",
            "https://example.org/#game=1a-B2\n> https://example.org/#game=older",
        ] {
            let link = find(text);
            assert_eq!(link.kind(), LinkKind::Game, "{text}");
            assert_eq!(link.payload(), "1a-B2", "{text}");
        }
    }

    #[test]
    fn a_long_payload_can_be_read_across_lines() {
        let link = find("https://example.org/#ga\r\nme=1abc\r\ndef ghi");
        assert_eq!(link.payload_over_lines(), "1abcdef");
    }

    #[test]
    fn another_pages_fragment_is_no_link() {
        let text = "https://example.org/sheet#gid=0";
        assert_eq!(Link::find(text), Err(LinkError::Missing));
    }
}
