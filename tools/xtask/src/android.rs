//! Tests, photographs and packages the Android app, through its Gradle build.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::project::{Project, find_program};
use crate::suite::Suite;
use crate::{browser, contact, web_app};

#[derive(clap::Subcommand)]
pub enum Task {
    /// Save every journey's pictures, and check that nothing is cut off.
    Pictures {
        /// Any of plain, dark, large, long, blank, hardest and cramped.
        #[arg(default_value = "plain")]
        looks: Vec<String>,
        /// Play only this journey.
        #[arg(long)]
        journey: Vec<String>,
    },
    /// Take the store listing's screenshots.
    Store,
    /// Time every action, starts and hints through the Kotlin binding.
    Benchmark,
}

const NDK_VERSION: &str = "29.0.14206865";
const RUST_TARGETS: [&str; 3] = [
    "aarch64-linux-android",
    "armv7-linux-androideabi",
    "x86_64-linux-android",
];
const SIGNING: [&str; 4] = [
    "CROWNHOP_ANDROID_KEYSTORE",
    "CROWNHOP_ANDROID_KEYSTORE_PASSWORD",
    "CROWNHOP_ANDROID_KEY_ALIAS",
    "CROWNHOP_ANDROID_KEY_PASSWORD",
];

/// Leaves out the phone's library. The addresses are only for the manifest's link filters.
const CHECK_ONLY: [&str; 3] = [
    "-Pcrownhop.checkOnly",
    "-Pcrownhop.relay=https://crownhop.invalid",
    "-Pcrownhop.site=https://site.invalid/crownhop",
];

/// The listing's pictures in order, each with the journey that takes it.
const STORE_PICTURES: [(&str, &str); 7] = [
    ("win-mini", "home-star"),
    ("first-steps", "game-lifted"),
    ("win-classic", "game-classic"),
    ("lessons", "lessons"),
    ("puzzles", "puzzle-hint"),
    ("win-mini", "game-won"),
    ("reading", "page-how"),
];
const STORE_SIZES: [(&str, &str); 2] = [
    ("store-phone", "phoneScreenshots"),
    ("store-tablet", "tenInchScreenshots"),
];

pub const SUITE: Suite = Suite {
    name: "android",
    missing: |_| {
        let linters = ["ktlint", "actionlint"].into_iter();
        let mut missing = missing_for_gradle();
        missing.extend(
            linters
                .filter(|name| tool(name).is_none())
                .map(String::from),
        );
        (!missing.is_empty()).then(|| {
            let missing = missing.join(", ");
            format!(
                "needs {missing}; see docs/contributing/building.md, \
                 or on Debian `source .ci/android.sh`"
            )
        })
    },
    run: |project| {
        let sh = project.shell()?;
        let actionlint = tool("actionlint").context("actionlint is missing")?;
        cmd!(sh, "{actionlint}").run()?;

        let ktlint = tool("ktlint").context("ktlint is missing")?;
        sh.change_dir("android");
        cmd!(sh, "{ktlint} --relative")
            .args(["*.kts", "app/*.kts", "app/src/**/*.kt"])
            .run()?;

        gradle(project, &sh)
            .args(CHECK_ONLY)
            .args(online_option(project)?)
            .args(["--continue", "test", "assembleRelease", "lintRelease"])
            .run()?;
        Ok(())
    },
};

pub fn run(project: &Project, task: Task) -> Result<()> {
    require(missing_for_gradle())?;
    match task {
        Task::Pictures { looks, journey } => {
            let folder = pictures(project, &looks.join(","), &journey.join(","))?;
            println!("the pictures are in {}", folder.display());
            Ok(())
        }
        Task::Store => store(project),
        Task::Benchmark => {
            let sh = project.shell()?;
            cmd!(
                sh,
                "cargo bench --package crownhop-runtime --bench growth -- save"
            )
            .env("CROWNHOP_REHEARSAL", "plain")
            .run()?;
            let save = project.target.join("tmp/largest-save.json");
            let benchmark = gradle(project, &sh).args(CHECK_ONLY);
            Ok(benchmark
                .args(["-Pcrownhop.optimised", "--quiet", "benchmark"])
                .arg(format!("--args=\"{}\"", save.display()))
                .run()?)
        }
    }
}

/// Builds the APK and, given the publisher's contact, the app bundle for the stores.
pub fn dist(project: &Project) -> Result<()> {
    let sh = project.shell()?;
    let unset: Vec<_> = SIGNING.into_iter().filter(|it| !is_set(it)).collect();
    let signed = unset.len() < SIGNING.len();
    let mut missing = missing_for_gradle();
    missing.extend(missing_for_library(&sh)?);
    if signed {
        missing.extend(unset.iter().map(|name| format!("{name}, to sign with")));
    }
    require(missing)?;

    let contact = contact::from_environment();
    gradle(project, &sh)
        .arg("assembleRelease")
        .args(contact.as_ref().map(|_| "bundleRelease"))
        .run()?;

    let outputs = project.root.join("android/app/build/outputs");
    let dist = sh.create_dir(project.target.join("dist"))?;
    let mark = if signed { "" } else { "-unsigned" };
    // Amazon's store takes an APK, so one that has no contact says that it is not for a store.
    let purpose = if contact.is_some() { "" } else { "-sideload" };
    let name = format!("crownhop-{}{purpose}{mark}", env!("CARGO_PKG_VERSION"));
    let mut packages = vec![(format!("apk/release/app-release{mark}.apk"), "apk")];
    match &contact {
        Some(contact) => {
            packages.push(("bundle/release/app-release.aab".into(), "aab"));
            contact::write_policy(project, contact)?;
        }
        None => println!("a package for any store needs {}", contact::ADVICE),
    }
    for (built, extension) in packages {
        let package = dist.join(format!("{name}.{extension}"));
        sh.copy_file(outputs.join(built), &package)?;
        println!("wrote {}", package.display());
    }
    if !signed {
        println!("to sign them, set {}", SIGNING.join(", "));
    }
    if !is_set("CROWNHOP_RELAY") {
        println!("online play is hidden, since CROWNHOP_RELAY is not set");
    }
    if !is_set("CROWNHOP_SITE") {
        println!("play by link is hidden, since CROWNHOP_SITE is not set");
    }
    Ok(())
}

/// Readies the relay, the web app and the browser's player, for the games between the app and Chromium.
fn online_option(project: &Project) -> Result<Option<String>> {
    if let Some(advice) =
        (browser::SUITE.missing)(project).or_else(|| web_app::missing_target(project))
    {
        ensure!(!is_set("CI"), "CI may skip nothing: {advice}");
        println!("skipping the games against a browser: {advice}");
        return Ok(None);
    }
    web_app::write_site(project, &project.target.join("dist/web"))?;
    let server = browser::prepare(project)?;
    Ok(Some(format!("-Pcrownhop.test.server={}", server.display())))
}

/// Returns the folder that holds a folder of pictures for each look.
fn pictures(project: &Project, looks: &str, journeys: &str) -> Result<PathBuf> {
    let sh = project.shell()?;
    let only = (!journeys.is_empty()).then(|| format!("-Pcrownhop.test.journeys={journeys}"));
    gradle(project, &sh)
        .args(CHECK_ONLY)
        .arg(format!("-Pcrownhop.test.looks={looks}"))
        .args(only)
        .args(["testReleaseUnitTest", "--tests", "*.LookTest"])
        .run()?;
    Ok(project.target.join("screenshots/android"))
}

fn store(project: &Project) -> Result<()> {
    let sh = project.shell()?;
    let mut journeys = STORE_PICTURES.map(|(journey, _)| journey).to_vec();
    journeys.sort_unstable();
    journeys.dedup();
    let taken = pictures(project, "store", &journeys.join(","))?.join("store");

    sh.change_dir("fastlane/metadata/android/en-US/images");
    for (size, folder) in STORE_SIZES {
        sh.remove_path(folder)?;
        let folder = sh.create_dir(folder)?;
        for (number, (_, name)) in (1..).zip(STORE_PICTURES) {
            let picture = taken.join(format!("{name}.{size}.png"));
            sh.copy_file(picture, folder.join(format!("{number}-{name}.png")))?;
        }
        println!("wrote {}", folder.display());
    }
    Ok(())
}

/// The Gradle that `CROWNHOP_GRADLE` names, or else the project's wrapper.
fn gradle<'a>(project: &Project, sh: &'a Shell) -> Cmd<'a> {
    let folder = project.root.join("android");
    let wrapper = folder.join(if cfg!(windows) {
        "gradlew.bat"
    } else {
        "gradlew"
    });
    let program = env::var_os("CROWNHOP_GRADLE").map_or(wrapper, PathBuf::from);
    // A daemon would outlive the run, holding gigabytes.
    let alone = is_set("CI").then_some("--no-daemon");
    cmd!(sh, "{program} --project-dir {folder} {alone...}").env("CARGO_TARGET_DIR", &project.target)
}

/// A program that `CROWNHOP_<NAME>` names, or that is on the `PATH`.
fn tool(name: &str) -> Option<PathBuf> {
    let named = env::var_os(format!("CROWNHOP_{}", name.to_uppercase()));
    named.map(PathBuf::from).or_else(|| find_program(name))
}

fn sdk() -> Option<PathBuf> {
    env::var_os("ANDROID_HOME").map(PathBuf::from)
}

fn missing_for_gradle() -> Vec<String> {
    let mut missing = Vec::new();
    if !is_set("JAVA_HOME") && find_program("java").is_none() {
        missing.push("a JDK, 21 or later".into());
    }
    if !sdk().is_some_and(|sdk| sdk.join("platforms/android-36").is_dir()) {
        missing.push("an Android SDK with platform 36 at ANDROID_HOME".into());
    }
    missing
}

fn missing_for_library(sh: &Shell) -> Result<Vec<String>> {
    let mut missing = Vec::new();
    if sdk().is_some_and(|sdk| sdk.join("stand-in").exists()) {
        missing.push("Google's own SDK: the one at ANDROID_HOME is a stand-in".into());
    }
    let named = env::var_os("ANDROID_NDK_HOME").map(PathBuf::from);
    let ndk = named.or_else(|| Some(sdk()?.join("ndk").join(NDK_VERSION)));
    if !ndk.is_some_and(|ndk| ndk.is_dir()) {
        missing.push(format!("the NDK: `sdkmanager 'ndk;{NDK_VERSION}'`"));
    }
    if find_program("cargo-ndk").is_none() {
        missing.push("cargo-ndk: `cargo install --locked cargo-ndk@4.1.2`".into());
    }
    let root = PathBuf::from(cmd!(sh, "rustc --print sysroot").read()?);
    for target in RUST_TARGETS {
        if !root.join("lib/rustlib").join(target).exists() {
            missing.push(format!("a Rust target: `rustup target add {target}`"));
        }
    }
    Ok(missing)
}

fn require(missing: Vec<String>) -> Result<()> {
    if !missing.is_empty() {
        bail!("this needs\n- {}", missing.join("\n- "));
    }
    Ok(())
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}
