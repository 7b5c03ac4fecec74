//! The relay's tests on PostgreSQL. Those on SQLite run with the other Rust tests.

use std::env;

use crate::rust;
use crate::suite::Suite;

pub const SUITE: Suite = Suite {
    name: "postgres",
    missing: |_| {
        env::var_os("CROWNHOP_TEST_POSTGRES").is_none().then(|| {
            "set CROWNHOP_TEST_POSTGRES to a PostgreSQL URL whose user may create databases".into()
        })
    },
    run: |project| {
        let sh = project.shell()?;
        rust::cargo_test(&sh)
            .args(["--test", "relay", "--", "--ignored"])
            .args(["--skip", "proxies::"])
            .run()?;
        Ok(())
    },
};
