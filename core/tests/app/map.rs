//! What moves on the map: the child's animal, and the things that answer a tap.

use crownhop_core::description::{Prop, Walker};
use crownhop_core::shell::{Command, Input};
use crownhop_core::view::{Flourish, Pose};

use crate::lessons::pointed;
use crate::rig::Rig;
use crate::trail::{finish_stop, lands};
use crate::transfer::import;
use crate::wardrobe::after_stops;

fn walker(rig: &Rig) -> Vec<Prop> {
    let mut walkers = lands(rig).into_iter().filter_map(|it| it.walker);
    walkers.next().unwrap().props
}

fn journey(rig: &Rig) -> Option<Flourish> {
    walker(rig).pop().unwrap().flourish
}

fn sounds(rig: &mut Rig) -> Vec<String> {
    let played = rig.commands.drain(..).filter_map(|command| match command {
        Command::Play { sound } => Some(sound),
        _ => None,
    });
    played.filter(|it| it != "tap").collect()
}

fn is_at_rest(pose: &Pose) -> bool {
    let offsets = [
        pose.dx,
        pose.dy,
        pose.scale - 1.0,
        (pose.angle / 360.0).fract(),
    ];
    offsets.iter().all(|it| it.abs() < 0.001)
}

fn reduce_motion(rig: &mut Rig) {
    rig.send(Input::Access {
        reduce_motion: true,
        screen_reader: false,
    });
}

/// Does the stop that the hand points at, and stops at whatever comes next.
fn do_next_stop(rig: &mut Rig) -> &mut Rig {
    let stop = pointed(rig).unwrap();
    finish_stop(rig.run(&format!("tap {stop}")))
}

#[test]
fn the_animal_hops_once_from_the_stop_that_is_done_to_the_next() {
    let mut rig = after_stops(3);
    rig.run("tap shelf | tap present | tap unwrap | tap wings | tap keep | back | tap lessons");
    assert_eq!(journey(&rig), None);
    let poses = journey(do_next_stop(&mut rig)).unwrap().poses;
    let spots = &lands(&rig)[0].spots;
    let start = [poses[0].dx, -poses[0].dy].map(|it| it * Walker::SIZE);
    assert!((start[0] - (spots[3].across - spots[4].across)).abs() < 0.001);
    assert!((start[1] - (spots[3].up - spots[4].up)).abs() < 0.001);
    assert!(is_at_rest(poses.last().unwrap()));
    assert_eq!(walker(&rig)[0].layers, ["worn-wings", "standing-rabbit"]);

    sounds(&mut rig);
    assert!(rig.go_still() < 10_000);
    assert_eq!(sounds(&mut rig), ["hop"; 3]);
    assert_eq!(journey(rig.run("back | tap lessons")), None);
}

#[test]
fn the_first_present_comes_after_the_second_stop_and_the_hop_waits_for_it() {
    let mut rig = after_stops(1);
    do_next_stop(rig.run("tap lessons")).run("at present | tap unwrap | tap pirate-hat");
    assert!(journey(rig.run("tap keep | at lessons")).is_some());
    assert_eq!(
        walker(&rig)[0].layers,
        ["standing-rabbit", "worn-pirate-hat"]
    );
}

#[test]
fn a_present_that_is_turned_down_does_not_block_the_map_and_comes_again_after_a_stop() {
    let mut rig = after_stops(1);
    do_next_stop(rig.run("tap lessons")).run("back | at lessons | back | tap lessons | at lessons");
    do_next_stop(&mut rig).run("at present");
}

#[test]
fn an_animal_that_has_far_to_go_comes_by_balloon() {
    let mut rig = after_stops(1);
    rig.run("tap size-classic");
    let further = rig.edited(|save| save["profiles"][0]["learning"]["start"] = "peaks".into());
    import(
        rig.run("tap lessons | back"),
        further.save.to_json(),
        "Progress added",
    );
    rig.run("tap lessons");
    while rig.screen().id != "lessons" {
        rig.run("back");
    }
    let [balloon, animal] = &walker(&rig)[..] else {
        panic!("there is no balloon");
    };
    let end = |prop: &Prop| *prop.flourish.as_ref().unwrap().poses.last().unwrap();
    assert!(end(balloon).opacity == 0.0 && is_at_rest(&end(animal)));
}

#[test]
fn each_land_has_at_least_three_toys_that_move_and_sound_and_go_still_again() {
    let mut rig = after_stops(1);
    for (index, land) in lands(rig.run("tap lessons")).into_iter().enumerate() {
        // One of them is the host.
        assert!(land.toys.len() > 3, "{}", land.title);
        for (place, still) in land.toys.into_iter().enumerate() {
            let id = &still.control.id;
            assert!(id.starts_with("poke") && still.props.iter().all(|it| it.flourish.is_none()));
            let mut beats = Vec::new();
            for at_ms in [0, 100] {
                rig.tap_at(id, 0, at_ms);
                let props = lands(&rig).remove(index).toys.remove(place).props;
                for Prop {
                    flourish, layers, ..
                } in props
                {
                    let flourish = flourish.expect(id);
                    let last = flourish.poses.last().unwrap();
                    let is_scenery = still.props.iter().any(|it| it.layers == layers);
                    assert!(
                        if is_scenery {
                            is_at_rest(last)
                        } else {
                            last.opacity == 0.0
                        },
                        "{id}"
                    );
                    assert!(flourish.duration_ms < 3000, "{id}");
                    beats.push(flourish.id);
                }
            }
            assert_ne!(beats.first(), beats.last(), "{id} answers only once");
            rig.go_still();
            let sounds = sounds(&mut rig);
            let file = |it| format!("{}/../assets/sounds/{it}.wav", env!("CARGO_MANIFEST_DIR"));
            let is_there = |sound| std::fs::exists(file(sound)).unwrap();
            assert!(
                !sounds.is_empty() && sounds.into_iter().all(is_there),
                "{id}"
            );
        }
    }
}

#[test]
fn with_reduced_motion_the_animal_is_simply_there_and_a_surprise_only_fades() {
    let mut rig = after_stops(0);
    reduce_motion(&mut rig);
    rig.run("tap lessons");
    assert_eq!(journey(do_next_stop(&mut rig)), None);
    let toys = lands(rig.run("tap poke-barn")).remove(0).toys;
    let moving = Vec::from_iter(
        toys.into_iter()
            .flat_map(|it| it.props)
            .filter_map(|it| it.flourish),
    );
    let [Flourish { poses, .. }] = &moving[..] else {
        panic!("only the cow comes and goes");
    };
    assert!(poses.iter().any(|it| it.opacity == 1.0));
    assert!(poses.iter().all(|it| Pose {
        opacity: 0.0,
        ..*it
    } == poses[0]));
}
