//! What is on a screen, but not yet where. `geometry` lays it out as a `view`, and only that
//! reaches a shell.
//!
//! As there, text is translated, and an empty string means that there is none.

mod chart;
mod figure;
mod form;
mod map;
mod menu;
mod page;
mod prompt;
mod prop;
mod spread;
mod stage;
mod table;

pub use chart::{ChartSide, LeadChart};
pub use figure::{Figure, Gaze};
pub use form::{ChoiceForm, ChoiceRow};
pub use map::{MapLand, Spot, Toy, TrailMap, Walker};
pub use menu::{CardGroup, CardMenu, CardSize, MenuCard};
pub use page::{Captioned, PageBlock, ReadingPage, TableRow};
pub use prompt::Prompt;
pub use prop::Prop;
pub use spread::{CardRow, RowKind, Spread, Switch, SwitchOption, Vignette};
pub use stage::Stage;
pub use table::{GoalCard, Seat, Tabletop, Tumble};

use crate::shell::Viewport;
use crate::view::Control;

/// All that a screen has at one moment.
#[derive(Debug, Clone, PartialEq)]
pub struct Description {
    /// Names the place. When it changes, scrolling, focus and sprites start afresh.
    pub id: String,
    pub title: String,
    /// The language of all text, as a BCP 47 tag.
    pub language: String,
    /// The way out.
    pub back: Option<Control>,
    /// Small picture buttons opposite the way out.
    pub tools: Vec<Control>,
    pub body: ScreenBody,
    /// For each control that offers an opponent and is no card, its id and the opponent's pips.
    pub pips: Vec<(String, u8)>,
    /// Covers the screen until it is answered.
    pub question: Option<Question>,
    /// A line for grown-ups, such as a full disk.
    pub notice: Option<Notice>,
    /// What a screen reader says, politely, each time it changes.
    pub announcement: String,
    /// True while the screen will change by itself: a hop, a pause, a search.
    pub busy: bool,
    /// The id of the control that last led away from this screen. It is in view on coming back.
    pub left_by: Option<String>,
    /// What to lay it out for, once the shell has sent [`crate::shell::Input::Window`].
    pub window: Option<Viewport>,
}

/// The kinds of screen.
#[derive(Debug, Clone, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "there is one body at a time")]
pub enum ScreenBody {
    Menu { menu: CardMenu },
    Spread { spread: Spread },
    Map { map: TrailMap },
    Table { table: Tabletop },
    Stage { stage: Stage },
    Page { page: ReadingPage },
    Form { form: ChoiceForm },
}

/// A dialog.
#[derive(Debug, Clone, PartialEq)]
pub struct Question {
    pub art: String,
    pub title: String,
    pub text: String,
    pub answers: Vec<Control>,
}

/// A strip of news that blocks nothing.
#[derive(Debug, Clone, PartialEq)]
pub struct Notice {
    pub art: String,
    pub text: String,
    pub dismiss: Control,
}
