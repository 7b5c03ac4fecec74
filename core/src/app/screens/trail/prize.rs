//! The board that a land gives. It is celebrated when it is won, and can be chosen from then on.

use crate::app::kit::widgets::{Face, board_art, land_name};
use crate::app::kit::{Context, Controller, Layout, Message, Route, Seating, Signal, Ui};
use crate::app::table::{Players, Scene, Table, present};
use crate::course::{Chapter, LEARNER, Land};
use crate::rules::{BoardSize, Position};

pub struct PrizeScreen {
    land: Land,
    table: Table,
    is_just_won: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    /// Play on this land's board, or on the wooden one.
    Choose(Option<Land>),
    Leave,
}

impl PrizeScreen {
    pub fn new(land: Land, cx: &Context) -> Self {
        let start = Position::start(cx.settings().size);
        Self {
            land,
            table: Table::new(start, Seating::blue_below(LEARNER)),
            is_just_won: false,
        }
    }

    pub fn just_won(self) -> Self {
        let is_just_won = true;
        Self {
            is_just_won,
            ..self
        }
    }
}

impl Controller for PrizeScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let (land, seating) = (self.land, self.table.board.seating());
        let is_won = ui.cx.profile().learning.has_finished_land(land);
        let host = Face::Pleased.of(land.host());
        let prompt = match (is_won, self.is_just_won) {
            (true, true) => Message::new(host, "prize-won"),
            (true, false) => Message::new(host, "prize-choose"),
            (false, _) => Message::new("map-chest", "prize-waiting"),
        };
        let rival = None;
        let mut table = Scene::at(&self.table, Players { seating, rival }).draw(ui, prompt);
        table.board.art = board_art(self.table.board.position().size(), Some(land));
        table.board.squares.clear();
        (table.near, table.far) = (None, None);

        let mut choice = |id, look| {
            let art = board_art(BoardSize::Mini, look);
            ui.control(id, art, id, Action::Choose(look))
        };
        table.controls = match is_won {
            true => vec![
                choice("prize-wooden", None),
                choice("prize-use", Some(land)).suggested(),
            ],
            false => vec![(ui.control("next", "map", "stop-onward", Action::Leave)).suggested()],
        };
        let chapter = match (land.next(), ui.cx.profile().learning.next()) {
            (None, None) => Chapter::Finale,
            _ if is_won => Chapter::End(land),
            _ if land == Land::Meadow => Chapter::Opening,
            _ => Chapter::Beginning(land),
        };
        let story = (!self.is_just_won)
            .then(|| ui.link("story", "story-crown", "story", Route::Story(chapter)));
        Layout::table("prize", land_name(land), table).with_tools(story)
    }

    fn enter(&mut self, cx: &mut Context) {
        self.table.celebrate(self.is_just_won.then(present), cx);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if let Action::Choose(look) = action {
            cx.profile_mut().settings.board = look;
        }
        cx.navigator.close();
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        self.table.hear(&signal, cx);
    }
}
