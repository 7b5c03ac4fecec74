//! What a monkey, its device and its network may do next.

use std::cell::Cell;

use crownhop_core::app::{Event, Launch};
use crownhop_core::description::ScreenBody;
use crownhop_core::progress::Save;
use crownhop_core::shell::{Command, FileOutcome, Input, TouchPhase};
use jiff::Span;
use jiff::civil::Date;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::checks::{check_hint, check_marks};
use crate::online::network::{GUEST, HOST, Network, launch};
use crate::rig::{Rig, rehearsal};
use crate::saves::VERSION_1;
use crate::sight::Sight;

pub struct Monkey {
    pub network: Network,
    chance: Pcg32,
    /// It mostly stays at a board for as long as there is a move to make.
    is_patient: bool,
    player: usize,
    /// Timers and answers that have been delivered once, and may come again.
    echoes: [Vec<Event>; 2],
    link: String,
    file: Vec<u8>,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        let (mut network, mut link) = match seed % 4 {
            0 => (Network::seated(), String::new()),
            1 => Network::invited(),
            _ => (Network::new(), String::new()),
        };
        if seed % 8 == 3 {
            let host = network.rigs[HOST].begin_by_link("mini");
            link = host.run("square 4 7").send_link();
            network.open(GUEST, &link);
        }
        if seed % 4 == 2 {
            let save = Save::from_json(VERSION_1.as_bytes()).unwrap();
            network.rigs[HOST] = Rig::start(Launch {
                save,
                // The sample's tokens came from the host's usual secret, which would make them again.
                secret: [7; 32],
                ..launch(HOST, false)
            });
        }
        Self {
            network,
            is_patient: seed % 3 != 1,
            chance: Pcg32::seed_from_u64(seed),
            player: HOST,
            echoes: Default::default(),
            link,
            file: Vec::new(),
        }
    }

    /// Does one thing, and returns whose device it happened on.
    pub fn act(&mut self) -> usize {
        let is_online = self.network.screen(HOST).id == "online-game";
        self.player = if self.chance.random_ratio(1, if is_online { 2 } else { 6 }) {
            GUEST
        } else {
            HOST
        };
        let at_board = matches!(self.rig().screen().body, ScreenBody::Table { .. });
        let at_board = at_board && self.rig().screen().question.is_none();
        let stays = at_board && self.is_patient && self.chance.random_ratio(3, 4);
        match self.chance.random_range(0..if stays { 120 } else { 200 }) {
            0..70 if !self.rig().timers.is_empty() || !self.rig().jobs.is_empty() => self.wait(),
            0..40 if is_online => self.carry_a_request(),
            116..118 if at_board => {
                check_hint(&mut self.network.rigs[self.player], &mut self.chance)
            }
            118..120 | 156..162 => {
                check_marks(&mut self.network.rigs[self.player], &mut self.chance)
            }
            0..120 if at_board => self.follow_the_board(),
            120..155 if at_board => self.smear(),
            0..162 => self.tap(),
            162..192 => self.carry_a_request(),
            192..194 => self.rig().send(Input::Back),
            _ => self.upset(),
        }
        self.tidy();
        self.player
    }

    fn rig(&mut self) -> &mut Rig {
        &mut self.network.rigs[self.player]
    }

    fn tap(&mut self) {
        let screen = self.network.screen(self.player);
        if screen.id == "gate" && screen.shows("_\u{a0}_\u{a0}_") && self.chance.random_ratio(2, 3)
        {
            self.network.pass_gate(self.player);
            return;
        }
        let control = *screen.controls().choose(&mut self.chance).unwrap();
        let id = control.id.clone();
        match self.chance.random_ratio(1, 3) {
            true => self.double_tap(&id),
            false => self.rig().send(Input::Tap { id }),
        }
    }

    /// The second tap lands on any control at all, and must do nothing unless it is the same one.
    fn double_tap(&mut self, id: &str) {
        let (place, at_ms) = (self.chance.random(), self.chance.random::<u32>());
        // No control has this id, so it only ends any double tap that is under way.
        self.rig().send(Input::Tap { id: String::new() });
        self.rig().tap_at(id, place, at_ms);
        let before = self.rig().screen().clone();
        let second = &before
            .controls()
            .choose(&mut self.chance)
            .unwrap()
            .id
            .clone();
        self.rig().tap_at(second, place, at_ms.wrapping_add(300));
        let is_unmoved = second == id || *self.rig().screen() == before;
        assert!(is_unmoved, "`{id}` led on to `{second}`");
    }

    /// Taps a square that does something, so that games get to their ends.
    fn follow_the_board(&mut self) {
        let squares = &self.network.screen(self.player).board().squares;
        let saying = |words| squares.iter().filter(move |it| it.spoken.contains(words));
        let chance = &mut self.chance;
        let square = (saying("tap here")
            .choose(chance)
            .filter(|_| chance.random()))
        .or_else(|| saying("can land").choose(chance))
        .or_else(|| saying("can move").chain(saying("can jump")).choose(chance));
        let square = square.map(|it| it.number);
        let screen = self.rig().screen();
        let awaits_friend = screen.id == "online-game" && screen.control("rematch").is_none();
        match square {
            Some(number) if self.chance.random() => {
                for _ in 0..self.chance.random_range(1..=2) {
                    self.rig().touch_square(number);
                }
            }
            Some(number) => self.rig().send(Input::Square { number }),
            None if awaits_friend => self.carry_a_request(),
            None if !self.rig().screen().busy && self.chance.random() => self.tap(),
            None => self.smear(),
        }
    }

    /// Any finger, in any phase, anywhere.
    fn smear(&mut self) {
        use TouchPhase::*;
        let chance = &mut self.chance;
        let phase = *[Press, Press, Drag, Release, Release, Cancel]
            .choose(chance)
            .unwrap();
        let point = [(); 2].map(|()| match chance.random_range(0..100) {
            0 => *[f32::NAN, f32::INFINITY, -1e30].choose(chance).unwrap(),
            _ => chance.random_range(-0.1..1.1),
        });
        let finger = chance.random_range(0..3);
        self.rig().touch(finger, phase, point.into());
    }

    /// Fires any timer, due or not, or cuts a search short.
    fn wait(&mut self) {
        let rig = &mut self.network.rigs[self.player];
        let event = match rig.jobs.pop() {
            Some((ticket, job)) => {
                let polls = Cell::new(self.chance.random_range(0..3));
                let stop = || polls.replace(polls.get() - 1) <= 0;
                Event::Answer(ticket, job.run(&stop))
            }
            None => {
                let index = self.chance.random_range(0..rig.timers.len());
                Event::Timer(rig.timers.remove(index).0)
            }
        };
        rig.event(event.clone());
        self.echoes[self.player].push(event);
    }

    fn carry_a_request(&mut self) {
        let network = &mut self.network;
        let Some((id, request)) = network
            .in_flight(self.player)
            .into_iter()
            .choose(&mut self.chance)
        else {
            return;
        };
        let answer = match self.chance.random_range(0..24) {
            0 => None,
            1 => network.relay.answer(&request).and(None),
            2 => Some((200, "<html>Sign in to this Wi-Fi</html>".into())),
            3 => Some((502, String::new())),
            _ => network
                .relay
                .answer(&request)
                .or(Some((204, String::new()))),
        };
        network.reply(self.player, id, answer);
    }

    /// The things that happen to a device in a household.
    fn upset(&mut self) {
        let chance = &mut self.chance;
        let event = match chance.random_range(0..12) {
            0 => {
                self.rig().send(Input::Asleep);
                Event::Input(Input::Awake)
            }
            1 => Event::Input(Input::Access {
                reduce_motion: chance.random(),
                screen_reader: chance.random(),
            }),
            2 => {
                let near = rehearsal().today + Span::new().days(chance.random_range(-800..800));
                Event::Today(
                    *[near, near, near, Date::MIN, Date::MAX]
                        .choose(chance)
                        .unwrap(),
                )
            }
            3 => Event::Saved {
                ok: chance.random(),
            },
            4 => {
                let text = self.link[..cut(self.link.len(), chance)].into();
                Event::Input(Input::LinkOpened { text })
            }
            5 => {
                let contents = self.file[..cut(self.file.len(), chance)].into();
                Event::Input(Input::File {
                    outcome: FileOutcome::Opened { contents },
                })
            }
            6 => Event::Input(Input::Square {
                number: chance.random_range(0..40),
            }),
            7 => Event::Input(Input::FetchFailed {
                id: chance.random_range(0..400),
            }),
            8 => {
                self.echoes[self.player].clear();
                return self.rig().restart();
            }
            9 => {
                self.rig().go_idle();
                return;
            }
            _ => match self.echoes[self.player].choose(chance) {
                Some(echo) => echo.clone(),
                None => Event::Input(Input::File {
                    outcome: FileOutcome::Failed,
                }),
            },
        };
        self.rig().event(event);
    }

    /// Keeps what was shared or exported, and of the commands only requests in flight.
    fn tidy(&mut self) {
        // The checks read English.
        if self.rig().screen().language != "en" {
            let id = "language-en".into();
            self.rig().send(Input::Tap { id });
        }
        let in_flight = self.network.in_flight(self.player);
        let commands = &mut self.network.rigs[self.player].commands;
        let mut wants_file = false;
        for command in commands.drain(..) {
            match command {
                Command::Share { text } | Command::Copy { text } => {
                    self.link = text.replace(|it: char| !it.is_ascii(), "");
                }
                Command::SaveFile { contents, .. } => self.file = contents.into(),
                Command::OpenFile { .. } => wants_file = true,
                _ => {}
            }
        }
        let fetches = in_flight.into_iter();
        commands.extend(fetches.map(|(id, request)| Command::Fetch { id, request }));
        if wants_file {
            let contents = self.file.clone();
            self.rig().send(Input::File {
                outcome: FileOutcome::Opened { contents },
            });
        }
    }
}

/// Usually the whole length.
fn cut(length: usize, chance: &mut Pcg32) -> usize {
    chance.random_range(0..=length * 4).min(length)
}
