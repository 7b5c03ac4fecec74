//! A character's moods, from the gentlest up to the game for its star.

use crate::app::kit::widgets::{
    Face, badge_if_waiting, character_level, character_title, strength_name, with_pips, with_stars,
};
use crate::app::kit::{Context, Controller, Layout, Navigation, Route, Ui};
use crate::description::{CardGroup, CardMenu, CardSize, MenuCard};
use crate::opponents::{Opponent, Strength};
use crate::progress::{GameSlot, Rival};
use crate::rules::BoardSize;
use crate::view::CardTint;

pub struct MoodsScreen {
    pub opponent: Opponent,
    /// The game that this screen was opened from, which has not begun.
    pub over: Option<GameSlot>,
}

impl Controller for MoodsScreen {
    type Action = GameSlot;

    fn draw(&self, ui: &mut Ui<GameSlot>) -> Layout {
        let (profile, size) = (ui.cx.profile(), self.size(ui.cx));
        let own = steps_of(self.opponent);
        let best = own.iter().rfind(|&&it| profile.has_beaten(it, size));
        let next = best.map_or(own.first().copied(), |it| it.above());
        let card_size = match own.len() {
            ..=4 => CardSize::Large,
            _ => CardSize::Medium,
        };
        let mut group = |steps: &[Strength]| {
            let cards = steps.iter().map(|&it| card(ui, it, size, Some(it) == next));
            CardGroup::of(card_size, cards.collect())
        };
        let mut groups = vec![group(&own)];
        // A grown-up who finds Owl too easy need not win its star to get a harder game.
        if self.opponent == Opponent::Owl {
            let mut harder = steps_of(Opponent::Champion);
            harder.retain(|it| it.mood().is_some());
            let harder = group(&harder);
            let title = ui.words("moods-harder");
            groups.push(CardGroup { title, ..harder });
        }
        let prompt = Some(ui.prompt("moods", "moods-prompt"));
        let title = character_title(self.opponent);
        Layout::menu("moods", title, CardMenu { prompt, groups })
    }

    /// Back from the game then leads to wherever the character was picked.
    fn act(&mut self, slot: GameSlot, cx: &mut Context) {
        cx.navigator
            .take_steps(self.over.map(|_| Navigation::Close));
        cx.navigator.replace(Route::Game(slot));
    }
}

impl MoodsScreen {
    fn size(&self, cx: &Context) -> BoardSize {
        self.over.map_or(cx.settings().size, |slot| slot.size)
    }
}

fn steps_of(opponent: Opponent) -> Vec<Strength> {
    let steps = Strength::LADDER.into_iter();
    steps.filter(|it| it.opponent() == opponent).collect()
}

fn card(ui: &mut Ui<GameSlot>, strength: Strength, size: BoardSize, is_next: bool) -> MenuCard {
    let (opponent, rival) = (strength.opponent(), Rival::Computer(strength));
    let slot = GameSlot { rival, size };
    let art = Face::on_card(ui.cx.profile(), opponent).of_strength(strength);
    let control = ui
        .control(strength.name(), art, strength_name(strength), slot)
        .pointed_if(is_next);
    let card = match strength.mood() {
        None => {
            let level = ui.words(character_level(opponent, size));
            with_stars(ui, control.card(CardTint::Sun).detail(level), opponent)
        }
        Some(_) if ui.cx.profile().has_beaten(strength, size) => {
            let beaten = ui.picture("step-done", "mood-beaten");
            control.card(CardTint::Leaf).badge(beaten)
        }
        Some(_) => control.card(CardTint::Sky),
    };
    with_pips(ui, badge_if_waiting(ui, card, slot), strength)
}
