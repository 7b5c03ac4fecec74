//! A whole game at a glance: the strip, the worst mistakes and the list of moves.

use super::sides::Sides;
use crate::app::kit::{FinishedGame, Ui};
use crate::app::table::{Board, Mark};
use crate::coach::{Mistake, Prospect, Survey};
use crate::description::{Captioned, ChartSide, LeadChart, PageBlock};
use crate::rules::{Move, Position, Side};
use crate::text::{Phrase, phrase};
use crate::view::Control;

/// More than the widest strip has room for.
const MOST_JUMPS: usize = 48;

pub struct Overview<'a, A> {
    pub finished: &'a FinishedGame,
    /// `None` until the engine has been through the game.
    pub survey: Option<&'a Survey>,
    /// How many turns the board shows.
    pub now: usize,
    /// The action that goes to where so many turns have been played.
    pub go_to: fn(usize) -> A,
}

impl<A> Overview<'_, A> {
    pub fn chart(&self, ui: &mut Ui<A>) -> LeadChart {
        let (seating, total) = (self.finished.seating, self.finished.game.moves().len());
        let marked = Vec::from_iter(self.mistakes().iter().map(|mistake| mistake.turn));
        let spacing = (total + 1).div_ceil(MOST_JUMPS);
        let places = (0..=total).filter(|turn| turn % spacing == 0 || marked.contains(turn));
        let jumps = places.map(|turn| {
            let label = match marked.contains(&turn) {
                true => phrase!("study-go-mistake", number = turn + 1),
                false => phrase!("study-go", number = turn),
            };
            (turn, self.go(ui, format!("turn-{turn}"), "", label, turn))
        });
        let side = |side| ChartSide {
            emblem: seating.emblem(side),
            block: format!("lead-{}", seating.colour(side).name()),
        };
        LeadChart {
            standings: match self.survey {
                Some(survey) => survey.standings(seating.bottom).collect(),
                None => vec![0; total + 1],
            },
            near: side(seating.bottom),
            far: side(seating.bottom.other()),
            now: self.now,
            jumps: jumps.collect(),
            marked,
        }
    }

    pub fn page(&self, ui: &mut Ui<A>, sides: &Sides) -> Vec<PageBlock> {
        let mut blocks = Vec::new();
        // The engine knows only the real rules.
        if self.finished.game.jumping().is_compulsory() {
            let lead = match (self.survey, self.mistakes()) {
                (None, _) => "analysis-waiting",
                (_, []) => "study-no-mistakes",
                _ => "study-mistakes-help",
            };
            blocks.extend([ui.heading("study-mistakes"), ui.paragraph(lead)]);
        }
        for mistake in self.mistakes() {
            blocks.extend(self.comparison(ui, mistake, sides));
        }
        blocks.extend([ui.heading("study-every-move"), self.moves(ui)]);
        blocks
    }

    fn go(&self, ui: &mut Ui<A>, id: String, art: &str, label: Phrase, turn: usize) -> Control {
        ui.control(id, art, label, (self.go_to)(turn))
    }

    fn mistakes(&self) -> &[Mistake] {
        self.survey.map_or(&[], |survey| &survey.mistakes)
    }

    fn moves(&self, ui: &mut Ui<A>) -> PageBlock {
        let game = &self.finished.game;
        let movers = [game.start().turn(), game.start().turn().other()].into_iter();
        let moves = game.moves().iter().zip(movers.cycle()).enumerate();
        let controls = moves.map(|(turn, (play, mover))| {
            let is_mistake = self.mistakes().iter().any(|it| it.turn == turn);
            let art = match is_mistake {
                true => "mistake".into(),
                false => self.finished.seating.emblem(mover),
            };
            let number = turn + 1;
            let label = phrase!("study-move", number = number, play = play.to_string());
            let mut control = self.go(ui, format!("move-{number}"), &art, label, number);
            if is_mistake {
                control.spoken += &format!(", {}", ui.words("study-a-mistake"));
            }
            control.chosen_if(number == self.now)
        });
        let controls = controls.collect();
        PageBlock::Controls { controls }
    }

    /// The two moves side by side, and under each the board that it leads to.
    fn comparison(&self, ui: &mut Ui<A>, mistake: &Mistake, sides: &Sides) -> [PageBlock; 4] {
        let (turn, seating) = (mistake.turn, self.finished.seating);
        let before = self.finished.game.position_at(turn);
        let (played, better) = (mistake.played.line[0], mistake.better.line[0]);
        let diagram = |position, marks: &[Mark], caption: Phrase| Captioned {
            board: Board::diagram(position, seating, marks, "figure".into(), ui.cx),
            caption: ui.words(caption),
        };
        let naming = |id, play: Move| phrase!(id, play = play.to_string());
        let moves = [
            diagram(
                before,
                &[Mark::Path(played)],
                naming("study-played", played),
            ),
            diagram(
                before,
                &[Mark::Asked(better)],
                naming("study-better", better),
            ),
        ];
        let ends = [&mistake.played, &mistake.better].map(|prospect| {
            let end = (prospect.line.iter()).fold(before, |now, &play| now.after(play));
            diagram(end, &[], upshot(prospect, before, end, sides))
        });
        let title = sides.about("study-mistake", before.turn());
        let label = "study-show".into();
        let show = self.go(
            ui,
            format!("mistake-{}", turn + 1),
            "whole-game",
            label,
            turn,
        );
        [
            ui.heading(title.with("number", turn + 1)),
            PageBlock::Pair { pair: moves },
            PageBlock::Pair { pair: ends },
            PageBlock::Controls {
                controls: vec![show],
            },
        ]
    }
}

/// The moves that follow, the pieces that the mover loses and takes by them, and who is then ahead.
fn upshot(prospect: &Prospect, before: Position, end: Position, sides: &Sides) -> Phrase {
    let gone = |side: Side| before.count(side) - end.count(side);
    let (lost, taken) = (gone(before.turn()), gone(before.turn().other()));
    let sequel = Vec::from_iter(prospect.line[1..].iter().map(Move::to_string)).join(", ");
    let then = (!sequel.is_empty()).then(|| phrase!("study-then", moves = sequel));
    let count = (lost + taken > 0).then(|| phrase!("study-count", lost = lost, taken = taken));
    let earlier = then.into_iter().chain(count).rev();
    earlier.fold(sides.standing(prospect.lead).text, |rest, first| {
        first.then(rest)
    })
}
