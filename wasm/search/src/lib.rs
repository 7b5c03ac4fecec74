//! The searches as a WebAssembly module, which `web/app/workers/search.js` runs.
//!
//! It is apart from the game's module because it is built for speed, and comes after the first
//! screen. Each module keeps only the part of the core that it reaches.

#![cfg(target_family = "wasm")]

use std::time::Duration;

use crownhop_core::app::Job;
use crownhop_core::data;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Throws if the worker hasn't been sent that file, which abandons the search.
    #[wasm_bindgen(js_name = dataFile)]
    fn data_file(name: &str) -> Vec<u8>;

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn now_ms() -> f64;
}

/// Runs a job to its end or its time limit. The page cancels one by ending its worker.
#[wasm_bindgen]
pub fn search(job: &str, file: Option<Vec<u8>>) -> Result<String, JsError> {
    console_error_panic_hook::set_once();
    data::load_with(data_file);
    let (mut job, limit): (Job, Option<Duration>) = serde_json::from_str(job)?;
    if let Some(file) = file {
        job.attach(file);
    }
    let deadline = limit.map(|limit| now_ms() + limit.as_secs_f64() * 1000.0);
    let is_late = || deadline.is_some_and(|deadline| now_ms() >= deadline);
    Ok(serde_json::to_string(&job.run(&is_late))?)
}
