//! A whole game in a link, as `docs/reference/formats.md` describes it: digits in base 32, with
//! one for each move.

#[cfg(test)]
mod tests;

use std::str::{Chars, FromStr};

use crc::{CRC_32_ISCSI, Crc};

use crate::online::room::Standing;
use crate::online::{HeadStart, Kindness, Portrait, Room, Seat, Terms};
use crate::rules::{BoardSize, DrawRule, Game, Move, Position};

const VERSION: u32 = 1;
const BASE: u32 = 32;
/// In a move, this digit adds itself to the next.
const CARRY: u32 = BASE - 1;

// How many digits these fields take. Every version has the first three.
const VERSION_DIGITS: usize = 1;
const LENGTH_DIGITS: usize = 3;
const CHECKSUM_DIGITS: usize = 7;
const NUMBER_DIGITS: usize = 7;
const ROUND_DIGITS: usize = 3;

/// Far more than the draw rules leave room for in any real game.
const MOST_DIGITS: usize = 4000;

const SEATS: [Seat; 2] = [Seat::Host, Seat::Guest];
const BOARDS: [BoardSize; 2] = [BoardSize::Mini, BoardSize::Classic];
const DRAW_RULES: [DrawRule; 2] = [DrawRule::Standard, DrawRule::Short];

/// A game as one of its players has sent it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLink {
    /// Random. It tells this game from others, and says nothing of who plays it.
    pub number: u32,
    pub from: Seat,
    pub room: Room,
}

/// Why a link's payload is no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameLinkError {
    #[error("the end of the link is missing")]
    CutShort,
    #[error("the link is not as it was written")]
    Altered,
    #[error("the link is from a later release")]
    Newer,
}

impl GameLink {
    /// What follows `#game=`.
    pub fn payload(&self) -> String {
        let standing = Standing::of(&self.room);
        let (terms, game) = (standing.terms, &standing.game);
        let mut body = Writer::default();
        body.number(self.number, NUMBER_DIGITS);
        body.one_of(&SEATS, self.from);
        body.one_of(&BOARDS, terms.board);
        body.one_of(&DRAW_RULES, terms.draw_rule);
        body.maybe(&head_starts(), terms.head_start);
        body.number(standing.round, ROUND_DIGITS);
        body.maybe(&SEATS, standing.resigned);
        body.maybe(&SEATS, standing.wants_rematch);
        for portrait in standing.portraits {
            body.maybe(&Portrait::ALL, portrait);
        }
        body.maybe(&Kindness::ALL, standing.kindness);
        for (turn, &play) in game.moves().iter().enumerate() {
            body.one_of(&moves_in_order(game.position_at(turn)), play);
        }
        seal(VERSION, &body.0)
    }
}

impl FromStr for GameLink {
    type Err = GameLinkError;

    /// Reads a payload, and ignores whatever follows its end.
    fn from_str(text: &str) -> Result<Self, GameLinkError> {
        match unseal(text)? {
            (VERSION, body) => read(Reader(body.chars())).ok_or(GameLinkError::Altered),
            (version, _) if version > VERSION => Err(GameLinkError::Newer),
            _ => Err(GameLinkError::Altered),
        }
    }
}

fn read(mut body: Reader) -> Option<GameLink> {
    let number = body.number(NUMBER_DIGITS)?;
    let from = body.one_of(&SEATS)?;
    let terms = Terms {
        board: body.one_of(&BOARDS)?,
        draw_rule: body.one_of(&DRAW_RULES)?,
        head_start: body.maybe(&head_starts())?,
    };
    let round = body.number(ROUND_DIGITS)?;
    let standing = Standing {
        terms,
        round,
        resigned: body.maybe(&SEATS)?,
        wants_rematch: body.maybe(&SEATS)?,
        portraits: [body.maybe(&Portrait::ALL)?, body.maybe(&Portrait::ALL)?],
        kindness: body.maybe(&Kindness::ALL)?,
        game: body.moves(terms.new_game(round))?,
    };
    let room = standing.into_room();
    Some(GameLink { number, from, room })
}

/// Puts the version and the length before a body, and the checksum after it.
fn seal(version: u32, body: &str) -> String {
    let length = VERSION_DIGITS + LENGTH_DIGITS + body.len() + CHECKSUM_DIGITS;
    let mut payload = Writer::default();
    payload.number(version, VERSION_DIGITS);
    payload.number(length as u32, LENGTH_DIGITS);
    payload.0 += body;
    payload.number(checksum(&payload.0), CHECKSUM_DIGITS);
    payload.0
}

/// The version and the body of a payload that is whole.
fn unseal(text: &str) -> Result<(u32, &str), GameLinkError> {
    use GameLinkError::{Altered, CutShort};
    const HEAD: usize = VERSION_DIGITS + LENGTH_DIGITS;
    // A full stop or a dash ends a link in a sentence.
    let digits = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let text = &text[..digits];
    let mut head = Reader(text.get(..HEAD).ok_or(CutShort)?.chars());
    let version = head.number(VERSION_DIGITS).ok_or(Altered)?;
    let length = head.number(LENGTH_DIGITS).ok_or(Altered)? as usize;
    if !(HEAD + CHECKSUM_DIGITS..=MOST_DIGITS).contains(&length) {
        return Err(Altered);
    }
    let (signed, sum) = (text.get(..length).ok_or(CutShort)?).split_at(length - CHECKSUM_DIGITS);
    let is_whole = Reader(sum.chars()).number(CHECKSUM_DIGITS) == Some(checksum(signed));
    is_whole
        .then_some((version, &signed[HEAD..]))
        .ok_or(Altered)
}

fn checksum(digits: &str) -> u32 {
    static CRC_32C: Crc<u32> = Crc::<u32>::new(&CRC_32_ISCSI);
    CRC_32C.checksum(digits.to_ascii_lowercase().as_bytes())
}

fn head_starts() -> Vec<HeadStart> {
    let of = |seat| (1..=3).filter_map(move |pieces| HeadStart::new(seat, pieces));
    SEATS.into_iter().flat_map(of).collect()
}

/// By their squares, so that a link doesn't depend on the order in which moves are generated.
fn moves_in_order(position: Position) -> Vec<Move> {
    let mut moves = position.moves();
    moves.sort_by_cached_key(|play| {
        let squares = [play.from()]
            .into_iter()
            .chain(play.hops().map(|hop| hop.to));
        Vec::from_iter(squares.map(|square| square.number()))
    });
    moves
}

#[derive(Default)]
struct Writer(String);

impl Writer {
    /// The lowest `digits` of a number, the most significant first.
    fn number(&mut self, number: u32, digits: usize) {
        let digit = |place| char::from_digit(number / BASE.pow(place) % BASE, BASE);
        self.0.extend((0..digits as u32).rev().filter_map(digit));
    }

    /// A value by its place in a list, which is one digit unless the list is long.
    fn one_of<T: PartialEq>(&mut self, all: &[T], value: T) {
        let place = all.iter().take_while(|&other| *other != value).count() as u32;
        for _ in 0..place / CARRY {
            self.number(CARRY, 1);
        }
        self.number(place % CARRY, 1);
    }

    fn maybe<T: Copy + PartialEq>(&mut self, all: &[T], value: Option<T>) {
        self.one_of(&after_none(all), value);
    }
}

/// Each method undoes the [`Writer`]'s of the same name, or gives nothing.
struct Reader<'a>(Chars<'a>);

impl Reader<'_> {
    fn number(&mut self, digits: usize) -> Option<u32> {
        (0..digits).try_fold(0, |number: u32, _| {
            Some(number.checked_mul(BASE)? + self.0.next()?.to_digit(BASE)?)
        })
    }

    fn one_of<T: Copy>(&mut self, all: &[T]) -> Option<T> {
        let mut place = 0;
        loop {
            let digit = self.number(1)?;
            place += digit as usize;
            if digit != CARRY {
                return all.get(place).copied();
            }
        }
    }

    fn maybe<T: Copy>(&mut self, all: &[T]) -> Option<Option<T>> {
        self.one_of(&after_none(all))
    }

    /// Plays all that is left.
    fn moves(&mut self, mut game: Game) -> Option<Game> {
        while !self.0.as_str().is_empty() {
            let play = self.one_of(&moves_in_order(game.position()))?;
            game.play(play).ok()?;
        }
        Some(game)
    }
}

fn after_none<T: Copy>(all: &[T]) -> Vec<Option<T>> {
    let values = all.iter().copied().map(Some);
    [None].into_iter().chain(values).collect()
}
