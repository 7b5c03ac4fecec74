//! `cargo xtask`: one way to build, test and package Crownhop, for people and CI.

mod android;
mod assets;
mod bindings;
mod browser;
mod contact;
mod dist;
mod hosting;
mod ios;
mod licences;
mod music;
mod portraits;
mod postgres;
mod project;
mod rust;
mod sounds;
mod store;
mod suite;
mod voices;
mod web_app;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use project::Project;
use suite::Suite;

/// Every suite, quickest first.
const SUITES: &[Suite] = &[
    licences::SUITE,
    voices::SUITE,
    rust::LINT,
    rust::TESTS,
    postgres::SUITE,
    hosting::SUITE,
    browser::SUITE,
    web_app::SUITE,
    rust::DEEP,
    rust::CROSS,
    rust::ARM,
    android::SUITE,
    ios::SUITE,
];

/// Builds, tests and packages Crownhop.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every suite and linter, or only those named.
    Test { suites: Vec<String> },
    /// Build the library for this machine and write its bindings.
    Bindings {
        language: bindings::Language,
        out: PathBuf,
        /// Optimise the library.
        #[arg(long)]
        release: bool,
    },
    /// Record the journeys and searches that depend on how the characters play.
    Journeys,
    /// Write web/contract.d.ts from the Rust types.
    Contract,
    /// Write a platform's pictures, colours, fonts and sounds.
    Assets {
        platform: assets::Platform,
        out: PathBuf,
    },
    /// Synthesise the sounds in assets/sounds.
    Sounds,
    /// Play the scores in assets/music, and record them there.
    Music,
    /// Record the sentences that have no clip in assets/voice.
    Voices {
        /// Languages, and options such as --audition, which `-- --help` lists.
        #[arg(allow_hyphen_values = true)]
        options: Vec<String>,
    },
    /// Stack the characters' layers into their still pictures in assets/art.
    Portraits,
    /// Trace the letters and pictures of printed pages into core/data.
    Shapes,
    /// Render the icon and the feature graphic of the store listings.
    Store,
    /// Write assets/licences.txt from the lock file.
    Licences,
    /// Photograph or time the Android app.
    #[command(subcommand)]
    Android(android::Task),
    /// On a Mac, build the XCFramework, the bindings and the Xcode project.
    Ios {
        /// Then play journeys on two simulators, and keep screenshots.
        #[arg(long)]
        test: bool,
    },
    /// Build a package for release.
    Dist { package: dist::Package },
}

fn main() -> Result<()> {
    let project = Project::find()?;
    match Task::parse() {
        Task::Test { suites } => suite::run(&project, SUITES, &suites),
        Task::Bindings {
            language,
            out,
            release,
        } => bindings::write(&project, language, &out, release).map(drop),
        Task::Journeys => rust::record_journeys(&project),
        Task::Contract => browser::write_contract(&project),
        Task::Assets { platform, out } => assets::write(&project, platform, &out),
        Task::Sounds => sounds::write(&project),
        Task::Music => music::write(&project),
        Task::Voices { options } => voices::record(&project, &options),
        Task::Portraits => portraits::write(&project),
        Task::Shapes => assets::shapes::write(&project),
        Task::Store => store::write(&project),
        Task::Licences => licences::write(&project),
        Task::Android(task) => android::run(&project, task),
        Task::Ios { test } => ios::run(&project, test),
        Task::Dist { package } => dist::build(&project, package),
    }
}
