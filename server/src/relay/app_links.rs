//! The two `.well-known` files that let a phone open a link in the app.

use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};

/// The apps that may open this relay's links.
#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "App links")]
pub struct AppLinks {
    /// The Android app's application id
    #[arg(
        long,
        value_name = "ID",
        env = "CROWNHOP_ANDROID_PACKAGE",
        requires = "android_fingerprint"
    )]
    android_package: Option<String>,

    /// The SHA-256 of a certificate that signs the Android app; may be repeated
    #[arg(
        long,
        value_name = "SHA256",
        env = "CROWNHOP_ANDROID_FINGERPRINT",
        value_delimiter = ',',
        value_parser = parse_fingerprint,
        requires = "android_package"
    )]
    android_fingerprint: Vec<String>,

    /// The iOS app, as TEAM_ID.BUNDLE_ID; may be repeated
    #[arg(
        long,
        value_name = "ID",
        env = "CROWNHOP_APPLE_APP_ID",
        value_delimiter = ',',
        value_parser = parse_apple_id
    )]
    apple_app_id: Vec<String>,
}

impl AppLinks {
    /// Serves both files. With no app configured, a file is valid and names none.
    pub fn router(&self) -> Router {
        let file = |body: Value| get(async move || Json(body));
        Router::new()
            .route("/.well-known/assetlinks.json", file(self.android()))
            .route(
                "/.well-known/apple-app-site-association",
                file(self.apple()),
            )
    }

    fn android(&self) -> Value {
        let statement = |package| {
            json!({
                "relation": ["delegate_permission/common.handle_all_urls"],
                "target": {
                    "namespace": "android_app",
                    "package_name": package,
                    "sha256_cert_fingerprints": self.android_fingerprint,
                },
            })
        };
        self.android_package.iter().map(statement).collect()
    }

    fn apple(&self) -> Value {
        let links = json!([{"/": "/join"}, {"/": "/join/*"}, {"/": "/", "#": "?*"}]);
        let detail = |id| json!({"appIDs": [id], "components": links});
        let details: Value = self.apple_app_id.iter().map(detail).collect();
        json!({"applinks": {"details": details}})
    }
}

/// Android wants upper-case pairs with colons, and ignores any other form in silence.
fn parse_fingerprint(text: &str) -> Result<String, &'static str> {
    let digits = text.trim().replace(':', "").to_ascii_uppercase();
    if digits.len() != 64 || !digits.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Err("expected a SHA-256 fingerprint: 32 pairs of hexadecimal digits");
    }
    let pairs: Vec<_> = (0..64).step_by(2).map(|at| &digits[at..at + 2]).collect();
    Ok(pairs.join(":"))
}

fn parse_apple_id(text: &str) -> Result<String, &'static str> {
    match text.split_once('.') {
        Some((team, bundle)) if team.len() == 10 && !bundle.is_empty() => Ok(text.to_owned()),
        _ => Err("expected the ten-character team id, a dot, and the bundle id"),
    }
}
