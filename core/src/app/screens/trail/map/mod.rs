//! The map of the six lands, with the child's animal at the next stop.

mod toys;
mod walk;

use std::collections::BTreeMap;

use crate::app::kit::widgets::{board_art, jewel, land_name, stop_card};
use crate::app::kit::{Context, Controller, Layout, MapVisit, Route, Signal, Ticket, Timer, Ui};
use crate::course::{Land, Stop};
use crate::description::{MapLand, MenuCard, Spot, TrailMap, Walker};
use crate::progress::Learning;
use crate::rules::BoardSize;
use crate::text::phrase;
use crate::view::{CardTint, Picture};
use toys::Poke;
use walk::Walk;

/// Where every land's road passes its prize, measured like a stop's spot.
const PRIZE_SPOT: (u16, u16) = (50, 278);

pub struct MapScreen {
    /// How the animal has just come to its stop.
    walk: Option<Walk>,
    /// How often each toy has been poked in this visit, by its id.
    pokes: BTreeMap<String, u32>,
    /// The sounds that are still to come.
    cues: Vec<(Ticket, &'static str)>,
}

impl MapScreen {
    pub fn new(cx: &mut Context) -> Self {
        let now = MapVisit::of(cx.profile());
        let last = cx.map_visit.filter(|it| it.child == now.child);
        cx.map_visit = last.or(Some(now));
        Self {
            walk: None,
            pokes: BTreeMap::new(),
            cues: Vec::new(),
        }
    }

    /// Opens any present that the child has just earned, or else walks on to the next stop.
    fn catch_up(&mut self, cx: &mut Context) {
        let now = MapVisit::of(cx.profile());
        let last = cx.map_visit.replace(now).unwrap_or(now);
        if now.stops_behind > last.stops_behind && cx.profile().has_present() {
            let stood_at = last.stood_at;
            cx.map_visit = Some(MapVisit { stood_at, ..now });
            cx.navigator.open(Route::Present);
        } else if last.stood_at != now.stood_at && !cx.device.reduce_motion {
            let walk = Walk::between(last.stood_at, now.stood_at);
            self.cue(walk.sounds(), cx);
            self.walk = Some(walk);
        }
    }

    /// Plays each sound after its own wait.
    fn cue(&mut self, sounds: impl IntoIterator<Item = (u32, &'static str)>, cx: &mut Context) {
        for (wait_ms, sound) in sounds {
            match wait_ms {
                0 => cx.sound(sound),
                _ => (self.cues).push((cx.effects.start_timer(Timer::after(wait_ms)), sound)),
            }
        }
    }
}

impl Controller for MapScreen {
    type Action = Poke;

    fn draw(&self, ui: &mut Ui<Self::Action>) -> Layout {
        let profile = ui.cx.profile();
        let learning = &profile.learning;
        let (next, land) = (learning.next(), learning.land());
        let is_new_here = |land: Land| !land.stops().any(|it| learning.has_finished(it));
        let prompt = match next.map(Stop::land) {
            None => "trail-all-done".into(),
            Some(_) if *learning == Learning::default() => "trail-welcome".into(),
            Some(land) if is_new_here(land) => phrase!("trail-arrival", land = land.name()),
            Some(_) => "trail-prompt".into(),
        };
        let map = TrailMap {
            prompt: ui.prompt("lessons", prompt),
            lands: Land::ALL.map(|it| map_land(self, ui, it, next)).into(),
        };
        let skip =
            (land.check()).map(|it| ui.link("skip", it.art(), "trail-skip", Route::Stop(it)));
        // The id is that of the menu of lessons in release 1.0, which programs may look for.
        Layout::map("lessons", "trail", map).with_tools(skip)
    }

    fn music(&self, cx: &Context) -> Option<Land> {
        Some(cx.profile().learning.land())
    }

    fn enter(&mut self, cx: &mut Context) {
        self.walk = None;
        self.pokes.clear();
        self.cues.clear();
        if let Some(chapter) = cx.profile().story.due(&cx.profile().learning) {
            cx.navigator.open(Route::Story(chapter));
        }
        if !cx.navigator.is_leaving() {
            self.catch_up(cx);
        }
    }

    fn act(&mut self, poke: Poke, cx: &mut Context) {
        *self.pokes.entry(poke.id).or_default() += 1;
        self.cue(poke.sounds.iter().copied(), cx);
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        if let Signal::Timer(ticket) = signal {
            for (_, sound) in self.cues.extract_if(.., |cue| cue.0 == ticket) {
                cx.sound(sound);
            }
        }
    }
}

fn map_land(map: &MapScreen, ui: &mut Ui<Poke>, land: Land, next: Option<Stop>) -> MapLand {
    let mut cards = Vec::from_iter(land.stops().map(|stop| {
        let mut card = stop_card(ui, stop);
        card.control.pointed = Some(stop) == next;
        card
    }));
    cards.push(prize_card(ui, land));

    let at_next = cards.iter().position(|it| it.control.pointed);
    let at_end = (next.is_none() && land.next().is_none()).then_some(cards.len() - 1);
    let walker = at_next.or(at_end).map(|card| Walker {
        props: walk::props(map.walk.as_ref(), ui.cx),
        spoken: ui.words("trail-you-are-here"),
        card: card as u32,
    });
    let spots = land.stops().map(Stop::spot).chain([PRIZE_SPOT]);
    let spots = spots.map(|(across, up)| Spot {
        across: f32::from(across) / 100.0,
        up: f32::from(up) / 100.0,
    });
    // The last land has one picture more, for the castle.
    let count = if land == Land::Castle { 4 } else { 3 };
    let tiles = |part| (1..=count).map(move |it| format!("map-{}-{part}-{it}", land.name()));
    MapLand {
        title: ui.words(land_name(land)),
        cards,
        road: tiles("road").collect(),
        sides: tiles("side").collect(),
        spots: spots.collect(),
        toys: toys::of(land, &map.pokes, ui),
        walker,
    }
}

/// A chest until the land is finished, and then the board that was in it.
fn prize_card<A>(ui: &mut Ui<A>, land: Land) -> MenuCard {
    let is_won = ui.cx.profile().learning.has_finished_land(land);
    let art = match is_won {
        true => board_art(BoardSize::Mini, Some(land)),
        false => "map-chest".into(),
    };
    let id = format!("prize-{}", land.name());
    let label = phrase!("prize-name", land = land.name());
    ui.link(id, art, label, Route::Prize(land))
        .chosen_if(ui.cx.settings().board == Some(land))
        .card(CardTint::Surface)
        .badge(Picture::unspoken(&jewel(land)))
}
