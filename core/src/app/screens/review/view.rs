//! What the review shows and says of each moment.

use super::{Action, ReviewScreen, turning_point};
use crate::app::kit::{Layout, Message, Route, Ui};
use crate::app::table::{COACH, Mark, goal_art, illustrate, steps, tell};
use crate::coach::{Moment, Remark, threatened};
use crate::description::Tabletop;
use crate::progress::Rival;
use crate::puzzles::Goal;
use crate::text::{Phrase, phrase};
use crate::view::Control;

impl ReviewScreen {
    pub(super) fn layout(&self, ui: &mut Ui<Action>) -> Layout {
        let mut table = match (&self.attempt, self.moment()) {
            (Some(attempt), _) => {
                let mut table = attempt.draw(ui, Action::Attempt);
                table.controls.push(self.onward(ui, attempt.is_over()));
                table
            }
            (None, Some(moment)) => self.moment_table(ui, moment),
            (None, None) => {
                let prompt = Message::new(COACH, "review-looking").silent();
                self.playback.scene().draw(ui, prompt)
            }
        };
        table.steps = steps(ui, "moment-step", self.moments.len(), self.index, false);
        Layout::table("review", "review", table)
    }

    fn moment_table(&self, ui: &mut Ui<Action>, moment: Moment) -> Tabletop {
        let mut scene = self.playback.scene();
        scene.marks = self.marks(moment);
        let mut table = scene.draw(ui, self.message(moment));
        let whole = ui.control("whole-game", "whole-game", "whole-game", Action::WholeGame);
        let is_watched = !matches!(moment.remark, Remark::Missed(_));
        let has_been_seen = is_watched && !ui.cx.effects.is_busy();
        // A tap on the board shows a move again too.
        let own = match moment.remark.puzzle() {
            None => ui.control("watch", "restart", "review-watch", Action::Watch),
            Some(_) if is_watched && !has_been_seen => {
                ui.control("try", "play", "review-try", Action::Try)
            }
            Some(_) => (ui.control("try", "play", "review-try", Action::Try)).suggested(),
        };
        table.controls = vec![whole, own];
        if let Remark::Turned(point, _) = moment.remark
            && let Some(stop) = turning_point::lesson(point.allowed)
        {
            let learn = ui.link("learn", stop.art(), "review-learn", Route::Stop(stop));
            table.controls.push(learn);
        }
        let is_done = has_been_seen && moment.remark.puzzle().is_none();
        table.controls.push(self.onward(ui, is_done));
        table
    }

    fn message(&self, moment: Moment) -> Message {
        match moment.remark {
            Remark::Good(reason) => {
                let lead = match (self.index, self.playback.finished.rival) {
                    (0, Some(Rival::Friend)) => "moment-best-of-game",
                    (0, _) => "moment-best",
                    _ => "moment-good",
                };
                match reason.map(tell) {
                    Some(why) => why.after(lead),
                    None => Message::new("star", lead),
                }
            }
            Remark::Turned(point, _) if self.playback.turns() > moment.turn + point.turns => {
                turning_point::tell(point.allowed)
            }
            Remark::Turned(..) if self.playback.finished.rival == Some(Rival::Friend) => {
                Message::new("turning-point", "moment-turned").after(self.whose_way(moment))
            }
            Remark::Turned(..) => Message::new("turning-point", "moment-turned"),
            Remark::Missed(puzzle) => {
                let id = match puzzle.goal {
                    Goal::BiggestJump => "moment-bigger-jump",
                    Goal::WinAPiece => "moment-piece-to-win",
                    // The coach sets only one other goal.
                    _ => "moment-safer-move",
                };
                Message::new(goal_art(puzzle.goal), self.whose_way(moment).then(id))
            }
        }
    }

    /// Between friends, either may have made the move, so its player is named.
    fn whose_way(&self, moment: Moment) -> Phrase {
        let finished = &self.playback.finished;
        let mover = finished.game.position_at(moment.turn).turn();
        let who = finished.sitters.name(finished.seating.colour(mover));
        match finished.rival {
            Some(Rival::Friend) => phrase!("moment-their-way", who = who),
            _ => "moment-your-way".into(),
        }
    }

    /// The move that was made, and what it did, while the board still waits before it.
    fn marks(&self, moment: Moment) -> Vec<Mark> {
        let Moment { turn, remark } = moment;
        let (game, shown) = (self.playback.game(), self.playback.turns());
        if self.playback.is_moving() {
            return Vec::new();
        }
        if shown != turn {
            return match remark {
                Remark::Turned(..) => turning_point::marks(game, moment, shown),
                _ => Vec::new(),
            };
        }
        let (before, play) = (game.position_at(turn), game.moves()[turn]);
        let mut marks = vec![Mark::Path(play)];
        match remark {
            Remark::Good(reason) => {
                marks.push(Mark::Glow(play.from()));
                marks.extend(
                    reason
                        .into_iter()
                        .flat_map(|it| illustrate(it, before, play, moment.sequel(game))),
                );
            }
            Remark::Missed(puzzle) if puzzle.goal == Goal::StaySafe => {
                let exposed = threatened(before.after(play), before.turn());
                marks.extend(exposed.into_iter().map(Mark::Danger));
            }
            Remark::Missed(_) | Remark::Turned(..) => {}
        }
        marks
    }

    fn onward(&self, ui: &mut Ui<Action>, is_due: bool) -> Control {
        let control = match self.index + 1 < self.moments.len() {
            true => ui.control("next", "next", "review-next", Action::Next),
            false => ui.control("next", "tick", "review-done", Action::Next),
        };
        match is_due {
            true => control.suggested(),
            false => control,
        }
    }
}
