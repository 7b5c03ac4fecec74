//! Plays every journey against the core.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use crownhop_core::app::{Edition, Launch};
use crownhop_core::text::PseudoLocale;

use crate::rig::{Rig, rehearsal};
use crate::sight::Sight;

pub fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/journeys")
}

pub fn scripts() -> Vec<String> {
    let paths = folder().read_dir().unwrap().map(|it| it.unwrap().path());
    let files = paths.filter(|path| path.is_file());
    let scripts: Vec<_> = files.map(|it| fs::read_to_string(it).unwrap()).collect();
    assert!(!scripts.is_empty());
    scripts
}

#[test]
fn every_journey_passes() {
    for script in scripts() {
        println!("{}", script.lines().next().unwrap());
        Rig::new().patient().run(&script);
    }
}

#[test]
fn no_text_lives_outside_the_catalogue() {
    for script in scripts() {
        let relay = Some("https://relay.example".into());
        let mut rig = Rig::start(Launch {
            pseudo_locale: PseudoLocale::Long,
            edition: Edition {
                relay,
                ..Edition::default()
            },
            ..rehearsal()
        })
        .patient();
        for step in script.lines() {
            for text in rig.run(step).screen().texts() {
                assert!(text.starts_with('⟦') && text.ends_with('⟧'), "{text}");
            }
        }
    }
}

#[test]
fn pictures_have_names_of_their_own() {
    let mut names = HashSet::new();
    for script in scripts() {
        for step in script.lines().filter(|it| it.starts_with("picture ")) {
            assert!(names.insert(step.to_owned()), "`{step}` repeats");
        }
    }
}
