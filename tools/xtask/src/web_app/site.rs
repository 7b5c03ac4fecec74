//! Lays out the static site: one build in a folder of its own, and the files that lead to it.

use std::path::Path;

use anyhow::Result;
use serde_json::json;

use super::build::{Build, read_folder};
use super::{Files, page, sentences, voice_packs};
use crate::assets::palette::Palette;
use crate::assets::poster::{self, Channels};
use crate::project::Project;

/// Each icon's name, its source in `assets/store`, its width, and its purpose in the manifest.
const ICONS: [(&str, &str, u32, Option<&str>); 4] = [
    ("any-192", "icon", 192, Some("any")),
    ("any-512", "icon", 512, Some("any")),
    ("maskable-512", "icon-maskable", 512, Some("maskable")),
    ("apple-180", "icon", 180, None),
];

const PAPERS: [(&str, &str); 3] = [
    ("assets/licences.txt", "THIRD-PARTY.txt"),
    ("LICENSE-APACHE", "LICENSE-APACHE.txt"),
    ("LICENSE-MIT", "LICENSE-MIT.txt"),
];

/// Replaces `out` with the site.
pub fn write_site(project: &Project, out: &Path) -> Result<()> {
    let sh = project.shell()?;
    let assets = project.root.join("assets");
    let palette = Palette::load(&assets)?;
    let mut build = Build::gather(project)?;
    let clips = read_folder(project, "assets/voice", &["mp3"])?;
    build.0.extend(voice_packs::pack(&clips)?);
    let folder = build.folder();

    let page = page::from_socket_page(&sh.read_file("web/index.html")?, &build, &palette)?;
    let manifests: Files = (sentences::by_language(&project.root)?.iter())
        .map(|(tag, sentences)| manifest(tag, &sentences["description"], &palette))
        .collect();
    let contents = json!({
        "folder": folder,
        "page": page,
        "manifests": Vec::from_iter(manifests.keys()),
        "files": build.hashes(),
        "splash": build.splash()?,
    });
    let worker = sh.read_file("web/app/workers/service-worker.js")?;
    let worker = format!("const BUILD = {contents};\n\n{worker}");

    let mut files = Files::from([
        ("index.html".into(), page.into()),
        // Many file hosts answer with this for a path that they lack.
        ("404.html".into(), include_str!("404.html").into()),
        ("service-worker.js".into(), worker.into()),
        // `crownhop serve --web` answers with its own, which names its relay.
        ("site.json".into(), r#"{"relay":null}"#.into()),
    ]);
    files.extend(manifests);
    for (name, source, width, _) in ICONS {
        let source = assets.join(format!("store/{source}.svg"));
        let png = poster::render(&source, width, Channels::Rgb)?;
        files.insert(format!("icons/{name}.png"), png);
    }
    for (source, name) in PAPERS {
        files.insert(name.into(), sh.read_binary_file(source)?);
    }
    // A first visit's first screen takes its pictures one by one. The offline copy needs none.
    let pictures = read_folder(project, "assets/art", &["svg"])?.into_iter();
    let pictures = pictures.map(|(name, bytes)| (format!("art/{name}"), bytes));
    let built = build.0.into_iter().chain(pictures);
    files.extend(built.map(|(path, bytes)| (format!("{folder}/{path}"), bytes)));

    sh.remove_path(out)?;
    for (path, bytes) in files {
        sh.write_file(out.join(path), bytes)?;
    }
    Ok(())
}

/// One language's manifest, and its name. They have one `start_url`, and so describe one app.
fn manifest(tag: &str, description: &str, palette: &Palette) -> (String, Vec<u8>) {
    let icons = ICONS.into_iter().filter_map(|(name, _, width, purpose)| {
        Some(json!({
            "src": format!("icons/{name}.png"),
            "sizes": format!("{width}x{width}"),
            "type": "image/png",
            "purpose": purpose?,
        }))
    });
    let paper = palette.light["paper"].to_string();
    let manifest = json!({
        "name": "Crownhop",
        "description": description,
        "lang": tag,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": paper,
        "theme_color": paper,
        "categories": ["games", "kids"],
        "icons": Vec::from_iter(icons),
    });
    let name = match tag {
        "en" => "manifest.json".into(),
        _ => format!("manifest-{tag}.json"),
    };
    (name, format!("{manifest:#}\n").into())
}
