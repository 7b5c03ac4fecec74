//! What is spoken, and when the voice keeps quiet.

use crownhop_core::app::Event;
use crownhop_core::shell::{Command, Input};

use crate::rig::Rig;
use crate::sight::Sight;

#[test]
fn a_routine_prompt_is_spoken_twice_and_then_only_when_asked_for() {
    let mut rig = Rig::new();
    rig.run("tap size-classic | tap friend | tap pass-phone")
        .spoken();
    rig.run("square 12 16 | square 21 17 | square 8 12 | square 25 21 | square 4");
    let said = rig.spoken();
    assert_eq!(said.iter().filter(|it| it.contains("green dot")).count(), 2);
    assert_eq!(rig.run("tap replay").spoken(), ["Now tap a green dot."]);
}

#[test]
fn a_refusal_is_spoken_once_however_often_it_is_tapped() {
    let mut rig = Rig::new();
    rig.run("tap robo").spoken();
    assert_eq!(rig.run("square 13 14 15").spoken().len(), 1);
}

#[test]
fn voice_and_sound_have_their_own_switches() {
    let heard = |switch: &str| {
        let mut rig = Rig::new();
        rig.run(&format!("tap settings | tap {switch}"))
            .commands
            .clear();
        rig.run("back | tap robo | square 5 8");
        let any = |wanted: fn(&Command) -> bool| rig.commands.iter().any(wanted);
        (
            any(|it| matches!(it, Command::Speak { .. })),
            any(|it| matches!(it, Command::Play { .. })),
        )
    };
    assert_eq!(heard("voice-off"), (false, true));
    assert_eq!(heard("sound-off"), (true, false));
}

#[test]
fn the_voice_gives_way_to_a_screen_reader() {
    let mut rig = Rig::new();
    rig.send(Input::Access {
        reduce_motion: false,
        screen_reader: true,
    });
    assert_eq!(rig.commands.last(), Some(&Command::Hush));
    rig.spoken();
    assert!(rig.run("tap robo | square 13 5 8").spoken().is_empty());
    assert!(rig.screen().control("replay").is_none());
    assert!(rig.screen().announcement.starts_with("Coral "));
}

#[test]
fn jumps_rise_along_a_chain() {
    let mut rig = Rig::at_game("friend", "classic", "B:W14,15,22,23,32:BK10");
    rig.run("square 10 17 26 19 10");
    let sounds = rig.commands.iter().filter_map(|command| match command {
        Command::Play { sound } => Some(sound.as_str()),
        _ => None,
    });
    assert!(
        sounds
            .filter(|it| !["pop", "plink"].contains(it))
            .take(5)
            .eq(["lift", "jump-1", "jump-2", "jump-3", "jump-4"])
    );
}

#[test]
fn a_new_player_is_welcomed_once_a_browser_may_speak() {
    let mut rig = Rig::new();
    let prompt = rig.run("tap lessons").spoken().pop().unwrap();
    rig.send(Input::SpeechReady);
    assert_eq!(
        rig.spoken(),
        [format!("Hello! Welcome to Crownhop. {prompt}")]
    );

    rig.run("back | tap robo | square 5 8 | back").spoken();
    rig.send(Input::SpeechReady);
    assert_eq!(rig.spoken(), ["Who will you play? Tap a picture!"]);

    rig.run("tap settings | tap voice-off | back").spoken();
    rig.send(Input::SpeechReady);
    assert!(rig.spoken().is_empty());
}

#[test]
fn a_missing_voice_is_reported_once_and_hides_no_other_news() {
    let mut rig = Rig::new();
    let notice = |rig: &Rig| rig.screen().notice.clone().map(|it| it.text);
    rig.event(Event::Saved { ok: false });
    rig.send(Input::VoiceMissing);
    assert!(notice(&rig).unwrap().contains("saved"));

    rig.run("tap dismiss").send(Input::VoiceMissing);
    assert!(notice(&rig).unwrap().contains("Text-to-speech"));
    rig.run("tap dismiss").send(Input::VoiceMissing);
    assert_eq!(notice(&rig), None);
}
