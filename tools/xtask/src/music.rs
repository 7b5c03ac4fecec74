//! Plays the scores in `assets/music` on recorded instruments, and writes an MP3 beside each.
//!
//! Every piece begins in silence and dies away to it. So it repeats without a click, whatever gap
//! a platform's player leaves at the ends of an MP3.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

use crate::assets::named_files;
use crate::project::Project;

const INSTRUMENTS: &str = "/usr/share/sounds/sf2/FluidR3_GM.sf2";
const ADVICE: &str = "on Debian, install abcmidi, fluidsynth, fluid-soundfont-gm and lame";

const RATE: usize = 44_100;
/// The root mean square of every piece, about that of the voices. The core turns each down.
const LEVEL: f32 = 0.11;
/// Encoding can raise a peak a little.
const HIGHEST_PEAK: f32 = 0.85;
/// A piece is over once it stays below this, and is faded out from there.
const QUIET: f32 = 0.03;
const FADE_IN: usize = RATE / 200;
const FADE_OUT: usize = RATE * 3 / 10;

pub fn write(project: &Project) -> Result<()> {
    let sh = project.shell()?;
    let scratch = sh.create_temp_dir()?;
    sh.change_dir(scratch.path());
    for (name, score) in named_files(&project.root.join("assets/music"), "abc")? {
        render(&sh, &score).with_context(|| format!("can't play {name}; {ADVICE}"))?;
    }
    Ok(())
}

fn render(sh: &Shell, score: &Path) -> Result<()> {
    let faults = cmd!(sh, "abc2midi {score} -silent -o piece.mid").read()?;
    ensure!(faults.is_empty(), "{faults}");
    let rate = RATE.to_string();
    cmd!(sh, "fluidsynth -niq -r {rate} -O float -F played.wav")
        .args([INSTRUMENTS, "piece.mid"])
        .run()?;

    let played = WavReader::open(sh.current_dir().join("played.wav"))?;
    let stereo: Vec<f32> = played.into_samples().collect::<hound::Result<_>>()?;
    let mono = stereo.chunks(2).map(|pair| pair.iter().sum()).collect();
    save(&faded(levelled(mono)), &sh.current_dir().join("piece.wav"))?;

    let (mark, mp3) = (mark(&sh.read_file(score)?), score.with_extension("mp3"));
    cmd!(sh, "lame --quiet -b 48 --resample 24 --tc {mark} piece.wav")
        .arg(mp3)
        .run()?;
    Ok(())
}

/// Goes into the MP3's tag, so that a test can tell when the score has changed since.
fn mark(score: &str) -> String {
    format!("{:.16x}", Sha256::digest(score.replace('\r', "")))
}

fn levelled(wave: Vec<f32>) -> Vec<f32> {
    let peak = wave.iter().map(|sample| sample.abs()).fold(0.0, f32::max);
    let heard = &wave[..heard_length(&wave, peak * QUIET)];
    let power = heard.iter().map(|sample| sample * sample).sum::<f32>() / heard.len() as f32;
    let gain = (LEVEL / power.sqrt()).min(HIGHEST_PEAK / peak);
    wave.iter().map(|sample| sample * gain).collect()
}

fn faded(mut wave: Vec<f32>) -> Vec<f32> {
    let length = heard_length(&wave, QUIET) + FADE_OUT;
    wave.resize(length, 0.0);
    for (index, sample) in wave.iter_mut().enumerate() {
        let rise = index as f32 / FADE_IN as f32;
        let fall = (length - 1 - index) as f32 / FADE_OUT as f32;
        *sample *= rise.min(fall).min(1.0).powi(2);
    }
    wave
}

fn heard_length(wave: &[f32], quiet: f32) -> usize {
    let last = wave.iter().rposition(|sample| sample.abs() > quiet);
    last.map_or(0, |index| index + 1)
}

fn save(wave: &[f32], path: &Path) -> hound::Result<()> {
    let format = WavSpec {
        channels: 1,
        sample_rate: RATE as u32,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut file = WavWriter::create(path, format)?;
    for sample in wave {
        file.write_sample((sample * f32::from(i16::MAX)) as i16)?;
    }
    file.finalize()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn each_recording_is_of_its_score_and_all_fit_in_their_budget() {
        let folder = Project::find().unwrap().root.join("assets/music");
        let mut bytes = 0;
        for (name, score) in named_files(&folder, "abc").unwrap() {
            let mp3 = fs::read(score.with_extension("mp3")).unwrap();
            let mark = mark(&fs::read_to_string(score).unwrap());
            let is_current = mp3.windows(mark.len()).any(|it| it == mark.as_bytes());
            assert!(is_current, "{name} is out of date: run `cargo xtask music`");
            bytes += mp3.len();
        }
        assert!(bytes < 1_600_000, "{bytes}");
    }

    #[test]
    fn a_piece_is_levelled_and_begins_and_ends_in_silence() {
        let hum = (0..RATE).map(|index| 3.0 * (index as f32 / 10.0).cos());
        let piece = faded(levelled(hum.chain([0.001; RATE]).collect()));
        assert!(piece.len() <= RATE + FADE_OUT);
        assert_eq!((piece[0], piece[piece.len() - 1]), (0.0, 0.0));
        let peak = piece.iter().copied().fold(0.0, f32::max);
        assert!((peak - LEVEL * 2f32.sqrt()).abs() < 0.001, "{peak}");
    }
}
