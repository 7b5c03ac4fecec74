//! How a child likes to play. A game keeps the rules that it started with.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::play_time::DailyLimit;
use crate::course::Land;
use crate::online::Portrait;
use crate::rules::{BoardSize, DrawRule, Side};
use crate::text::Language;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct Settings {
    pub size: BoardSize,
    pub starts: Colour,
    pub draw_rule: DrawRule,
    pub sound: bool,
    #[serde(skip_serializing_if = "is_on")]
    pub music: bool,
    pub voice: bool,
    /// The device speaks everything, in place of the recordings.
    #[serde(skip_serializing_if = "Not::not")]
    pub device_voice: bool,
    pub warning: Warning,
    pub speed: Speed,
    /// Each square shows its number.
    #[serde(skip_serializing_if = "Not::not")]
    pub numbers: bool,
    #[serde(skip_serializing_if = "SecondTry::is_usual")]
    pub second_try: SecondTry,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily_limit: Option<DailyLimit>,
    pub face_to_face: bool,
    /// Kind pictures are neither sent nor shown, in games with someone far away.
    #[serde(skip_serializing_if = "Not::not")]
    pub no_kind_pictures: bool,
    /// The person to be in such games. Nothing, for the child's animal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub portrait: Option<Portrait>,
    pub head_start: Option<HeadStart>,
    /// The land whose board is played on, in place of the wooden one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Land>,
    /// Nothing, for the device's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "Language::if_known")]
    pub language: Option<Language>,
}

fn is_on(switch: &bool) -> bool {
    *switch
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            size: BoardSize::Mini,
            starts: Colour::Blue,
            draw_rule: DrawRule::Standard,
            sound: true,
            music: true,
            voice: true,
            device_voice: false,
            warning: Warning::AgainstRobo,
            speed: Speed::Steady,
            numbers: false,
            second_try: SecondTry::FirstLands,
            daily_limit: None,
            face_to_face: false,
            no_kind_pictures: false,
            portrait: None,
            head_start: None,
            board: None,
            language: None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Colour {
    Blue,
    Coral,
}

impl Colour {
    pub const ALL: [Self; 2] = [Self::Blue, Self::Coral];

    /// The side that this colour plays, in a game where Blue plays `blue`.
    pub fn side(self, blue: Side) -> Side {
        match self {
            Self::Blue => blue,
            Self::Coral => blue.other(),
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Blue => Self::Coral,
            Self::Coral => Self::Blue,
        }
    }

    /// As in art names and the catalogue.
    pub fn name(self) -> &'static str {
        match self {
            Self::Blue => "blue",
            Self::Coral => "coral",
        }
    }
}

/// When pieces that can be jumped are marked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Warning {
    Never,
    AgainstRobo,
    Always,
}

/// When a character offers to take back a move that gives a piece away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SecondTry {
    Never,
    /// From the child's first stop on the trail until the end of its second land.
    FirstLands,
    Always,
}

impl SecondTry {
    fn is_usual(&self) -> bool {
        *self == Self::FirstLands
    }
}

/// How fast pieces move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Speed {
    Slow,
    Steady,
    Fast,
}

impl Speed {
    pub fn scale(self, ms: u32) -> u32 {
        match self {
            Self::Slow => ms * 3 / 2,
            Self::Steady => ms,
            Self::Fast => ms * 3 / 5,
        }
    }
}

/// In a two-player game, the stronger player begins with fewer pieces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HeadStart {
    pub stronger: Colour,
    pub pieces: u8,
}

impl HeadStart {
    /// Half of a side on Mini.
    pub const MOST: u8 = 3;

    /// A head start that is one piece harder on the `winner` than the one `now`.
    pub fn against(winner: Colour, now: Option<Self>) -> Option<Self> {
        let (stronger, pieces) = match now {
            None => (winner, 1),
            Some(it) if it.stronger == winner => (winner, it.pieces.saturating_add(1)),
            Some(it) => (it.stronger, it.pieces.saturating_sub(1)),
        };
        let pieces = pieces.min(Self::MOST);
        (pieces > 0).then_some(Self { stronger, pieces })
    }
}
