//! The pictures, fonts, sounds and music, as the browser shell asks for them.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use super::{named_files, read};

/// Each file, by its path.
pub fn resources(assets: &Path) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut drawings = BTreeMap::new();
    let mut files = BTreeMap::new();
    for (name, path) in named_files(&assets.join("art"), "svg")? {
        drawings.insert(name, bare(&String::from_utf8(read(&path)?)?));
    }
    files.insert("art.json".into(), serde_json::to_vec(&drawings)?);
    let sounds = named_files(&assets.join("sounds"), "wav")?;
    let sounds = sounds.iter().map(|(name, _)| format!("sounds/{name}.wav"));
    for path in sounds.chain(["art/logo.svg".into()]) {
        files.insert(path.clone(), read(&assets.join(path))?);
    }
    for (name, path) in named_files(&assets.join("music"), "mp3")? {
        files.insert(format!("music/{name}.mp3"), read(&path)?);
    }
    for (name, path) in named_files(&assets.join("fonts"), "woff2")? {
        files.insert(format!("fonts/{name}.woff2"), read(&path)?);
    }
    Ok(files)
}

/// Without its indentation and lines of comment. With single quotes, its JSON is read twice as fast.
fn bare(svg: &str) -> String {
    let is_comment = |line: &str| line.starts_with("<!--") && line.ends_with("-->");
    let lines = svg.lines().map(str::trim).filter(|it| !is_comment(it));
    let bare = lines.collect::<Vec<_>>().join(" ");
    bare.replace('\'', "&apos;").replace('"', "'")
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    use super::super::palette::{Palette, Theme};
    use super::*;

    fn rule(theme: &Theme, indent: &str) -> String {
        let property = |(name, colour)| format!("{indent}\t--{name}: {colour};\n");
        let properties: String = theme.iter().map(property).collect();
        format!("{indent}:root {{\n{properties}{indent}}}\n")
    }

    /// For one wider letter, a browser would hold all the pictures at two bytes to a letter.
    #[test]
    fn the_pictures_are_sent_as_ascii() {
        let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
        assert!(resources(&assets).unwrap()["art.json"].is_ascii());
    }

    /// The socket's page and the web app both serve this file as it is.
    #[test]
    fn the_palettes_css_is_up_to_date() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let palette = Palette::load(&root.join("assets")).unwrap();
        let (light, dark) = (rule(&palette.light, ""), rule(&palette.dark, "\t"));
        let command = "CROWNHOP_RECORD=1 cargo test -p xtask palettes_css";
        let css = format!(
            "/* Written from assets/palette.json by `{command}`. */\n\n\
             {light}\n@media (prefers-color-scheme: dark) {{\n{dark}}}\n"
        );
        let path = root.join("web/palette.css");
        if env::var_os("CROWNHOP_RECORD").is_some() {
            fs::write(&path, &css).unwrap();
        }
        let is_current = fs::read_to_string(path).unwrap() == css;
        assert!(
            is_current,
            "web/palette.css is out of date: run `{command}`"
        );
    }
}
