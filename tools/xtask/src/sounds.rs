//! Synthesises the game's sounds: a wooden knock, a marimba and a small bell.

use std::f32::consts::{PI, TAU};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hound::{SampleFormat, WavSpec, WavWriter};

use crate::project::Project;

const RATE: u32 = 22_050;
/// A note swells and dies over these many seconds, since a sudden edge clicks.
const ATTACK: f32 = 0.004;
const RELEASE: f32 = 0.03;
/// A note ends after this many of its decay times, when it is barely audible.
const LIFE: f32 = 4.5;

/// The pitches of a jump chain in semitones above middle C. The scale is
/// pentatonic, so sounds that overlap never clash.
const CHAIN: [f32; 5] = [12.0, 14.0, 16.0, 19.0, 21.0];

/// An instrument's partials, each as a multiple of the pitch and a strength.
type Instrument = &'static [(f32, f32)];

const WOOD: Instrument = &[(1.0, 1.0), (2.3, 0.6), (3.7, 0.3), (5.2, 0.12)];
const MARIMBA: Instrument = &[(1.0, 1.0), (2.0, 0.12), (4.0, 0.22)];
const BELL: Instrument = &[(1.0, 1.0), (2.0, 0.3), (3.0, 0.1)];
const REED: Instrument = &[(1.0, 0.6), (2.0, 1.0), (3.0, 0.9), (4.0, 0.6), (5.0, 0.5)];
const PIPE: Instrument = &[(1.0, 1.0), (2.0, 0.08)];

#[derive(Clone, Copy)]
struct Note {
    instrument: Instrument,
    /// Semitones above middle C.
    pitch: f32,
    /// Seconds for the fundamental to fall to 1/e.
    decay: f32,
    start: f32,
    /// Semitones that the pitch rises over the note.
    glide: f32,
}

impl Note {
    fn new(instrument: Instrument, pitch: f32, decay: f32) -> Self {
        Self {
            instrument,
            pitch,
            decay,
            start: 0.0,
            glide: 0.0,
        }
    }

    fn at(self, start: f32) -> Self {
        Self { start, ..self }
    }

    fn rising(self, glide: f32) -> Self {
        Self { glide, ..self }
    }

    fn mix_into(self, wave: &mut Vec<f32>) {
        let length = self.decay * LIFE;
        let [first, count] = [self.start, length].map(|time| (time * RATE as f32) as usize);
        wave.resize(wave.len().max(first + count), 0.0);
        let mut phase = 0.0;
        for (index, sample) in wave[first..first + count].iter_mut().enumerate() {
            let time = index as f32 / RATE as f32;
            // High partials die first, as they do in a struck bar.
            let partial = |&(multiple, strength): &(f32, f32)| {
                strength * (phase * multiple).sin() * (-time * multiple / self.decay).exp()
            };
            let tone: f32 = self.instrument.iter().map(partial).sum();
            *sample += tone * ease(time / ATTACK) * ease((length - time) / RELEASE);
            phase += TAU * hertz(self.pitch + self.glide * time / length) / RATE as f32;
        }
    }
}

fn hertz(pitch: f32) -> f32 {
    261.63 * (pitch / 12.0).exp2()
}

fn ease(progress: f32) -> f32 {
    (1.0 - (progress.min(1.0) * PI).cos()) / 2.0
}

/// Noise through a band that rises and falls, as a gust does.
fn whoosh() -> Vec<f32> {
    let count = RATE * 6 / 10;
    let (mut noise, mut low, mut band) = (1u32, 0.0, 0.0);
    let sample = |index| {
        let swell = (PI * index as f32 / count as f32).sin().powi(2);
        let tuning = TAU * (350.0 + 1100.0 * swell) / RATE as f32;
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        low += tuning * band;
        band += tuning * (noise as f32 / u32::MAX as f32 - 0.5 - low - 0.4 * band);
        low * swell
    };
    (0..count).map(sample).collect()
}

struct Sound {
    name: String,
    samples: Vec<i16>,
}

impl Sound {
    /// Mixes the notes so that the loudest sample is `peak` of full scale.
    fn new(name: &str, peak: f32, notes: &[Note]) -> Self {
        let mut wave = Vec::new();
        for note in notes {
            note.mix_into(&mut wave);
        }
        Self::from_wave(name, peak, &wave)
    }

    fn from_wave(name: &str, peak: f32, wave: &[f32]) -> Self {
        let loudest = wave.iter().map(|sample| sample.abs()).fold(0.0, f32::max);
        let gain = peak * f32::from(i16::MAX) / loudest;
        Self {
            name: name.into(),
            samples: wave.iter().map(|sample| (sample * gain) as i16).collect(),
        }
    }

    fn path(&self, project: &Project) -> PathBuf {
        let folder = project.root.join("assets/sounds");
        folder.join(format!("{}.wav", self.name))
    }

    fn save(&self, path: &Path) -> hound::Result<()> {
        let format = WavSpec {
            channels: 1,
            sample_rate: RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let mut file = WavWriter::create(path, format)?;
        for &sample in &self.samples {
            file.write_sample(sample)?;
        }
        file.finalize()
    }
}

fn compose() -> Vec<Sound> {
    let knock = |pitch| Note::new(WOOD, pitch, 0.022);
    let bar = |pitch| Note::new(MARIMBA, pitch, 0.07);
    let bell = |pitch| Note::new(BELL, pitch, 0.14);
    let crown = [
        bar(12.0),
        bar(16.0).at(0.08),
        bar(19.0).at(0.16),
        bell(24.0).at(0.24),
    ];
    let star = [
        bar(7.0),
        bar(12.0).at(0.11),
        bar(16.0).at(0.22),
        bell(19.0).at(0.33),
        bar(16.0).at(0.55),
        bell(19.0).at(0.66),
        bell(24.0).at(0.68),
        bell(28.0).at(0.76),
    ];
    let lift = Note::new(MARIMBA, 9.0, 0.03).rising(12.0);
    let chuckle = |pitch, start| Note::new(MARIMBA, pitch, 0.03).rising(4.0).at(start);
    let giggle = [
        (21.0, 0.0),
        (24.0, 0.1),
        (21.0, 0.2),
        (19.0, 0.3),
        (16.0, 0.41),
    ];
    let giggle = giggle.map(|(pitch, start)| chuckle(pitch, start));
    let pop = Note::new(MARIMBA, 2.0, 0.018).rising(30.0);
    let plink = [Note::new(WOOD, 28.0, 0.012), Note::new(BELL, 31.0, 0.045)];
    let cheer = [
        bar(7.0),
        bar(12.0).at(0.07),
        bar(16.0).at(0.14),
        bar(12.0).at(0.24),
        bell(19.0).at(0.24),
    ];
    let mut sounds = vec![
        Sound::new("tap", 0.18, &[Note::new(WOOD, 16.0, 0.014)]),
        Sound::new("lift", 0.24, &[lift]),
        Sound::new("step", 0.36, &[knock(4.0)]),
        // Two level notes: "wait a moment", where a falling pair would say "wrong".
        Sound::new("nudge", 0.24, &[bar(4.0), bar(4.0).at(0.13)]),
        Sound::new("giggle", 0.28, &giggle),
        Sound::new("crown", 0.4, &crown),
        Sound::new("star", 0.45, &star),
        Sound::new("pop", 0.38, &[pop]),
        Sound::new("plink", 0.22, &plink),
        Sound::new("cheer", 0.4, &cheer),
        Sound::from_wave("whoosh", 0.3, &whoosh()),
    ];
    sounds.extend(map_sounds());
    for (hop, pitch) in (1..).zip(CHAIN) {
        let notes = [knock(4.0), bar(pitch).at(0.015)];
        sounds.push(Sound::new(&format!("jump-{hop}"), 0.4, &notes));
    }
    sounds
}

/// The animal's hop, and the voices of the things in the map's scenery.
fn map_sounds() -> [Sound; 7] {
    let pipe = |pitch, decay, glide| Note::new(PIPE, pitch, decay).rising(glide);
    let reed = |pitch, decay, glide| Note::new(REED, pitch, decay).rising(glide);
    let boing = [(-7.0, 0.0), (-3.0, 0.1), (0.0, 0.18)];
    let boing = boing.map(|(pitch, start)| pipe(pitch, 0.05, 24.0).at(start));
    let honk = [0.0, 0.19].map(|start| reed(7.0, 0.06, -7.0).at(start));
    let moo = [reed(-7.0, 0.1, 7.0), reed(-2.0, 0.17, -9.0).at(0.16)];
    let tweet = [0.0, 0.11, 0.3, 0.39].map(|start| pipe(33.0, 0.025, 14.0).at(start));
    let whistle =
        [0, 1, 2, 3].map(|it| pipe(12.0 + 4.0 * it as f32, 0.08, 12.0).at(0.12 * it as f32));
    let drops = [
        (5.0, 0.0),
        (19.0, 0.05),
        (12.0, 0.11),
        (24.0, 0.18),
        (16.0, 0.27),
    ];
    let drops = drops.map(|(pitch, start)| pipe(pitch, 0.022, 20.0).at(start));
    [
        Sound::new("hop", 0.24, &[pipe(2.0, 0.04, 22.0)]),
        Sound::new("boing", 0.32, &boing),
        Sound::new("honk", 0.28, &honk),
        Sound::new("moo", 0.34, &moo),
        Sound::new("tweet", 0.16, &tweet),
        Sound::new("whistle", 0.22, &whistle),
        Sound::new("splash", 0.28, &drops),
    ]
}

/// Writes every sound into `assets/sounds`.
pub fn write(project: &Project) -> Result<()> {
    for sound in compose() {
        let path = sound.path(project);
        let saved = sound.save(&path);
        saved.with_context(|| format!("can't write {}", path.display()))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_sounds_are_the_synthesised_ones() {
        let project = Project::find().unwrap();
        for sound in compose() {
            let file = hound::WavReader::open(sound.path(&project)).unwrap();
            let saved: Vec<i16> = file.into_samples().map(Result::unwrap).collect();
            // Sines differ in their last bit from one platform to another.
            let close = |(a, b): (&i16, &i16)| a.abs_diff(*b) < 32;
            assert!(
                saved.len() == sound.samples.len() && saved.iter().zip(&sound.samples).all(close),
                "{} is out of date: run `cargo xtask sounds`",
                sound.name
            );
        }
    }

    #[test]
    fn every_sound_is_short_and_soft_and_begins_and_ends_in_silence() {
        for Sound { name, samples } in compose() {
            let below = |part: &[i16], limit| part.iter().all(|sample| sample.abs() < limit);
            assert!(samples.len() < RATE as usize * 3 / 2, "{name}");
            assert!(below(&samples, i16::MAX / 2), "{name}");
            assert!(below(&samples[..3], 50), "{name}");
            assert!(below(&samples[samples.len() - 20..], 50), "{name}");
        }
    }

    #[test]
    fn each_jump_of_a_chain_is_higher_than_the_last() {
        let crossings = |sound: &Sound| {
            let ringing = &sound.samples[2000..5000];
            ringing.windows(2).filter(|w| w[0] < 0 && w[1] >= 0).count()
        };
        let sounds = compose();
        let jumps = sounds.iter().filter(|sound| sound.name.starts_with("jump"));
        let pitches: Vec<_> = jumps.map(crossings).collect();
        assert_eq!(pitches.len(), 5);
        assert!(pitches.is_sorted_by(|a, b| a < b), "{pitches:?}");
    }
}
