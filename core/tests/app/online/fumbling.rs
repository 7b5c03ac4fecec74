//! Two players by link who tap anything, at any moment, in any language.

use crownhop_core::shell::{Command, Input};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::post::{first_move_sent, read};
use crate::rig::Rig;
use crate::sight::Sight;

struct Player {
    rig: Rig,
    language: &'static str,
    has_passed_gate: bool,
    /// The most finished games that the history has had with nothing left to take back.
    finished: usize,
}

impl Player {
    fn speak(&mut self, tag: &str) {
        let tags = vec![tag.to_owned()];
        self.rig.send(Input::Languages { tags });
    }

    fn fumble(&mut self, links: &[String], chance: &mut Pcg32) {
        let rig = &mut self.rig;
        let screen = rig.screen().clone();
        let latest = links.last().unwrap();
        match (chance.random_range(0..20), screen.id.as_str()) {
            (0, _) => rig.send(Input::Back),
            (1, _) => [Input::Asleep, Input::Awake]
                .into_iter()
                .for_each(|it| rig.send(it)),
            (2, _) => {
                rig.restart();
                self.has_passed_gate = false;
                self.speak(self.language);
            }
            (3, _) => drop(rig.open(links.choose(chance).unwrap())),
            (4..=6, _) => drop(rig.open(latest)),
            (7..=9, _) => rig.settle(),
            (_, "gate") => {
                self.speak("en");
                self.rig.pass_gate();
                self.has_passed_gate = true;
                self.speak(self.language);
            }
            (10..=14, "online-game") => {
                let room = read(latest).room;
                let play = room.game().position().moves().choose(chance).copied();
                for square in play
                    .iter()
                    .map(ToString::to_string)
                    .collect::<String>()
                    .split(['-', 'x'])
                {
                    if let Ok(number) = square.parse() {
                        rig.send(Input::Square { number });
                    }
                }
            }
            (
                _,
                "online-game" | "kindness" | "versions" | "game-options" | "link-seat"
                | "link-welcome",
            ) => {
                let controls = screen.controls();
                let control = controls.choose(chance).unwrap();
                rig.commands.extend(control.command.clone());
                for _ in 0..chance.random_range(1..=2) {
                    rig.send(Input::Tap {
                        id: control.id.clone(),
                    });
                }
            }
            _ => drop(rig.open(latest)),
        }
    }
}

#[test]
fn no_fumbling_shares_without_the_gate_or_miscounts_a_game() {
    for (seed, language) in (0..9).zip(["en", "es", "fr"].into_iter().cycle()) {
        let mut chance = Pcg32::seed_from_u64(seed);
        let (child, grandma, first) = first_move_sent();
        let mut links = vec![first];
        let mut players = [(child, true), (grandma, false)].map(|(rig, has_passed_gate)| Player {
            rig,
            language,
            has_passed_gate,
            finished: 0,
        });
        players.iter_mut().for_each(|it| it.speak(language));
        for step in 0..2000 {
            let player = &mut players[step / 10 % 2];
            player.rig.commands.clear();
            player.fumble(&links, &mut chance);
            let is_sharing =
                |it: &Command| matches!(it, Command::Share { .. } | Command::Copy { .. });
            assert!(
                player.has_passed_gate || !player.rig.commands.iter().any(is_sharing),
                "seed {seed}"
            );
            links.extend(player.rig.shared());

            let save = player.rig.saved_json();
            let finished = save["games"]["finished"].as_array().unwrap().len();
            let rounds = links.iter().map(|it| read(it).room.round()).max().unwrap() as usize;
            assert!(
                (player.finished..=rounds + 2).contains(&finished),
                "seed {seed}, step {step}"
            );
            if save["profiles"][0]["online"][0]["outbox"] == serde_json::json!([]) {
                player.finished = finished;
            }
        }
    }
}
