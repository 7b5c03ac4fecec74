//! What every screen shares. Each field owns its own state, and the methods here are the few that
//! need two of them.

use std::mem;
use std::sync::Arc;

use jiff::civil::Date;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;
use rand_pcg::Pcg32;

use super::notices::AtStake;
use super::{Device, DoubleTap, Edition, Effect, Effects, Gate, Launch, Navigator, Notices};
use super::{MapVisit, Recital, Ticket, Timer, Tune};
use crate::online::Token;
use crate::progress::{Bookmark, Deed, GameId, Profile, Save, Settings};
use crate::shell::{Command, Haptic};
use crate::text::{self, Clip, Language, Phrase, PseudoLocale};

/// A shell may take this long to start a tune.
const TUNE_START_MS: u32 = 500;

pub struct Context {
    pub today: Date,
    pub edition: Edition,
    pub device: Device,
    pub effects: Effects,
    pub navigator: Navigator,
    pub notices: Notices,
    pub recital: Recital,
    pub double_tap: DoubleTap,
    pub gate: Gate,
    pub map_visit: Option<MapVisit>,
    /// Who was last on the home screen, and on which day.
    pub home_visit: Option<(Option<Token>, Date)>,
    pub chance: Pcg32,
    /// The tune that was asked for last, and the timer for its end.
    pub(super) tune: Option<(Tune, Ticket)>,
    secrets: ChaCha20Rng,
    pseudo_locale: PseudoLocale,
    /// Shared with the thread that writes it, and copied only when changed.
    save: Arc<Save>,
    has_save_changed: bool,
}

impl Context {
    pub fn new(launch: Launch) -> Self {
        let mut cx = Self {
            today: launch.today,
            edition: launch.edition,
            device: Device::default(),
            effects: Effects::default(),
            navigator: Navigator::default(),
            notices: Notices::at_launch(launch.trouble),
            recital: Recital::default(),
            double_tap: DoubleTap::default(),
            gate: Gate::default(),
            map_visit: None,
            home_visit: None,
            chance: Pcg32::seed_from_u64(launch.seed),
            tune: None,
            secrets: ChaCha20Rng::from_seed(launch.secret),
            pseudo_locale: launch.pseudo_locale,
            save: Arc::new(launch.save),
            has_save_changed: false,
        };
        cx.identify_profiles();
        cx.begin_day(launch.today);
        cx
    }

    /// Brings the save up to date with the calendar, and with any release that came before.
    pub fn begin_day(&mut self, today: Date) {
        if mem::replace(&mut self.today, today) != today {
            self.gate.end_sitting();
        }
        // A relay's own page keeps no games.
        if !self.edition.online_only {
            let mut save = Save::clone(&self.save);
            save.erase_expired(today);
            save.keep_rounds(today);
            if save != *self.save {
                *self.save_mut() = save;
            }
        }
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    /// Whatever is changed through this is written when the event ends.
    pub fn save_mut(&mut self) -> &mut Save {
        self.has_save_changed = true;
        Arc::make_mut(&mut self.save)
    }

    pub fn profile(&self) -> &Profile {
        self.save.profile()
    }

    pub fn profile_mut(&mut self) -> &mut Profile {
        self.save_mut().profile_mut()
    }

    pub fn note_deed(&mut self, deed: Deed) {
        let today = self.today;
        self.profile_mut().note_deed(deed, today);
    }

    pub fn settings(&self) -> &Settings {
        &self.profile().settings
    }

    /// Gives an id to each profile that has none. A visitor's keeps no games, and so needs no id.
    fn identify_profiles(&mut self) {
        if !self.edition.online_only {
            let new_id = || Token::from_bytes(self.secrets.random());
            Arc::make_mut(&mut self.save).identify_profiles(new_id);
        }
    }

    pub fn set_bookmark(&mut self, bookmark: Option<Bookmark>) {
        if self.save.bookmark() != bookmark.as_ref() {
            self.save_mut().set_bookmark(bookmark);
            self.notices.remind_of_saving(self.at_stake());
        }
    }

    /// What would be lost, if saving failed just now.
    pub fn at_stake(&self) -> AtStake {
        match self.save.bookmark() {
            Some(Bookmark::Online(_)) if self.device.web_app.is_some() => AtStake::OpenSeat,
            _ if self.edition.online_only => AtStake::VisitorsSeats,
            _ => AtStake::Progress,
        }
    }

    /// Whether this is a page in a browser, beside which the player may have the app.
    pub fn is_in_browser_tab(&self) -> bool {
        self.edition.online_only || (self.device.web_app.as_ref()).is_some_and(|it| !it.installed)
    }

    /// The child's own, or else the device's.
    pub fn language(&self) -> Language {
        self.language_of(self.settings())
    }

    fn language_of(&self, settings: &Settings) -> Language {
        (settings.language).unwrap_or_else(|| self.device.languages.best())
    }

    /// The recorded languages of the children who haven't turned the recordings off.
    pub fn voices_in_use(&self) -> impl Iterator<Item = Language> {
        let is_heard = |language: Language| {
            let mut all = self.save().profiles().iter().map(|it| &it.settings);
            all.any(|it| it.voice && !it.device_voice && self.language_of(it) == language)
        };
        Language::all().filter(move |&it| it.is_recorded() && is_heard(it))
    }

    pub fn words(&self, phrase: impl Into<Phrase>) -> String {
        (self.pseudo_locale).apply(text::words(self.language(), &phrase.into()))
    }

    /// The recording of a sentence, whose words are `text`.
    pub(super) fn clip(&self, sentence: &Phrase, text: &str) -> Option<Clip> {
        let is_real = self.pseudo_locale == PseudoLocale::Off;
        is_real.then(|| Clip::of(sentence, self.language(), text))?
    }

    /// 128 bits that nobody can guess.
    pub fn secret(&mut self) -> [u8; 16] {
        self.secrets.random()
    }

    /// Unlike `chance`, this differs between two rehearsals.
    pub fn new_game_id(&mut self) -> GameId {
        GameId::random(self.secret())
    }

    pub fn has_voice(&self) -> bool {
        self.settings().voice && !self.device.screen_reader
    }

    /// Plays a file of `assets/sounds`, if sound is on.
    pub fn sound(&mut self, name: impl Into<String>) {
        if self.settings().sound && !self.device.is_asleep {
            self.effects.command(Command::Play { sound: name.into() });
        }
    }

    /// Turning sounds off silences the music too.
    pub(super) fn has_music(&self) -> bool {
        self.settings().sound && self.settings().music
    }

    /// Plays a tune in place of any other music, until it ends or the screen is left. With music
    /// off, a chime cheers in its place.
    pub fn tune(&mut self, tune: Tune) {
        if let Some((_, until)) = self.tune.take() {
            self.effects.cancel(until);
        }
        if self.has_music() && !self.device.is_asleep {
            let end = Timer::after(TUNE_START_MS + tune.ms());
            self.tune = Some((tune, self.effects.start_timer(end)));
        } else if tune != Tune::Story {
            self.sound("star");
        }
    }

    /// The gentle sound and buzz of "not that one".
    pub fn nudge(&mut self) {
        self.sound("nudge");
        self.effects.vibrate(Haptic::Nudge);
    }

    /// A length of time at the chosen animation speed.
    pub fn paced(&self, ms: u32) -> u32 {
        self.settings().speed.scale(ms)
    }

    /// Starts a beat of an animation: a busy timer, at the chosen speed.
    pub fn beat(&mut self, ms: u32) -> Ticket {
        (self.effects).start_timer(Timer::after(self.paced(ms)).busy())
    }

    /// The save comes first, since a request waits for the saves before it.
    pub fn take_effects(&mut self) -> impl Iterator<Item = Effect> {
        let save = mem::take(&mut self.has_save_changed).then(|| {
            self.identify_profiles();
            Effect::Save(self.save.clone())
        });
        save.into_iter().chain(self.effects.take())
    }
}
