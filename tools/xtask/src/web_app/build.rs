//! One build of the web app: every file that must be of the same version as the others.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::{Files, module, scripts, sentences};
use crate::assets;
use crate::project::Project;

/// What the page needs to say that it can't load. The service worker carries these in itself, so
/// that it has them even when its cache has been evicted.
const SPLASH: [(&str, &str); 9] = [
    ("app/main.js", "text/javascript"),
    ("app/hashes.js", "text/javascript"),
    ("app/language.js", "text/javascript"),
    ("app/sentences.js", "text/javascript"),
    ("app/site.js", "text/javascript"),
    ("app/app.css", "text/css"),
    ("palette.css", "text/css"),
    ("style/base.css", "text/css"),
    ("art/logo.svg", "image/svg+xml"),
];

pub struct Build(pub Files);

impl Build {
    pub fn gather(project: &Project) -> Result<Self> {
        let root = &project.root;
        let mut files = module::compile(project)?;
        files.extend(assets::web::resources(&root.join("assets"))?);

        files.extend(scripts::gather(project)?);
        files.extend(read_folder(project, "web", &["css"])?);

        let data = read_folder(
            project,
            "core/data",
            &["network", "puzzles", "shapes", "tables"],
        )?;
        files.extend(
            data.into_iter()
                .map(|(it, bytes)| (format!("data/{it}"), bytes)),
        );

        files.extend(sentences::catalogues(project)?);

        // The page checks these itself, since a browser would take any bytes for them.
        let checked = (files.iter())
            .filter(|(path, _)| path.starts_with("data/") || path.ends_with(".wasm"))
            .map(|(path, bytes)| (path, hash(bytes)));
        let hashes = export("HASHES", &BTreeMap::from_iter(checked))?;
        files.insert("app/hashes.js".into(), hashes);

        let sentences = export("sentencesByLanguage", &sentences::by_language(root)?)?;
        files.insert("app/sentences.js".into(), sentences);
        Ok(Self(files))
    }

    pub fn hashes(&self) -> BTreeMap<&str, String> {
        let files = self.0.iter();
        files.map(|(path, it)| (path.as_str(), hash(it))).collect()
    }

    /// The type and the text of each file in [`SPLASH`].
    pub fn splash(&self) -> Result<BTreeMap<&str, (&str, &str)>> {
        let text = |path| Ok(str::from_utf8(self.0.get(path).context(path)?)?);
        (SPLASH.into_iter())
            .map(|(path, kind)| text(path).map(|text| (path, (kind, text))))
            .collect()
    }

    /// A name that changes whenever any file does.
    pub fn folder(&self) -> String {
        let hash = Sha256::digest(format!("{:?}", self.hashes()));
        format!("build-{hash:.12x}")
    }
}

/// The files with these extensions in a folder of the checkout, and in those below it.
pub fn read_folder(project: &Project, folder: &str, extensions: &[&str]) -> Result<Files> {
    let folder = project.root.join(folder);
    let mut files = Files::new();
    for entry in WalkDir::new(&folder) {
        let path = entry?.into_path();
        let extension = path.extension().unwrap_or_default();
        if extensions.iter().any(|it| extension == *it) {
            let name = path.strip_prefix(&folder)?.to_string_lossy();
            files.insert(name.replace('\\', "/"), fs::read(&path)?);
        }
    }
    Ok(files)
}

/// As a browser's `fetch` checks it.
fn hash(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

fn export(name: &str, value: &impl Serialize) -> Result<Vec<u8>> {
    let value = serde_json::to_string(value)?;
    Ok(format!("export const {name} = {value};\n").into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_changed_or_renamed_file_renames_the_folder() {
        let folder = |path: &str, text: &str| Build([(path.into(), text.into())].into()).folder();
        assert_eq!(folder("a.js", "one"), folder("a.js", "one"));
        assert_ne!(folder("a.js", "one"), folder("a.js", "two"));
        assert_ne!(folder("a.js", "one"), folder("b.js", "one"));
    }
}
