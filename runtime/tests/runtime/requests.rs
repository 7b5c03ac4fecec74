//! The relay hears of nothing that a kill could still lose.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use crownhop_core::description::Description;
use crownhop_core::shell::{Command, HttpRequest, Input};
use crownhop_runtime::{Edition, Folder, Runtime, Shell, Storage};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::device::PATIENCE;

const RELAY: &str = "https://relay.example";

/// A request's id, the request, and the save that was on the disk when it was made.
type Sighting = (u32, HttpRequest, String);

struct Witness {
    folder: PathBuf,
    sightings: Sender<Sighting>,
}

impl Shell for Witness {
    fn show(&self, _: Description) {}

    fn perform(&self, command: Command) {
        if let Command::Fetch { id, request } = command {
            let read = |name| fs::read_to_string(self.folder.join(name)).unwrap_or_default();
            let save = read("save.json") + &read("save.journal");
            self.sightings.send((id, request, save)).unwrap();
        }
    }

    fn utc_offset_seconds(&self) -> i32 {
        0
    }
}

/// Opens an invite and presses Join. Returns the seat's token and the save at that request.
fn join(folder: &Path) -> (String, String) {
    let (sightings, seen) = channel();
    let edition = Edition {
        relay: Some(RELAY.into()),
        ..Edition::default()
    };
    let storage = Storage::Folder(Folder::open_anyway(folder).unwrap());
    let runtime = Runtime::start(
        Arc::new(Witness {
            folder: folder.into(),
            sightings,
        }),
        storage,
        edition,
    )
    .unwrap();
    let text = format!("{RELAY}/join#{}", "1".repeat(32));
    runtime.send(Input::LinkOpened { text });

    let (id, ..) = next(&seen, "peek");
    let body = json!({"board": "mini", "draw_rule": "standard", "full": false}).to_string();
    let status = 200;
    runtime.send(Input::Fetched { id, status, body });
    runtime.send(Input::Tap { id: "join".into() });

    let (_, request, save) = next(&seen, "join");
    let call: Value = serde_json::from_str(&request.body.unwrap()).unwrap();
    (call["seat"].as_str().unwrap().into(), save)
}

fn next(seen: &Receiver<Sighting>, call: &str) -> Sighting {
    let sighting = seen.recv_timeout(PATIENCE).unwrap();
    assert_eq!(sighting.1.url, format!("{RELAY}/api/v1/{call}"));
    sighting
}

#[test]
fn a_seat_is_on_the_disk_before_the_relay_is_asked_for_it() {
    let (seat, save) = join(tempdir().unwrap().path());
    assert!(save.contains(&seat));
}

#[test]
fn a_disk_that_fails_does_not_stop_online_play() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let (seat, save) = join(&folder.path().join("file/saves"));
    assert_eq!((seat.len(), save.as_str()), (32, ""));
}
