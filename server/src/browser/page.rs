//! The socket's page, its scripts and styles, and the assets, all from inside the program.
//!
//! A debug build reads them from the checkout, so that a reload shows an edit.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use axum::Router;
use axum::body::Bytes;
use axum::extract::Path;
use axum::http::HeaderMap;
use axum::routing::get;
use rust_embed::Embed;

use super::file::{File, send};

#[derive(Embed)]
#[folder = "../web"]
#[exclude = "app/*"]
#[exclude = "*.ts"]
#[exclude = "*.json"]
struct Web;

#[derive(Embed)]
#[folder = "../assets/art"]
#[prefix = "art/"]
struct Art;

#[derive(Embed)]
#[folder = "../assets/fonts"]
#[prefix = "fonts/"]
#[include = "*.woff2"]
struct Fonts;

#[derive(Embed)]
#[folder = "../assets/sounds"]
#[prefix = "sounds/"]
struct Sounds;

#[derive(Embed)]
#[folder = "../assets/music"]
#[prefix = "music/"]
#[exclude = "*.abc"]
struct Music;

#[derive(Embed)]
#[folder = "../assets/voice"]
#[prefix = "voice/"]
#[include = "*.mp3"]
struct Voices;

static ALL_ART: LazyLock<File> = LazyLock::new(|| File::new("art.json", all_art()));

pub fn router() -> Router {
    let page = get(async |headers: HeaderMap| send(find("index.html"), &headers));
    let art = async |headers: HeaderMap| send(Some(ALL_ART.clone()), &headers);
    let any = async |Path(path): Path<String>, headers: HeaderMap| send(find(&path), &headers);
    Router::new()
        .route("/", page.clone())
        .route("/join", page.clone())
        .route("/join/", page.clone())
        .route("/join/{*rest}", page)
        .route("/art.json", get(art))
        .route("/{*path}", get(any))
}

fn find(path: &str) -> Option<File> {
    let (name, extension) = path.rsplit_once('.')?;
    if name.contains('.') || name.starts_with('/') {
        return None;
    }
    let file = match extension {
        "html" | "css" | "js" => Web::get(path),
        "svg" => Art::get(path),
        "woff2" => Fonts::get(path),
        "wav" => Sounds::get(path),
        "mp3" => Voices::get(path).or_else(|| Music::get(path)),
        _ => None,
    }?;
    let hash = file.metadata.sha256_hash();
    Some(File::with_hash(path, &hash, Bytes::from_owner(file.data)))
}

/// Every picture's SVG, by name.
fn all_art() -> String {
    let drawings: BTreeMap<_, _> = Art::iter()
        .filter_map(|path| {
            let name = path.strip_prefix("art/")?.strip_suffix(".svg")?.to_owned();
            let svg = String::from_utf8(Art::get(&path)?.data.into_owned()).ok()?;
            Some((name, svg))
        })
        .collect();
    serde_json::json!(drawings).to_string()
}
