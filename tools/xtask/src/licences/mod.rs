//! Writes the third-party notices that the grown-ups' corner shows.
//!
//! The file is plain paragraphs. It names no versions, so it changes only when
//! a crate or a licence does.
//!
//! `cargo-about` could list the crates, but not Android's libraries, the font or the voices. It
//! would also be one more tool to install, where this needs only Cargo.

mod crates;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use spdx::{Expression, Licensee, ParseMode};

use crate::project::Project;
use crate::suite::Suite;

const FILE: &str = "assets/licences.txt";

/// The licences that may ship. Where a crate offers a choice, the earliest is taken.
const ACCEPTED: [&str; 7] = [
    "Apache-2.0",
    "MIT",
    "ISC",
    "BSD-3-Clause",
    "Zlib",
    "Unicode-3.0",
    "MPL-2.0",
];

/// Licences that are quoted from each crate's own file, and words that identify it.
const QUOTED: [(&str, &str); 4] = [
    ("ISC", "Permission to use, copy, modify"),
    ("BSD-3-Clause", "Redistribution and use"),
    ("Zlib", "misrepresented"),
    ("Unicode-3.0", "UNICODE LICENSE"),
];

/// The Maven groups in the Android app, which Gradle's `listLibraries` task keeps up to date.
const ANDROID_LIBRARIES: &str = "android/libraries.txt";

/// The makers whose libraries may ship on Android, all under the Apache License 2.0.
const APACHE_GROUPS: [&str; 5] = [
    "androidx",
    "com.google.guava",
    "net.java.dev.jna",
    "org.jetbrains",
    "org.jspecify",
];

const LIBFFI: &str = "libffi, inside JNA: Copyright (c) Anthony Green, Red Hat, Inc and others.";

const INSTRUMENTS: &str = "The Fluid (R3) sound font, whose instruments play the music: \
    Copyright (c) 2000-2002, 2008 Frank Wen, and 2008 Toby Smithe.";

const VOICES: &str = "The voices are synthetic. They were made with Kokoro-82M, by hexgrad, which \
    is under the Apache License 2.0. Its training audio includes the SIWIS French Speech Synthesis \
    Database, by Pierre-Edouard Honnet, Alexandros Lazaridis, Philip N. Garner and Junichi Yamagishi \
    (CC BY 4.0), and Koniwa (CC BY 3.0).";

pub const SUITE: Suite = Suite {
    name: "licences",
    missing: |_| None,
    run: check,
};

pub fn write(project: &Project) -> Result<()> {
    Ok(project.shell()?.write_file(FILE, compose(project)?)?)
}

fn check(project: &Project) -> Result<()> {
    let committed = project.shell()?.read_file(FILE)?;
    ensure!(
        committed.lines().eq(compose(project)?.lines()),
        "{FILE} is out of date: run `cargo xtask licences`"
    );
    Ok(())
}

/// Under each licence, the crates that share each notice.
#[derive(Default)]
struct Notices(BTreeMap<String, BTreeMap<String, BTreeSet<String>>>);

impl Notices {
    fn gather(project: &Project) -> Result<Self> {
        let mut notices = Self::default();
        for found in crates::shipped(project)? {
            let blame = || format!("can't ship {}", found.name);
            let offer = found.license.as_deref().context("it names no licence");
            let texts = found.legal_texts()?;
            for licence in offer.and_then(choose).with_context(blame)? {
                let notice = notice(&licence, &texts).with_context(blame)?;
                let sharers = notices.0.entry(licence).or_default().entry(notice);
                sharers.or_default().insert(found.name.clone());
            }
        }
        Ok(notices)
    }

    /// Each notice under `licence`, after the names of the crates that carry it.
    fn under(&self, licence: &str) -> impl Iterator<Item = (String, &String)> {
        let notices = self.0.get(licence).into_iter().flatten();
        notices.map(|(notice, names)| (Vec::from_iter(names.clone()).join(", "), notice))
    }
}

fn compose(project: &Project) -> Result<String> {
    let sh = project.shell()?;
    let notices = Notices::gather(project)?;
    let mut text = vec![
        "Crownhop is free software, under the MIT License or the Apache License 2.0, as you \
         choose. It includes the work below; not every version includes all of it. The source \
         of each Rust library is on crates.io under its name."
            .into(),
        VOICES.into(),
        "The Andika font:".into(),
        reflow(&sh.read_file("assets/fonts/OFL.txt")?),
    ];
    for (names, _) in notices.under("MPL-2.0") {
        text.push(format!(
            "Unchanged, under the Mozilla Public License 2.0 (mozilla.org/MPL/2.0): {names}."
        ));
    }

    text.extend(["Under the MIT License:", INSTRUMENTS, LIBFFI].map(String::from));
    for (names, copyright) in notices.under("MIT") {
        text.push(format!("{names}: {copyright}"));
    }
    let mit = reflow(&sh.read_file("LICENSE-MIT")?);
    let (_our_copyright, terms) = mit.split_once("\n\n").context("LICENSE-MIT is empty")?;
    text.push(terms.into());

    for (licence, _) in QUOTED {
        for (names, terms) in notices.under(licence) {
            text.extend([format!("{names}, under {licence}:"), terms.clone()]);
        }
    }

    let android = android_libraries(&sh.read_file(ANDROID_LIBRARIES)?)?;
    for (names, _) in notices.under("Apache-2.0") {
        text.push(format!(
            "Under the Apache License 2.0: {names}, the Rust standard library and, on Android, \
             the libraries of {android}."
        ));
    }
    let apache = sh.read_file("LICENSE-APACHE")?;
    text.extend(apache.split("APPENDIX").next().map(reflow));
    Ok(text.join("\n\n") + "\n")
}

/// The groups in a list, as a phrase. One whose licence nobody has looked at is refused.
fn android_libraries(list: &str) -> Result<String> {
    for group in list.lines() {
        let is_within = |maker| format!("{group}.").starts_with(&format!("{maker}."));
        ensure!(
            APACHE_GROUPS.into_iter().any(is_within),
            "can't ship {group}: check its licence, and add it to APACHE_GROUPS"
        );
    }
    Ok(Vec::from_iter(list.lines()).join(", "))
}

/// The fewest accepted licences that meet an SPDX expression.
fn choose(offer: &str) -> Result<Vec<String>> {
    let accepted = ACCEPTED.map(|id| Licensee::parse(id).expect("an SPDX identifier"));
    let chosen = Expression::parse_mode(offer, ParseMode::LAX)
        .ok()
        .and_then(|expression| expression.minimized_requirements(&accepted).ok())
        .with_context(|| format!("`{offer}` is not among {}", ACCEPTED.join(", ")))?;
    Ok(chosen.iter().map(ToString::to_string).collect())
}

/// What a licence asks us to repeat from a crate's own files.
fn notice(licence: &str, texts: &[String]) -> Result<String> {
    let file_with = |words| texts.iter().find(|text| text.contains(words));
    if licence == "MIT" {
        let lines = file_with("Permission is hereby granted").map(|text| text.lines());
        let claims = lines.into_iter().flatten().map(str::trim);
        let claims: Vec<_> = claims.filter(|it| it.starts_with("Copyright")).collect();
        return Ok(match claims.is_empty() {
            true => "Copyright their authors.".into(),
            false => claims.join(" "),
        });
    }
    match QUOTED.iter().find(|(id, _)| *id == licence) {
        Some((_, words)) => file_with(words)
            .map(|text| reflow(text))
            .with_context(|| format!("it has no file with the text of {licence}")),
        None => Ok(String::new()),
    }
}

/// Puts each paragraph on one line, and drops rules and comment marks, so that a screen can wrap it.
fn reflow(text: &str) -> String {
    let lines: Vec<_> = text
        .lines()
        .map(|line| line.trim().trim_start_matches("//"))
        .collect();
    let paragraphs = lines.split(|line| line.chars().all(|mark| "-=".contains(mark)));
    let paragraphs: Vec<_> = paragraphs
        .filter(|lines| !lines.is_empty())
        .map(|lines| Vec::from_iter(lines.join(" ").split_whitespace()).join(" "))
        .collect();
    paragraphs.join("\n\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_takes_one_licence_and_a_conjunction_takes_both() {
        assert_eq!(choose("MIT/Apache-2.0").unwrap(), ["Apache-2.0"]);
        assert_eq!(choose("Unlicense OR MIT").unwrap(), ["MIT"]);
        assert_eq!(choose("MIT AND BSD-3-Clause").unwrap().len(), 2);
    }

    #[test]
    fn a_licence_that_may_not_ship_is_named() {
        let error = choose("MIT AND GPL-3.0-only").unwrap_err().to_string();
        assert!(error.contains("GPL-3.0-only"), "{error}");
    }

    #[test]
    fn an_android_library_from_an_unknown_maker_is_named() {
        let known = android_libraries("androidx.core\norg.jetbrains\n").unwrap();
        assert_eq!(known, "androidx.core, org.jetbrains");
        let error = android_libraries("androidxtra.ads\n").unwrap_err();
        assert!(error.to_string().contains("androidxtra.ads"));
    }

    #[test]
    fn a_notice_comes_from_the_file_of_that_licence() {
        let texts = [
            "Copyright Owl\n\nRedistribution and use\n  are fine.\n---\nEnd".into(),
            "Copyright Fox\n\nPermission is hereby granted".into(),
        ];
        assert_eq!(notice("MIT", &texts).unwrap(), "Copyright Fox");
        assert_eq!(
            notice("BSD-3-Clause", &texts).unwrap(),
            "Copyright Owl\n\nRedistribution and use are fine.\n\nEnd"
        );
        assert!(notice("ISC", &texts).is_err());
    }
}
