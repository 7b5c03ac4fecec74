//! The browser shell: its linters, and its tests in Chromium.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::project::{Project, find_program};
use crate::rust::{build_program, cargo_test};
use crate::suite::Suite;

pub const SUITE: Suite = Suite {
    name: "browser",
    missing,
    run,
};

pub fn missing(_: &Project) -> Option<String> {
    if find_program("node").is_none() || find_program("npm").is_none() {
        return Some("install Node.js 20 or later, with npm".into());
    }
    let advice = "install Chromium, or name it or Chrome in CROWNHOP_CHROMIUM";
    chromium().is_none().then(|| advice.into())
}

fn chromium() -> Option<PathBuf> {
    let names = ["chromium", "chromium-browser", "google-chrome"];
    let named = env::var_os("CROWNHOP_CHROMIUM").map(PathBuf::from);
    named.or_else(|| names.into_iter().find_map(find_program))
}

/// Installs the player's packages and builds the program, whose path it returns.
pub fn prepare(project: &Project) -> Result<PathBuf> {
    let sh = project.shell()?;
    install_packages(&sh)?;
    build_program(project)
}

/// A test in the server writes the types, as only it can see them all. Biome then lays them out.
pub fn write_contract(project: &Project) -> Result<()> {
    let sh = project.shell()?;
    install_packages(&sh)?;
    cargo_test(&sh)
        .args(["--bin", "crownhop", "contract"])
        .env("CROWNHOP_RECORD", "1")
        .run()?;
    let biome = "tests/browser/node_modules/.bin/biome";
    Ok(cmd!(sh, "{biome} format --write web/contract.d.ts").run()?)
}

fn install_packages(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "npm ci --prefix tests/browser --no-audit --no-fund").run()?)
}

fn run(project: &Project) -> Result<()> {
    let sh = project.shell()?;
    let program = prepare(project)?;
    let bin = Path::new("tests/browser/node_modules/.bin");
    let (biome, tsc) = (bin.join("biome"), bin.join("tsc"));
    cmd!(sh, "{biome} ci --error-on-warnings web tests/browser")
        .arg("tools/lab/peers")
        .run()?;
    for folder in ["web", "web/app/workers"] {
        cmd!(sh, "{tsc} --project {folder}").run()?;
    }
    run_tests(project, "tests/browser", &program)
}

/// Runs every test file in a folder, with `program` as the `crownhop` that they start.
pub fn run_tests(project: &Project, folder: &str, program: &Path) -> Result<()> {
    let sh = project.shell()?;
    let mut tests = sh.read_dir(folder)?;
    tests.retain(|path| path.to_string_lossy().ends_with(".test.js"));
    cmd!(sh, "node --test --test-concurrency=2 --test-reporter=spec")
        .args(tests)
        .env("CROWNHOP_CHROMIUM", chromium().context("no Chromium")?)
        .env("CROWNHOP_PROGRAM", program)
        .run()?;
    Ok(())
}
