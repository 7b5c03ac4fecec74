//! The picture of how far a child has come: their land, clothes, jewels and newest stickers.

use std::cmp::Reverse;

use crate::app::kit::stage::Gesture::{Floats, Hops, Wobbles};
use crate::app::kit::widgets::{animal_layers, animal_name, backdrop, crown_layers};
use crate::app::kit::{Context, Route, Ui};
use crate::course::Land;
use crate::description::{Prop, Vignette};
use crate::feats::Sticker;
use crate::text::phrase;

/// Stickers are stuck round the edge of the picture, the newest first.
const STICKER_SPOTS: [(f32, f32); 5] = [
    (0.915, 0.27),
    (0.075, 0.30),
    (0.80, 0.215),
    (0.065, 0.72),
    (0.94, 0.41),
];
const CROWN: (f32, f32) = (0.73, 0.535);
const CROWN_SIZE: f32 = 0.32;

/// A tap on it opens the shelf, where the animal's clothes are too.
pub fn vignette<A>(ui: &mut Ui<A>) -> Vignette {
    let (cx, profile) = (ui.cx, ui.cx.profile());
    let jewels = Vec::from_iter(profile.learning.jewels());
    let mut control = ui.link("shelf", "shelf", "shelf", Route::Shelf);
    let summary = phrase!(
        "home-animal",
        name = animal_name(profile.animal),
        count = jewels.len()
    );
    control.spoken += &format!(", {}", ui.words(summary));

    let mut props = vec![backdrop(profile)];
    props.extend(stickers(cx));
    props.extend(crown(&jewels, cx));
    let hello = Hops(2, 0.051).during(200, 800).flourish(0, cx);
    props.push(Prop::layered(animal_layers(profile), (0.35, 0.53), 0.56).playing(hello));
    if profile.has_present() {
        let wobble = Wobbles(14.0).during(1100, 1200).flourish(0, cx);
        props.push(Prop::new("present", (0.53, 0.745), 0.18).playing(wobble));
        control.spoken += &format!(", {}", ui.words("present-waiting"));
    }
    Vignette {
        caption: control.label.clone(),
        control,
        props,
    }
}

/// The crown on its stump, with a twinkle for each jewel that is back in it.
fn crown(jewels: &[Land], cx: &Context) -> Vec<Prop> {
    let mut props = vec![
        Prop::new("home-stump", (CROWN.0, 0.69), 0.32),
        Prop::layered(crown_layers(jewels.iter().copied()), CROWN, CROWN_SIZE),
    ];
    props.extend((0..jewels.len() as u32).map(|index| {
        let right = (index as f32 - (jewels.len() - 1) as f32 / 2.0) * 0.9;
        let twinkle = Floats(right, 2.4).during(700 + 160 * index, 1100);
        Prop::new("sparkle", CROWN, 0.08).playing(twinkle.flourish(0, cx))
    }));
    props
}

fn stickers(cx: &Context) -> impl Iterator<Item = Prop> {
    let album = &cx.profile().stickers;
    let dated = |sticker| Some((album.keepsake(sticker)?.day, sticker));
    let mut won = Vec::from_iter(Sticker::ALL.into_iter().filter_map(dated));
    won.sort_by_key(|&(day, _)| Reverse(day));
    let stuck = won.into_iter().zip(STICKER_SPOTS);
    stuck.map(|((_, sticker), spot)| Prop::new(sticker.name(), spot, 0.12))
}
