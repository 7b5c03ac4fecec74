//! The files in `core/data`: the engine's networks and endgame tables, the practice puzzles,
//! and the shapes of printed pages.
//!
//! They are part of every program but the web app. There they would more than double the wait
//! for the first screen, so the page downloads them afterwards.

/// The bytes of a file in `core/data`.
#[cfg(not(target_family = "wasm"))]
macro_rules! data_file {
    ($name:literal) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", $name))
    };
}

#[cfg(target_family = "wasm")]
macro_rules! data_file {
    ($name:literal) => {
        $crate::data::downloaded::file($name)
    };
}

pub(crate) use data_file;
#[cfg(target_family = "wasm")]
pub use downloaded::load_with;

#[cfg(target_family = "wasm")]
pub(crate) mod downloaded {
    use std::sync::OnceLock;

    static LOADER: OnceLock<fn(&str) -> Vec<u8>> = OnceLock::new();

    /// Says where a file's bytes come from. Each is asked for once, when it is first needed.
    pub fn load_with(loader: fn(&str) -> Vec<u8>) {
        LOADER.get_or_init(|| loader);
    }

    pub fn file(name: &str) -> &'static [u8] {
        let loader = LOADER
            .get()
            .expect("each module says where its files come from");
        loader(name).leak()
    }
}
