//! Each setting as a row of options. An option carries the settings as they would become.

use crate::app::kit::{Context, Sitters, Ui};
use crate::description::ChoiceRow;
use crate::progress::{Colour, DailyLimit, HeadStart, Seats, SecondTry, Settings, Speed, Warning};
use crate::rules::{BoardSize, DrawRule};
use crate::text::{Phrase, phrase};
use crate::view::Control;

#[derive(Clone, Copy)]
pub enum Setting {
    Size,
    Starts,
    Sound,
    Music,
    Voice,
    Speech,
    Warning,
    SecondTry,
    DrawRule,
    Speed,
    Numbers,
    KindPictures,
    Limit,
    Stronger(Option<Seats>),
    Fewer,
}

/// An option: its id, which also names its label, its art, and its outcome.
type Choice = (&'static str, &'static str, Settings);

impl Setting {
    /// The setting's row, unless it has no bearing just now.
    pub fn row<A>(
        self,
        ui: &mut Ui<A>,
        now: Settings,
        action: impl Fn(Settings) -> A,
    ) -> Option<ChoiceRow> {
        let (name, choices) = self.choices(now)?;
        let options = choices.into_iter().map(|choice| {
            let (id, _, next) = choice;
            let (art, label) = self.look(choice, ui.cx);
            ui.control(id, art, label, action(next))
                .chosen_if(next == now)
        });
        Some(ChoiceRow {
            options: options.collect(),
            title: ui.words(format!("setting-{name}")),
            help: ui.words(phrase!("setting-help", setting = name)),
        })
    }

    /// The row as it is read aloud: what the setting is, what is chosen, and what it does.
    pub fn spoken(self, now: Settings, cx: &Context) -> Option<Phrase> {
        let (name, choices) = self.choices(now)?;
        let chosen = choices.into_iter().find(|it| it.2 == now)?;
        let title = Phrase::from(format!("setting-{name}"));
        let state = phrase!(
            "setting-is",
            setting = title,
            choice = self.look(chosen, cx).1
        );
        Some(state.then(phrase!("setting-help", setting = name)))
    }

    /// An option's picture and label. The stronger player is shown as whoever has that colour.
    fn look(self, (id, art, next): Choice, cx: &Context) -> (String, Phrase) {
        match (self, next.head_start) {
            (Self::Stronger(seats), Some(it)) => {
                let sitters = Sitters::in_seats(seats, cx.save());
                (sitters.art(it.stronger), sitters.name(it.stronger))
            }
            _ => (art.into(), id.into()),
        }
    }

    fn choices(self, now: Settings) -> Option<(&'static str, Vec<Choice>)> {
        macro_rules! choices {
            ($field:ident: $($id:literal, $art:literal => $value:expr),+ $(,)?) => {
                vec![$(($id, $art, Settings { $field: $value, ..now })),+]
            };
        }
        let head_start = |stronger, pieces| Some(HeadStart { stronger, pieces });
        let pieces = now.head_start.map_or(1, |it| it.pieces);
        Some(match self {
            Self::Size => (
                "size",
                choices! { size:
                    "size-mini", "size-mini" => BoardSize::Mini,
                    "size-classic", "size-classic" => BoardSize::Classic,
                },
            ),
            Self::Starts => (
                "starts",
                choices! { starts:
                    "starts-blue", "blue-man" => Colour::Blue,
                    "starts-coral", "coral-man" => Colour::Coral,
                },
            ),
            Self::Sound => (
                "sound",
                choices! { sound:
                    "sound-on", "sound-on" => true,
                    "sound-off", "sound-off" => false,
                },
            ),
            Self::Music if !now.sound => return None,
            Self::Music => (
                "music",
                choices! { music:
                    "music-on", "music-on" => true,
                    "music-off", "music-off" => false,
                },
            ),
            Self::Voice => (
                "voice",
                choices! { voice:
                    "voice-on", "voice-on" => true,
                    "voice-off", "voice-off" => false,
                },
            ),
            Self::Speech => (
                "speech",
                choices! { device_voice:
                    "speech-game", "fox-pleased" => false,
                    "speech-device", "device-voice" => true,
                },
            ),
            Self::Warning => (
                "warning",
                choices! { warning:
                    "warning-on", "warning-on" => Warning::Always,
                    "warning-robo", "robo-waiting" => Warning::AgainstRobo,
                    "warning-off", "warning-off" => Warning::Never,
                },
            ),
            Self::SecondTry => (
                "second-try",
                choices! { second_try:
                    "second-try-on", "undo" => SecondTry::Always,
                    "second-try-first", "map" => SecondTry::FirstLands,
                    "second-try-off", "cross" => SecondTry::Never,
                },
            ),
            Self::DrawRule => (
                "draw",
                choices! { draw_rule:
                    "draw-standard", "draw-standard" => DrawRule::Standard,
                    "draw-short", "draw-short" => DrawRule::Short,
                },
            ),
            Self::Speed => (
                "speed",
                choices! { speed:
                    "speed-slow", "slow" => Speed::Slow,
                    "speed-steady", "steady" => Speed::Steady,
                    "speed-fast", "fast" => Speed::Fast,
                },
            ),
            Self::Limit => (
                "limit",
                choices! { daily_limit:
                    "limit-off", "limit-off" => None,
                    "limit-10", "limit-10" => Some(DailyLimit::Ten),
                    "limit-20", "limit-20" => Some(DailyLimit::Twenty),
                    "limit-30", "limit-30" => Some(DailyLimit::Thirty),
                },
            ),
            Self::Numbers => (
                "numbers",
                choices! { numbers:
                                    "numbers-on", "numbers" => true,
                                    "numbers-off", "size-mini" => false,
                },
            ),
            Self::KindPictures => (
                "kind",
                choices! { no_kind_pictures:
                    "kind-on", "kind-heart" => false,
                    "kind-off", "cross" => true,
                },
            ),
            Self::Stronger(_) => (
                "stronger",
                choices! { head_start:
                    "stronger-nobody", "handshake" => None,
                    "stronger-blue", "blue-man" => head_start(Colour::Blue, pieces),
                    "stronger-coral", "coral-man" => head_start(Colour::Coral, pieces),
                },
            ),
            Self::Fewer => {
                let stronger = now.head_start?.stronger;
                (
                    "fewer",
                    choices! { head_start:
                        "fewer-1", "fewer-1" => head_start(stronger, 1),
                        "fewer-2", "fewer-2" => head_start(stronger, 2),
                        "fewer-3", "fewer-3" => head_start(stronger, HeadStart::MOST),
                    },
                )
            }
        })
    }
}

/// A tool that switches the square numbers on and off.
pub fn numbers_switch<A>(ui: &mut Ui<A>, action: A) -> Control {
    let switch = ui.control("numbers", "numbers", "setting-numbers", action);
    switch.chosen_if(ui.cx.settings().numbers)
}

/// As in art names and the catalogue.
pub fn size_name(size: BoardSize) -> &'static str {
    match size {
        BoardSize::Mini => "mini",
        BoardSize::Classic => "classic",
    }
}
