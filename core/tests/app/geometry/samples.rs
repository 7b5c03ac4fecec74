//! Screens to lay out: those that the journeys pass through, and some that are harder.

use std::collections::HashSet;
use std::sync::LazyLock;

use crownhop_core::app::{Event, Launch};
use crownhop_core::description::{Description, ScreenBody};
use crownhop_core::text::PseudoLocale;
use jiff::civil::date;

use crate::journeys::scripts;
use crate::languages::tags;
use crate::lessons::follow_the_hand;
use crate::online::network::{GUEST, HOST, Network};
use crate::online::post::{device, first_move_sent};
use crate::rig::{Rig, rehearsal};
use crate::trail::{finish_stop, map_controls, nearly_through_the_meadow};
use crate::wardrobe::{after_stops, open_any_present};
use crate::{teaching, time_to_stop};

/// A screen, and what to call it when it goes wrong.
pub type Sample = (String, Description);

pub static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let mut samples = journeys(Rig::new);
    samples.extend(time_to_stop::screens("en"));
    let mut add = |name: &str, screen: &Description| samples.push((name.into(), screen.clone()));

    let (mut network, link) = Network::invited();
    add("invite-link", network.screen(HOST));
    add("invite-welcome", network.open(GUEST, &link).screen(GUEST));
    add("online-game", network.run(GUEST, "tap join").screen(HOST));
    network.step(HOST).run(HOST, "tap undo");
    add("online-question", network.screen(GUEST));

    let (mut child, mut grandma, first) = first_move_sent();
    add("link-waiting", child.screen());
    add("link-options", child.run("tap more").screen());
    add("link-shown", child.run("tap show-link").screen());
    add("link-to-send", grandma.run("square 13 10").screen());
    add("home-your-turn", grandma.run("back").screen());
    grandma.run("tap your-turn");
    add("kindness", grandma.run("tap kindness").screen());
    let reply = grandma.run("tap kind-heart").send_link();
    let mut safari = device(3).in_safari();
    add(
        "link-in-a-tab",
        safari.open(&reply).run("at online-game").screen(),
    );
    add("to-app", safari.run("tap to-app").screen());
    let mut safari = device(4).in_safari();
    add("link-welcome", safari.open(&first).screen());
    let other = safari
        .run("tap portrait-grandma-bun | square 15 12")
        .send_link();
    add("versions", child.open(&reply).open(&other).screen());
    add(
        "new-by-link",
        child
            .run("back | back | tap friend | tap by-link")
            .pass_gate()
            .screen(),
    );

    // The first of August 2027 is a Sunday, so that month has six rows.
    let mut rig = Rig::start(Launch {
        today: date(2027, 8, 31),
        ..rehearsal()
    });
    add("long-month", rig.run("tap puzzles | tap calendar").screen());
    rig.run("back | back | tap owl")
        .event(Event::Saved { ok: false });
    add("notice", rig.screen());
    add("grandmaster", rig.run("tap dismiss").screen());
    add("link", &teaching::link_page());

    let mut rig = after_stops(50).edited(|save| {
        save["profiles"][0]["stars"] = serde_json::json!([{ "opponent": "owl", "size": "mini" }]);
    });
    add("veterans-home", rig.screen());
    add(
        "many-presents",
        rig.run("tap shelf | tap present | tap unwrap").screen(),
    );
    add(
        "full-wardrobe",
        open_any_present(&mut rig).run("tap wardrobe").screen(),
    );
    add(
        "moods-waiting",
        rig.run("back | tap champion | tap playful-champion | square 5 8 | back | back")
            .screen(),
    );
    samples
});

pub static LONG_SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    journeys(|| {
        Rig::start(Launch {
            pseudo_locale: PseudoLocale::Long,
            ..rehearsal()
        })
    })
});

/// The journeys' screens in every language but English.
pub static TRANSLATED_SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let others = tags().into_iter().filter(|tag| tag != "en");
    let samples = others.flat_map(|tag| {
        let seen = journeys(|| Rig::new().speaking(&tag));
        [seen, time_to_stop::screens(&tag).into()].concat()
    });
    samples.collect()
});

pub fn sample(name: &str) -> &'static Description {
    &SAMPLES.iter().find(|it| it.0 == name).expect(name).1
}

/// Each board of the trail as it is set and once it is done, and a prize that is just won.
pub fn trail() -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut rig = Rig::new();
    rig.run("tap lessons");
    for id in map_controls().iter().filter(|it| !it.starts_with("match")) {
        rig.run(&format!("tap {id}"));
        while rig.screen().id != "lessons" {
            samples.push((id.clone(), rig.screen().clone()));
            follow_the_hand(&mut rig);
            samples.push((id.clone(), rig.screen().clone()));
            open_any_present(rig.run("tap next"));
        }
    }
    let mut rig = nearly_through_the_meadow();
    finish_stop(rig.run("tap lessons | tap lesson-step")).run("at prize");
    samples.push(("prize-won".into(), rig.screen().clone()));
    samples
}

/// Each picture that a journey takes, and each table with a prompt that is new.
fn journeys(start: impl Fn() -> Rig) -> Vec<Sample> {
    let mut prompts = HashSet::new();
    let mut samples = Vec::new();
    for script in scripts() {
        let mut rig = start().patient();
        for step in script.lines() {
            let screen = rig.run(step).screen();
            if let Some(name) = step.strip_prefix("picture ") {
                samples.push((name.into(), screen.clone()));
            } else if let ScreenBody::Table { table } = &screen.body
                && prompts.insert(table.prompt.text.clone())
            {
                samples.push((table.prompt.text.clone(), screen.clone()));
            }
        }
    }
    samples
}
