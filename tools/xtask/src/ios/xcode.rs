//! On a Mac: makes the Xcode project, runs its UI tests, and packages the app.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

use super::settings::Settings;
use super::{GENERATED_HEADERS, write_bindings};
use crate::assets::{self, Platform};
use crate::contact;
use crate::project::{Project, find_program};

const DEVICE: &str = "aarch64-apple-ios";
const SIMULATORS: [&str; 2] = ["aarch64-apple-ios-sim", "x86_64-apple-ios"];
const ARCHIVE: &str = "libcrownhop_bindings.a";
const FRAMEWORK: &str = "ios/CrownhopKit/build/CrownhopFFI.xcframework";

/// The simulators whose screens are the sizes that the App Store asks for:
/// 1320 × 2868 and 2064 × 2752. Each name goes on with its model, such as `(M5)`.
const STORE_SCREENS: [(&str, &str); 2] = [
    ("iphone", "iPhone 17 Pro Max"),
    ("ipad", "iPad Pro 13-inch"),
];

/// `cargo xtask ios`.
pub fn run(project: &Project, test: bool) -> Result<()> {
    let settings = Settings::from_environment()?;
    require(missing_tools(project)?)?;
    write_project(project, &settings)?;
    match test {
        true => test_on_simulators(project),
        false => {
            println!("wrote ios/Crownhop.xcodeproj: open it, choose a simulator and press Run");
            Ok(())
        }
    }
}

/// `cargo xtask dist ios`: a signed package for App Store Connect.
pub fn dist(project: &Project) -> Result<()> {
    let settings = Settings::from_environment()?;
    let mut missing = missing_tools(project)?;
    if settings.team.is_none() {
        missing.push("CROWNHOP_APPLE_TEAM, the id of the team to sign for".into());
    }
    if !settings.is_for_release() {
        missing.push("https addresses in CROWNHOP_RELAY and CROWNHOP_SITE, or none".into());
    }
    let contact = contact::from_environment();
    if contact.is_none() {
        missing.push(contact::ADVICE.into());
    }
    require(missing)?;
    contact::write_policy(project, &contact.unwrap_or_default())?;
    write_project(project, &settings)?;

    let sh = project.shell()?;
    let archive = project.target.join("ios/Crownhop.xcarchive");
    let export = sh.create_temp_dir()?;
    // Signing the archive would need a registered device, and would make a new development
    // certificate on each fresh machine. The export signs it for the store instead.
    xcodebuild(&sh, project, "archive", "generic/platform=iOS")
        .arg("-archivePath")
        .arg(&archive)
        .arg("CODE_SIGNING_ALLOWED=NO")
        .run()?;
    // The export keeps only the entitlements that it finds in a signature, so they get an ad hoc one.
    if let Some(entitlements) = settings.entitlements() {
        let file = export.path().join("Crownhop.entitlements");
        sh.write_file(&file, entitlements)?;
        let app = archive.join("Products/Applications/Crownhop.app");
        cmd!(sh, "codesign --force --sign - --entitlements {file} {app}").run()?;
    }
    let options = export.path().join("Options.plist");
    sh.write_file(&options, settings.export_options())?;
    cmd!(sh, "xcodebuild -exportArchive -archivePath {archive}")
        .arg("-exportOptionsPlist")
        .arg(options)
        .arg("-exportPath")
        .arg(export.path())
        .arg("-allowProvisioningUpdates")
        .args(&settings.key_arguments)
        .run()?;
    let dist = sh.create_dir(project.target.join("dist"))?;
    let package = dist.join(concat!("crownhop-", env!("CARGO_PKG_VERSION"), ".ipa"));
    sh.copy_file(export.path().join("Crownhop.ipa"), &package)?;
    println!("wrote {}", package.display());
    Ok(())
}

fn missing_tools(project: &Project) -> Result<Vec<String>> {
    let sh = project.shell()?;
    let mut missing = Vec::new();
    // With only the command line tools, `xcodebuild` is there but refuses to run.
    if cmd!(sh, "xcodebuild -version")
        .ignore_stderr()
        .read()
        .is_err()
    {
        missing.push("a Mac with Xcode 26 or later, chosen with `xcode-select --switch`".into());
    }
    if find_program("xcodegen").is_none() {
        missing.push("XcodeGen: `brew install xcodegen`".into());
    }
    let sysroot = cmd!(sh, "rustc --print sysroot").read()?;
    let mut targets = [&[DEVICE][..], &SIMULATORS].concat();
    targets.retain(|target| {
        !Path::new(&sysroot)
            .join("lib/rustlib")
            .join(target)
            .exists()
    });
    if !targets.is_empty() {
        let targets = targets.join(" ");
        missing.push(format!("Rust for iOS: `rustup target add {targets}`"));
    }
    Ok(missing)
}

fn require(missing: Vec<String>) -> Result<()> {
    let list = missing.join("\n  - ");
    ensure!(missing.is_empty(), "the iOS app needs:\n  - {list}");
    Ok(())
}

fn write_project(project: &Project, settings: &Settings) -> Result<()> {
    let sh = project.shell()?;
    write_bindings(project)?;
    write_framework(project)?;
    let resources = project.root.join("ios/build/Resources");
    assets::write(project, Platform::Ios, &resources)?;
    sh.write_file("ios/build/Crownhop.xcconfig", settings.xcconfig())?;
    cmd!(sh, "xcodegen generate --spec ios/project.yml").run()?;
    Ok(())
}

fn write_framework(project: &Project) -> Result<()> {
    let sh = project.shell()?;
    let build = |target: &str| -> Result<_> {
        cmd!(
            sh,
            "cargo rustc --locked --profile phone --package crownhop-bindings"
        )
        .args(["--lib", "--crate-type", "staticlib", "--target", target])
        .env("IPHONEOS_DEPLOYMENT_TARGET", "17.0")
        .run()?;
        Ok(project.target.join(target).join("phone").join(ARCHIVE))
    };
    let device = build(DEVICE)?;
    let slices = [build(SIMULATORS[0])?, build(SIMULATORS[1])?];
    let simulator = sh.create_dir(project.target.join("ios"))?.join(ARCHIVE);
    cmd!(sh, "lipo -create {slices...} -output {simulator}").run()?;

    // A static library, its headers and a `module.modulemap` make a framework that SwiftPM links.
    sh.remove_path(FRAMEWORK)?;
    cmd!(sh, "xcodebuild -create-xcframework")
        .args([Path::new("-library"), &device])
        .args(["-headers", GENERATED_HEADERS])
        .args([Path::new("-library"), &simulator])
        .args(["-headers", GENERATED_HEADERS, "-output", FRAMEWORK])
        .run()?;
    Ok(())
}

fn test_on_simulators(project: &Project) -> Result<()> {
    let sh = project.shell()?;
    let pictures = sh.create_dir(project.target.join("screenshots/ios"))?;
    let listing = cmd!(sh, "xcrun simctl list devices available --json").read()?;
    for (kind, name) in STORE_SCREENS {
        let id = find_simulator(&listing, name)?;
        let results = project.target.join(format!("ios/{kind}.xcresult"));
        sh.remove_path(&results)?;
        xcodebuild(&sh, project, "test", &format!("id={id}"))
            .arg("-resultBundlePath")
            .arg(results)
            // Xcode hands this to the tests, without its prefix.
            .env(
                "TEST_RUNNER_CROWNHOP_PICTURES",
                pictures.join(format!("{kind}-")),
            )
            .run()?;
    }
    println!("wrote the screenshots in {}", pictures.display());
    Ok(())
}

fn xcodebuild<'a>(sh: &'a Shell, project: &Project, action: &str, destination: &str) -> Cmd<'a> {
    cmd!(sh, "xcodebuild {action} -destination {destination}")
        .args(["-project", "ios/Crownhop.xcodeproj", "-scheme", "Crownhop"])
        .arg("-derivedDataPath")
        .arg(project.target.join("ios/derived"))
}

/// The id of the simulator with this name on the newest iOS, from `simctl`'s listing.
fn find_simulator(listing: &str, name: &str) -> Result<String> {
    #[derive(serde::Deserialize)]
    struct Listing {
        devices: std::collections::BTreeMap<String, Vec<Simulator>>,
    }
    #[derive(serde::Deserialize)]
    struct Simulator {
        name: String,
        udid: String,
    }
    let listing: Listing = serde_json::from_str(listing).context("can't read simctl's list")?;
    let mut newest_first = listing.devices.into_values().rev().flatten();
    let found = newest_first.find(|simulator| simulator.name.starts_with(name));
    let advice = || format!("add an {name} simulator in Xcode's Devices and Simulators window");
    Ok(found.with_context(advice)?.udid)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_simulator_of_a_kind_is_chosen_and_a_missing_one_is_named() {
        let listing = r#"{"devices": {
            "com.apple.CoreSimulator.SimRuntime.iOS-26-1": [
                {"name": "iPhone 17 Pro", "udid": "A", "state": "Shutdown"},
                {"name": "iPad Pro 13-inch (M5)", "udid": "B", "state": "Shutdown"}
            ],
            "com.apple.CoreSimulator.SimRuntime.iOS-18-6": [
                {"name": "iPad Pro 13-inch (M4)", "udid": "C", "state": "Shutdown"}
            ]
        }}"#;
        assert_eq!(find_simulator(listing, "iPad Pro 13-inch").unwrap(), "B");
        let error = find_simulator(listing, "iPhone 17 Pro Max").unwrap_err();
        assert!(error.to_string().contains("iPhone 17 Pro Max"));
    }
}
