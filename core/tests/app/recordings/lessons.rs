//! A short walk on the trail: a stop of each kind, a prize and the balloon.

use super::record;
use crate::lessons::follow_the_hand;
use crate::rig::Rig;
use crate::trail::{do_alone, finish_stop};
use crate::wardrobe::open_any_present;

#[test]
fn a_few_stops_are_visited() {
    let mut rig = Rig::new().patient();
    rig.run("tap lessons | picture lessons | tap lesson-step | picture lesson-step");
    finish_stop(&mut rig).run("at lessons | see Step, finished");
    for stop in ["tip-back-row", "old-fourteenth"] {
        rig.run(&format!("tap {stop} | picture {stop} | tap poke | back"));
    }
    follow_the_hand(rig.run("tap in-and-out | picture in-and-out"));
    rig.run("picture stop-done | tap onward | picture in-and-out-done | back");
    open_any_present(&mut rig)
        .run("tap first-bite | square 15 12 | see The first to jump wins | back");
    rig.run("tap out-you-come | square 6 9 | see tap here | picture drill-slip");
    rig.run("restart | at out-you-come | back");
    rig.run("tap match-meadow | square 5 8 | picture match | back | see a game is waiting");
    rig.run("tap prize-cove | picture prize-waiting | tap next | tap skip");
    do_alone(&mut rig, "tap lessons | tap skip");
    let so_far = rig
        .steps
        .iter()
        .rev()
        .take_while(|it| it.starts_with("square"));
    let mut script = Vec::from_iter(so_far.cloned().chain(["tap lessons | tap skip".into()]));
    script.reverse();
    do_alone(&mut rig, &format!("{} | tap next", script.join(" | ")));
    rig.run("see Fly on to Whisper Woods | back | at present | picture present | tap unwrap | picture present-open");
    open_any_present(&mut rig).run("at lessons");
    rig.run("picture trail-woods | tap poke-mushroom | tap poke-deer | at lessons");
    record("lessons", "Visit a few stops of the trail.", &rig);
}
