//! Recorded speech: who gets it, and when a clip starts and stops.

use std::collections::BTreeMap;
use std::mem;

use crownhop_core::app::Event;
use crownhop_core::shell::{Command, Input};

use crate::rig::Rig;
use crate::sight::Sight;

const INDEX: &str = include_str!("../../../assets/voice/en/index.tsv");
const MEASURES: &str = include_str!("../../../assets/voice/en/measures.tsv");

/// What a table says of a file.
fn look_up(table: &'static str, file: &str) -> &'static str {
    let mut rows = table.lines().filter_map(|line| line.split_once('\t'));
    rows.find(|row| row.0 == file).unwrap().1
}

pub fn length_ms(file: &str) -> u32 {
    let mut measures = look_up(MEASURES, file).split('\t');
    measures.next().unwrap().parse().unwrap()
}

/// The speaker and sentence of each clip since this was last asked.
fn played(rig: &mut Rig) -> Vec<String> {
    let files = rig.clips.drain(..).flat_map(|it| it.files);
    (files.map(|file| look_up(INDEX, &file).replace('\t', ": "))).collect()
}

fn was_hushed(rig: &mut Rig) -> bool {
    mem::take(&mut rig.commands).contains(&Command::Hush)
}

fn is_mouth_open(rig: &Rig) -> bool {
    let figure = rig.screen().table().far.as_ref().unwrap().figure.clone();
    (figure.unwrap().before.iter()).any(|it| it.ends_with("mouth-talking"))
}

/// Lets searches finish and timers run out in true order until all is still, and calls `watch`
/// with the time, at the start and after each.
pub fn let_time_pass(rig: &mut Rig, mut watch: impl FnMut(&mut Rig, u32)) {
    let (mut now, mut due) = (0, BTreeMap::new());
    loop {
        watch(rig, now);
        if !rig.jobs.is_empty() {
            rig.step();
            continue;
        }
        let timers = rig.timers.iter();
        let rings = timers.map(|&(it, ms)| (*due.entry(it).or_insert(now + ms), it));
        let Some((at, ticket)) = rings.min() else {
            return;
        };
        now = at;
        rig.timers.retain(|it| it.0 != ticket);
        rig.event(Event::Timer(ticket));
    }
}

#[test]
fn each_sentence_comes_as_a_clip_in_its_speakers_voice() {
    let mut rig = Rig::new().with_clips();
    played(&mut rig);
    rig.run("tap fox");
    assert_eq!(rig.clips[0].text, rig.screen().announcement);
    let wanted = [
        "fox: Hello! I’ve brought my best tricks.",
        "narrator: Your turn.",
        "narrator: Tap a blue piece.",
    ];
    assert_eq!(played(&mut rig), wanted);
    assert!(rig.spoken().is_empty());
}

#[test]
fn spanish_and_french_have_clips_of_their_own() {
    for (tag, index) in [
        ("es", include_str!("../../../assets/voice/es/index.tsv")),
        ("fr", include_str!("../../../assets/voice/fr/index.tsv")),
    ] {
        let mut rig = Rig::new().with_clips().speaking(tag);
        rig.clips.clear();
        rig.run("tap fox");
        let rows = rig.clips[0].files.iter().map(|it| look_up(index, it));
        let (speakers, words): (Vec<_>, Vec<_>) = rows.filter_map(|it| it.split_once('\t')).unzip();
        assert_eq!(speakers, ["fox", "narrator", "narrator"]);
        assert_eq!(words.join(" "), rig.screen().announcement);
    }
}

#[test]
fn the_device_speaks_everything_if_a_grown_up_prefers() {
    let mut rig = Rig::new().with_clips();
    rig.run("tap settings | tap grown-ups").pass_gate();
    rig.run("tap rules | tap advanced | tap speech-device | restart");
    assert_eq!(rig.spoken().len(), 1);
    assert!(rig.clips.is_empty());
}

#[test]
fn a_clip_stops_when_the_child_moves_on_and_never_plays_over_a_screen_reader() {
    let mut rig = Rig::at_game("friend", "classic", "B:W30,31,32:B1,2,3").with_clips();
    rig.run("square 1 5 | square 30 26 | tap replay");
    was_hushed(&mut rig);
    played(&mut rig);
    // The dots have been spoken of twice, so nothing new is said.
    rig.touch_square(2);
    assert!(was_hushed(&mut rig) && rig.clips.is_empty());

    rig.run("tap replay").send(Input::Access {
        reduce_motion: false,
        screen_reader: true,
    });
    assert!(was_hushed(&mut rig));
    played(&mut rig);
    rig.run("square 6").go_still();
    assert!(rig.clips.is_empty());
}

#[test]
fn no_timer_or_search_cuts_a_clip_short() {
    // A double jump is praised, and then the reply brings a new prompt.
    for rival in ["friend", "robo", "fox"] {
        let mut rig = Rig::at_game(rival, "classic", "B:W6,15,31,32:B1,4").with_clips();
        rig.run("square 1 10").touch_square(19);
        let (mut free_at, mut count) = (0, 0);
        rig.clips.drain(..rig.clips.len() - 1);
        rig.commands.clear();
        let_time_pass(&mut rig, |rig, now| {
            assert!(!was_hushed(rig) || now >= free_at, "{rival}");
            for clips in rig.clips.drain(..) {
                assert!(now >= free_at, "{rival}: {}", clips.text);
                free_at = now + clips.files.iter().map(|it| length_ms(it)).sum::<u32>();
                count += 1;
            }
        });
        assert!(count >= 2, "{rival}");
    }
}

#[test]
fn a_characters_mouth_moves_during_its_own_clip_and_no_other() {
    let has_star = serde_json::json!({ "stars": [{ "opponent": "robo", "size": "mini" }] });
    let mut rig = Rig::at_game_with("robo", "mini", "B:W8:B5", has_star).with_clips();
    rig.touch_square(5);
    rig.touch_square(12);
    let (mut line, mut open) = (0..0, Vec::new());
    let_time_pass(&mut rig, |rig, now| {
        for clips in rig.clips.drain(..).filter(|it| it.files.len() > 1) {
            if clips.files[1].starts_with("robo") {
                let start = now + length_ms(&clips.files[0]);
                line = start..start + length_ms(&clips.files[1]) + 100;
            }
        }
        open.extend(is_mouth_open(rig).then_some(now));
    });
    assert!(open.len() >= 3, "{open:?}");
    assert!(open.iter().all(|at| line.contains(at)), "{open:?} {line:?}");
}
