//! Stands in for a runtime and a shell.

mod saved;
mod steps;

use std::collections::HashSet;
use std::sync::Arc;

use crownhop_core::app::{App, Edition, Effect, Event, Job, Launch, Ticket};
use crownhop_core::description::{Description, ScreenBody};
use crownhop_core::progress::Save;
use crownhop_core::rules::Move;
use crownhop_core::shell::{Command, Input, TouchPhase};
use crownhop_core::text::PseudoLocale;
use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::sight::Sight;

pub struct Rig {
    app: App,
    launch: Launch,
    screen: Option<Description>,
    /// Effects that wait for the test to let them happen.
    pub timers: Vec<(Ticket, u32)>,
    /// A timer that waits on a person, which only `go_idle` lets run out.
    pub deadline: Option<(Ticket, u32)>,
    pub jobs: Vec<(Ticket, Job)>,
    pub commands: Vec<Command>,
    /// Speech from clips, if the test waits for those. Otherwise it is among the `commands`.
    pub clips: Vec<Recital>,
    /// Otherwise a clip is over as soon as it starts, so that no sentence waits for another.
    waits_for_clips: bool,
    /// Otherwise the screen counts as settled at the cheer for a board, so that a test can see it.
    waits_out_cheers: bool,
    pub save: Arc<Save>,
    /// Each picture that has moved on a board since a test last cleared this.
    pub played: HashSet<String>,
    pub steps: Vec<String>,
    pub events: u64,
    pub last_tap: String,
    /// What the device is set to, unless it never says.
    languages: Option<Vec<String>>,
}

pub struct Recital {
    pub files: Vec<String>,
    pub text: String,
}

/// How journeys start.
pub fn rehearsal() -> Launch {
    Launch {
        save: Save::default(),
        trouble: None,
        edition: Edition::default(),
        today: Launch::REHEARSAL_DAY,
        now: None,
        seed: Launch::REHEARSAL_SEED,
        secret: [1; 32],
        pseudo_locale: PseudoLocale::Off,
    }
}

pub fn clock(time: &str) -> Timestamp {
    format!("{}T{time}Z", Launch::REHEARSAL_DAY)
        .parse()
        .unwrap()
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

/// Events, with nothing let happen between them.
impl Rig {
    pub fn new() -> Self {
        Self::start(rehearsal())
    }

    /// A launch straight into a game, where the first side is Blue. The rival
    /// is `friend` or a character's name.
    pub fn at_game(rival: &str, size: &str, fen: &str) -> Self {
        Self::at_game_with(rival, size, fen, json!({}))
    }

    /// The same, for a child whose profile has these keys besides.
    pub fn at_game_with(rival: &str, size: &str, fen: &str, mut profile: Value) -> Self {
        let rival = match rival {
            "friend" => json!(rival),
            _ => json!({ "computer": rival }),
        };
        let game = json!({ "size": size, "start": fen, "draw_rule": "standard", "moves": [] });
        profile["games"] = json!([{
            "rival": rival,
            "blue": "first",
            "seed": 1,
            "counted": false,
            "unaided": true,
            "game": game,
        }]);
        let save = json!({
            "version": 2,
            "current": 0,
            "profiles": [profile],
            "bookmark": { "game": { "rival": rival, "size": size } },
        });
        let save = Save::from_json(save.to_string().as_bytes()).unwrap();
        Self::start(Launch {
            save,
            ..rehearsal()
        })
    }

    pub fn start(launch: Launch) -> Self {
        Self::launch(launch, false)
    }

    fn launch(launch: Launch, waits_for_clips: bool) -> Self {
        let (app, effects) = App::start(launch.clone());
        let mut rig = Self {
            app,
            save: Arc::new(launch.save.clone()),
            launch,
            screen: None,
            timers: Vec::new(),
            deadline: None,
            jobs: Vec::new(),
            commands: Vec::new(),
            clips: Vec::new(),
            waits_for_clips,
            waits_out_cheers: false,
            played: HashSet::new(),
            steps: Vec::new(),
            events: 0,
            last_tap: String::new(),
            languages: None,
        };
        rig.take(effects);
        rig
    }

    /// Closes the app, and starts it again on the same save.
    pub fn restart(&mut self) {
        let mut launch = self.launch.clone();
        launch.save = Save::from_json(self.save.to_json().as_bytes()).unwrap();
        let restarts = launch.secret.last_chunk_mut().unwrap();
        *restarts = u16::from_be_bytes(*restarts).wrapping_add(1).to_be_bytes();
        *self = Self {
            steps: std::mem::take(&mut self.steps),
            events: self.events,
            waits_out_cheers: self.waits_out_cheers,
            languages: self.languages.take(),
            ..Self::launch(launch, self.waits_for_clips)
        };
        if let Some(tags) = self.languages.clone() {
            self.send(Input::Languages { tags });
        }
    }

    /// The same, with the device's clock at this time of the rehearsal's day.
    pub fn restart_at(&mut self, time: &str) -> &mut Self {
        self.launch.now = Some(clock(time));
        self.restart();
        self
    }

    /// Starts again, with each clip taking its time.
    pub fn with_clips(self) -> Self {
        Self::launch(self.launch, true)
    }

    /// Waits for a board to go on by itself, as whoever plays a journey does.
    pub fn patient(mut self) -> Self {
        self.waits_out_cheers = true;
        self
    }

    /// Sets the device to a language. A journey's words are then not checked.
    pub fn speaking(mut self, tag: &str) -> Self {
        let tags = vec![tag.to_owned()];
        self.languages = Some(tags.clone());
        self.send(Input::Languages { tags });
        self
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    pub fn screen(&self) -> &Description {
        self.screen.as_ref().unwrap()
    }

    pub fn event(&mut self, event: Event) {
        self.events += 1;
        if let Event::Input(Input::Tap { id } | Input::TapAt { id, .. }) = &event {
            self.last_tap.clone_from(id);
        }
        let effects = self.app.handle(event);
        self.take(effects);
    }

    pub fn send(&mut self, input: Input) {
        self.event(Event::Input(input));
    }

    /// A finger taps a control, which is in this place of a row of them.
    pub fn tap_at(&mut self, id: &str, place: u8, at_ms: u32) {
        self.send(Input::TapAt {
            id: id.into(),
            left: f32::from(place) * 66.0,
            top: 300.0,
            width: 64.0,
            height: 64.0,
            at_ms,
        });
    }

    pub fn touch(&mut self, finger: u32, phase: TouchPhase, (x, y): (f32, f32)) {
        self.send(Input::Touch {
            finger,
            phase,
            x,
            y,
        });
    }

    pub fn touch_square(&mut self, number: u32) {
        let point = self.screen().centre(number);
        self.touch(0, TouchPhase::Press, point);
        self.touch(0, TouchPhase::Release, point);
    }

    /// Lets one search finish, or else the shortest timer run out.
    pub fn step(&mut self) {
        if let Some((ticket, job)) = self.jobs.pop() {
            // In the web app, both cross to a worker and back as text.
            let mut sent = through_json(&job);
            sent.attach(job.file().unwrap_or_default().into());
            let answer = through_json(&sent.run(&|| false));
            return self.event(Event::Answer(ticket, answer));
        }
        self.timers.sort_by_key(|&(_, ms)| ms);
        assert!(!self.timers.is_empty(), "nothing is pending");
        let (ticket, _) = self.timers.remove(0);
        self.event(Event::Timer(ticket));
    }

    /// Answers the character's search with this move, in place of the one that it would find.
    pub fn reply(&mut self, play: Move) {
        let (ticket, _) = self.jobs.pop().expect("no search is under way");
        let answer = serde_json::from_value(json!({ "Reply": play })).unwrap();
        self.event(Event::Answer(ticket, answer));
    }

    /// Lets the screen settle, and then every timer that is left run out. Returns their total.
    pub fn go_still(&mut self) -> u32 {
        self.settle();
        let mut total = 0;
        while let Some(shortest) = self.timers.iter().map(|&(_, ms)| ms).min() {
            total += shortest;
            assert!(total < 60_000, "the screen never goes still");
            self.step();
        }
        total
    }

    /// Nobody touches the device for a long time.
    pub fn go_idle(&mut self) -> &mut Self {
        if let Some((ticket, _)) = self.deadline.take() {
            self.event(Event::Timer(ticket));
        }
        self
    }

    pub fn settle(&mut self) {
        for _ in 0..1000 {
            if !self.screen().busy || self.is_held_at_cheer() {
                return;
            }
            self.step();
        }
        panic!("the screen never settles");
    }

    /// Whether a board of a stop is done, and the test is to tap Next or let its cheer end.
    pub fn is_held_at_cheer(&self) -> bool {
        let screen = self.screen();
        let is_between_boards = screen.control("next").is_some_and(|it| it.art == "next");
        !self.waits_out_cheers && is_between_boards && screen.control("poke").is_some()
    }

    /// Taps each sticker that a game's end is waiting to give.
    pub fn take_stickers(&mut self) -> &mut Self {
        self.settle();
        while self
            .screen()
            .control("sticker")
            .is_some_and(|it| it.pointed)
        {
            self.run("tap sticker");
        }
        self
    }

    /// What the voice has said since this was last asked.
    pub fn spoken(&mut self) -> Vec<String> {
        let speech = self.commands.drain(..).filter_map(|command| match command {
            Command::Speak { text, .. } => Some(text),
            _ => None,
        });
        speech.collect()
    }

    /// Checks that the voice has said this since it was last asked.
    #[track_caller]
    pub fn heard(&mut self, words: &str) -> &mut Self {
        let is_it =
            |it: &Command| matches!(it, Command::Speak { text, .. } if text.contains(words));
        assert!(self.commands.iter().any(is_it), "{:?}", self.spoken());
        self
    }

    fn take(&mut self, effects: Vec<Effect>) {
        let (mut is_recorded, mut ends_of_clips) = (false, Vec::new());
        for effect in effects {
            let follows_clips = is_recorded;
            is_recorded = matches!(&effect, Effect::Command(Command::Speak { clips, .. }) if !clips.is_empty());
            match effect {
                Effect::Show(screen) => {
                    screen.assert_sound();
                    if let ScreenBody::Table { table } = &screen.body {
                        let moving = table
                            .board
                            .sprites
                            .iter()
                            .filter(|it| it.flourish.is_some());
                        self.played.extend(moving.map(|it| it.art.clone()));
                    }
                    self.screen = Some(*screen);
                }
                Effect::Command(Command::Speak { clips, text, .. })
                    if is_recorded && self.waits_for_clips =>
                {
                    self.clips.push(Recital { files: clips, text });
                }
                Effect::Command(command) => self.commands.push(command),
                // The timer that follows clips is the one that marks their end.
                Effect::Timer { ticket, .. } if follows_clips && !self.waits_for_clips => {
                    ends_of_clips.push(ticket);
                }
                Effect::Timer { ticket, timer } if timer.waits_on_person => {
                    self.deadline = Some((ticket, timer.ms));
                }
                Effect::Timer { ticket, timer } => self.timers.push((ticket, timer.ms)),
                Effect::Job { ticket, job } => self.jobs.push((ticket, job)),
                Effect::Cancel(ticket) => {
                    self.timers.retain(|&(it, _)| it != ticket);
                    self.deadline.take_if(|&mut (it, _)| it == ticket);
                    self.jobs.retain(|&(it, _)| it != ticket);
                }
                Effect::Save(save) => self.save = save,
            }
        }
        for ticket in ends_of_clips {
            let effects = self.app.handle(Event::Timer(ticket));
            self.take(effects);
        }
    }
}
