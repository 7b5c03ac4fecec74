//! Journey steps, as in `docs/contributing/testing.md`. Each is written down, and leaves the screen
//! settled.

use crownhop_core::rules::Move;
use crownhop_core::shell::{Input, TouchPhase};
use crownhop_core::text::PseudoLocale;

use super::Rig;
use crate::sight::Sight;

impl Rig {
    /// Plays steps, one a line or separated by ` | `.
    #[track_caller]
    pub fn run(&mut self, script: &str) -> &mut Self {
        for step in script.lines().flat_map(|line| line.split(" | ")) {
            let step = step.trim();
            if !step.is_empty() && !step.starts_with('#') {
                self.settle();
                self.perform(step);
                self.settle();
                self.steps.push(step.into());
            }
        }
        self
    }

    /// The answer to the sum at the grown-ups' gate.
    pub fn gate_product(&self) -> usize {
        const WORDS: &str = "five 5 six 6 seven 7 eight 8 nine 9 fifteen 15 sixteen 16 \
            seventeen 17 eighteen 18 nineteen 19 twenty 20 thirty 30 forty 40 fifty 50";
        let value = |word| WORDS.split(' ').skip_while(|&it| it != word).nth(1);
        let number = |words| {
            let values = str::split(words, [' ', '-']).filter_map(value);
            values.map(|it| it.parse::<usize>().unwrap()).sum::<usize>()
        };
        let (sum, _) = self.screen().announcement.split_once('?').unwrap();
        sum.split(" times ").map(number).product()
    }

    /// The steps that type that answer.
    pub fn gate_answer(&self) -> String {
        let product = self.gate_product().to_string();
        let taps = product.chars().map(|digit| format!("tap key-{digit}"));
        taps.collect::<Vec<_>>().join(" | ")
    }

    /// Answers one sum, or two after a wrong answer.
    pub fn pass_gate(&mut self) -> &mut Self {
        self.run(&self.gate_answer());
        if self.screen().id == "gate" {
            self.run(&self.gate_answer());
        }
        self
    }

    /// Taps out a move.
    #[track_caller]
    pub fn play(&mut self, play: Move) -> &mut Self {
        let squares = play.to_string().replace(['-', 'x'], " ");
        self.run(&format!("square {squares}"))
    }

    #[track_caller]
    fn perform(&mut self, step: &str) {
        let (verb, rest) = step.split_once(' ').unwrap_or((step, ""));
        let numbers = || rest.split(' ').map(|it| it.parse::<u32>().unwrap());
        let screen = self.screen();
        let readable = self.launch.pseudo_locale == PseudoLocale::Off && self.languages.is_none();
        match verb {
            "tap" => {
                assert!(
                    screen.control(rest).is_some(),
                    "`{step}`: {}",
                    screen.summary()
                );
                self.send(Input::Tap { id: rest.into() });
            }
            "square" => numbers().for_each(|number| {
                self.touch_square(number);
                self.settle();
            }),
            "drag" => {
                let points: Vec<_> = numbers().map(|it| screen.centre(it)).collect();
                self.touch(0, TouchPhase::Press, points[0]);
                self.touch(0, TouchPhase::Drag, points[1]);
                self.touch(0, TouchPhase::Release, points[1]);
            }
            "back" => self.send(Input::Back),
            "restart" => self.restart(),
            "at" => assert_eq!(screen.id, rest, "{}", screen.summary()),
            "see" if readable => assert!(screen.shows(rest), "`{step}`: {}", screen.summary()),
            "miss" if readable => assert!(!screen.shows(rest), "`{step}`: {}", screen.summary()),
            "see" | "miss" | "picture" => {}
            _ => panic!("`{step}` is not a step"),
        }
    }
}
