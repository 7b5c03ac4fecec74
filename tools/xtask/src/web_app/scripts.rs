//! The web app's scripts. Most are joined into one, since a request for each of fifty would
//! nearly treble the time of a launch.

use anyhow::Result;
use xshell::cmd;

use super::Files;
use crate::project::Project;

/// What it imports may use `import.meta.url` only from the same depth.
const BUNDLE: &str = "app/start.js";

/// The first script, which must run even in a browser that is too old for the bundle, and the worker's.
const ENTRIES: [&str; 2] = ["main.js", "workers/search.js"];

/// The bundle imports these. The first script needs two, and the tests of the offline copy fetch
/// clips with the third.
const SHARED: [&str; 3] = ["language.js", "site.js", "voices.js"];

/// It imports these too, which the build writes.
const WRITTEN: [&str; 2] = ["core.js", "hashes.js"];

pub fn gather(project: &Project) -> Result<Files> {
    let sh = project.shell()?;
    let bundle = cmd!(sh, "cargo run --quiet --locked --package crownhop-bundle")
        .arg(format!("web/{BUNDLE}"))
        .args(SHARED.iter().chain(&WRITTEN).map(|it| format!("./{it}")))
        .read()?;
    let mut files = Files::from([(BUNDLE.into(), bundle.into())]);
    for name in ENTRIES.iter().chain(&SHARED) {
        let script = sh.read_binary_file(format!("web/app/{name}"))?;
        files.insert(format!("app/{name}"), script);
    }
    Ok(files)
}
