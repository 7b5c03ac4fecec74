//! Lays out the game: board, seats and controls.

use super::{Action, Computer, GameScreen, Occasion, second_try};
use crate::app::kit::widgets::{Face, character_title, strength_name};
use crate::app::kit::{AfterSeats, Layout, Route, Ui};
use crate::app::table::{Pose, Scene, Sitter};
use crate::description::{Figure, Prompt};
use crate::progress::Rival;
use crate::view::Control;

impl GameScreen {
    pub(super) fn layout(&self, ui: &mut Ui<Action>) -> Layout {
        let mut scene = Scene::of_live_game(&self.table, self.players(), &self.saved.game, ui.cx)
            .with_sitters(self.sitters);
        if let Computer::Offering(jump) = self.computer {
            scene.marks = second_try::marks(jump);
        }
        scene.far.sitter = self.portrait().map_or(scene.far.sitter, Sitter::Picture);
        let figure = self.figure(ui);
        let mut table = scene.draw(ui, self.prompt(ui.cx));
        if let Some(far) = &mut table.far {
            far.figure = figure;
        }
        if self.saved.rival == Rival::Friend && ui.cx.settings().face_to_face {
            table.far_prompt = Some(Prompt {
                replay: None,
                ..table.prompt.clone()
            });
            table.far_controls = self.helps(ui, "far-");
        }
        table.controls = self.controls(ui);
        self.table.finish_controls(&mut table, ui);
        let mut tools = Vec::from_iter((!self.saved.game.jumping().is_compulsory()).then(|| {
            let action = Action::ExplainHouseRule;
            ui.control("house-rule", "jumps-optional", "house-rule", action)
        }));
        tools.push(ui.control("restart", "restart", "restart", Action::AskToRestart));
        if self.asking_to_restart {
            let answers = vec![
                ui.control("keep-playing", "play", "keep-playing", Action::KeepPlaying)
                    .primary(),
                ui.control("start-over", "restart", "restart", Action::Restart),
            ];
            ui.ask(
                "restart",
                "restart-title",
                "restart-text",
                answers,
                Action::KeepPlaying,
            );
        }
        let title = match self.saved.rival {
            Rival::Computer(it) if it.mood().is_some() => strength_name(it),
            Rival::Computer(it) => character_title(it.opponent()),
            Rival::Friend => "two-players".into(),
        };
        let id = match self.occasion {
            Occasion::TryOut => "try-out",
            Occasion::Ordinary | Occasion::Match => "game",
        };
        Layout::table(id, title, table).with_tools(tools)
    }

    /// After a second loss, the character holds out a picture of a gentler game.
    fn figure(&self, ui: &mut Ui<Action>) -> Option<Figure> {
        let puppet = &self.character.as_ref()?.puppet;
        let offer = self.outcome().and_then(|_| self.gentler_step(ui.cx));
        let pose = offer.map_or(self.usual_pose(), |_| Pose::Giving);
        Some(Figure {
            gift: offer
                .map(|it| Face::Waiting.of_strength(it))
                .unwrap_or_default(),
            ..puppet.figure(pose, &self.table, Action::Poke, ui)
        })
    }

    fn controls(&self, ui: &mut Ui<Action>) -> Vec<Control> {
        if let Computer::Offering(_) = self.computer {
            return second_try::controls(ui);
        }
        let mut controls = self.helps(ui, "");
        if self.outcome().is_some() {
            controls.extend(self.offers(ui));
        } else if !self.saved.is_begun() && self.occasion == Occasion::Ordinary {
            controls.extend(self.choices(ui));
        }
        controls
    }

    /// Undo and Hint, with a `prefix` to their ids. The coach knows only the real rules, so
    /// under the house rule Hint gives way to the control that stops a chain.
    fn helps(&self, ui: &mut Ui<Action>, prefix: &str) -> Vec<Control> {
        let id = |name| format!("{prefix}{name}");
        let undo = ui.repeatable(id("undo"), "undo", "undo", Action::Undo);
        let mut controls = vec![undo.faded_if(!self.saved.is_begun())];
        if self.table.board.may_stop_chain() {
            let stop = ui.control(id("stop"), "tick", "stop-chain", Action::StopChain);
            controls.push(stop);
        } else if self.outcome().is_none() && self.saved.game.jumping().is_compulsory() {
            // On the trail, the hand comes to a child who is stuck.
            let is_stuck =
                self.occasion == Occasion::Match && self.character.iter().any(|it| it.has_waited);
            let hint = ui.repeatable(id("hint"), "hint", "hint", Action::Hint);
            controls.push(hint.pointed_if(is_stuck));
        }
        controls
    }

    /// What can still be changed before the first move.
    fn choices(&self, ui: &mut Ui<Action>) -> Vec<Control> {
        match self.saved.rival {
            Rival::Computer(strength) => {
                let moods = Route::Moods(strength.opponent(), Some(self.saved.slot()));
                vec![ui.link("moods", "moods", "moods", moods)]
            }
            Rival::Friend if ui.cx.save().is_shared() => vec![
                ui.link(
                    "seats",
                    "friend",
                    "seats",
                    Route::BlueSeat(AfterSeats::Play),
                ),
                ui.control(
                    "head-start",
                    "head-start",
                    "head-start",
                    Action::SetHeadStart,
                ),
            ],
            Rival::Friend => Vec::new(),
        }
    }
}
