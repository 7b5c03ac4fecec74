//! The recorded voices: making them with `tools/voices`, and checking the tools' Python.

#[cfg(test)]
mod standards;

use anyhow::{Context, Result};
use xshell::cmd;

use crate::project::{Project, find_program};
use crate::rust;
use crate::suite::Suite;

pub const SUITE: Suite = Suite {
    name: "python",
    missing: |_| {
        let found = ["python3", "ruff", "mypy"].map(find_program);
        let advice = "install Python 3.11 or later, and run `pip install ruff mypy`";
        found.contains(&None).then(|| advice.into())
    },
    run: |project| {
        let sh = project.shell()?;
        sh.change_dir("tools");
        cmd!(sh, "ruff format --check").run()?;
        cmd!(sh, "ruff check").run()?;
        cmd!(sh, "mypy fonts voices").run()?;
        Ok(cmd!(sh, "python3 -m unittest discover voices").run()?)
    },
};

/// A test in the core writes the index, as only it can see the catalogue's messages.
pub fn record(project: &Project, options: &[String]) -> Result<()> {
    let sh = project.shell()?;
    rust::cargo_test(&sh)
        .args(["--lib", "text::script::each_index"])
        .env("CROWNHOP_RECORD", "1")
        .run()?;
    let models = project.target.join("speech-models");
    cmd!(
        sh,
        "python3 tools/voices/main.py --models {models} {options...}"
    )
    .run()
    .context("can't record; `pip install -r tools/voices/requirements.txt` gets what it needs")
}
