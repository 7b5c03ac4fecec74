//! The state machine: an [`Event`] goes in, and [`Effect`]s come out as data.
//!
//! Each open screen has a controller, and they make a stack. Only the top one is drawn, hears
//! input and has timers, searches or requests under way. The code is in three layers, which import
//! one way: `screens` use the `table`, and both use the `kit`.

mod curfew;
mod kit;
mod link;
mod lock;
mod router;
mod screens;
mod table;

pub use kit::{Answer, Edition, Effect, Event, Job, Launch, Ticket, Timer, Trouble, WebAppStatus};

use crate::description::Description;
use crate::online::Link;
use crate::shell::{FileOutcome, Input, TouchPhase, Viewport};
use crate::text::DeviceLanguages;
use curfew::{Curfew, Pastime};
use kit::relay::BackgroundSync;
use kit::{
    AnyController, BoardInput, Conductor, Context, ControlTap, DISMISS, HttpResponse, Narrator,
    Navigation, NoFile, Point, REPLAY, Signal, Tapped, Topic,
};
use lock::Lock;

/// The whole game.
pub struct App {
    context: Context,
    /// Never empty.
    screens: Vec<OpenScreen>,
    narrator: Narrator,
    conductor: Conductor,
    background_sync: BackgroundSync,
    lock: Lock,
    curfew: Curfew,
    viewport: Option<Viewport>,
    shown: Option<Description>,
}

struct OpenScreen {
    controller: Box<dyn AnyController>,
    pastime: Pastime,
}

impl App {
    /// Starts the game. The effects include its first screen.
    pub fn start(launch: Launch) -> (Self, Vec<Effect>) {
        let now = launch.now;
        let mut context = Context::new(launch);
        let mut app = Self {
            curfew: Curfew::at_launch(now, &mut context),
            context,
            screens: Vec::new(),
            narrator: Narrator::default(),
            conductor: Conductor::default(),
            background_sync: BackgroundSync::default(),
            lock: Lock::default(),
            viewport: None,
            shown: None,
        };
        router::open_first_screens(&mut app.context);
        let effects = app.conclude();
        (app, effects)
    }

    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        let cx = &mut self.context;
        self.narrator.attend(event.is_by_person());
        if event.is_touch() {
            self.curfew.note_touch();
            top(&mut self.screens).note_touch(cx);
        }
        match event {
            // A link is never what a screen wants pasted.
            Event::Input(Input::LinkOpened { text })
                if top(&mut self.screens).awaits_paste() && Link::find(&text).is_err() =>
            {
                cx.notices.withdraw(Topic::LastPaste);
                top(&mut self.screens).hear(Signal::Pasted(text), cx);
            }
            Event::Input(input) => {
                self.lock.watch(&input, cx);
                self.input(input);
            }
            Event::Timer(ticket) if self.lock.awaits(ticket) => {
                cx.navigator.take_steps([Navigation::Lock])
            }
            Event::Timer(ticket) if self.narrator.awaits(ticket) => self.narrator.go_on(cx),
            Event::Timer(ticket) => self.answer(ticket, Signal::Timer(ticket)),
            Event::Answer(ticket, answer) => self.answer(ticket, Signal::Answer(ticket, answer.0)),
            Event::Today(date) => cx.begin_day(date),
            Event::Now(now) => self.curfew.note_clock(now),
            Event::Saved { ok } => cx.notices.report_saving(ok, cx.at_stake()),
            Event::WebApp(status) => {
                (cx.notices).report_web_app(cx.device.web_app.as_ref(), &status);
                cx.device.web_app = Some(status);
            }
            Event::Fault => cx.navigator.go_home(),
        }
        self.conclude()
    }

    /// The tags of the languages whose recordings somebody on this device would hear.
    pub fn voices_in_use(&self) -> Vec<&'static str> {
        self.context.voices_in_use().map(|it| it.tag()).collect()
    }

    fn input(&mut self, input: Input) {
        let cx = &mut self.context;
        let controller = top(&mut self.screens);
        match input {
            Input::Tap { id } => {
                cx.double_tap.forget(&mut cx.effects);
                self.tap(&id);
            }
            Input::TapAt {
                id,
                left,
                top,
                width,
                height,
                at_ms,
            } => {
                let tap = ControlTap {
                    id: id.clone(),
                    left,
                    top,
                    width,
                    height,
                    at_ms,
                };
                if !cx.double_tap.is_second_on_control(
                    &tap,
                    controller.is_repeatable(&id),
                    &cx.effects,
                ) {
                    cx.double_tap
                        .remember(Tapped::Control(tap), &mut cx.effects);
                    self.tap(&id);
                }
            }
            Input::Back => controller.back(cx),
            Input::Touch {
                phase: TouchPhase::Press,
                ..
            } if cx.double_tap.has_just_uncovered_board(&cx.effects) => {}
            Input::Touch {
                finger,
                phase,
                x,
                y,
            } => {
                let point = Point { x, y };
                controller.hear(Signal::Board(BoardInput::Touch(finger, phase, point)), cx);
            }
            Input::Square { number } => {
                controller.hear(Signal::Board(BoardInput::Square(number)), cx)
            }
            Input::Asleep => {
                cx.device.is_asleep = true;
                cx.double_tap.forget(&mut cx.effects);
                cx.effects.cancel_all();
                self.narrator.fall_asleep(cx);
            }
            Input::Awake if !cx.device.is_asleep => {}
            Input::Awake => {
                cx.device.is_asleep = false;
                cx.effects.cancel_all();
                self.narrator.wake();
                controller.enter(cx);
            }
            Input::Access {
                reduce_motion,
                screen_reader,
            } => {
                if screen_reader && !cx.device.screen_reader {
                    self.narrator.hush(cx);
                }
                cx.device.reduce_motion = reduce_motion;
                cx.device.screen_reader = screen_reader;
            }
            Input::LinkOpened { text } => link::open_link(&text, cx),
            Input::Fetched { id, status, body } => {
                let reply = Some(HttpResponse { status, body });
                self.answer(Ticket(id), Signal::Reply(Ticket(id), reply));
            }
            Input::FetchFailed { id } => self.answer(Ticket(id), Signal::Reply(Ticket(id), None)),
            Input::File { outcome } => {
                let file = match outcome {
                    FileOutcome::Opened { contents } => Ok(contents),
                    FileOutcome::TooLarge => Err(NoFile::TooLarge),
                    FileOutcome::Failed => Err(NoFile::Failed),
                };
                controller.hear(Signal::File(file), cx);
            }
            Input::Window { viewport } => self.viewport = Some(viewport),
            Input::PasteRefused => cx.notices.post(Topic::LastPaste, "notice-paste-refused"),
            Input::VoiceMissing => {
                if let Some(language) = self.narrator.last_language() {
                    cx.notices.report_missing_voice(language);
                }
            }
            Input::Languages { tags } => cx.device.languages = DeviceLanguages::of(&tags),
            Input::SpeechReady => self.narrator.begin(cx),
            Input::Copied { ok } => controller.hear(Signal::Copied { ok }, cx),
        }
    }

    fn tap(&mut self, id: &str) {
        let cx = &mut self.context;
        self.lock.start_over(cx);
        match id {
            REPLAY => self.narrator.repeat(cx),
            DISMISS => cx.notices.dismiss(),
            _ => top(&mut self.screens).tap(id, cx),
        }
    }

    /// Passes on a late answer, unless nobody is waiting for it any more.
    fn answer(&mut self, ticket: Ticket, signal: Signal) {
        let cx = &mut self.context;
        if !cx.effects.redeem(ticket, &signal) {
            return;
        }
        match self.background_sync.awaits(ticket) {
            true => self.background_sync.hear(&signal, cx),
            false => top(&mut self.screens).hear(signal, cx),
        }
    }

    /// Navigates, saves, draws and speaks, as the event just handled requires.
    fn conclude(&mut self) -> Vec<Effect> {
        self.navigate();
        if !self.screens[0].controller.is_doorway() {
            self.context.navigator.admit_player();
            self.navigate();
        }
        self.keep_curfew();

        let is_unlocked = self.is_unlocked();
        let cx = &mut self.context;
        let mut from_the_top = self.screens.iter().rev();
        cx.set_bookmark(from_the_top.find_map(|screen| screen.controller.bookmark()));
        self.lock.follow(is_unlocked, cx);
        cx.notices.follow_language(cx.language());

        let has_back = self.screens.len() > 1;
        let controller = top(&mut self.screens);
        self.background_sync
            .follow(|invite| controller.keeps_in_step(invite), cx);
        let (mut screen, utterance) = controller.draw(cx, has_back);
        self.narrator.follow(utterance, cx);
        self.narrator.recite(cx);
        if let Some(signal) = self.narrator.take_mouth() {
            controller.hear(signal, cx);
            (screen, _) = controller.draw(cx, has_back);
        }
        (self.conductor).follow(controller.music(cx), self.narrator.is_speaking(cx), cx);

        let question = |screen: &Description| screen.question.as_ref().map(|it| it.title.clone());
        if self.shown.as_ref().and_then(question) != question(&screen) {
            cx.double_tap.note_screen_change();
        }

        let mut effects = Vec::new();
        screen.window = self.viewport;
        if self.shown.as_ref() != Some(&screen) {
            self.shown = Some(screen.clone());
            effects.push(Effect::Show(Box::new(screen)));
        }
        effects.extend(cx.take_effects());
        effects
    }

    fn is_unlocked(&self) -> bool {
        (self.screens.iter()).any(|screen| screen.controller.needs_grown_up())
    }

    fn keep_curfew(&mut self) {
        // Whatever a grown-up has opened is no part of a child's time.
        let (is_unlocked, mut apart) = (self.is_unlocked(), Pastime::Apart);
        let top = self.screens.last_mut().filter(|_| !is_unlocked);
        let pastime = top.map_or(&mut apart, |screen| &mut screen.pastime);
        self.curfew.follow(pastime, &mut self.context);
        self.navigate();
    }

    fn navigate(&mut self) {
        let cx = &mut self.context;
        while let Some(steps) = cx.navigator.next_steps() {
            cx.effects.cancel_all();
            for step in steps {
                match step {
                    Navigation::Open(route) => {
                        let is_for_grown_up = self.screens.last().is_some_and(|below| {
                            below.controller.needs_grown_up() || below.pastime == Pastime::Teaching
                        });
                        let pastime = Pastime::of(&route, is_for_grown_up, cx);
                        let opened = router::resolve(route, cx);
                        (self.screens).extend(opened.map(|controller| OpenScreen {
                            controller,
                            pastime,
                        }));
                    }
                    Navigation::Close => drop(self.screens.pop()),
                    Navigation::CloseToFirst => self.screens.truncate(1),
                    Navigation::CloseAll => self.screens.clear(),
                    Navigation::AllowSharing(game) => cx.gate.allow_sharing(game),
                    Navigation::Lock => self.screens.retain_mut(|screen| {
                        screen.controller.lock();
                        !screen.controller.needs_grown_up()
                    }),
                }
            }
            cx.double_tap.note_screen_change();
            self.narrator.arrive(cx);
            match self.screens.last_mut() {
                Some(screen) => screen.controller.enter(cx),
                None => cx.navigator.go_home(),
            }
        }
    }
}

fn top(screens: &mut [OpenScreen]) -> &mut dyn AnyController {
    let screen = screens
        .last_mut()
        .expect("navigation always leaves a screen");
    screen.controller.as_mut()
}
