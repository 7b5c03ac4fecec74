//! What the corner has for a teacher: the table, a real board, printing and links.

use crownhop_core::app::{Edition, Launch};
use crownhop_core::description::{Description, PageBlock, ScreenBody};
use crownhop_core::puzzles::Level;
use crownhop_core::puzzles::practice::Pick;
use crownhop_core::shell::{Command, FileOutcome, Input};
use serde_json::json;

use crate::family::enter_corner;
use crate::rig::{Rig, rehearsal};
use crate::sight::Sight;
use crate::trail::{finish_stop, nearly_through_the_meadow, with_learning};

fn blocks(rig: &Rig) -> &[PageBlock] {
    match &rig.screen().body {
        ScreenBody::Page { page } => &page.blocks,
        _ => panic!("{}", rig.screen().summary()),
    }
}

fn two_children() -> Rig {
    let mut rig = nearly_through_the_meadow();
    enter_corner(&mut rig).run("tap add | tap frog");
    rig
}

fn with_a_site() -> Rig {
    let edition = Edition {
        site: Some("https://example.org/play".into()),
        ..Edition::default()
    };
    Rig::start(Launch {
        edition,
        ..rehearsal()
    })
}

pub fn link_page() -> Description {
    let mut rig = with_a_site();
    enter_corner(&mut rig)
        .run("tap links | tap the-fork")
        .screen()
        .clone()
}

fn copied(rig: &mut Rig) -> String {
    match rig
        .run("at link | tap copy")
        .screen()
        .control("copy")
        .unwrap()
        .command
        .clone()
    {
        Some(Command::Copy { text }) => text,
        other => panic!("{other:?}"),
    }
}

fn open<'a>(rig: &'a mut Rig, link: &str) -> &'a mut Rig {
    rig.send(Input::LinkOpened { text: link.into() });
    rig
}

fn saved_file(rig: &mut Rig) -> (String, String) {
    let file = rig.commands.drain(..).find_map(|command| match command {
        Command::SaveFile { name, contents } => Some((name, contents)),
        _ => None,
    });
    file.unwrap()
}

#[test]
fn the_corner_opens_on_a_table_of_all_the_children() {
    let rig = two_children();
    let PageBlock::Table { headings, rows } = &blocks(&rig)[0] else {
        panic!("{}", rig.screen().summary())
    };
    assert_eq!(headings, &["Where", "Still shaky"]);
    assert_eq!(
        Vec::from_iter(rows.iter().map(|it| &it.control.id)),
        ["rabbit", "frog"]
    );
    assert!(rows[1].cells[0].contains("Meadow") && rows[1].cells[0].ends_with("0\u{a0}stops"));
    assert_eq!(rows[1].cells[1], "Nothing");
}

#[test]
fn pdn_the_draw_rule_and_who_speaks_fold_under_advanced() {
    let mut rig = Rig::new();
    enter_corner(&mut rig).run("miss PDN | tap advanced | see PDN");
    rig.run(
        "tap advanced-rules | tap draw-short | tap speech-device | back | tap advanced | miss PDN",
    );
    let has =
        |rig: &Rig| ["draw-short", "speech-game"].map(|id| rig.screen().control(id).is_some());
    assert_eq!(has(rig.run("tap rules")), [false; 2]);
    assert_eq!(has(rig.run("tap advanced")), [true; 2]);
}

#[test]
fn all_24_activities_have_diagrams_and_a_shaky_idea_comes_first() {
    let mut rig = with_learning(json!({
        "finished": ["the-fork"],
        "went": { "the-fork": "with-help" },
    }));
    enter_corner(&mut rig);
    let PageBlock::Table { rows, .. } = &blocks(&rig)[0] else {
        unreachable!()
    };
    assert_eq!(rows[0].cells[1], "The fork");

    let blocks = blocks(rig.run("tap rabbit | tap together | at together"));
    let diagrams = blocks
        .iter()
        .filter(|it| matches!(it, PageBlock::Diagram { .. }));
    assert_eq!(diagrams.count(), 24);
    assert!(
        matches!(&blocks[1], PageBlock::Heading { text, .. } if text == "For Rabbit: The fork")
    );
}

#[test]
fn the_activities_stay_open_when_the_corner_locks_itself() {
    let mut rig = Rig::new();
    enter_corner(&mut rig).run("tap together").go_idle();
    rig.run("at together | back | at settings");
}

#[test]
fn boards_and_new_puzzles_print_and_a_certificate_only_for_a_finished_land() {
    let mut rig = nearly_through_the_meadow();
    enter_corner(&mut rig).run("tap print | miss Certificate | tap size-classic");
    let (name, pdf) = saved_file(rig.run("see Ready to print | tap ok"));
    assert_eq!((&*name, &pdf[..5]), ("crownhop-board-classic.pdf", "%PDF-"));
    let sheets = [(); 2].map(|()| saved_file(rig.run("tap puzzles-rabbit | tap ok")).1);
    assert!(sheets[0] != sheets[1]);
    let outcome = FileOutcome::Failed;
    rig.send(Input::File { outcome });
    rig.run("see The file was not saved | restart");

    finish_stop(rig.run("tap lessons | tap lesson-step"));
    enter_corner(rig.run("restart")).run("tap print | tap certificate-rabbit-meadow");
    assert_eq!(saved_file(&mut rig).0, "crownhop-rabbit-meadow.pdf");
}

#[test]
fn a_link_leads_to_a_stop_a_puzzle_or_a_position() {
    let mut teacher = with_a_site();
    let stop = copied(enter_corner(&mut teacher).run("tap links | tap the-fork"));
    assert_eq!(stop, "https://example.org/play/#stop=the-fork");
    open(&mut Rig::new(), &stop).run("at the-fork | back | at lessons");

    let puzzle = copied(teacher.run("back | tap puzzle-3"));
    assert!(puzzle.ends_with("#puzzle=2027-03-14.3"));
    open(&mut Rig::new(), &puzzle).run("at puzzle-3 | back | at puzzles");

    teacher.run("back | back | tap set-up | tap clear | square 8 8 14 14 14 | tap link | at gate");
    let position = copied(teacher.pass_gate());
    assert!(position.ends_with("#position=B:W14:BK8.mini"), "{position}");
    let mut pupil = Rig::new();
    open(&mut pupil, &position).run("see Here is the position");
    assert_eq!(pupil.screen().squares_with("blue-king"), [8]);
    pupil.run("tap play-on | tap robo | at try-out");
}

#[test]
fn a_links_code_stays_up_when_the_corner_locks_but_sending_needs_the_gate() {
    let mut rig = with_a_site();
    let link = copied(enter_corner(&mut rig).run("tap links | tap the-fork"));
    let code = blocks(&rig).last().cloned();
    rig.go_idle().run("at link");
    assert_eq!(blocks(&rig).last().cloned(), code);
    assert_eq!(
        ["share", "copy"].map(|id| rig.screen().control(id)),
        [None; 2]
    );
    assert_eq!(copied(rig.run("tap unlock | at gate").pass_gate()), link);
    rig.run("back | at settings");
}

#[test]
fn the_puzzle_on_the_board_has_a_link_whatever_its_day() {
    let mut teacher = with_a_site();
    let link = "https://example.org/play/#puzzle=2027-02-01.4";
    open(&mut teacher, link).run("tap link | at gate | back | at puzzle-4 | tap link");
    assert_eq!(copied(teacher.pass_gate()), link);
}

#[test]
fn a_practice_puzzle_has_a_link_that_skips_none_of_a_pupils_own() {
    let mut teacher = with_a_site();
    teacher.run("tap puzzles | tap practice | tap link");
    assert!(copied(teacher.pass_gate()).ends_with("#practice=0.01"));

    let mut pupil = with_a_site();
    let link = "https://example.org/play/#practice=40.01";
    open(&mut pupil, &format!("Try this ({link}), please.")).run("at practice | restart");
    let before = pupil.saved_json()["profiles"][0]["practice"].clone();
    assert_eq!(copied(pupil.run("tap link").pass_gate()), link);
    let level = Level::nearest(1);
    let answer = Pick { level, turn: 40 }.find().puzzle.position.moves();
    pupil.run("back").play(answer[0]);
    assert_eq!(pupil.saved_json()["profiles"][0]["practice"], before);
}

#[test]
fn a_link_that_is_cut_short_opens_nothing_unless_it_then_names_another_stop() {
    let mut teacher = with_a_site();
    let ScreenBody::Menu { menu } = &enter_corner(&mut teacher).run("tap links").screen().body
    else {
        unreachable!()
    };
    let stops = menu.groups[1..].iter().flat_map(|land| &land.cards);
    let stops = Vec::from_iter(stops.map(|card| ("stop", card.control.id.as_str())));
    let others = [
        ("practice", "123.17"),
        ("puzzle", "2027-03-14.3"),
        ("position", "W:W14,K15:B8,10.white-classic"),
    ];
    let mut rig = Rig::new();
    for (kind, payload) in stops.iter().copied().chain(others) {
        for end in (0..payload.len())
            .filter(|&end| !stops.contains(&(kind, payload[..end].trim_end_matches('-'))))
        {
            let link = format!("https://example.org/#{kind}={}", &payload[..end]);
            assert_eq!(open(&mut rig, &link).screen().id, "home", "{link}");
        }
    }
}

#[test]
fn a_link_to_a_position_that_is_already_over_is_shown_but_not_played_on() {
    for language in ["en", "es", "fr"] {
        for fen in ["B:W:B", "B:W14:B", "B:W:B8", "W:W:B8", "B:W4,5,7,8,9:B1"] {
            let mut rig = Rig::new().speaking(language);
            open(
                &mut rig,
                &format!("https://example.org/#position={fen}.mini"),
            );
            rig.run("at whole-game | tap analysis | tap play-on | at whole-game | back | at home");
        }
    }
}

#[test]
fn on_a_shared_device_a_link_waits_to_hear_who_is_playing() {
    let mut rig = two_children();
    let picker = rig.run("restart").screen().id.clone();
    open(&mut rig, "https://example.org/#stop=the-fork").run(&format!("at {picker}"));
    rig.run("tap frog | at the-fork");
    assert_eq!(rig.saved_json()["current"], 1);
}

#[test]
fn a_damaged_link_or_a_puzzle_from_the_future_is_refused_with_the_reason() {
    for (fragment, reason) in [
        ("stop=the-for", "cut short"),
        ("position=B:W14:B8,1", "cut short"),
        ("position=B:W14:B40.mini", "cut short"),
        ("puzzle=2027-03-14.6", "cut short"),
        ("puzzle=2027-02-30.1", "cut short"),
        ("puzzle=9999-12-31.1", "hasn’t come yet"),
    ] {
        let link = format!("https://example.org/#{fragment}");
        open(&mut Rig::new(), &link).run(&format!("at home | see {reason}"));
    }
    open(
        &mut Rig::new(),
        "https://example.org/#puzzle=-009999-01-01.1",
    )
    .run("back | back | at home");
}
