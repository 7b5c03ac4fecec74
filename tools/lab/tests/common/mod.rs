//! What the tests that run the lab as a process share.

use std::process::Command;

pub const LAB: &str = env!("CARGO_BIN_EXE_crownhop-lab");

/// What the command printed, or else its error.
pub fn printed(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() {
        Ok(text(output.stdout))
    } else {
        Err(text(output.stderr))
    }
}
