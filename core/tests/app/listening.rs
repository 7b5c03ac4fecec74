//! Settings and reading pages can be heard, and a page keeps its place.

use crownhop_core::description::{PageBlock, ReadingPage, ScreenBody};
use crownhop_core::shell::Command;

use crate::rig::Rig;
use crate::sight::Sight;

/// Android's speech engines take no more characters than this at once.
const LONGEST_SPEECH: usize = 4000;

fn page(rig: &Rig) -> ReadingPage {
    match &rig.screen().body {
        ScreenBody::Page { page } => page.clone(),
        _ => panic!("there is no page"),
    }
}

fn heard(rig: &mut Rig, id: &str) -> String {
    rig.spoken();
    rig.run(&format!("tap {id}")).spoken().concat()
}

#[test]
fn every_word_of_every_page_is_read_aloud_whole_and_by_its_section() {
    let mut rig = Rig::new();
    rig.run("tap settings | tap reading | tap page-how");
    for _ in 0..6 {
        let (page, whole) = (page(&rig), heard(&mut rig, "listen"));
        assert!(whole.len() < LONGEST_SPEECH);
        let mut section = whole.clone();
        for block in &page.blocks {
            if let PageBlock::Heading { speaker, .. } = block {
                section = heard(&mut rig, &speaker.as_ref().unwrap().id);
            }
            let text = match block {
                PageBlock::Heading { text, .. } | PageBlock::Paragraph { text } => text,
                PageBlock::Diagram { caption, .. } => caption,
                PageBlock::Bubble { prompt } => &prompt.text,
                _ => continue,
            };
            assert!(whole.contains(text) && section.contains(text), "{text}");
        }
        if rig.screen().control("next").is_some() {
            rig.run("tap next");
        }
    }
    rig.run("at page-questions");
}

#[test]
fn a_second_tap_stops_the_reading_until_it_would_have_ended() {
    let mut rig = Rig::new();
    rig.run("tap settings | tap reading | tap page-how | tap listen");
    rig.run("tap listen");
    assert_eq!(rig.commands.last(), Some(&Command::Hush));
    let whole = heard(&mut rig, "listen");
    rig.step();
    assert_eq!(heard(&mut rig, "listen"), whole);
}

#[test]
fn settings_and_the_head_start_say_what_they_are_and_what_each_choice_does() {
    let mut rig = Rig::new();
    assert!(heard(&mut rig, "settings").starts_with("Tap a picture"));
    let board = "Board: Classic. Mini has 6 pieces a side. Classic has 12.";
    assert_eq!(
        [(); 2].map(|()| heard(&mut rig, "size-classic")),
        [board; 2]
    );
    assert!(heard(&mut rig, "listen").contains("Sounds: On. Soft sounds"));

    rig.run("back | tap friend");
    assert!(heard(&mut rig, "head-start").contains("stronger player"));
    assert!(heard(&mut rig, "stronger-coral").starts_with("Who has fewer pieces: Coral."));
    assert!(heard(&mut rig, "listen").contains("How many fewer: One."));
}

#[test]
fn with_the_voice_off_nothing_offers_to_be_read() {
    let mut rig = Rig::new();
    assert_eq!(heard(rig.run("tap settings"), "voice-off"), "");
    rig.run(
        "miss Read it all | back | tap settings | tap reading | tap page-how | miss Read it all",
    );
    assert!(
        !rig.screen()
            .controls()
            .iter()
            .any(|it| it.id.starts_with("listen"))
    );
}
