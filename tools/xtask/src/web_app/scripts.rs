//! The web app's scripts. Most are joined into one, since a request for each of fifty would
//! nearly treble the time of a launch.

use anyhow::Result;
use xshell::cmd;

use super::Files;
use crate::project::Project;

/// What it imports may use `import.meta.url` only from the same depth.
const BUNDLE: &str = "app/start.js";

/// The first three must run even in a browser that is too old for the bundle, and the tests of the
/// offline copy fetch clips with the fourth.
const SEPARATE: [&str; 5] = [
    "app/main.js",
    "app/language.js",
    "app/site.js",
    "app/voices.js",
    "app/workers/search.js",
];

/// What the bundle imports: some of those, and two scripts that the build writes.
const IMPORTED: [&str; 5] = [
    "./language.js",
    "./site.js",
    "./voices.js",
    "./core.js",
    "./hashes.js",
];

pub fn gather(project: &Project) -> Result<Files> {
    let sh = project.shell()?;
    let bundle = cmd!(sh, "cargo run --quiet --locked --package crownhop-bundle")
        .arg(format!("web/{BUNDLE}"))
        .args(IMPORTED)
        .read()?;
    let mut files = Files::from([(BUNDLE.into(), bundle.into())]);
    for path in SEPARATE {
        files.insert(path.into(), sh.read_binary_file(format!("web/{path}"))?);
    }
    Ok(files)
}
