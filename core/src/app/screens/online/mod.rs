//! Playing someone far away, through a relay or by link: inviting, joining, and the game itself.

mod game;
mod game_link;
mod join;
mod kindness;
mod new_invite;
mod no_game;
mod options;
mod show_link;
mod to_app;
mod versions;
mod waiting;

pub use game::OnlineGameScreen;
pub use game_link::GameLinkScreen;
pub use join::JoinScreen;
pub use kindness::KindnessScreen;
pub use new_invite::NewInviteScreen;
pub use no_game::NoGameScreen;
pub use options::OptionsScreen;
pub use show_link::ShowLinkScreen;
pub use to_app::ToAppScreen;
pub use versions::VersionsScreen;
pub use waiting::WaitingScreen;

use crate::app::kit::widgets::{animal_control, child_card, size_name};
use crate::app::kit::{Context, Ui};
use crate::description::{CardGroup, CardSize};
use crate::online::{GameLink, InviteLink, LinkKind, Seat, Terms, Token};
use crate::progress::{Animal, Mascot, OnlineGame, SeatStatus};
use crate::text::{Phrase, phrase};

/// Saves a game for the child who is playing, before anyone else hears of it. A `seat` that comes
/// from another device keeps its token, and any seat keeps the portrait that it has.
fn enrol(invite: Token, seat: Option<Token>, standing: SeatStatus, cx: &mut Context) {
    let token = seat.unwrap_or_else(|| Token::from_bytes(cx.secret()));
    let games = &cx.profile().online;
    let uses = |&mascot: &Mascot| games.iter().filter(|game| game.mascot == mascot).count();
    let mascot = Mascot::ALL.into_iter().min_by_key(uses).unwrap_or_default();
    let mut game = OnlineGame::new(invite, token, mascot, standing);
    game.is_on_two_devices = seat.is_some();
    if game.own_portrait().is_none() {
        game.new_portrait = Some(cx.profile().portrait());
    }
    cx.profile_mut().enrol(game);
}

fn game_link(link: &GameLink, cx: &Context) -> String {
    (cx.edition.link(LinkKind::Game, &link.payload())).unwrap_or_default()
}

fn invite_link(invite: Token, seat: Option<Token>, cx: &Context) -> String {
    InviteLink::write(
        cx.edition.relay.as_deref().unwrap_or_default(),
        invite,
        seat,
    )
}

/// A link arrives from outside, so on a shared device whoever played last may not be who it is for.
fn children<A>(ui: &mut Ui<A>, action: impl Fn(Animal) -> A) -> CardGroup {
    let cards = ui.cx.save().profiles().iter().map(|child| {
        let control = animal_control(ui, child.animal, action(child.animal));
        child_card(ui, control, child)
    });
    CardGroup::of(CardSize::Large, cards.collect())
}

/// Closes the screen that a link opened, for the child who is taking its seat.
fn make_way_for(child: Animal, cx: &mut Context) {
    if child == cx.profile().animal {
        cx.navigator.close();
    } else {
        // The screens below are a sibling's.
        cx.save_mut().turn_to(child);
        cx.navigator.go_home();
    }
}

/// The first round, as its guest is told of it.
fn describe(terms: Terms) -> Phrase {
    let board = phrase!("welcome-board", board = size_name(terms.board));
    match terms.head_start {
        None => board,
        Some(head_start) => {
            let id = match head_start.stronger() {
                Seat::Host => "welcome-head-start-yours",
                Seat::Guest => "welcome-head-start-theirs",
            };
            board.then(phrase!(id, count = head_start.pieces()))
        }
    }
}
