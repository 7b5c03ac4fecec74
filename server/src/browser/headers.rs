//! The security headers on every response.

use axum::Router;
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::http::{HeaderName, HeaderValue};
use axum::middleware::map_response;
use axum::response::Response;

/// Pictures are made in the page from one download, and a QR code from its modules.
pub const SOCKET_PAGE_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; font-src 'self'; connect-src 'self'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

/// The web app's page carries a policy of its own, for hosts that send none. This adds what only
/// a header can say, and covers the workers, whose policy comes with their scripts.
pub const WEB_APP_POLICY: &str = "default-src 'self' data:; \
    script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; frame-ancestors 'none'";

const HEADERS: [(&str, &str); 4] = [
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-opener-policy", "same-origin"),
    (
        "permissions-policy",
        "camera=(), microphone=(), geolocation=()",
    ),
];

pub fn secure(site: Router, policy: &'static str) -> Router {
    site.layer(map_response(move |mut response: Response| async move {
        let headers = HEADERS.map(|(name, value)| {
            (
                HeaderName::from_static(name),
                HeaderValue::from_static(value),
            )
        });
        response.headers_mut().extend(headers);
        let policy = HeaderValue::from_static(policy);
        response
            .headers_mut()
            .insert(CONTENT_SECURITY_POLICY, policy);
        response
    }))
}
