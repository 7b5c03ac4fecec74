//! The things in each land's scenery that answer a tap, and the surprise in each.

use std::collections::BTreeMap;

use crate::app::kit::Ui;
use crate::app::kit::stage::Act;
use crate::app::kit::stage::Gesture::*;
use crate::app::kit::widgets::{Face, character_name};
use crate::course::Land::{self, Castle, Cove, Dunes, Meadow, Peaks, Woods};
use crate::description::{Prop, Spot, Toy};
use crate::text::{Phrase, phrase};

/// Each sound, with the time from the tap.
type Sounds = &'static [(u32, &'static str)];

/// A picture, its centre right and up from the foot, its size, and what it does when poked.
type Piece<'a> = (&'a str, (f32, f32), f32, Act);

/// Its measures are in hundredths of the land's width, as a stop's are.
struct Plaything<'a> {
    /// As in its control's id and the catalogue.
    name: &'a str,
    land: Land,
    foot: (f32, f32),
    /// The side of the square that takes a tap, which stands on the foot.
    reach: f32,
    sounds: Sounds,
    /// From back to front.
    pieces: &'a [Piece<'a>],
}

#[derive(Clone)]
pub struct Poke {
    pub id: String,
    pub sounds: Sounds,
}

/// A land's toys and its host, given how often each has been poked.
pub fn of(land: Land, pokes: &BTreeMap<String, u32>, ui: &mut Ui<Poke>) -> Vec<Toy> {
    let own = PLAYTHINGS.iter().filter(|it| it.land == land);
    let toys = own.map(|it| it.toy(phrase!("map-toy", toy = it.name), pokes, ui));
    let mut toys = Vec::from_iter(toys);
    // The host is behind the rest, so that it hides no surprise.
    toys.insert(0, host(land, pokes, ui));
    toys
}

/// The host waits by the land's prize, across the road from its last stop.
fn host(land: Land, pokes: &BTreeMap<String, u32>, ui: &mut Ui<Poke>) -> Toy {
    let face = match ui.cx.profile().learning.has_finished_land(land) {
        true => Face::Pleased,
        false => Face::Waiting,
    };
    let art = face.of(land.host());
    let ends_at_left = land.stops().last().is_some_and(|it| it.spot().0 < 50);
    let host = Plaything {
        name: land.name(),
        land,
        foot: (if ends_at_left { 73.0 } else { 27.0 }, 270.0),
        reach: 24.0,
        sounds: &[(0, "giggle")],
        pieces: &[(
            &art,
            (0.0, 11.0),
            22.0,
            Somersaults(0.4, 1.0).during(0, 700),
        )],
    };
    host.toy(
        phrase!("tickle", who = character_name(land.host())),
        pokes,
        ui,
    )
}

impl Plaything<'_> {
    fn toy(&self, label: Phrase, pokes: &BTreeMap<String, u32>, ui: &mut Ui<Poke>) -> Toy {
        let id = format!("poke-{}", self.name);
        let pokes = pokes.get(&id);
        let is_seen = |(.., act): &&Piece| pokes.is_some() || !act.is_passing();
        let prop = |&(art, (right, up), size, act): &Piece| {
            let centre = (right / 100.0, (self.reach / 2.0 - up) / 100.0);
            let flourish = pokes.and_then(|&count| act.flourish(count, ui.cx));
            Prop::new(art, centre, size / 100.0).playing(flourish)
        };
        let sounds = self.sounds;
        Toy {
            props: self.pieces.iter().filter(is_seen).map(prop).collect(),
            control: ui.repeatable(id.clone(), "", label, Poke { id, sounds }),
            spot: Spot {
                across: self.foot.0 / 100.0,
                up: (self.foot.1 + self.reach / 2.0) / 100.0,
            },
            size: self.reach / 100.0,
        }
    }
}

#[rustfmt::skip]
static PLAYTHINGS: [Plaything; 20] = [
    Plaything {
        name: "cottage", land: Meadow, foot: (24.0, 54.6), reach: 26.0,
        sounds: &[(0, "boing"), (300, "honk")],
        pieces: &[
            ("toy-hen", (7.5, 24.0), 16.0, Flies(1.2, 1.3, 1.00).during(200, 1300)),
            ("toy-cottage", (0.0, 15.0), 44.0, Hops(2, 0.043).during(0, 600)),
        ],
    },
    Plaything {
        name: "pond", land: Meadow, foot: (76.0, 119.2), reach: 26.0,
        sounds: &[(0, "honk"), (1100, "splash")],
        pieces: &[
            ("toy-duck", (5.0, 12.8), 14.0, Somersaults(0.4, 0.0).during(150, 500)),
            ("toy-duck", (-2.9, 9.5), 8.6, Somersaults(1.0, 1.0).during(350, 600)),
            ("toy-duck", (-8.9, 7.9), 8.6, Somersaults(1.0, 1.0).during(550, 600)),
            ("toy-frog", (-13.0, 12.0), 18.0, Flies(1.3, 1.2, 0.15).during(0, 1150)),
            ("toy-splash", (10.4, 9.0), 13.0, Floats(0.0, 0.4).during(1100, 500)),
        ],
    },
    Plaything {
        name: "windmill", land: Meadow, foot: (24.0, 170.6), reach: 26.0,
        sounds: &[(0, "whoosh"), (400, "tweet")],
        pieces: &[
            ("toy-bird", (0.0, 21.5), 12.0, Floats(2.6, 1.4).during(300, 1500)),
            ("toy-bird", (0.0, 21.5), 9.0, Floats(1.2, 2.8).during(500, 1500)),
            ("toy-sails", (0.0, 21.45), 36.0, Spins(1080.0).during(0, 2200)),
        ],
    },
    Plaything {
        name: "barn", land: Meadow, foot: (76.0, 238.1), reach: 26.0,
        sounds: &[(0, "boing"), (300, "moo")],
        pieces: &[
            ("toy-cow", (-13.0, 9.0), 24.0, Flies(1.0, 1.1, 0.20).during(100, 1600)),
            ("toy-barn", (0.0, 15.0), 44.0, Wobbles(5.0).during(0, 900)),
        ],
    },
    Plaything {
        name: "mushroom", land: Woods, foot: (76.0, 56.6), reach: 26.0,
        sounds: &[(0, "boing"), (400, "giggle")],
        pieces: &[
            ("toy-snail", (0.0, 20.0), 17.0, Peeks(0.0, 1.0).during(200, 2000)),
            ("toy-mushroomhouse", (0.0, 15.0), 44.0, Wobbles(9.0).during(0, 900)),
        ],
    },
    Plaything {
        name: "deer", land: Woods, foot: (24.0, 116.6), reach: 26.0,
        sounds: &[(0, "boing"), (300, "tweet")],
        pieces: &[
            ("toy-bird", (7.0, 26.0), 11.0, Floats(2.2, 1.0).during(250, 1500)),
            ("toy-bird", (7.0, 26.0), 9.0, Floats(1.0, 2.2).during(400, 1500)),
            ("toy-bird", (7.0, 26.0), 8.0, Floats(3.4, 0.2).during(550, 1500)),
            ("toy-deer", (0.0, 15.0), 44.0, Somersaults(0.2, 1.0).during(0, 800)),
        ],
    },
    Plaything {
        name: "tent", land: Woods, foot: (24.0, 240.1), reach: 26.0,
        sounds: &[(0, "boing"), (500, "moo")],
        pieces: &[
            ("toy-bear", (-1.0, 10.0), 20.0, Peeks(0.1, 0.9).during(300, 2200)),
            ("toy-camp", (0.0, 15.0), 44.0, Wobbles(7.0).during(0, 900)),
        ],
    },
    Plaything {
        name: "ship", land: Cove, foot: (76.0, 36.6), reach: 26.0,
        sounds: &[(0, "honk"), (1300, "splash")],
        pieces: &[
            ("toy-fish", (-17.0, 2.0), 15.0, Flies(2.1, 2.4, 0.40).during(100, 1250)),
            ("toy-ship", (0.0, 15.0), 44.0, Wobbles(14.0).during(0, 1800)),
            ("toy-splash", (15.0, 2.0), 13.0, Floats(0.0, 0.4).during(1300, 500)),
        ],
    },
    Plaything {
        name: "whale", land: Cove, foot: (24.0, 107.0), reach: 26.0,
        sounds: &[(0, "splash"), (500, "honk")],
        pieces: &[
            ("toy-spout", (-5.5, 12.0), 22.0, Peeks(0.0, 0.6).during(0, 2000)),
            ("garment-duck", (-5.5, 12.0), 14.0, Peeks(0.0, 1.8).during(0, 2000)),
            ("toy-whale", (0.0, 15.0), 44.0, Wobbles(5.0).during(0, 900)),
        ],
    },
    Plaything {
        name: "octopus", land: Cove, foot: (24.0, 232.1), reach: 26.0,
        sounds: &[(0, "boing"), (400, "giggle")],
        pieces: &[
            ("toy-crab", (0.0, 12.0), 15.0, Peeks(0.0, 0.7).during(100, 1500)),
            ("toy-octopus", (0.0, 15.0), 44.0, Wobbles(6.0).during(0, 900)),
            ("toy-octopus-hat", (0.0, 19.8), 20.0, Somersaults(1.0, 1.0).during(0, 1700)),
        ],
    },
    Plaything {
        name: "lodge", land: Peaks, foot: (24.0, 34.6), reach: 26.0,
        sounds: &[(0, "boing"), (400, "moo")],
        pieces: &[
            ("toy-yeti", (0.0, 12.0), 24.0, Peeks(-0.4, 0.6).during(200, 2200)),
            ("toy-lodge", (0.0, 15.0), 44.0, Hops(2, 0.043).during(0, 600)),
        ],
    },
    Plaything {
        name: "penguins", land: Peaks, foot: (76.0, 109.2), reach: 26.0,
        sounds: &[(0, "honk"), (450, "whistle")],
        pieces: &[
            ("toy-penguin", (8.8, 13.6), 17.0, Somersaults(0.7, -1.0).during(0, 800)),
            ("toy-penguin", (-7.7, 14.1), 12.1, Somersaults(1.7, 3.0).during(450, 1200)),
        ],
    },
    Plaything {
        name: "igloo", land: Peaks, foot: (72.0, 235.4), reach: 26.0,
        sounds: &[(0, "honk"), (400, "whistle")],
        pieces: &[
            ("toy-walrus", (2.0, 8.0), 19.0, Peeks(0.1, 0.7).during(0, 2000)),
            ("toy-igloo", (4.0, 15.0), 44.0, Hops(2, 0.043).during(0, 600)),
            ("toy-snowman", (-9.2, 2.75), 22.0, Somersaults(0.7, 1.0).during(400, 800)),
        ],
    },
    Plaything {
        name: "camel", land: Dunes, foot: (24.0, 59.9), reach: 26.0,
        sounds: &[(0, "whistle"), (1300, "pop")],
        pieces: &[
            ("toy-camel", (0.0, 15.0), 44.0, Wobbles(9.0).during(1300, 800)),
            ("toy-gum", (26.0, 21.5), 22.0, Inflates.during(0, 1300)),
            ("stage-firework-1", (26.0, 21.5), 26.0, Floats(0.0, 0.0).during(1280, 500)),
        ],
    },
    Plaything {
        name: "pyramid", land: Dunes, foot: (24.0, 175.0), reach: 26.0,
        sounds: &[(0, "boing"), (400, "giggle")],
        pieces: &[
            ("toy-mummy", (-2.0, 9.0), 19.0, Peeks(-0.1, 1.1).during(200, 2200)),
            ("toy-pyramids", (0.0, 15.0), 44.0, Hops(2, 0.043).during(0, 600)),
        ],
    },
    Plaything {
        name: "pot", land: Dunes, foot: (82.0, 232.6), reach: 26.0,
        sounds: &[(0, "whistle"), (1700, "pop")],
        pieces: &[
            ("toy-bazaar", (-6.0, 15.0), 44.0, Wobbles(4.0).during(0, 900)),
            ("toy-snake", (8.9, 3.0), 18.0, Peeks(0.0, 0.5).during(0, 2000)),
            ("toy-pot", (8.9, 1.1), 12.0, Wobbles(14.0).during(0, 2000)),
        ],
    },
    Plaything {
        name: "coach", land: Castle, foot: (76.0, 54.6), reach: 26.0,
        sounds: &[(0, "boing"), (400, "giggle")],
        pieces: &[
            ("standing-mouse", (-3.0, 14.0), 19.0, Peeks(-0.3, 0.8).during(200, 2000)),
            ("worn-wizard-hat", (-3.0, 14.0), 19.0, Peeks(-0.3, 0.8).during(200, 2000)),
            ("toy-coach", (0.0, 15.0), 44.0, Hops(2, 0.085).during(0, 800)),
        ],
    },
    Plaything {
        name: "fountain", land: Castle, foot: (24.0, 113.0), reach: 26.0,
        sounds: &[(0, "splash"), (1400, "splash")],
        pieces: &[
            ("toy-fountain", (0.0, 15.0), 44.0, Hops(2, 0.017).during(0, 600)),
            ("toy-fish", (-8.0, 6.0), 14.0, Flies(1.1, 2.2, 0.40).during(0, 1200)),
            ("toy-frog", (8.0, 6.0), 15.0, Flies(-1.1, 1.6, 1.00).during(300, 1200)),
        ],
    },
    Plaything {
        name: "dragon", land: Castle, foot: (24.0, 226.6), reach: 26.0,
        sounds: &[(0, "moo"), (700, "pop"), (1000, "pop"), (1300, "pop")],
        pieces: &[
            ("toy-dragon", (0.0, 15.0), 44.0, Wobbles(8.0).during(0, 900)),
            ("toy-bubble", (14.0, 18.0), 14.0, Floats(1.2, 1.0).during(300, 1400)),
            ("toy-bubble", (14.0, 18.0), 9.0, Floats(2.8, 0.5).during(500, 1400)),
            ("toy-bubble", (14.0, 18.0), 11.0, Floats(0.6, 2.2).during(700, 1400)),
        ],
    },
    Plaything {
        name: "gate", land: Castle, foot: (50.0, 312.0), reach: 70.0,
        sounds: &[(0, "whistle"), (500, "pop"), (900, "pop"), (1300, "crown")],
        pieces: &[
            ("stage-firework-3", (-10.0, 40.0), 34.0, Floats(-0.5, 0.6).during(400, 1200)),
            ("stage-firework-1", (10.0, 40.0), 34.0, Floats(0.5, 0.7).during(800, 1200)),
            ("stage-firework-2", (0.0, 40.0), 46.0, Floats(0.0, 0.4).during(1200, 1400)),
        ],
    },
];
