//! The recorded voices, in packs, so that keeping a language takes a few requests and not
//! thousands. `web/app/voices.js` cuts each clip out of its pack.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use super::Files;

/// For each language. A download that is cut short loses only the pack that was on its way.
const PACKS: usize = 32;

/// From clips by their paths in `assets/voice`: each language's packs, and its `places.json`.
pub fn pack(clips: &Files) -> Result<Files> {
    let mut languages = BTreeMap::<_, Vec<_>>::new();
    for (path, bytes) in clips {
        let (language, file) = path.split_once('/').context("a clip has no language")?;
        languages.entry(language).or_default().push((file, bytes));
    }
    let mut files = Files::new();
    for (language, clips) in languages {
        let mut places = BTreeMap::new();
        for (index, (file, bytes)) in clips.iter().enumerate() {
            let number = index * PACKS / clips.len();
            let pack = files.entry(format!("voice/{language}/{number}.pack"));
            let pack = pack.or_default();
            places.insert(file, [number, pack.len(), pack.len() + bytes.len()]);
            pack.extend(*bytes);
        }
        let places = serde_json::to_vec(&places)?;
        files.insert(format!("voice/{language}/places.json"), places);
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_clip_is_once_in_its_own_languages_packs() {
        let clip = |it: u8| {
            (
                format!("{}/{it}", ["en", "fr"][usize::from(it % 2)]),
                vec![it; it.into()],
            )
        };
        let clips = Files::from_iter((1..99).map(clip));
        let files = pack(&clips).unwrap();
        for (path, bytes) in &clips {
            let (language, file) = path.split_once('/').unwrap();
            let places = &files[&format!("voice/{language}/places.json")];
            let places: BTreeMap<String, [usize; 3]> = serde_json::from_slice(places).unwrap();
            let [number, start, end] = places[file];
            assert_eq!(
                files[&format!("voice/{language}/{number}.pack")][start..end],
                **bytes
            );
        }
        let packs = files.iter().filter(|it| it.0.ends_with(".pack"));
        let sizes = Vec::from_iter(packs.map(|it| it.1.len()));
        assert_eq!(
            (sizes.len(), sizes.iter().sum()),
            (2 * PACKS, (1..99).sum::<usize>())
        );
    }
}
