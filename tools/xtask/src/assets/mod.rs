//! Turns `assets/` into each platform's own resources.
//!
//! The core places some pictures by their measures, so these must stay true:
//!
//! - A board's squares fill its middle 92%, and the square at the bottom left is dark.
//! - A piece or a mark is drawn as if it filled one square. Each mark has a shape of its own.
//! - `arrow` points to the right, and the fingertip of `hand` is 30% across and 5% down.
//! - `meadow` has no outline, and its hills are see-through, so that they suit both papers.
//! - A land of the map is a column of pictures, `map-LAND-road-1` and up, with `map-LAND-side-1`
//!   and up repeated beside them. Whatever crosses an edge is drawn in both pictures, and the road
//!   passes through the land's stops. Its prize is `map-LAND-board-mini` and `-classic`.
//! - `toy-NAME` is a piece of that scenery which moves, and so is left out of the land's pictures.
//! - Every `standing-ANIMAL` has its eyes at 39.5 and 60.5 across and 43 down, the top of its head
//!   at 24 and its chin at 66, so that each `worn-THING` fits them all. `garment-THING` is the
//!   thing by itself.
//! - `home-LAND` keeps to the middle 70% of its height, and has its ground from 60% down.
//! - A sticker is a white scalloped edge round a coloured disc, with a motif clear at 32 pixels.

mod android;
mod android_xml;
#[cfg(test)]
mod contrast;
mod folder;
mod ios;
pub mod palette;
mod picture;
pub mod poster;
pub mod shapes;
mod vector_drawable;
pub mod web;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::project::Project;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Platform {
    Android,
    Ios,
}

/// Writes a platform's resources into `out`, touching only what has changed.
pub fn write(project: &Project, platform: Platform, out: &Path) -> Result<()> {
    let assets = project.root.join("assets");
    let folder = match platform {
        Platform::Android => android::resources(&assets)?,
        Platform::Ios => ios::resources(&assets)?,
    };
    folder.write(out)
}

/// The files in `folder` with this extension, each with its name, in order.
pub fn named_files(folder: &Path, extension: &str) -> Result<Vec<(String, PathBuf)>> {
    let entries = fs::read_dir(folder).with_context(|| format!("can't list {}", folder.display()));
    let mut files = Vec::new();
    for entry in entries? {
        let path = entry?.path();
        if path.extension().is_some_and(|found| found == extension) {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            ensure!(
                is_resource_name(&name),
                "{} needs a name of small letters, digits and hyphens",
                path.display()
            );
            files.push((name.into_owned(), path));
        }
    }
    files.sort();
    Ok(files)
}

/// Android allows no capitals, and an underscore would clash with a hyphen there.
fn is_resource_name(name: &str) -> bool {
    name.chars()
        .all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '-'))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("can't read {}", path.display()))
}

#[cfg(test)]
fn source_folder() -> PathBuf {
    Project::find().unwrap().root.join("assets")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_android_would_refuse_is_reported() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("Big Fox.svg"), "").unwrap();
        let error = named_files(folder.path(), "svg").unwrap_err();
        assert!(error.to_string().contains("Big Fox.svg"), "{error}");
    }
}
