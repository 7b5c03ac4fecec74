//! The link that invites a friend to a game on a relay, or carries a seat there to another device.

use super::{LinkError, is_break};
use crate::online::Token;

const PATH: &str = "/join";
/// An app before release 1.2 stops reading here, and takes the link for a plain invite.
const BEFORE_SEAT: &str = "-seat-";

/// An invite that was found in a piece of text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InviteLink {
    invite: Token,
    seat: Option<Token>,
    host: String,
}

impl InviteLink {
    /// The link that a host shares. With a `seat`, whoever opens it is that player.
    pub fn write(relay: &str, invite: Token, seat: Option<Token>) -> String {
        let relay = relay.trim_end_matches('/');
        let seat = seat.map(|seat| format!("{BEFORE_SEAT}{}", String::from(seat)));
        let (invite, seat) = (String::from(invite), seat.unwrap_or_default());
        format!("{relay}{PATH}#{invite}{seat}")
    }

    pub(super) fn find(text: &str) -> Result<Self, LinkError> {
        let text = text.to_ascii_lowercase();
        let mut error = LinkError::Missing;
        for (start, _) in text.match_indices(PATH).take(64) {
            let rest = &text[start + PATH.len()..];
            if rest.starts_with(|next: char| next.is_alphanumeric()) {
                continue;
            }
            match tokens_after_path(rest) {
                Some((invite, seat)) => {
                    let host = host_before_path(&text[..start]).to_owned();
                    return Ok(Self { invite, seat, host });
                }
                None => error = LinkError::Mangled,
            }
        }
        Err(error)
    }

    /// The secret that admits one guest.
    pub fn invite(&self) -> Token {
        self.invite
    }

    /// The secret of a seat that is being carried to this device.
    pub fn seat(&self) -> Option<Token> {
        self.seat
    }

    /// Whether the link names the host of `relay`.
    pub(crate) fn is_for(&self, relay: &str) -> bool {
        host_before_path(relay.trim_end_matches('/')).eq_ignore_ascii_case(&self.host)
    }
}

fn host_before_path(before: &str) -> &str {
    let in_host = |letter: char| letter.is_alphanumeric() || ".-:[]".contains(letter);
    before
        .rsplit(|letter| !in_host(letter))
        .next()
        .unwrap_or("")
}

/// Reads the invite and any seat from `#TOKENS`, `?query#TOKENS` or `/TOKENS`.
fn tokens_after_path(rest: &str) -> Option<(Token, Option<Token>)> {
    let word = rest.split_whitespace().next()?;
    let in_fragment = word.find('#').and(rest.split_once('#'));
    let (invite, rest) = in_fragment
        .and_then(|(_, fragment)| leading_token(fragment))
        .or_else(|| leading_token(rest.strip_prefix('/')?))?;
    match rest.strip_prefix(BEFORE_SEAT) {
        Some(seat) => Some((invite, Some(leading_token(seat)?.0))),
        None => Some((invite, None)),
    }
}

/// The token, and the text after it.
fn leading_token(text: &str) -> Option<(Token, &str)> {
    let mut letters = text.chars();
    let digits: String = letters
        .by_ref()
        .filter(|&letter| !is_break(letter))
        .take(32)
        .collect();
    let rest = letters.as_str();
    let runs_on = rest.starts_with(|next: char| next.is_ascii_hexdigit());
    Some((digits.parse().ok().filter(|_| !runs_on)?, rest))
}

#[cfg(test)]
mod tests {
    use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::{Link, MOST_ESCAPES};
    use super::*;

    const RELAY: &str = "https://play.example.org";
    const DIGITS: &str = "00112233445566778899aabbccddeeff";

    fn find(pattern: &str) -> Result<InviteLink, LinkError> {
        match Link::find(&pattern.replace("RELAY", RELAY).replace("TOKEN", DIGITS))? {
            Link::Invite(link) => Ok(link),
            other => panic!("{other:?} is no invite"),
        }
    }

    #[test]
    fn a_link_is_found_however_it_was_pasted() {
        for pattern in [
            "RELAY/join#TOKEN",
            "  RELAY/join#TOKEN \n",
            "Come and play! RELAY/join#TOKEN. Love, Sam",
            "(RELAY/join#TOKEN)",
            "«RELAY/join#TOKEN»!?",
            "RELAY/join#TOKEN\nbefore dinner",
            "RELAY/join?fbclid=0123456789abcdef0123456789abcdef#TOKEN",
            "RELAY/join#TOKEN?utm_source=chat&utm_medium=share",
            "RELAY/join/#TOKEN",
            "RELAY/join/TOKEN?utm_source=chat#top",
            "play.example.org/join#TOKEN",
            "HTTPS://PLAY.EXAMPLE.ORG/JOIN#00112233445566778899AABBCCDDEEFF",
            "RELAY/join#0011223344556677\r\n8899aabbccddeeff",
            "https://mail.example.com/?url=https%3A%2F%2Fplay.example.org%2Fjoin%23TOKEN&data=5",
            "RELAY/join%23TOKEN",
            "https://filter.example/r?url=https%3A%2F%2Fplay.example.org%2Fjoin%2523TOKEN",
            "Not https://example.com/join but RELAY/join#TOKEN",
        ] {
            let link = find(pattern).unwrap_or_else(|error| panic!("{pattern}: {error}"));
            assert_eq!(String::from(link.invite()), DIGITS, "{pattern}");
            assert!(link.is_for(RELAY), "{pattern}");
        }
    }

    #[test]
    fn a_link_is_found_in_many_wrappers_up_to_a_limit() {
        let mut text = format!("{RELAY}/join#{DIGITS}");
        for wrappers in 1..=MOST_ESCAPES + 1 {
            let escaped = utf8_percent_encode(&text, NON_ALPHANUMERIC);
            text = format!("https://filter.example/r?url={escaped}&id=5");
            let is_found = find(&text).is_ok_and(|link| link.is_for(RELAY));
            assert_eq!(is_found, wrappers <= MOST_ESCAPES);
        }
    }

    #[test]
    fn a_damaged_link_is_told_from_no_link() {
        for pattern in [
            "RELAY/join",
            "RELAY/join#",
            "RELAY/join#00112233445566778899aabbccddee…",
            "RELAY/join#TOKEN0",
            "RELAY/join#0011223344556677889Xaabbccddeeff",
        ] {
            assert_eq!(find(pattern), Err(LinkError::Mangled), "{pattern}");
        }
        for pattern in ["", "Hello, Grandma", "RELAY", "RELAY/joinery#TOKEN"] {
            assert_eq!(find(pattern), Err(LinkError::Missing), "{pattern}");
        }
    }

    #[test]
    fn a_seat_rides_after_the_invite() {
        let (invite, seat) = (Token::from_bytes([1; 16]), Token::from_bytes([2; 16]));
        let text = InviteLink::write(RELAY, invite, Some(seat));
        let link = find(&text).unwrap();
        assert_eq!((link.invite(), link.seat()), (invite, Some(seat)));
        assert_eq!(find(&text[..text.len() - 1]), Err(LinkError::Mangled));
    }

    #[test]
    fn a_link_to_another_relay_is_recognised() {
        let link = find("https://other.example.org/join#TOKEN").unwrap();
        assert!(!link.is_for(RELAY));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), ..Default::default() })]

        #[test]
        fn a_written_link_is_found_between_any_words(
            bytes: [u8; 16],
            before in "\\PC{0,40}",
            after in "\\PC{0,40}",
        ) {
            let invite = Token::from_bytes(bytes);
            let text = format!("{before} {} {after}", InviteLink::write(RELAY, invite, None));
            prop_assert_eq!(find(&text).map(|link| link.invite()), Ok(invite));
        }
    }
}
