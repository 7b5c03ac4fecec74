//! Android's `res` folder: drawables, colours, fonts, sounds and the launcher icon.

use std::path::Path;

use anyhow::{Context, Result};

use super::android_xml::document;
use super::folder::Folder;
use super::palette::{Palette, Theme};
use super::picture::Picture;
use super::{named_files, read, vector_drawable};

const ART_DP: f32 = 100.0;
const LAUNCHER_DP: f32 = 108.0;
/// Keeps the logo inside the circle of 66 dp that no launcher's mask cuts.
const LAUNCHER_INSET: f32 = 24.0;

/// An adaptive icon's layers, each with its picture and its inset.
const LAUNCHER_LAYERS: [(&str, &str, f32); 3] = [
    ("background", "store/icon-background.svg", 0.0),
    ("foreground", "art/logo.svg", LAUNCHER_INSET),
    ("monochrome", "store/icon-monochrome.svg", LAUNCHER_INSET),
];

pub fn resources(assets: &Path) -> Result<Folder> {
    let mut res = Folder::default();
    for (name, path) in named_files(&assets.join("art"), "svg")? {
        let file = format!("drawable/art_{}.xml", identifier(&name));
        res.add(file, drawable(&path, ART_DP, 0.0)?);
    }
    for (name, path) in named_files(&assets.join("sounds"), "wav")? {
        res.add(format!("raw/sound_{}.wav", identifier(&name)), read(&path)?);
    }
    for (name, path) in named_files(&assets.join("music"), "mp3")? {
        res.add(format!("raw/music_{}.mp3", identifier(&name)), read(&path)?);
    }
    for weight in ["Regular", "Bold"] {
        let font = read(&assets.join(format!("fonts/Andika-{weight}.ttf")))?;
        res.add(format!("font/andika_{}.ttf", identifier(weight)), font);
    }
    let palette = Palette::load(assets)?;
    res.add("values/palette.xml", colours(&palette.light));
    res.add("values-night/palette.xml", colours(&palette.dark));
    res.add("raw/crownhop_assets_keep.xml", keep_rules());
    add_launcher_icon(&mut res, assets)?;
    Ok(res)
}

fn identifier(name: &str) -> String {
    name.to_lowercase().replace('-', "_")
}

fn drawable(path: &Path, side: f32, inset: f32) -> Result<String> {
    vector_drawable::convert(&Picture::load(path)?, side, inset)
        .with_context(|| format!("can't convert {}", path.display()))
}

fn colours(theme: &Theme) -> String {
    let line = |(name, colour): (&String, _)| {
        let name = identifier(name);
        format!("    <color name=\"palette_{name}\">{colour}</color>\n")
    };
    let lines: String = theme.iter().map(line).collect();
    format!("<resources>\n{lines}</resources>\n")
}

/// The core names these at run time, so the shrinker can't see that they are used.
fn keep_rules() -> String {
    let mut xml = document("resources", &["tools"]);
    xml.write_attribute(
        "tools:keep",
        "@drawable/art_*,@raw/sound_*,@raw/music_*,@color/palette_*",
    );
    xml.end_document()
}

fn add_launcher_icon(res: &mut Folder, assets: &Path) -> Result<()> {
    let mut xml = document("adaptive-icon", &["android"]);
    for (layer, source, inset) in LAUNCHER_LAYERS {
        let name = format!("drawable/ic_launcher_{layer}");
        let picture = drawable(&assets.join(source), LAUNCHER_DP, inset)?;
        res.add(format!("{name}.xml"), picture);
        xml.start_element(layer);
        xml.write_attribute("android:drawable", &format!("@{name}"));
        xml.end_element();
    }
    res.add("mipmap-anydpi/ic_launcher.xml", xml.end_document());
    Ok(())
}

#[cfg(test)]
mod tests {
    use resvg::usvg::roxmltree::Document;

    use super::*;
    use crate::assets::source_folder;

    #[test]
    fn every_asset_becomes_a_resource() {
        let assets = source_folder();
        let res = resources(&assets).unwrap();
        for (name, _) in named_files(&assets.join("art"), "svg").unwrap() {
            let xml = res.text(&format!("drawable/art_{}.xml", identifier(&name)));
            let vector = Document::parse(xml).unwrap();
            // aapt2 replaces a longer string with STRING_TOO_LARGE.
            let mut attributes = vector.descendants().flat_map(|node| node.attributes());
            assert!(attributes.all(|it| it.value().len() < 0x7fff), "{name}");
        }
        assert!(res.bytes("raw/sound_jump_1.wav").starts_with(b"RIFF"));
        let font = read(&assets.join("fonts/Andika-Bold.ttf")).unwrap();
        assert!(res.bytes("font/andika_bold.ttf") == font);

        let night = Palette::load(&assets).unwrap().dark["soft-ink"];
        let colour = format!(r#"<color name="palette_soft_ink">{night}</color>"#);
        assert!(res.text("values-night/palette.xml").contains(&colour));
        let icon = res.text("mipmap-anydpi/ic_launcher.xml");
        assert!(icon.contains(r#"<monochrome android:drawable="@drawable/ic_launcher_mono"#));
    }
}
