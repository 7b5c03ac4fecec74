//! The game as a WebAssembly module, which `web/app` runs on the page's thread. Values cross as JSON.
//!
//! `web/app/core.d.ts` describes these exports to JavaScript.

#![cfg(target_family = "wasm")]

mod game;
mod host;
mod store;

use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Throws if that catalogue hasn't arrived. The page then fetches it, and starts again.
    #[wasm_bindgen(js_name = dataFile)]
    fn data_file(name: &str) -> Vec<u8>;
}

#[wasm_bindgen(start)]
fn start() {
    crownhop_core::data::load_with(data_file);
    console_error_panic_hook::set_once();
}

/// It never shrinks, so the page replaces an instance that a large file has swollen.
#[wasm_bindgen(js_name = memoryBytes)]
pub fn memory_bytes() -> usize {
    const PAGE_BYTES: usize = 64 * 1024;
    core::arch::wasm32::memory_size(0) * PAGE_BYTES
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the core's values are all plain data")
}
