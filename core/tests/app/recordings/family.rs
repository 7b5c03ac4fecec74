//! A family's round of its own screens. The gate's sum comes by chance, so it is recorded.

use super::record;
use crate::family::{enter_corner, learn, leave_corner};
use crate::rig::Rig;

#[test]
fn a_sibling_joins_and_leaves() {
    let mut rig = Rig::new().patient();
    rig.run("tap shelf | picture shelf-empty | back");
    learn(&mut rig);
    rig.run("tap shelf | see 1 of 72 stops | picture shelf | back");
    enter_corner(&mut rig).run("tap add | picture animals | tap frog | picture corner");
    rig.run("tap rabbit | see Go for the middle | picture report | back");
    rig.run("tap rules | tap frog | tap speed-fast | picture house-rules | back");
    rig.run("tap privacy | see no ads | picture privacy | back");
    rig.run("tap licences | see Andika | picture licences | back");
    leave_corner(&mut rig).run("tap chooser | tap frog | picture home-family");
    rig.run("tap shelf | miss 1 of 72 stops | back | tap robo | square 5 8");
    rig.run("restart | at chooser | picture chooser | tap frog | at game | back");
    enter_corner(&mut rig).run("tap frog | tap delete | tap delete-first");
    rig.run("picture delete-profile | tap delete-second | at corner | see Bring Frog back | picture corner-restore");
    rig.run("restart | at home | tap shelf | see 1 of 72 stops");
    record("family", "A sibling is added, plays, and is deleted.", &rig);
}

#[test]
fn a_grown_up_teaches() {
    let mut rig = Rig::new();
    enter_corner(&mut rig).run("tap together | see raisin | picture together | back");
    rig.run("tap print | see Six puzzles | picture print | back");
    rig.run("tap advanced | see PDN | picture corner-advanced");
    rig.run("tap set-up | tap clear | square 17 | see must be a king | picture set-up-flaw");
    rig.run("square 17 8 15 15 15 | tap numbers | picture set-up");
    rig.run("tap explore | see Blue to move | picture explore | square 8 11 | see Coral to move");
    rig.run("tap play-on | tap robo | at try-out");
    record(
        "teaching",
        "A grown-up sets a position up, and explores it.",
        &rig,
    );
}
