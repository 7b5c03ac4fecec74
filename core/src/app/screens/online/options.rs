//! What else there is to a distant game: the player's portrait, and its links.

use crate::app::kit::relay::change_game;
use crate::app::kit::widgets::{game_title, portrait_cards};
use crate::app::kit::{Context, Controller, Layout, Navigation, Route, Ui};
use crate::description::{CardGroup, CardMenu, CardSize, MenuCard};
use crate::online::{Portrait, Token};
use crate::progress::{Likeness, OnlineGame};
use crate::view::CardTint;

pub struct OptionsScreen(pub Token);

impl Controller for OptionsScreen {
    type Action = Portrait;

    fn draw(&self, ui: &mut Ui<Portrait>) -> Layout {
        let game = ui.cx.profile().online_game(self.0);
        let own = game.and_then(OnlineGame::own_portrait);
        let mut cards = game.map_or_else(Vec::new, |game| links(game, ui));
        cards.extend(rules_card(ui));
        let art = own.map_or("guest".into(), |it| Likeness::Portrait(it).art());
        let menu = CardMenu {
            prompt: Some(ui.prompt(art, "portrait-prompt")),
            groups: vec![
                portrait_cards(ui, own, |portrait| portrait),
                CardGroup::of(CardSize::Medium, cards),
            ],
        };
        let title = game.map_or("online-more".into(), |game| game_title(game.friend()));
        Layout::menu("game-options", title, menu)
    }

    fn act(&mut self, portrait: Portrait, cx: &mut Context) {
        cx.profile_mut().set_portrait(portrait);
        change_game(self.0, cx, |game| game.new_portrait = Some(portrait));
    }
}

fn links<A>(game: &OnlineGame, ui: &mut Ui<A>) -> Vec<MenuCard> {
    let (invite, show) = (game.invite, Route::ShowLink(game.invite));
    if !game.is_by_link() {
        // Whoever has this link is the player, so it takes a grown-up every time.
        let name = "other-device";
        return vec![
            ui.link(name, name, name, show.behind_gate())
                .card(CardTint::Sky),
        ];
    }
    let show = match ui.cx.gate.allows_sharing(invite) {
        true => show,
        false => Route::Gate(vec![
            Navigation::AllowSharing(invite),
            Navigation::Open(show),
        ]),
    };
    let mut cards = vec![
        ui.link("show-link", "by-link", "waiting-show", show)
            .card(CardTint::Leaf),
    ];
    if game.versions().len() > 1 {
        let versions = ui.link("versions", "fork", "versions", Route::Versions(invite));
        cards.push(versions.card(CardTint::Sun));
    }
    cards
}

/// For someone who has never seen the game. A relay's own page has nothing to read.
pub fn rules_card<A>(ui: &mut Ui<A>) -> Option<MenuCard> {
    let is_offered = !ui.cx.edition.online_only;
    is_offered.then(|| {
        ui.link("page-how", "lesson-jump", "page-how", Route::ReadingPage(0))
            .card(CardTint::Peach)
    })
}
