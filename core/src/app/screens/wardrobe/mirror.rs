//! The child's animal, large, as it tries things on.

use crate::app::kit::Context;
use crate::app::kit::stage::Act;
use crate::app::kit::stage::Gesture::{Floats, Hops, Somersaults, Wobbles};
use crate::app::kit::widgets::{backdrop, dressed};
use crate::description::{Prop, Vignette};
use crate::progress::Wardrobe;
use crate::view::Control;

const CENTRE: (f32, f32) = (0.5, 0.5);
const SIZE: f32 = 0.64;
const SOMERSAULT: Act = Somersaults(0.1, 1.0).during(0, 650);
const SPARKLES: usize = 8;

#[derive(Default)]
pub struct Mirror {
    /// What the animal did last.
    act: Option<Act>,
    /// Tells that act from the one before.
    beat: u32,
}

impl Mirror {
    pub fn show_off(&mut self, cx: &mut Context) {
        self.play(SOMERSAULT, "crown", cx);
    }

    pub fn shrug(&mut self, cx: &mut Context) {
        self.play(Wobbles(8.0).during(0, 600), "lift", cx);
    }

    pub fn tickle(&mut self, cx: &mut Context) {
        self.play(Hops(2, 0.06).during(0, 600), "giggle", cx);
    }

    fn play(&mut self, act: Act, sound: &str, cx: &mut Context) {
        self.act = Some(act);
        self.beat = self.beat.wrapping_add(1);
        cx.sound(sound);
    }

    pub fn vignette(&self, control: Control, wardrobe: &Wardrobe, cx: &Context) -> Vignette {
        let mut props = vec![backdrop(cx.profile())];
        if self.act == Some(SOMERSAULT) {
            props.extend(burst(vec!["sparkle".into(); SPARKLES], 0.11, self.beat, cx));
        }
        let animal = Prop::layered(dressed(cx.profile().animal, wardrobe), CENTRE, SIZE);
        props.push(animal.playing(self.act.and_then(|it| it.flourish(self.beat, cx))));
        Vignette {
            control,
            props,
            caption: String::new(),
        }
    }
}

/// Pictures that fly out from the middle of a vignette, all round, and fade.
pub fn burst(pictures: Vec<String>, size: f32, beat: u32, cx: &Context) -> Vec<Prop> {
    let count = pictures.len() as f32;
    let scrap = |(art, index): (String, u8)| {
        let direction = std::f32::consts::TAU * (f32::from(index) + 0.3) / count;
        let (right, up) = (0.4 * direction.cos() / size, 0.27 * direction.sin() / size);
        let flight = Floats(right, up).during(0, 1500);
        Prop::new(art, CENTRE, size).playing(flight.flourish(beat, cx))
    };
    pictures.into_iter().zip(0..).map(scrap).collect()
}
