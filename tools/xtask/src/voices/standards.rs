//! Holds each language's clips to what a child should hear, by the measures that `tools/voices`
//! took of the finished files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use ebur128::{EbuR128, Mode};

use crate::assets::named_files;
use crate::project::Project;

const NARRATOR: &str = "narrator";
/// As in `tools/voices/sound.py`.
const SPEECH_LUFS: f64 = -20.0;

struct Clip {
    letters: f64,
    seconds: f64,
    rating: f64,
    pitch_hz: f64,
    loudness_lufs: f64,
    peak: f64,
    silent_start_ms: f64,
    is_clear: bool,
}

fn folders() -> Vec<PathBuf> {
    let all = fs::read_dir(Project::find().unwrap().root.join("assets/voice")).unwrap();
    all.map(|it| it.unwrap().path())
        .filter(|it| it.is_dir())
        .collect()
}

fn rows(table: PathBuf) -> Vec<Vec<String>> {
    let text = fs::read_to_string(table).unwrap();
    text.lines()
        .map(|it| it.split('\t').map(String::from).collect())
        .collect()
}

/// For each language, its folder's name and each speaker's clips.
fn casts() -> impl Iterator<Item = (String, BTreeMap<String, Vec<Clip>>)> {
    folders().into_iter().map(|folder| {
        let mut cast = BTreeMap::<_, Vec<_>>::new();
        for (line, row) in rows(folder.join("index.tsv"))
            .iter()
            .zip(rows(folder.join("measures.tsv")))
        {
            let number = |column: usize| row[column].parse::<f64>().unwrap();
            cast.entry(line[1].clone()).or_default().push(Clip {
                letters: line[2].chars().count() as f64,
                seconds: number(1) / 1000.0,
                rating: number(2),
                pitch_hz: number(3),
                loudness_lufs: number(4),
                peak: number(5),
                silent_start_ms: number(6),
                is_clear: row[7] == "=",
            });
        }
        (folder.file_name().unwrap().display().to_string(), cast)
    })
}

fn mean<'a>(clips: impl IntoIterator<Item = &'a Clip>, measure: fn(&Clip) -> f64) -> f64 {
    let values = Vec::from_iter(clips.into_iter().map(measure));
    values.iter().sum::<f64>() / values.len() as f64
}

#[test]
fn each_line_has_its_clip_and_its_measures_and_a_language_fits_in_18_mb() {
    for folder in folders() {
        let files =
            |table| Vec::from_iter(rows(folder.join(table)).into_iter().map(|it| it[0].clone()));
        let listed = files("index.tsv");
        assert!(listed == files("measures.tsv"), "run `cargo xtask voices`");
        assert!(listed.is_sorted_by(|one, next| one < next));
        let clips = BTreeSet::from_iter(
            named_files(&folder, "mp3")
                .unwrap()
                .into_iter()
                .map(|it| it.1),
        );
        assert!(
            clips == listed.iter().map(|it| folder.join(it)).collect(),
            "{folder:?}"
        );
        let bytes: u64 = clips.iter().map(|it| it.metadata().unwrap().len()).sum();
        assert!(bytes <= 18_000_000, "{folder:?} takes {bytes} bytes");
    }
}

#[test]
fn a_recogniser_hears_nearly_every_clip_word_for_word() {
    for (language, cast) in casts() {
        for (speaker, clips) in cast {
            let clear = mean(&clips, |it| it.is_clear.into());
            let least = if speaker == NARRATOR { 0.97 } else { 0.93 };
            assert!(clear >= least, "{language} {speaker}: {clear}");
        }
    }
}

#[test]
fn the_narrator_and_the_characters_are_rated_well() {
    for (language, mut cast) in casts() {
        let rating = |clips: &Vec<_>| mean(clips, |it| it.rating);
        assert!(rating(&cast.remove(NARRATOR).unwrap()) >= 4.2, "{language}");
        assert!(
            mean(cast.values().flatten(), |it| it.rating) >= 3.7,
            "{language}"
        );
        assert!(cast.values().all(|it| rating(it) >= 3.5), "{language}");
    }
}

/// Two speakers of one sex are commonly a semitone or two apart.
#[test]
fn no_two_parts_are_close_in_pitch_unless_their_paces_differ() {
    let semitones = |clips: &[Clip]| {
        let mut pitches = Vec::from_iter(clips.iter().map(|it| it.pitch_hz));
        pitches.sort_by(f64::total_cmp);
        12.0 * pitches[pitches.len() / 2].log2()
    };
    let pace = |clips: &[Clip]| mean(clips, |it| it.letters) / mean(clips, |it| it.seconds);
    for (language, cast) in casts() {
        assert_eq!(cast.len(), 6);
        for (one, ours) in &cast {
            for (other, theirs) in cast.iter().filter(|it| it.0 > one) {
                let apart = (semitones(ours) - semitones(theirs)).abs();
                let quicker = (pace(ours) / pace(theirs)).max(pace(theirs) / pace(ours));
                let is_distinct = apart >= 2.0 || (apart >= 1.0 && quicker >= 1.15);
                assert!(
                    is_distinct,
                    "{language} {one} and {other}: {apart}, {quicker}"
                );
            }
        }
    }
}

#[test]
fn every_clip_is_level_and_unclipped_and_begins_promptly_but_not_abruptly() {
    for (language, cast) in casts() {
        for clip in cast.values().flatten() {
            assert!(
                (clip.loudness_lufs - SPEECH_LUFS).abs() <= 2.0,
                "{language}"
            );
            assert!(clip.peak < 0.99, "{language}");
            assert!((60.0..=250.0).contains(&clip.silent_start_ms), "{language}");
        }
    }
}

#[test]
fn no_sound_is_louder_than_speech_or_too_soft_to_be_heard_beside_it() {
    let folder = Project::find().unwrap().root.join("assets/sounds");
    for (name, path) in named_files(&folder, "wav").unwrap() {
        let file = hound::WavReader::open(path).unwrap();
        let rate = file.spec().sample_rate;
        let mut samples: Vec<i16> = file.into_samples().map(Result::unwrap).collect();
        // The meter needs 0.4 s, and leaves silence out of its count.
        samples.resize(samples.len() + rate as usize / 2, 0);
        let mut meter = EbuR128::new(1, rate, Mode::I).unwrap();
        meter.add_frames_i16(&samples).unwrap();
        let below = SPEECH_LUFS - meter.loudness_global().unwrap();
        assert!((0.0..20.0).contains(&below), "{name}: {below}");
    }
}
