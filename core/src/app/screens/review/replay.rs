//! Stepping through a whole game, a move at a time, or watching it.

use super::analysis::Analysis;
use super::overview::Overview;
use super::sides::Sides;
use crate::app::kit::widgets::numbers_switch;
use crate::app::kit::{
    Context, Controller, Finding, FinishedGame, Layout, Message, PlayOn, Route, Seating, Signal,
    Task, Ticket, Ui, Voice,
};
use crate::app::table::{Mark, Playback, Scene, explain_to, stuck_marks};
use crate::coach::{Mistake, Survey};
use crate::rules::{Game, Side};
use crate::text::phrase;
use crate::view::Control;

pub struct ReplayScreen {
    playback: Playback,
    /// It plays itself through, until the first tap.
    is_rolling: bool,
    /// From a file: the names of the players of the first side and of the second.
    names: [String; 2],
    analysis: Option<Analysis>,
    survey: Option<Survey>,
    /// The search for the survey, which goes on while the board is stepped through.
    surveying: Option<Ticket>,
    /// The list of moves is showing, in place of the board.
    is_listing: bool,
    /// The last tap asked to play on from where the game is over.
    is_refusing: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Go(Step),
    Analyse,
    List(bool),
    SwitchNumbers,
    PlayOn,
}

#[derive(Clone, Copy)]
pub enum Step {
    ToStart,
    Previous,
    Next,
    ToEnd,
    /// To where so many turns have been played.
    To(usize),
}

impl ReplayScreen {
    pub fn new(finished: FinishedGame) -> Self {
        Self {
            playback: Playback::new(finished, 0),
            is_rolling: false,
            names: Default::default(),
            analysis: None,
            survey: None,
            surveying: None,
            is_listing: false,
            is_refusing: false,
        }
    }

    pub fn rolling(self) -> Self {
        let is_rolling = true;
        Self { is_rolling, ..self }
    }

    pub fn between(self, names: [String; 2]) -> Self {
        Self { names, ..self }
    }

    /// How many turns the count stands at. It includes a move that is on its way.
    fn turn(&self) -> usize {
        self.playback.turns() + usize::from(self.playback.is_moving())
    }

    /// The mistake that comes next, once the board has stopped. The analysis has its own arrow.
    fn mistake(&self) -> Option<&Mistake> {
        let is_shown = !self.is_rolling && !self.playback.is_moving() && self.analysis.is_none();
        self.survey
            .as_ref()?
            .mistake_at(self.turn())
            .filter(|_| is_shown)
    }

    fn scene(&self) -> Scene<'_> {
        let (turns, mut scene) = (self.playback.turns(), self.playback.scene());
        scene.marks = stuck_marks(self.playback.game().position_at(turns));
        let analysis = self
            .analysis
            .as_ref()
            .filter(|_| !self.playback.is_moving());
        (scene.marks).extend(analysis.and_then(|it| it.choice(turns)).map(Mark::Path));
        if let Some(Mistake { played, better, .. }) = self.mistake() {
            (scene.marks).extend([Mark::Path(played.line[0]), Mark::Asked(better.line[0])]);
        }
        let bottom = self.playback.finished.seating.bottom;
        for (side, name) in [Side::First, Side::Second].into_iter().zip(&self.names) {
            let player = match side == bottom {
                true => &mut scene.near,
                false => &mut scene.far,
            };
            if !name.is_empty() {
                player.name = phrase!("verbatim", text = name.clone());
            }
        }
        scene
    }

    fn prompt(&self, sides: &Sides) -> Message {
        let (game, seating) = (self.playback.game(), self.playback.finished.seating);
        let (turn, total) = (self.turn(), game.moves().len());
        let outcome = game.outcome().filter(|_| self.playback.turns() == total);
        let count = phrase!("replay-count", turn = turn, total = total);
        match (self.is_refusing, outcome, &self.analysis) {
            (true, ..) => Message::new("play-on", "play-on-over"),
            (_, Some(outcome), _) => {
                let sitters = self.playback.finished.sitters;
                Message::new("whole-game", explain_to(sitters, outcome, seating))
            }
            (.., Some(analysis)) if !self.playback.is_moving() => {
                let message = analysis.message(turn, sides);
                if total == 0 {
                    message
                } else {
                    message.after(count)
                }
            }
            _ if self.mistake().is_some() => {
                Message::new("mistake", count.then("study-mistake-next")).silent()
            }
            _ if total == 0 => Message::new("play-on", "replay-position"),
            _ if turn == 0 => Message::new("whole-game", "replay-start").voiced(Voice::Routine),
            _ => Message::new(seating.emblem(game.position_at(turn - 1).turn()), count).silent(),
        }
    }

    fn steps(&self, ui: &mut Ui<Action>) -> Vec<Control> {
        let mut control = |name: &'static str, step, is_idle| {
            let control = ui.repeatable(name, name, format!("replay-{name}"), Action::Go(step));
            control.faded_if(is_idle)
        };
        let total = self.playback.game().moves().len();
        let (at_start, at_end) = (self.turn() == 0, self.turn() == total);
        let next = control("next", Step::Next, at_end).pointed_if(at_start);
        vec![
            control("to-start", Step::ToStart, at_start).pointed_if(at_end),
            control("previous", Step::Previous, at_start),
            if at_end { next } else { next.primary() },
            control("to-end", Step::ToEnd, at_end),
        ]
    }

    fn stop_rolling(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_rolling) {
            cx.effects.cancel_all_but(self.surveying);
            self.playback.land_on(self.turn());
        }
    }

    /// Counts from the move on its way, so that quick taps are never lost.
    fn go(&mut self, step: Step, cx: &mut Context) {
        let (turn, total) = (self.turn(), self.playback.game().moves().len());
        let wanted = match step {
            Step::ToStart => 0,
            Step::Previous => turn.saturating_sub(1),
            Step::Next => total.min(turn + 1),
            Step::ToEnd => total,
            Step::To(wanted) => wanted,
        };
        if wanted == turn && !matches!(step, Step::To(_)) {
            return cx.nudge();
        }
        cx.effects.cancel_all_but(self.surveying);
        match step {
            Step::Next => {
                self.playback.jump_to(turn);
                self.playback.play(wanted, cx);
            }
            _ => self.playback.land_on(wanted),
        }
    }

    /// A child goes on with their own side. If they had none, they take the side to move.
    fn play_on(&mut self, cx: &mut Context) {
        let finished = &self.playback.finished;
        let position = finished.game.position_at(self.turn());
        let own = finished.side_of(cx.profile().animal);
        if Game::without_draws(position).outcome().is_some() {
            self.is_refusing = true;
            return cx.nudge();
        }
        let (bottom, blue) = (own.unwrap_or(position.turn()), finished.seating.blue);
        cx.navigator.open(Route::PlayOn(PlayOn {
            position,
            seating: Seating { bottom, blue },
            is_own_side: own.is_some(),
        }));
    }

    fn weigh(&mut self, cx: &mut Context) {
        let (turns, is_still) = (self.playback.turns(), !self.playback.is_moving());
        // The last move goes unmarked, so that the only arrows are the engine's.
        if is_still && (self.analysis.is_some() || self.mistake().is_some()) {
            self.playback.jump_to(turns);
        }
        if let Some(analysis) = self.analysis.as_mut().filter(|_| is_still) {
            analysis.ask(self.playback.game(), turns, cx);
        }
    }

    /// The engine knows only the real rules.
    fn can_be_weighed(&self) -> bool {
        self.playback.game().jumping().is_compulsory()
    }

    fn turn_page(&mut self, is_listing: bool, cx: &mut Context) {
        if std::mem::replace(&mut self.is_listing, is_listing) != is_listing {
            cx.double_tap.note_screen_change();
        }
    }
}

impl Controller for ReplayScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let (finished, scene) = (&self.playback.finished, self.scene());
        let sides = Sides::of(&scene, finished.seating);
        let overview = Overview {
            finished,
            survey: self.survey.as_ref(),
            now: self.turn(),
            go_to: |turn| Action::Go(Step::To(turn)),
        };
        if self.is_listing {
            ui.on_back(Action::List(false));
            let numbers = numbers_switch(ui, Action::SwitchNumbers);
            return Layout::page("moves", "study-moves", overview.page(ui, &sides))
                .with_tools([numbers]);
        }

        let mut table = scene.draw(ui, self.prompt(&sides));
        let mut tools = Vec::from_iter(self.can_be_weighed().then(|| {
            let analyse = ui.control("analysis", "scales", "analysis", Action::Analyse);
            analyse.chosen_if(self.analysis.is_some())
        }));
        let play_on = ui.control("play-on", "play-on", "play-on", Action::PlayOn);
        if finished.game.moves().is_empty() {
            table.controls = vec![play_on.suggested()];
            tools.push(numbers_switch(ui, Action::SwitchNumbers));
        } else {
            table.controls = self.steps(ui);
            table.chart = self.can_be_weighed().then(|| overview.chart(ui));
            let list = ui.control("moves", "move-list", "study-moves", Action::List(true));
            tools.extend([list, play_on]);
        }
        Layout::table("whole-game", "whole-game", table).with_tools(tools)
    }

    fn enter(&mut self, cx: &mut Context) {
        self.playback.land_on(self.turn());
        let game = self.playback.game();
        if self.survey.is_none() && self.can_be_weighed() && !game.moves().is_empty() {
            let task = Task::Survey(game.clone(), self.playback.players().people());
            self.surveying = Some(cx.effects.start_job(task));
        }
        if self.is_rolling {
            self.playback.play(usize::MAX, cx);
        }
        self.weigh(cx);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.is_refusing = false;
        self.stop_rolling(cx);
        match action {
            Action::Go(step) => {
                self.turn_page(false, cx);
                self.go(step, cx);
            }
            Action::List(is_listing) => self.turn_page(is_listing, cx),
            Action::SwitchNumbers => cx.profile_mut().settings.numbers ^= true,
            Action::Analyse => self.analysis = self.analysis.is_none().then(Analysis::default),
            Action::PlayOn => return self.play_on(cx),
        }
        self.weigh(cx);
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        if let (Signal::Answer(ticket, Finding::Assessment(Some(best))), Some(analysis)) =
            (&signal, &mut self.analysis)
        {
            return analysis.hear(*ticket, *best);
        }
        if let Signal::Answer(_, Finding::Survey(survey)) = &signal {
            self.survey.clone_from(survey);
        }
        if signal.is_reach_for_the_board() {
            self.stop_rolling(cx);
        }
        self.playback.hear(&signal, cx);
        self.weigh(cx);
    }
}
