//! The address of every screen, and the steps that lead from one to another.
//!
//! A route is plain data, so a screen can open another without importing it.
//! `app/router.rs` turns each route into its screen.

use jiff::civil::Date;

use super::{Browser, Destination, FileBytes, FinishedGame, NoFile, Seating};
use crate::course::{Chapter, Land, Stop};
use crate::feats::Sticker;
use crate::online::{GameLink, Token};
use crate::opponents::Opponent;
use crate::progress::{Animal, Bookmark, GameId, GameSlot, PracticeInPlay, PuzzleInPlay};
use crate::progress::{SavedGame, Seats};
use crate::puzzles::practice::Pick;
use crate::rules::{BoardSize, Position, Side};
use crate::text::Phrase;

#[derive(Clone)]
pub enum Route {
    Home,
    /// With the bookmark of the child who played last, if the app has just started.
    ProfilePicker(Option<Bookmark>),
    ChangeAnimal,
    Shelf,
    Wardrobe,
    /// The choice of something to wear, if one is due.
    Present,
    Settings,
    Languages,
    /// For this pair, or for a game where nobody is named.
    HeadStart(Option<Seats>),
    Install(Browser),

    /// The child's game with a character that is waiting in this slot, or else a new one.
    Game(GameSlot),
    /// The game that is waiting for these two, or else a new one.
    GameForTwo(Seats),
    /// A game as it was left, even if it is over.
    SavedGame(GameId),
    /// Like `Game` and `SavedGame`, for a game that the trail has set: its end leads back there.
    Match(GameSlot),
    SavedMatch(GameId),
    /// A character's moods, to choose among. With a game, the one that is chosen takes its place.
    Moods(Opponent, Option<GameSlot>),
    Sticker(Sticker),
    Review(FinishedGame),
    Replay(FinishedGame),
    /// Like `Replay`, but it plays itself through.
    Watch(FinishedGame),
    /// Like `Replay`, with the names that a file gives to the first side and the second.
    Study(FinishedGame, [String; 2]),
    MyGames,
    KeptGame(GameId),
    /// The choice of whom to play from a position.
    PlayOn(PlayOn),
    /// A game that earns nothing, and is not saved.
    TryOut(SavedGame),
    SetUp(Position, Seating),
    Explore(Position, Seating),

    Trail,
    Stop(Stop),
    /// The stop at the board where it was left, even if it has been finished before.
    SavedStop(Stop),
    /// Like `Stop`, but its end leads back to the reading page below it.
    StopFromPage(Stop),
    Story(Chapter),
    Prize(Land),
    /// Like `Prize`, as it is won.
    NewPrize(Land),
    ReadingMenu,
    /// By its place in the reading menu.
    ReadingPage(usize),

    PuzzleDay(Date),
    /// By its place in the day.
    Puzzle(Date, usize),
    SavedPuzzle(PuzzleInPlay),
    Calendar(Date),
    /// By its place in a row of five, with the board to show until the puzzle has come.
    Practice(usize, BoardSize),
    SavedPractice(usize, PracticeInPlay),
    /// The puzzle that a link names.
    SentPractice(Pick),

    /// With the two who have just taken their seats, if any have.
    Friend(Option<Seats>),
    /// Asks who plays Blue.
    BlueSeat(AfterSeats),
    /// Asks who plays Coral against this child, or a guest.
    CoralSeat(Option<Token>, AfterSeats),
    NewInvite(Carrier),
    InviteLink(Token),
    Join {
        invite: Token,
        /// The seat that the link carries from another device, if it does.
        seat: Option<Token>,
        /// Whether the link names the relay that this copy uses.
        names_our_relay: bool,
    },
    /// The board, or the wait for it until both players are seated.
    OnlineGame(Token),
    NoGame(Token, NoGame),
    /// Leads on to the board by itself, unless it must ask who the link is for.
    GameLink(Box<GameLink>),
    /// The board, just after one of its links has been opened.
    LinkedGame(Token, Box<Arrival>),
    /// The ways that a game by link has gone, to choose among.
    Versions(Token),
    Kindness(Token),
    GameOptions(Token),
    /// A game's link, or its seat's on a relay, to share, copy or scan.
    ShowLink(Token),
    /// How to take this link from a browser's tab into the app.
    ToApp(String),

    /// The grown-ups' gate, with the steps to take once it is passed.
    Gate(Vec<Navigation>),
    /// The child's time is used up.
    Rest,
    MoreTime,
    Corner,
    AddProfile,
    /// Asks for a free animal for the deleted profile with this index.
    RestoreProfile(Option<Token>),
    Report(Animal),
    /// With whether its advanced settings are unfolded.
    HouseRules(bool),
    /// Things to do on a real board, with this child's first.
    Together(Animal),
    Print,
    Links,
    Link(Destination),
    PdnFile(Result<FileBytes, NoFile>),
    SmallPrint(SmallPrint),
}

/// A change to the stack of screens.
#[derive(Clone)]
pub enum Navigation {
    Open(Route),
    Close,
    CloseToFirst,
    CloseAll,
    /// Closes every screen that needs a grown-up.
    Lock,
    /// Follows the gate, which is then not asked again for this game's links.
    AllowSharing(Token),
}

impl Route {
    /// The way to this screen through the grown-ups' gate.
    pub fn behind_gate(self) -> Self {
        Self::Gate(vec![Navigation::Open(self)])
    }
}

/// What takes the moves of a distant game back and forth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Carrier {
    Relay,
    Link,
}

/// What opening a game's link has done.
#[derive(Clone, Default)]
pub struct Arrival {
    /// What to say of it, unless the board says enough.
    pub news: Option<&'static str>,
    /// The link has changed the game.
    pub is_fresh: bool,
    /// The link, if it has opened in a browser's tab where the game isn't being played.
    pub stray_link: Option<String>,
}

/// What two players have sat down for.
#[derive(Clone, Copy)]
pub enum AfterSeats {
    Play,
    SetHeadStart,
}

/// A position from a game that is being looked at.
#[derive(Clone, Copy)]
pub struct PlayOn {
    pub position: Position,
    /// The side that the child takes is at the bottom.
    pub seating: Seating,
    /// Whether the child played that side in the game.
    pub is_own_side: bool,
}

impl PlayOn {
    /// For a child who has no side in it yet, and so takes the one to move.
    pub fn for_mover(position: Position, blue: Side) -> Self {
        let bottom = position.turn();
        Self {
            position,
            seating: Seating { bottom, blue },
            is_own_side: false,
        }
    }
}

/// Why there is no online game behind an invite.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoGame {
    Full,
    /// It is full, and one of its players put it away on this device.
    PutAway,
    Expired,
    /// The link names a relay that this copy doesn't use.
    Elsewhere,
}

#[derive(Clone, Copy)]
pub enum SmallPrint {
    Privacy,
    Licences,
}

impl SmallPrint {
    pub const ALL: [Self; 2] = [Self::Privacy, Self::Licences];

    /// Its id and its art.
    pub fn name(self) -> &'static str {
        match self {
            Self::Privacy => "privacy",
            Self::Licences => "licences",
        }
    }

    pub fn title(self) -> Phrase {
        format!("corner-{}", self.name()).into()
    }
}
