//! Lists every sentence that the game can speak. `cargo xtask voices` writes each language's index
//! from it, and then records what is missing.

use std::collections::BTreeSet;
use std::{env, fs};

use super::clip::{UNLISTED, file_name, speaker_name, sum};
use super::phrase::Argument;
use super::syntax::{Messages, arguments, messages};
use super::{Language, Phrase, has, phrase, words};
use crate::course::Stop;
use crate::opponents::{Opponent, Strength};
use crate::progress::Animal;

/// How the ids begin of sentences that are only shown, or only given to a screen reader.
const UNSPOKEN: &str = "fen- gate-sum import-a-friend install-android install-apple \
    install-chromium install-moving install-safari house-rules-whose lobby-asked lobby-connecting \
    lobby-to-send lobby-unsent lobby-your-turn more-time- move- notice- offline- \
    page-broken page-description page-elsewhere \
    page-not-loaded page-too-old pdn-unknown print- privacy- remedy- report- setting-grown-ups-help \
    setting-jumps setting-small-print steps- study- together- unreachable waiting-local waiting-message \
    waiting-scan welcome-title";

/// The titles of questions, which are spoken though they are not sentences.
const TITLES: &str = "export-done import-done import-partly-done import-unchanged online-fork-title \
    pdn-exported pdn-no-games pdn-unopened sorry-elsewhere-title sorry-expired-title sorry-full-title \
    sorry-put-away-title";

/// How the ids begin of the reading pages' headings.
const HEADINGS: &str = "history- how- practice- question- rules- tip-";

/// The longest chain on Classic.
const LONGEST_CHAIN: u32 = 9;

fn is_among(id: &str, beginnings: &str) -> bool {
    beginnings.split_whitespace().any(|it| id.starts_with(it))
}

fn each<T: Into<Argument>>(values: impl IntoIterator<Item = T>) -> Vec<Argument> {
    values.into_iter().map(Into::into).collect()
}

fn number(count: u32) -> Phrase {
    phrase!("small-number", count = count)
}

fn animals() -> impl Iterator<Item = Phrase> {
    (Animal::ALL.into_iter()).map(|it| phrase!("animal-name", animal = it.name()))
}

/// Whoever can sit at a table for two.
fn sitters() -> impl Iterator<Item = Phrase> {
    animals().chain(["blue", "coral"].map(|it| phrase!("colour", colour = it)))
}

fn strength(strength: Strength) -> Phrase {
    let who = strength.opponent().name();
    match strength.mood() {
        Some(mood) => phrase!("character-in-mood", who = who, mood = mood.name()),
        None => phrase!("character-name", who = who),
    }
}

/// What the game passes for an argument whose values the message itself doesn't list.
fn values(id: &str, argument: &str) -> Option<Vec<Argument>> {
    let characters = || Opponent::ALL.map(|it| strength(it.into()));
    let pieces = |count| phrase!("some-pieces", count = count, number = number(count));
    let remedy = |it: &str, colour| phrase!(format!("remedy-{it}"), colour = colour);
    Some(match (id, argument) {
        ("end-won" | "end-how-about", "who") => each(Strength::LADDER.map(strength)),
        ("end-new-star" | "second-try-one" | "second-try-more", "who") => each(characters()),
        ("turn-thinking" | "turn-moving" | "turn-wait", "who") => each(characters()),
        ("slip-draw-lost", "who") => each(Stop::all().map(Stop::host_name)),
        ("end-blocked", "who") => each(sitters().chain(characters())),
        ("moment-their-way", "who") => each(sitters()),
        ("turn-of" | "end-wins" | "end-head-start", "who") => each(sitters()),
        ("end-no-pieces" | "end-piece-back", "who") => each(sitters()),
        (_, "name") if is_among(id, "animals- delete- erase- greeting import-") => each(animals()),
        ("greeting-won", "who") => each(Strength::LADDER.map(strength)),
        ("draw-warning", "turns") => each(1..=8),
        ("praise-chain", "count") => each(2..=LONGEST_CHAIN),
        ("reason-jumps", "count") | ("solved-biggest-jump", "take") => {
            each((2..=LONGEST_CHAIN).map(number))
        }
        (_, "prize") => each((1..=6).map(pieces)),
        ("welcome-head-start-yours" | "welcome-head-start-theirs", "count") => each(1..=3),
        (_, "remedy") => {
            let others = ["another", "jumper", "dot"].map(|it| remedy(it, "blue"));
            let colours = ["blue", "coral"].map(|it| remedy("piece", it));
            each(others.into_iter().chain(colours))
        }
        _ => return None,
    })
}

/// A message with every value of each argument, unless one of them could be anything.
fn forms(id: &'static str, all: &Messages) -> Option<Vec<Phrase>> {
    let exchanges = || (2..=6).flat_map(|more| (1..more).map(move |fewer| (fewer, more)));
    let exchange = |give, take| phrase!(id, give = number(give), take = number(take));
    match id {
        "reason-gives" | "solved-shot" => {
            return Some(exchanges().map(|it| exchange(it.0, it.1)).collect());
        }
        "slip-gives-more" => {
            let all = exchanges().chain((1..=6).map(|more| (0, more)));
            return Some(all.map(|it| exchange(it.1, it.0)).collect());
        }
        _ => {}
    }
    let mut forms = vec![Phrase::from(id)];
    for (name, cases) in arguments(id, all) {
        let case = |case: &'static str| case.parse::<i32>().map_or(case.into(), Argument::from);
        // A case that no message names gets the default words.
        let listed = (!cases.is_empty()).then(|| cases.into_iter().chain(["99"]).map(case));
        let values = values(id, name).or(listed.map(Vec::from_iter))?;
        let with = |form: Phrase| {
            values
                .iter()
                .map(move |it| form.clone().with(name, it.clone()))
        };
        forms = forms.into_iter().flat_map(with).collect();
    }
    Some(forms)
}

/// Each everyday setting with each of its choices.
fn settings(all: &Messages) -> Vec<Phrase> {
    let mut sentences = Vec::new();
    for name in [
        "size", "starts", "sound", "music", "voice", "stronger", "fewer", "kind",
    ] {
        let ids = all.keys().filter(|id| id.starts_with(&format!("{name}-")));
        let mut choices = Vec::from_iter(ids.map(|&id| Phrase::from(id)));
        choices.extend(sitters().filter(|_| name == "stronger"));
        let setting = Phrase::from(format!("setting-{name}"));
        let sentence = |choice| phrase!("setting-is", setting = setting.clone(), choice = choice);
        sentences.extend(choices.into_iter().map(sentence));
    }
    sentences
}

/// What each board of the trail can say, with the name of its own host.
fn boards() -> impl Iterator<Item = Phrase> {
    let parts = |stop: Stop, board| ["task", "slip", "done"].map(|it| stop.sentence(board, it));
    let all = move |stop: Stop| (0..stop.exercises().len()).flat_map(move |it| parts(stop, it));
    Stop::with_checks().flat_map(all).filter(|it| has(&it.id))
}

/// Every phrase that is spoken from a clip, with the cases that this language tells apart.
fn spoken(language: Language) -> Vec<Phrase> {
    let (english, all) = (Language::english(), messages(language));
    let mut sentences = settings(&all);
    sentences.extend(boards());
    let titles = Stop::with_checks().map(|it| it.name().into());
    let of_boards = BTreeSet::from_iter(boards().map(|it| it.id).chain(titles));
    for &id in all.keys() {
        let is_sentence = |form: &Phrase| {
            let text = words(english, form);
            text.trim_end_matches('”').ends_with(['.', '!', '?', '…'])
        };
        if is_among(id, HEADINGS) && all.contains_key(&*format!("{id}-text")) {
            sentences.push(phrase!("heading-aloud", heading = Phrase::from(id)));
        } else if TITLES.split_whitespace().any(|it| it == id) {
            sentences.push(id.into());
        } else if !is_among(id, UNSPOKEN) && !UNLISTED.contains(&id) && !of_boards.contains(id) {
            sentences.extend(forms(id, &all).into_iter().flatten().filter(is_sentence));
        }
    }
    sentences
}

/// A line for each clip, with its file, its speaker and its sentence.
fn script(language: Language) -> BTreeSet<String> {
    let line = |sentence: Phrase| {
        let is_theirs = |it: &Opponent| sentence.id.split('-').next() == Some(it.name());
        let speaker = Opponent::ALL.into_iter().find(is_theirs);
        let text = words(language, &sentence);
        let (file, speaker) = (file_name(speaker, sum(&text)), speaker_name(speaker));
        format!("{file}\t{speaker}\t{text}\n")
    };
    spoken(language).into_iter().map(line).collect()
}

#[test]
fn every_language_lists_the_same_messages() {
    let ids = |language| BTreeSet::from_iter(spoken(language).into_iter().map(|it| it.id));
    for language in Language::all() {
        let differences = &ids(language) ^ &ids(Language::english());
        assert!(
            differences.is_empty(),
            "{}: {differences:?}",
            language.tag()
        );
    }
}

#[test]
fn each_index_has_every_sentence_that_is_spoken_and_no_other() {
    for language in Language::all() {
        let folder = format!(
            "{}/../assets/voice/{}",
            env!("CARGO_MANIFEST_DIR"),
            language.tag()
        );
        let (path, script) = (format!("{folder}/index.tsv"), script(language));
        if env::var_os("CROWNHOP_RECORD").is_some() {
            fs::create_dir_all(folder).unwrap();
            fs::write(&path, String::from_iter(script.clone())).unwrap();
        }
        let index = fs::read_to_string(path).unwrap();
        let index = BTreeSet::from_iter(index.lines().map(|line| format!("{line}\n")));
        let differences = String::from_iter(script.symmetric_difference(&index).cloned());
        assert!(
            differences.is_empty(),
            "run `cargo xtask voices` for these:\n{differences}"
        );
    }
}
