//! `crownhop serve --web`. The web app itself is played in `tests/web-app`.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::process::{PUBLIC_URL, Process};
use crate::tab::Tab;

const PAGE: &str = "<!doctype html>";

fn serve() -> Process {
    let site = TempDir::new().unwrap();
    fs::create_dir(site.path().join("build")).unwrap();
    for (path, contents) in [
        ("index.html", PAGE),
        ("site.json", "{}"),
        (".secret", "hidden"),
        ("build/core.wasm", &"wasm".repeat(1000)),
    ] {
        fs::write(site.path().join(path), contents).unwrap();
    }
    Process::public(&["--web", site.path().to_str().unwrap()])
}

#[test]
fn the_site_is_the_page_and_is_told_of_the_relay() {
    let process = serve();
    for path in ["/", "/index.html", "/join", "/join?utm_source=chat"] {
        assert_eq!(process.get(path).body, PAGE, "{path}");
    }
    let settings: Value = serde_json::from_str(&process.get("/site.json").body).unwrap();
    assert_eq!(settings["relay"], PUBLIC_URL);
    assert_eq!(process.get("/healthz").status, 200);
    let page = process.get("/");
    assert!((page.header("content-security-policy")).contains("frame-ancestors 'none'"));
}

#[test]
fn no_game_runs_on_the_relay_and_nothing_outside_the_site_is_served() {
    let process = serve();
    assert_eq!(Tab::connect(&process, PUBLIC_URL).err(), Some(404));
    for path in ["/.secret", "/build/../site.json", "/main.js", "/build"] {
        assert_eq!(process.get(path).status, 404, "{path}");
    }
}

#[test]
fn a_link_with_a_longer_path_is_sent_to_the_page_with_its_token() {
    let process = serve();
    assert_eq!(process.get("/join/").header("location"), "/join");
    assert_eq!(
        process.get("/join/12ab?x=y").header("location"),
        "/join#12ab"
    );
}

#[test]
fn a_file_is_compressed_for_a_browser_that_takes_it_so() {
    let process = serve();
    let plain = process.get("/build/core.wasm");
    assert_eq!(plain.header("content-type"), "application/wasm");
    assert_eq!(plain.header("content-length"), "4000");
    let packed = process.get_with("/build/core.wasm", "Host: x\r\nAccept-Encoding: br, gzip");
    assert_eq!(packed.header("content-encoding"), "gzip");
    assert!(packed.header("content-length").parse::<u32>().unwrap() < 100);
}

#[test]
fn a_part_of_a_file_is_sent_alone_and_a_part_that_it_lacks_gets_the_whole() {
    let process = serve();
    let ask = |range| process.get_with("/build/core.wasm", &format!("Host: x\r\nRange: {range}"));
    let part = ask("bytes=1-5");
    assert_eq!(
        (part.status, part.header("content-range")),
        (206, "bytes 1-5/4000")
    );
    assert_eq!(part.body, "asmwa");
    assert_eq!(ask("bytes=3998-9999").body, "sm");
    for range in ["bytes=4000-4001", "bytes=5-1", "bytes=0-1,5-6", "lines=1"] {
        assert_eq!(ask(range).body.len(), 4000, "{range}");
    }
}

#[test]
fn a_folder_that_is_not_the_site_is_named() {
    let folder = TempDir::new().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_crownhop"))
        .args([
            "serve",
            "--listen",
            "127.0.0.1:0",
            "--public-url",
            PUBLIC_URL,
        ])
        .args(["--web", "nowhere"])
        .current_dir(folder.path())
        .output()
        .unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(said.contains("nowhere has no index.html"), "{said}");
}
