//! The files of the browser shell, and their headers.

use serde_json::Value;

use crate::process::Process;

#[test]
fn every_response_has_the_security_headers() {
    for process in [Process::local(), Process::public(&[])] {
        for path in ["/", "/join", "/main.js", "/healthz", "/nothing"] {
            let page = process.get(path);
            let policy = page.header("content-security-policy");
            assert!(policy.starts_with("default-src 'none'"), "{path}");
            assert!(policy.contains("frame-ancestors 'none'") && !policy.contains("unsafe"));
            assert_eq!(page.header("referrer-policy"), "no-referrer");
            assert_eq!(page.header("x-content-type-options"), "nosniff");
            assert_eq!(page.header("set-cookie"), "");
        }
    }
}

#[test]
fn an_invite_link_gets_the_page_however_it_was_mangled() {
    let process = Process::public(&[]);
    let page = process.get("/").body;
    assert!(page.contains("/main.js"));
    for path in ["/join", "/join/", "/join/1234", "/join?utm_source=chat"] {
        assert_eq!(process.get(path).body, page, "{path}");
    }
}

#[test]
fn an_invite_link_that_was_escaped_leads_to_the_invite() {
    let process = Process::public(&[]);
    let token = "000102030405060708090a0b0c0d0e0f";
    for between in [
        "%23",
        "%2523",
        "%25252523",
        "/%23",
        "%3Futm_source%3Dmail%23",
    ] {
        let page = process.get(&format!("/join{between}{token}"));
        assert_eq!(
            (page.status, page.header("location")),
            (303, &*format!("/join#{token}"))
        );
    }
    assert_eq!(
        process.get("/join%230001").header("location"),
        "/join#damaged"
    );
    let game = process.get("/%23game%3D1abc");
    assert_eq!(game.header("location"), "/#game=1abc");
    assert_eq!(process.get("/joinery%23").status, 404);
}

#[test]
fn assets_are_served_with_their_types() {
    let process = Process::local();
    for (path, media_type) in [
        ("/art/logo.svg", "image/svg+xml"),
        ("/fonts/letters-bold.woff2", "font/woff2"),
        ("/sounds/star.wav", "audio/wav"),
        ("/music/meadow.mp3", "audio/mpeg"),
        ("/draw/board.js", "text/javascript; charset=utf-8"),
    ] {
        assert_eq!(process.get(path).header("content-type"), media_type);
    }
    let art: Value = serde_json::from_str(&process.get("/art.json").body).unwrap();
    assert_eq!(art["logo"], process.get("/art/logo.svg").body);
    assert!(process.get("/palette.css").body.contains("--paper: #"));
}

#[test]
fn nothing_else_in_the_checkout_is_served() {
    let process = Process::local();
    for path in [
        "/tsconfig.json",
        "/app/main.js",
        "/../tests/browser/play.js",
        "/%2e%2e/tests/browser/play.js",
        "/art/../../Cargo.toml",
    ] {
        assert_eq!(process.get(path).status, 404, "{path}");
    }
}

#[test]
fn a_file_that_a_browser_has_is_not_sent_again() {
    let process = Process::local();
    let first = process.get("/art.json");
    let headers = format!("Host: localhost\r\nIf-None-Match: {}", first.header("etag"));
    assert_eq!(process.get_with("/art.json", &headers).status, 304);
    assert_eq!(process.get_with("/main.js", &headers).status, 200);
}
