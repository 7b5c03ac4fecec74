//! Lays out a stop: its seats, steps and controls.

use super::{Action, Origin, StopScreen};
use crate::app::kit::widgets::play_with;
use crate::app::kit::{Layout, Ui};
use crate::app::table::{Players, steps};
use crate::course::{Land, Stop};
use crate::opponents::Opponent;
use crate::progress::{Rival, StopResult};
use crate::view::Control;

impl StopScreen {
    pub(super) fn layout(&self, ui: &mut Ui<Action>) -> Layout {
        let seating = self.tries.table.board.seating();
        let rival = Some(Rival::Computer(self.host.strength));
        let mut scene = self.tries.scene(Players { seating, rival });
        scene.marks = self.marks();
        let mut table = scene.draw(ui, self.tries.prompt(self));
        if let Some(far) = &mut table.far {
            let pose = self.usual_pose();
            far.figure = Some((self.host).figure(pose, &self.tries.table, Action::Poke, ui));
        }
        let (boards, is_done) = (self.stop.exercises().len(), self.tries.is_done());
        table.goal = Some(self.goal_card().draw(ui));
        table.steps = steps(ui, "lesson-board", boards, self.board.index, is_done);
        table.controls = self.controls(ui);
        self.tries.table.finish_controls(&mut table, ui);
        Layout::table(self.stop.name(), self.stop.name(), table)
    }

    fn controls(&self, ui: &mut Ui<Action>) -> Vec<Control> {
        let again = ui.control("again", "restart", "lesson-again", Action::Again);
        if !self.tries.is_done() {
            let hint = ui.repeatable("hint", "hint", "hint", Action::Hint);
            return vec![again, hint.pointed_if(self.offers_hint())];
        }
        let next_check = self.stop.land().next().and_then(Land::check);
        let (art, label, action) = match next_check {
            _ if !self.is_on_last_board() => ("next", "lesson-next", Action::NextBoard),
            Some(check) if self.is_check() && self.result == StopResult::FirstTry => {
                (check.art(), "check-further", Action::Open(check))
            }
            _ if self.origin == Origin::ReadingPage => ("reading", "stop-read-on", Action::Leave),
            _ => ("map", "stop-onward", Action::Leave),
        };
        let mut controls = vec![again];
        if self.is_on_last_board() && self.leads_to_a_game() {
            controls.push(play_with(ui, "robo", Opponent::Robo, Action::PlayRobo));
        }
        // The hand points only at what won't happen by itself.
        let is_waiting = self.is_on_last_board();
        controls.push(
            ui.control("next", art, label, action)
                .primary()
                .pointed_if(is_waiting),
        );
        controls
    }

    /// After the last of the rules, and after each of the first tips, a game is a good next step.
    fn leads_to_a_game(&self) -> bool {
        let last_rule = Stop::basics().filter(|it| it.land() == Land::Meadow).last();
        Stop::basics().any(|it| it == self.stop) && Some(self.stop) >= last_rule
    }
}
