//! A finished game as a card: its last position, whom it was against, and how it ended.

use crate::app::kit::widgets::{Face, animal_name, game_title, strength_name};
use crate::app::kit::{FinishedGame, Route, Ui};
use crate::app::table::Board;
use crate::description::MenuCard;
use crate::progress::{Against, Colour, GameResult, Hold, KeptGame};
use crate::text::{Phrase, phrase};
use crate::view::{CardTint, Picture};

/// One of a child's games, played through to its end.
pub struct ListedGame {
    pub kept: KeptGame,
    /// The colour that the child played.
    pub colour: Colour,
    pub played: FinishedGame,
}

impl ListedGame {
    /// `place` counts from 1, for the latest game.
    pub fn card<A>(&self, ui: &mut Ui<A>, place: usize) -> MenuCard {
        let (face, name) = self.rival(ui);
        let (result, badge, tint) = self.result(ui);
        let route = Route::KeptGame(self.kept.id);
        let link = ui.link(format!("game-{place}"), face, name, route);
        let mut card = link.card(tint).detail(ui.words(result));
        card.badges.extend(badge.as_deref().map(Picture::unspoken));
        if self.kept.holds.of(self.colour) == Hold::Heart {
            card = card.badge(ui.picture("heart", "my-games-kept"));
        }
        let (end, seating) = (self.played.game.position(), self.played.seating);
        let unspoken = phrase!("verbatim", text = "");
        let board = Some(Board::diagram(end, seating, &[], unspoken, ui.cx));
        MenuCard { board, ..card }
    }

    fn rival<A>(&self, ui: &Ui<A>) -> (String, Phrase) {
        let sibling = (ui.cx.save()).animal_of(self.kept.seats.of(self.colour.other()));
        match (self.kept.against, sibling) {
            (Against::Computer(it), _) => (Face::Waiting.of_strength(it), strength_name(it)),
            (_, Some(animal)) => (animal.art(), animal_name(animal)),
            (Against::Friend, None) => ("guest".into(), "my-games-friend".into()),
            (Against::Online(friend), None) => (friend.art(), game_title(friend)),
        }
    }

    fn result<A>(&self, ui: &Ui<A>) -> (Phrase, Option<String>, CardTint) {
        // On a device with one profile, nobody said which colour the child had.
        let is_unnamed = self.kept.against == Against::Friend && !ui.cx.save().is_shared();
        let won_by = |colour: Colour| {
            let result = phrase!("kept-colour-won", colour = colour.name());
            (
                result,
                Some(format!("{}-king", colour.name())),
                CardTint::Sun,
            )
        };
        match self.kept.result(&self.played.game, self.colour) {
            Some(GameResult::Won) if is_unnamed => won_by(self.colour),
            Some(GameResult::Lost) if is_unnamed => won_by(self.colour.other()),
            Some(GameResult::Won) => ("kept-won".into(), Some("crown".into()), CardTint::Sun),
            Some(GameResult::Lost) => ("kept-lost".into(), None, CardTint::Surface),
            _ => ("kept-drawn".into(), Some("handshake".into()), CardTint::Sky),
        }
    }
}
