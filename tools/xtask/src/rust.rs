//! The suites that need only Rust.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use crate::project::{Project, find_program};
use crate::suite::Suite;

pub const LINT: Suite = Suite {
    name: "lint",
    missing: |_| {
        let found = ["cargo-fmt", "cargo-clippy"].map(find_program);
        found
            .contains(&None)
            .then(|| "run `rustup component add rustfmt clippy`".into())
    },
    run: |project| {
        let sh = project.shell()?;
        cmd!(sh, "cargo fmt --all --check").run()?;
        cmd!(sh, "cargo clippy --locked --workspace --all-targets")
            .args(["--", "--deny", "warnings"])
            .run()?;
        Ok(())
    },
};

pub const TESTS: Suite = Suite {
    name: "rust",
    missing: |_| None,
    run: |project| {
        let sh = project.shell()?;
        Ok(cargo_test(&sh).arg("--no-fail-fast").run()?)
    },
};

/// Always of the same packages, so that nothing is compiled again. The two that are left out only
/// wrap large libraries.
pub fn cargo_test(sh: &Shell) -> Cmd<'_> {
    cmd!(sh, "cargo test --locked --workspace")
        .args(["--exclude=crownhop-bindgen", "--exclude=crownhop-bundle"])
}

/// Builds `crownhop` just as the `rust` suite has.
pub fn build_program(project: &Project) -> Result<PathBuf> {
    let sh = project.shell()?;
    cargo_test(&sh)
        .args(["--test", "browser", "--no-run"])
        .run()?;
    Ok(project.target.join("debug/crownhop"))
}

/// The tests that are too slow unoptimised.
pub const DEEP: Suite = Suite {
    name: "deep",
    missing: |_| None,
    run: |project| {
        let sh = project.shell()?;
        cmd!(sh, "cargo test --locked --release --package crownhop-lab")
            .args(["--tests", "--", "--ignored"])
            .run()?;
        Ok(())
    },
};

const PHONE_TARGETS: [&str; 4] = [
    "aarch64-linux-android",
    "armv7-linux-androideabi",
    "x86_64-linux-android",
    "aarch64-apple-ios",
];

/// Compiles the library for every phone that it ships to. An archive needs no linker,
/// so neither the NDK nor Xcode.
pub const CROSS: Suite = Suite {
    name: "cross",
    missing: |project| missing_targets(project, &PHONE_TARGETS),
    run: |project| {
        let sh = project.shell()?;
        for target in PHONE_TARGETS {
            cross_cargo(project, &sh)?
                .args(["rustc", "--locked", "--package", "crownhop-bindings"])
                .args(["--lib", "--crate-type", "staticlib", "--target", target])
                .args(["--no-default-features", "--profile", "unoptimised"])
                .run()?;
        }
        Ok(())
    },
};

/// The instruction set of Android's 32-bit library, on a system that QEMU can run.
const ARM_TARGET: &str = "thumbv7neon-unknown-linux-gnueabihf";

/// The rules' and the engine's tests on 32-bit ARM. `.cargo/config.toml` names the linker and QEMU.
pub const ARM: Suite = Suite {
    name: "arm",
    missing: |project| {
        let found = ["qemu-arm", "arm-linux-gnueabihf-gcc"].map(find_program);
        let tools = found.contains(&None).then(|| {
            "on Debian, install qemu-user, gcc-arm-linux-gnueabihf and libc6-dev-armhf-cross".into()
        });
        tools.or_else(|| missing_targets(project, &[ARM_TARGET]))
    },
    run: |project| {
        let sh = project.shell()?;
        let tests = ["rules", "players", "same_moves"].map(|name| format!("--test={name}"));
        for chosen in [&tests[..], &["--lib".into(), "engine::".into()]] {
            cross_cargo(project, &sh)?
                .args(["test", "--locked", "--package", "crownhop-core"])
                .args(["--target", ARM_TARGET])
                .args(chosen)
                .run()?;
        }
        Ok(())
    },
};

/// How to get these targets, if the cross-compiling toolchain lacks any.
pub fn missing_targets(project: &Project, targets: &[&str]) -> Option<String> {
    let installed = |target: &&str| {
        cross_toolchain(project).is_ok_and(|root| root.join("lib/rustlib").join(target).exists())
    };
    (!targets.iter().all(installed))
        .then(|| format!("run `rustup target add {}`", targets.join(" ")))
}

/// The cross-compiling toolchain's Cargo, which builds into `cross` in the build folder.
pub fn cross_cargo<'a>(project: &Project, sh: &'a Shell) -> Result<Cmd<'a>> {
    let bin = cross_toolchain(project)?.join("bin");
    // Cargo looks for Clippy on the `PATH`.
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&path)))?;
    Ok(sh
        .cmd(bin.join("cargo"))
        .env("PATH", path)
        .env("RUSTC", bin.join("rustc"))
        .env("CARGO_TARGET_DIR", project.target.join("cross")))
}

/// The toolchain that `CROWNHOP_CROSS_RUST` names, or else the usual one.
fn cross_toolchain(project: &Project) -> Result<PathBuf> {
    if let Some(root) = env::var_os("CROWNHOP_CROSS_RUST") {
        return Ok(root.into());
    }
    let sh = project.shell()?;
    let root = cmd!(sh, "rustc --print sysroot").read();
    Ok(root.context("can't ask rustc where it is")?.into())
}

pub fn record_journeys(project: &Project) -> Result<()> {
    let sh = project.shell()?;
    cmd!(
        sh,
        "cargo test --package crownhop-core --test app --test same_moves recordings"
    )
    .env("CROWNHOP_RECORD", "1")
    .run()?;
    Ok(())
}
