//! Several apps, a relay, and the requests in flight between them.

use crownhop_core::app::{Edition, Launch};
use crownhop_core::description::Description;
use crownhop_core::online::Room;
use crownhop_core::rules::Move;
use crownhop_core::shell::{Command, HttpRequest, Input};

use super::relay::{self, Answer, Relay};
use crate::rig::{Rig, rehearsal};
use crate::sight::Sight;

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const THIRD: usize = 2;

pub struct Network {
    pub relay: Relay,
    pub rigs: [Rig; 3],
    /// Requests from these players stay in flight until the test deals with them.
    pub stalled: [bool; 3],
}

pub fn launch(player: usize, online_only: bool) -> Launch {
    let relay = Some(relay::URL.into());
    Launch {
        edition: Edition {
            site: relay.clone(),
            relay,
            online_only,
        },
        secret: [player as u8; 32],
        ..rehearsal()
    }
}

impl Network {
    /// The host has the app, and the others are in a browser on the relay.
    pub fn new() -> Self {
        Self {
            relay: Relay::default(),
            rigs: [HOST, GUEST, THIRD].map(|player| Rig::start(launch(player, player != HOST))),
            stalled: [false; 3],
        }
    }

    /// The host is waiting with a link to a game on Mini.
    pub fn invited() -> (Self, String) {
        let mut network = Self::new();
        network.run(HOST, "tap friend");
        let link = network.invite(HOST);
        (network, link)
    }

    /// Host and guest are at the board, before the first move.
    pub fn seated() -> Self {
        let (mut network, link) = Self::invited();
        network.open(GUEST, &link).run(GUEST, "tap join");
        network
    }

    pub fn invite(&mut self, player: usize) -> String {
        self.run(player, "tap invite").pass_gate(player);
        self.run(player, "tap size-mini | at waiting").link(player)
    }

    pub fn pass_gate(&mut self, player: usize) -> &mut Self {
        self.run(player, "at gate").rigs[player].pass_gate();
        self.flow()
    }

    pub fn link(&self, player: usize) -> String {
        self.screen(player).strings(&["link"]).remove(0)
    }

    pub fn screen(&self, player: usize) -> &Description {
        self.rigs[player].screen()
    }

    /// The first room, as the relay has it.
    pub fn room(&self) -> &Room {
        &self.relay.tables[0].room
    }

    pub fn open(&mut self, player: usize, text: &str) -> &mut Self {
        self.rigs[player].send(Input::LinkOpened { text: text.into() });
        self.flow()
    }

    /// Plays journey steps, and lets the network go quiet after each.
    #[track_caller]
    pub fn run(&mut self, player: usize, script: &str) -> &mut Self {
        for step in script.split(" | ") {
            self.rigs[player].run(step);
            self.flow();
        }
        self
    }

    #[track_caller]
    pub fn play(&mut self, player: usize, play: Move) -> &mut Self {
        self.rigs[player].play(play);
        self.flow()
    }

    /// Plays the first move that is legal in the relay's room.
    #[track_caller]
    pub fn step(&mut self, player: usize) -> &mut Self {
        self.play(player, self.room().game().position().moves()[0])
    }

    /// Answers all that the relay can, and lets the boards catch up.
    pub fn flow(&mut self) -> &mut Self {
        for _ in 0..100 {
            let mut is_quiet = true;
            for player in [HOST, GUEST, THIRD] {
                self.rigs[player].settle();
                for (id, request) in self.in_flight(player) {
                    if !self.stalled[player]
                        && let Some(answer) = self.relay.answer(&request)
                    {
                        self.reply(player, id, Some(answer));
                        is_quiet = false;
                    }
                }
            }
            if is_quiet {
                return self;
            }
        }
        panic!("the network never goes quiet");
    }

    pub fn in_flight(&self, player: usize) -> Vec<(u32, HttpRequest)> {
        let mut requests = Vec::new();
        for command in &self.rigs[player].commands {
            match command {
                Command::Fetch { id, request } => requests.push((*id, request.clone())),
                Command::CancelFetch { id } => requests.retain(|(it, _)| it != id),
                _ => {}
            }
        }
        requests
    }

    /// Ends a request with this answer, or with none.
    pub fn reply(&mut self, player: usize, id: u32, answer: Option<Answer>) {
        let rig = &mut self.rigs[player];
        rig.commands
            .retain(|command| !matches!(command, Command::Fetch { id: it, .. } if *it == id));
        rig.send(match answer {
            Some((status, body)) => Input::Fetched { id, status, body },
            None => Input::FetchFailed { id },
        });
    }

    /// Ends the player's latest request without the relay hearing of it.
    pub fn intercept(&mut self, player: usize, answer: Option<Answer>) -> &mut Self {
        let (id, _) = self.in_flight(player).pop().expect("nothing is in flight");
        self.reply(player, id, answer);
        self
    }

    /// Ends every request of the player's without the relay hearing of it.
    pub fn lose_all(&mut self, player: usize) -> &mut Self {
        for (id, _) in self.in_flight(player) {
            self.reply(player, id, None);
        }
        self
    }

    /// The relay carries out the player's latest request, but its answer never comes.
    pub fn lose_reply(&mut self, player: usize) -> &mut Self {
        let (_, request) = self.in_flight(player).pop().expect("nothing is in flight");
        self.relay.answer(&request);
        self.intercept(player, None)
    }

    /// Gives the player their network back, and lets any wait of theirs run out.
    pub fn mend(&mut self, player: usize) -> &mut Self {
        self.stalled[player] = false;
        for _ in 0..self.rigs[player].timers.len() {
            self.rigs[player].step();
        }
        self.flow()
    }
}
