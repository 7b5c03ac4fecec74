//! Makes the web app's `index.html` out of the socket's page, so that the two can't drift apart.

use anyhow::{Result, ensure};

use super::build::Build;
use crate::assets::palette::Palette;

/// Pictures are made in the page from one download, and a QR code from its modules.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'";

pub fn from_socket_page(socket_page: &str, build: &Build, palette: &Palette) -> Result<String> {
    let folder = build.folder();
    let [light, dark] = [&palette.light, &palette.dark].map(|theme| theme["paper"]);
    let settings = format!(
        r#"<meta http-equiv="content-security-policy" content="{POLICY}">
		<meta name="referrer" content="no-referrer">
		<meta name="theme-color" content="{light}" media="(prefers-color-scheme: light)">
		<meta name="theme-color" content="{dark}" media="(prefers-color-scheme: dark)">
		<link rel="manifest" href="manifest.json">
		<link rel="apple-touch-icon" href="icons/apple-180.png">"#
    );

    // Without these, each file would be found only when the one before it had arrived.
    let preload = |path: &String| {
        let how = match path.rsplit('.').next()? {
            "js" if !path.contains("/workers/") => r#"rel="modulepreload""#,
            "woff2" => r#"rel="preload" as="font" crossorigin"#,
            _ => return None,
        };
        Some(format!("\n\t\t<link {how} href=\"{folder}/{path}\">"))
    };
    let preloads: String = build.0.keys().filter_map(preload).collect();
    let scripts = format!(
        r#"<link rel="stylesheet" href="{folder}/app/app.css">
		<script type="module" src="{folder}/app/main.js"></script>{preloads}"#
    );
    let splash = format!(
        r#"	<div id="splash"><img src="{folder}/art/logo.svg" alt=""></div>
	</body>"#
    );

    let mut page = socket_page.replace("href=\"/", &format!("href=\"{folder}/"));
    for (old, new) in [
        (r#"<meta name="robots" content="noindex">"#, settings),
        (r#"<script type="module" src="/main.js"></script>"#, scripts),
        ("</body>", splash),
    ] {
        ensure!(page.contains(old), "web/index.html no longer has `{old}`");
        page = page.replace(old, &new);
    }
    Ok(page)
}
