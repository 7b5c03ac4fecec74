//! The web app: the static site that holds the whole game, and its tests in three browsers.

mod build;
mod module;
mod page;
mod scripts;
mod sentences;
mod site;
mod voice_packs;

use std::collections::BTreeMap;

use anyhow::Result;

pub use site::write_site;

use crate::project::{Project, find_program};
use crate::suite::Suite;
use crate::{browser, rust};

/// Files that are yet to be written, by their paths.
type Files = BTreeMap<String, Vec<u8>>;

/// What the tests in Firefox and WebKit start.
const PROGRAMS: [&str; 4] = [
    "geckodriver",
    "WebKitWebDriver",
    "xvfb-run",
    "dbus-run-session",
];

pub const SUITE: Suite = Suite {
    name: "web-app",
    missing: |project| {
        let lacking = PROGRAMS.into_iter().find(|it| find_program(it).is_none());
        browser::missing(project)
            .or_else(|| missing_target(project))
            .or_else(|| lacking.map(|it| format!("install {it}; see docs/contributing/testing.md")))
    },
    run,
};

/// Advice, if Rust can't build the site.
pub fn missing_target(project: &Project) -> Option<String> {
    rust::missing_targets(project, &[module::TARGET])
}

fn run(project: &Project) -> Result<()> {
    module::lint(project)?;
    write_site(project, &project.target.join("dist/web"))?;
    let program = browser::prepare(project)?;
    browser::run_tests(project, "tests/browser/web-app", &program)
}
