//! Lists the folders of `assets/text`, and their clips, so that a new language needs no change to
//! the code.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs, io};

const TEXT: &str = "../assets/text";
const VOICE: &str = "../assets/voice";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={TEXT}");
    println!("cargo::rerun-if-changed={VOICE}");
    let mut list = String::from("&[");
    for tag in names_in(TEXT)? {
        list += &format!(
            "Catalogue {{ tag: {tag:?}, #[cfg(not(target_family = \"wasm\"))] text: concat!("
        );
        for file in names_in(&format!("{TEXT}/{tag}"))? {
            let path = format!("/{TEXT}/{tag}/{file}");
            list += &format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?})),");
        }
        list += &format!("), speakers: &[{}] }},", speakers(&tag)?);
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("catalogues.rs"), list + "]")
}

/// Each speaker with their clips, in a quarter of the bytes that the table's own text would take.
fn speakers(tag: &str) -> io::Result<String> {
    let path = format!("{VOICE}/{tag}/measures.tsv");
    if !fs::exists(&path)? {
        return Ok(String::new());
    }
    let table = fs::read_to_string(&path)?;
    let mut speakers = BTreeMap::<_, String>::new();
    for row in table.lines() {
        let malformed = || io::Error::other(format!("{path} has a malformed row: {row}"));
        let (speaker, sum, ms) = clip(row).ok_or_else(malformed)?;
        *speakers.entry(speaker).or_default() += &format!("({:?}, {ms}),", &sum.to_be_bytes()[3..]);
    }
    let entry = |(speaker, clips)| format!("({speaker:?}, &[{clips}]),");
    Ok(speakers.into_iter().map(entry).collect())
}

fn clip(row: &str) -> Option<(&str, u64, u16)> {
    let (speaker, rest) = row.split_once('-')?;
    let (sum, rest) = rest.split_once(".mp3\t")?;
    let ms = rest.split('\t').next()?.parse().ok()?;
    Some((speaker, u64::from_str_radix(sum, 16).ok()?, ms))
}

/// In order, and without the hidden files that editors and file managers leave.
fn names_in(folder: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}
