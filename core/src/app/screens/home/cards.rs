//! The ways to play that home offers.

use crate::app::kit::widgets::{
    Face, badge_if_waiting, character_level, character_title, game_title, land_name, strength_name,
    with_pips, with_puzzle_tally, with_stars,
};
use crate::app::kit::{Context, Route, Ui};
use crate::description::MenuCard;
use crate::opponents::{Opponent, Strength};
use crate::progress::{OnlineGame, Rival};
use crate::rules::BoardSize;
use crate::view::CardTint;

pub fn trail<A>(ui: &mut Ui<A>, is_suggested: bool) -> MenuCard {
    // The id is that of the lessons in release 1.0, which programs may look for.
    ui.link("lessons", "map", "trail", Route::Trail)
        .pointed_if(is_suggested)
        .card(CardTint::Leaf)
        .detail(ui.words(land_name(ui.cx.profile().learning.land())))
}

/// A game with someone far away that waits for the child, if there is one.
pub fn waiting_far_game(cx: &Context) -> Option<&OnlineGame> {
    let mut games = cx.profile().online.iter();
    games.find(|game| cx.edition.can_play(game) && game.awaits_player())
}

pub fn your_turn<A>(ui: &mut Ui<A>, game: &OnlineGame) -> MenuCard {
    let label = if game.owes_link() {
        "lobby-to-send"
    } else {
        "lobby-your-turn"
    };
    let control = ui.link(
        "your-turn",
        game.friend().art(),
        label,
        Route::OnlineGame(game.invite),
    );
    let card = control.pointed_if(true).card(CardTint::Sun);
    card.detail(ui.words(game_title(game.friend())))
}

pub fn characters<A>(ui: &mut Ui<A>, shown: &[Opponent]) -> Vec<MenuCard> {
    shown.iter().map(|&it| character(ui, it, shown)).collect()
}

/// Whom the child has a game waiting with on this board, the latest first.
pub fn waiting_games(cx: &Context, size: BoardSize) -> impl Iterator<Item = Strength> {
    let games = cx.save().games.waiting();
    let own = games.filter(move |it| it.slot.size == size && it.seats.has(cx.profile().id()));
    own.filter_map(|it| it.slot.rival.strength())
}

/// The character at its best, unless a game is waiting with one of its moods.
fn character<A>(ui: &mut Ui<A>, opponent: Opponent, shown: &[Opponent]) -> MenuCard {
    let (profile, size) = (ui.cx.profile(), ui.cx.settings().size);
    // While Champion has no card, a game with it is found on Owl's.
    let is_theirs = |it: &Strength| {
        it.opponent() == opponent || opponent == Opponent::Owl && !shown.contains(&it.opponent())
    };
    let waiting = waiting_games(ui.cx, size).find(is_theirs);
    let strength = waiting.unwrap_or(opponent.into());
    let slot = profile.slot(Rival::Computer(strength));
    let face = Face::on_card(profile, opponent).of_strength(strength);
    let mut control = ui.link(
        opponent.name(),
        face,
        strength_name(strength),
        Route::Game(slot),
    );
    if strength.mood().is_none() {
        control.spoken = ui.words(character_title(strength.opponent()));
    }
    let mut card = control.card(match opponent {
        Opponent::Robo => CardTint::Sky,
        Opponent::Turtle => CardTint::Leaf,
        Opponent::Fox => CardTint::Peach,
        Opponent::Owl => CardTint::Plum,
        Opponent::Champion => CardTint::Sun,
    });
    if strength.mood().is_none() {
        card = card.detail(ui.words(character_level(opponent, size)));
        // The pips show the level, and the card has no room to show it twice.
        card.detail.clear();
    }
    let card = badge_if_waiting(ui, with_stars(ui, card, opponent), slot);
    with_pips(ui, card, strength)
}

pub fn friend<A>(ui: &mut Ui<A>) -> MenuCard {
    let card = ui.link("friend", "friend", "friend", Route::Friend(None));
    let card = card.card(CardTint::Sun);
    match has_online_game_waiting(ui.cx) {
        true => card.badge(ui.picture("resume", "game-waiting")),
        false => badge_if_waiting(ui, card, ui.cx.profile().slot(Rival::Friend)),
    }
}

pub fn puzzles<A>(ui: &mut Ui<A>) -> MenuCard {
    let today = ui.cx.today;
    let card = ui.link("puzzles", "puzzles", "puzzles", Route::PuzzleDay(today));
    with_puzzle_tally(ui, card.card(CardTint::Plum), today)
}

/// Whether, when last heard of, some online game was under way.
fn has_online_game_waiting(cx: &Context) -> bool {
    let playable = (cx.profile().online.iter()).filter(|game| cx.edition.can_play(game));
    (playable.filter_map(OnlineGame::expected)).any(|room| !room.is_over())
}
