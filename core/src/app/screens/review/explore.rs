//! Trying ideas out from a position, by moving both sides while the engine shows its choice.

use super::analysis::Analysis;
use super::sides::Sides;
use crate::app::kit::widgets::numbers_switch;
use crate::app::kit::{Context, Controller, Finding, Layout, Message, PlayOn, Route};
use crate::app::kit::{Seating, Signal, Sitters, Ui};
use crate::app::table::{BoardEvent, Mark, Players, Prompter, Scene, Table};
use crate::app::table::{explain_to, stuck_marks};
use crate::progress::Rival;
use crate::rules::{Game, Position};

pub struct ExploreScreen {
    game: Game,
    table: Table,
    analysis: Analysis,
}

#[derive(Clone, Copy)]
pub enum Action {
    Undo,
    PlayChoice,
    PlayOn,
    SwitchNumbers,
}

impl ExploreScreen {
    pub fn new(position: Position, seating: Seating) -> Self {
        Self {
            game: Game::without_draws(position),
            table: Table::new(position, seating),
            analysis: Analysis::default(),
        }
    }

    fn seating(&self) -> Seating {
        self.table.board.seating()
    }

    fn scene(&self) -> Scene<'_> {
        let (board, rival) = (&self.table.board, Some(Rival::Friend));
        let seating = self.seating();
        // A move counts before it is shown.
        let shown = self.game.moves().len() - usize::from(board.is_moving());
        Scene::of_game(board, Players { seating, rival }, &self.game, shown)
    }

    fn show_position(&mut self, cx: &mut Context) {
        cx.effects.cancel_all();
        // The last move goes unmarked, so that the only arrow is the engine's.
        let now = Game::without_draws(self.game.position());
        self.table.set(&now, cx);
        if self.game.outcome().is_none() {
            self.table.board.open();
            self.analysis.ask(&self.game, self.game.moves().len(), cx);
        }
    }
}

impl Prompter for ExploreScreen {
    fn picture(&self) -> String {
        self.seating().emblem(self.table.board.position().turn())
    }

    fn while_closed(&self) -> Message {
        match self
            .game
            .outcome()
            .filter(|_| !self.table.board.is_moving())
        {
            Some(end) => Message::new(
                "explore",
                explain_to(Sitters::default(), end, self.seating()),
            ),
            None => Message::new("scales", "analysis-waiting").silent(),
        }
    }

    fn before_first_tap(&self, _guidance: Message) -> Message {
        let sides = Sides::of(&self.scene(), self.seating());
        let to_move = sides.about("study-to-move", self.game.position().turn());
        (self.analysis.message(self.game.moves().len(), &sides)).after(to_move)
    }
}

impl Controller for ExploreScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let (board, turns) = (&self.table.board, self.game.moves().len());
        let choice = self.analysis.choice(turns).filter(|_| board.is_open());
        let mut scene = self.scene();
        scene.marks = stuck_marks(board.position());
        scene.marks.extend(choice.map(Mark::Asked));
        let mut table = scene.draw(ui, self.table.prompt(self));
        table.controls = vec![
            (ui.repeatable("undo", "undo", "undo", Action::Undo)).faded_if(turns == 0),
            (ui.control("next", "arrow-gold", "explore-choice", Action::PlayChoice))
                .faded_if(choice.is_none()),
            (ui.control("play-on", "play-on", "play-on", Action::PlayOn))
                .faded_if(self.game.outcome().is_some()),
        ];
        let numbers = numbers_switch(ui, Action::SwitchNumbers);
        Layout::table("explore", "explore", table).with_tools([numbers])
    }

    fn enter(&mut self, cx: &mut Context) {
        self.show_position(cx);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let choice = self.analysis.choice(self.game.moves().len());
        match action {
            Action::Undo if self.game.undo().is_some() => {
                self.analysis.forget_after(self.game.moves().len());
                self.show_position(cx);
            }
            Action::PlayChoice if choice.is_some() && self.table.board.is_open() => {
                self.show_position(cx);
                if let Some(play) = choice.filter(|&play| self.game.play(play).is_ok()) {
                    self.table.board.show(play, cx);
                }
            }
            Action::PlayOn if self.game.outcome().is_none() => {
                let from = PlayOn::for_mover(self.game.position(), self.seating().blue);
                cx.navigator.open(Route::PlayOn(from));
            }
            Action::PlayOn => self.table.decline("play-on-over", cx),
            Action::Undo | Action::PlayChoice => cx.nudge(),
            Action::SwitchNumbers => cx.profile_mut().settings.numbers ^= true,
        }
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        if let Signal::Answer(ticket, Finding::Assessment(Some(found))) = signal {
            return self.analysis.hear(ticket, found);
        }
        match self.table.hear(&signal, cx) {
            Some(BoardEvent::Entered(play)) => _ = self.game.play(play),
            Some(BoardEvent::Landed(_)) => self.show_position(cx),
            None => {}
        }
    }
}
