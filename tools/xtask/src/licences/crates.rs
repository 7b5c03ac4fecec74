//! The crates that end up in a shipped binary, as Cargo resolves them from the lock file.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Deserialize;
use xshell::cmd;

use crate::project::Project;

/// Each package that ships, and the systems that it ships for.
const SHIPPED: [(&str, &[&str]); 4] = [
    ("crownhop-wasm", &["wasm32-unknown-unknown"]),
    ("crownhop-wasm-search", &["wasm32-unknown-unknown"]),
    (
        "crownhop-bindings",
        &["aarch64-linux-android", "aarch64-apple-ios"],
    ),
    (
        "crownhop",
        &[
            "x86_64-unknown-linux-gnu",
            "aarch64-apple-darwin",
            "x86_64-pc-windows-msvc",
        ],
    ),
];

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

#[derive(Deserialize)]
pub struct Crate {
    pub name: String,
    version: String,
    pub license: Option<String>,
    /// Absent for the workspace's own crates.
    source: Option<String>,
    manifest_path: PathBuf,
}

impl Crate {
    /// The text of each licence or copyright file at the top of the crate.
    pub fn legal_texts(&self) -> Result<Vec<String>> {
        let folder = self.manifest_path.with_file_name("");
        let mut paths = BTreeSet::new();
        for entry in fs::read_dir(&folder).with_context(|| format!("can't list {}", self.name))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().to_uppercase();
            let legal = name.starts_with("LICEN") || name.starts_with("COPY");
            if legal && entry.path().is_file() {
                paths.insert(entry.path());
            }
        }
        let read = |path| Ok(String::from_utf8_lossy(&fs::read(path)?).into_owned());
        paths.into_iter().map(read).collect()
    }
}

/// Asks `cargo tree`, since `cargo metadata` alone would count tools, macros and
/// features that no shipped binary has.
pub fn shipped(project: &Project) -> Result<Vec<Crate>> {
    let sh = project.shell()?;
    let mut trees = String::new();
    for (package, targets) in SHIPPED {
        trees += &cmd!(sh, "cargo tree --locked --package {package} --prefix none")
            .args(["--edges", "normal,no-proc-macro"])
            .args(targets.iter().flat_map(|target| ["--target", target]))
            .read()?;
        trees.push('\n');
    }
    let linked: BTreeSet<Vec<_>> = trees
        .lines()
        .map(|line| line.split(' ').take(2).collect())
        .collect();

    let json = cmd!(sh, "cargo metadata --locked --format-version 1").read()?;
    let Metadata { mut packages } = serde_json::from_str(&json)?;
    packages.retain(|found| {
        let version = format!("v{}", found.version);
        found.source.is_some() && linked.contains(&vec![&*found.name, &*version])
    });
    Ok(packages)
}
