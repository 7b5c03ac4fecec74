//! What the iOS app bundles: an asset catalogue, fonts, sounds and voices.

use std::fs;
use std::path::Path;

use anyhow::Result;
use resvg::usvg::WriteOptions;
use serde_json::{Value, json};

use super::folder::Folder;
use super::palette::{Colour, Palette};
use super::picture::Picture;
use super::poster::{self, Channels};
use super::{named_files, read};

const CATALOGUE: &str = "Assets.xcassets";

pub fn resources(assets: &Path) -> Result<Folder> {
    let mut out = Folder::default();
    describe(&mut out, CATALOGUE, json!({}));
    for (name, path) in named_files(&assets.join("art"), "svg")? {
        add_picture(&mut out, &name, &Picture::load(&path)?);
    }
    let palette = Palette::load(assets)?;
    for (name, &light) in &palette.light {
        add_colour(&mut out, name, light, palette.dark[name]);
    }
    add_icon(&mut out, assets)?;
    for file in ["Andika-Regular.ttf", "Andika-Bold.ttf"] {
        let font = read(&assets.join("fonts").join(file))?;
        out.add(format!("Fonts/{file}"), font);
    }
    for (name, path) in named_files(&assets.join("sounds"), "wav")? {
        out.add(format!("Sounds/{name}.wav"), read(&path)?);
    }
    for (name, path) in named_files(&assets.join("music"), "mp3")? {
        out.add(format!("Sounds/{name}.mp3"), read(&path)?);
    }
    for language in fs::read_dir(assets.join("voice"))? {
        let language = language?;
        if !language.file_type()?.is_dir() {
            continue;
        }
        let tag = language.file_name();
        for (name, path) in named_files(&language.path(), "mp3")? {
            out.add(format!("Voices/{}/{name}.mp3", tag.display()), read(&path)?);
        }
    }
    Ok(out)
}

fn describe(out: &mut Folder, set: &str, mut contents: Value) {
    contents["info"] = json!({"author": "xcode", "version": 1});
    out.add(format!("{set}/Contents.json"), format!("{contents:#}\n"));
}

/// Xcode reads only part of SVG, so it gets usvg's version: nothing but paths.
fn add_picture(out: &mut Folder, name: &str, picture: &Picture) {
    let set = format!("{CATALOGUE}/{name}.imageset");
    let file = format!("{name}.svg");
    let options = WriteOptions {
        coordinates_precision: 3,
        ..WriteOptions::default()
    };
    out.add(format!("{set}/{file}"), picture.tree.to_string(&options));
    let contents = json!({
        "images": [{"filename": file, "idiom": "universal"}],
        "properties": {
            "preserves-vector-representation": true,
            "template-rendering-intent": "original",
        },
    });
    describe(out, &set, contents);
}

fn add_colour(out: &mut Folder, name: &str, light: Colour, dark: Colour) {
    let srgb = |colour: Colour| {
        let [red, green, blue] = colour.0.map(|part| format!("0x{part:02X}"));
        json!({
            "color-space": "srgb",
            "components": {"red": red, "green": green, "blue": blue, "alpha": "1.000"},
        })
    };
    let at_night = json!([{"appearance": "luminosity", "value": "dark"}]);
    let contents = json!({"colors": [
        {"idiom": "universal", "color": srgb(light)},
        {"idiom": "universal", "color": srgb(dark), "appearances": at_night},
    ]});
    // The prefix keeps a colour apart from a picture of the same name.
    let set = format!("{CATALOGUE}/palette-{name}.colorset");
    describe(out, &set, contents);
}

fn add_icon(out: &mut Folder, assets: &Path) -> Result<()> {
    let set = format!("{CATALOGUE}/AppIcon.appiconset");
    let icon = poster::render(&assets.join("store/icon.svg"), 1024, Channels::Rgb)?;
    out.add(format!("{set}/icon.png"), icon);
    let contents = json!({"images": [
        {"filename": "icon.png", "idiom": "universal", "platform": "ios", "size": "1024x1024"},
    ]});
    describe(out, &set, contents);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::source_folder;

    #[test]
    fn every_asset_is_bundled_and_the_icon_has_no_alpha() {
        let assets = source_folder();
        let out = resources(&assets).unwrap();
        let contents = |set: &str| -> Value {
            serde_json::from_str(out.text(&format!("{CATALOGUE}/{set}/Contents.json"))).unwrap()
        };
        for (name, path) in named_files(&assets.join("art"), "svg").unwrap() {
            let set = format!("{name}.imageset");
            let contents = contents(&set);
            let file = contents["images"][0]["filename"].as_str().unwrap();
            let copy = Picture::parse(out.text(&format!("{CATALOGUE}/{set}/{file}"))).unwrap();
            let source = Picture::load(&path).unwrap();
            assert_eq!(copy.shapes.len(), source.shapes.len(), "{name}");
        }

        let night = &contents("palette-paper.colorset")["colors"][1];
        let [red, ..] = Palette::load(&assets).unwrap().dark["paper"].0;
        assert_eq!(night["appearances"][0]["value"], "dark");
        assert_eq!(night["color"]["components"]["red"], format!("0x{red:02X}"));
        assert!(out.bytes("Sounds/jump-1.wav").starts_with(b"RIFF"));
        let (clip, path) = &named_files(&assets.join("voice/fr"), "mp3").unwrap()[0];
        assert_eq!(
            out.bytes(&format!("Voices/fr/{clip}.mp3")),
            read(path).unwrap()
        );

        let icon = out.bytes("Assets.xcassets/AppIcon.appiconset/icon.png");
        let icon = png::Decoder::new(icon).read_info().unwrap();
        assert_eq!(icon.info().size(), (1024, 1024));
        assert_eq!(icon.info().color_type, png::ColorType::Rgb);
    }
}
