//! Links: writing one, and finding one in whatever a person pastes.
//!
//! What a link carries rides in its fragment, which browsers keep to themselves, so it
//! reaches neither a host's log nor a messenger's preview.

mod game;
mod invite;
mod site;

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

pub use game::{GameLink, GameLinkError};
pub use invite::InviteLink;
pub use site::{LinkKind, SiteLink};

/// A link is a few hundred bytes, so a huge paste is searched only this far.
const MOST_SEARCHED: usize = 64 << 10;
/// Each mail filter that wraps a link escapes it once more.
const MOST_ESCAPES: usize = 16;

/// A link that was found in a piece of text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    Invite(InviteLink),
    Site(SiteLink),
}

/// Why a piece of text opens nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("the text holds no link")]
    Missing,
    #[error("the link is cut short or damaged")]
    Mangled,
}

impl Link {
    /// Finds a link in `text`.
    ///
    /// It may be surrounded by a sentence, carry tracking parameters, be broken
    /// across lines, or be wrapped in the redirects of mail filters.
    ///
    /// ```
    /// use crownhop_core::online::Link;
    ///
    /// let text = "Play me: https://example.org/join?utm_source=chat#000102030405060708090a0b0c0d0e0f!";
    /// let Ok(Link::Invite(link)) = Link::find(text) else { panic!() };
    /// assert_eq!(String::from(link.invite()), "000102030405060708090a0b0c0d0e0f");
    /// ```
    pub fn find(text: &str) -> Result<Self, LinkError> {
        let text = unescape(&text[..text.floor_char_boundary(MOST_SEARCHED)]);
        match SiteLink::find(&text) {
            Some(link) => Ok(Self::Site(link)),
            None => InviteLink::find(&text).map(Self::Invite),
        }
    }
}

fn unescape(text: &str) -> String {
    let mut text = text.to_owned();
    for _ in 0..MOST_ESCAPES {
        match percent_decode_str(&text).decode_utf8_lossy() {
            Cow::Owned(plainer) => text = plainer,
            Cow::Borrowed(_) => break,
        }
    }
    text
}

/// Mail programs break long lines, and chat apps add invisible break points.
fn is_break(letter: char) -> bool {
    matches!(letter, '\r' | '\n' | '\u{ad}' | '\u{200b}')
}
