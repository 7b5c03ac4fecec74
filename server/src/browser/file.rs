//! A file held in memory, and the response that sends it.

use std::io::Read;

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzEncoder;
use http_range_header::parse_range_header;
use sha2::{Digest, Sha256};

#[derive(Clone)]
pub struct File {
    media_type: &'static str,
    contents: Bytes,
    gzipped: Option<Bytes>,
    tag: String,
}

impl File {
    pub fn new(path: &str, contents: impl Into<Bytes>) -> Self {
        let contents = contents.into();
        Self::with_hash(path, &Sha256::digest(&contents), contents)
    }

    pub fn with_hash(path: &str, hash: &[u8], contents: Bytes) -> Self {
        let digits: String = hash[..12].iter().map(|it| format!("{it:02x}")).collect();
        Self {
            media_type: media_type(path),
            contents,
            gzipped: None,
            tag: format!("\"{digits}\""),
        }
    }

    /// Compresses it now, once, for the browsers that take it so.
    pub fn compressed(self) -> std::io::Result<Self> {
        let mut bytes = Vec::new();
        GzEncoder::new(&*self.contents, Compression::default()).read_to_end(&mut bytes)?;
        let gzipped = (bytes.len() < self.contents.len()).then(|| bytes.into());
        Ok(Self { gzipped, ..self })
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("json") => "application/json",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("woff2") => "font/woff2",
        Some("mp3") => "audio/mpeg",
        Some("wav") => "audio/wav",
        _ => "application/octet-stream",
    }
}

pub fn send(file: Option<File>, asked: &HeaderMap) -> Response {
    let Some(file) = file else {
        return (StatusCode::NOT_FOUND, "there is no such page\n").into_response();
    };
    let header_text = |name| asked.get(name).and_then(|it| it.to_str().ok());
    // The tag is weak, since it stands for the file whether that is compressed or not.
    let tag = format!("W/{}", file.tag);
    let headers = [
        (header::CONTENT_TYPE, file.media_type),
        (header::CACHE_CONTROL, "no-cache"),
        (header::VARY, "accept-encoding"),
        (header::ETAG, &tag),
    ];
    if header_text(header::IF_NONE_MATCH).is_some_and(|known| known.ends_with(&file.tag)) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    // Until the web app has its offline copy, it asks for each clip's part of a pack.
    let size = file.contents.len();
    let ranges = header_text(header::RANGE)
        .filter(|_| size > 0)
        .map(|it| parse_range_header(it)?.validate(size as u64));
    if let Some(Ok([range])) = ranges.as_ref().map(|it| it.as_deref()) {
        let (first, last) = (*range.start() as usize, *range.end() as usize);
        let place = [(
            header::CONTENT_RANGE,
            format!("bytes {first}-{last}/{size}"),
        )];
        let part = file.contents.slice(first..=last);
        return (StatusCode::PARTIAL_CONTENT, headers, place, part).into_response();
    }
    let takes_gzip = header_text(header::ACCEPT_ENCODING)
        .is_some_and(|codings| codings.split(',').any(|it| it.trim() == "gzip"));
    match file.gzipped.filter(|_| takes_gzip) {
        Some(gzipped) => {
            let coding = [(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"))];
            (headers, coding, gzipped).into_response()
        }
        None => (headers, file.contents).into_response(),
    }
}
