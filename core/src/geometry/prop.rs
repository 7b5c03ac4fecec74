//! Props, placed in the picture that they stand in.

use crate::description::Prop;
use crate::view::{Frame, Motion, Part};

/// The layers of each prop, measured from the corner of `picture`, and in its widths.
pub fn placed(props: &[Prop], picture: Frame) -> Vec<Part> {
    let mut parts = Vec::new();
    for prop in props {
        let [across, down, side] = [prop.across, prop.down, prop.size].map(|it| it * picture.width);
        let frame = Frame::square(picture.x + across, picture.y + down, 0.0).centred(side, side);
        let motion = prop.flourish.clone().map(|flourish| Motion {
            travel_ms: 0,
            flourish: Some(flourish),
            exit: None,
        });
        // Each layer moves by itself, since a group that moved would catch taps meant for others.
        for art in &prop.layers {
            let is_twin = |it: &&Part| it.id.rsplit_once('.').is_some_and(|it| it.0 == art);
            let name = format!("{art}.{}", parts.iter().filter(is_twin).count());
            parts.extend(Part::art(art, frame).map(|layer| Part {
                motion: motion.clone(),
                ..layer.named(&name)
            }));
        }
    }
    parts
}
