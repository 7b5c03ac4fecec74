//! Checks the files that a relay is hosted with, as far as that can be done with no Docker engine.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use walkdir::WalkDir;
use xshell::cmd;

use crate::project::{Project, find_program};
use crate::rust;
use crate::suite::Suite;

const PROGRAMS: [&str; 4] = ["caddy", "nginx", "docker-compose", "openssl"];

pub const SUITE: Suite = Suite {
    name: "hosting",
    missing: |_| {
        let lacking = PROGRAMS.into_iter().find(|it| find_program(it).is_none());
        lacking.map(|it| format!("install {it}, or run `source .ci/hosting.sh`"))
    },
    run: |project| {
        let sh = project.shell()?;
        cmd!(sh, "docker-compose config --quiet")
            .env("CROWNHOP_HOST", "play.example.org")
            .run()?;
        rust::cargo_test(&sh)
            .args(["--test", "relay", "--", "--ignored", "proxies::"])
            .run()?;
        check_docker_context(project)
    },
};

/// The image's build starts by compiling xtask, from only the files that Docker is given.
fn check_docker_context(project: &Project) -> Result<()> {
    let sh = project.shell()?;
    let context = sh.create_temp_dir()?;
    let ignored = sh.read_file(".dockerignore")?;
    let patterns: Vec<_> = ignored.lines().filter(|it| !it.starts_with('#')).collect();
    for pattern in &patterns {
        let is_plain = !pattern
            .trim_start_matches("**/")
            .contains(['*', '?', '[', '!']);
        ensure!(
            is_plain,
            "this check can't read `{pattern}` in .dockerignore"
        );
    }
    let relative = |path: &Path| path.strip_prefix(&project.root).unwrap_or(path).to_owned();
    let is_sent = |path: &Path| {
        path != project.target && !patterns.iter().any(|it| matches(it, &relative(path)))
    };
    for entry in (WalkDir::new(&project.root).into_iter()).filter_entry(|it| is_sent(it.path())) {
        let entry = entry?;
        let copy = context.path().join(relative(entry.path()));
        match entry.file_type().is_dir() {
            true => fs::create_dir_all(copy)?,
            // A new file, so that Cargo can't take it for one that it has checked before.
            false => fs::write(copy, fs::read(entry.path())?)?,
        }
    }
    sh.change_dir(context.path());
    cmd!(sh, "cargo check --locked --package xtask")
        .env("CARGO_TARGET_DIR", &project.target)
        .run()?;
    Ok(())
}

/// A line of `.dockerignore` is a path from the root, or at any depth if it starts with `**/`.
fn matches(pattern: &str, path: &Path) -> bool {
    match pattern.strip_prefix("**/") {
        Some(end) => path.ends_with(end),
        None => !pattern.is_empty() && path == Path::new(pattern),
    }
}
