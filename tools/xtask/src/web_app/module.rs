//! Compiles the core to WebAssembly, with the scripts that bind it.

use std::thread;

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Cmd, Shell};

use super::Files;
use crate::project::Project;
use crate::rust::{cross_cargo, missing_targets};

pub const TARGET: &str = "wasm32-unknown-unknown";

struct Module {
    package: &'static str,
    profile: &'static str,
    /// The path of its script in a build, less `.js`.
    script: &'static str,
    binary: &'static str,
}

const GAME: Module = Module {
    package: "crownhop-wasm",
    profile: "web",
    script: "app/core",
    binary: "app/core.wasm",
};

/// It comes with the engine's data, after the first screen.
const SEARCH: Module = Module {
    package: "crownhop-wasm-search",
    profile: "web-search",
    script: "app/workers/engine",
    binary: "data/engine.wasm",
};

/// Each module ends in a long step on one core, so they are built side by side.
pub fn compile(project: &Project) -> Result<Files> {
    thread::scope(|scope| {
        let search = scope.spawn(|| SEARCH.compile(project));
        let mut files = GAME.compile(project)?;
        files.extend(search.join().expect("a build doesn't panic")?);
        Ok(files)
    })
}

/// The `lint` suite never sees the code that is for WebAssembly alone.
pub fn lint(project: &Project) -> Result<()> {
    let sh = project.shell()?;
    let clippy = GAME.cargo(project, &sh, "clippy")?;
    let both = clippy.args(["--package", SEARCH.package]);
    Ok(both.args(["--", "--deny", "warnings"]).run()?)
}

impl Module {
    fn compile(&self, project: &Project) -> Result<Files> {
        let sh = project.shell()?;
        self.cargo(project, &sh, "build")?.run()?;

        let name = self.package.replace('-', "_");
        let built = format!("cross/{0}/{TARGET}/{0}/{name}.wasm", self.profile);
        let out = sh.create_temp_dir()?;
        Bindgen::new()
            .input_path(project.target.join(built))
            .out_name("module")
            .web(true)?
            .omit_default_module_path(true)
            .reset_state_function(true)
            .remove_name_section(true)
            .generate(out.path())
            .context("can't bind the WebAssembly module")?;
        let read = |name| sh.read_binary_file(out.path().join(name));
        Ok(Files::from([
            (format!("{}.js", self.script), read("module.js")?),
            (self.binary.into(), read("module_bg.wasm")?),
        ]))
    }

    /// Cargo locks its folder, so each profile has its own.
    fn cargo<'a>(&self, project: &Project, sh: &'a Shell, task: &str) -> Result<Cmd<'a>> {
        if let Some(advice) = missing_targets(project, &[TARGET]) {
            bail!("Rust can't build WebAssembly yet: {advice}");
        }
        Ok(cross_cargo(project, sh)?
            .args([task, "--locked", "--package", self.package])
            .args([
                "--target",
                TARGET,
                "--profile",
                self.profile,
                "--target-dir",
            ])
            .arg(project.target.join("cross").join(self.profile)))
    }
}
