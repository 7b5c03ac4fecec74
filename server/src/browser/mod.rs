//! Hosts the browser shell: either a page with a running game behind each WebSocket, or the
//! web app, which runs in the browser and needs only its files.
//!
//! The *owner* is whoever runs plain `crownhop`, and has the whole game, saved in a folder.
//! A *visitor* has online games only, and their browser keeps the save.

#[cfg(test)]
mod contract;
mod conversation;
mod escaped_link;
mod file;
mod headers;
mod json_socket;
mod messages;
mod page;
mod relay_client;
mod screen_update;
mod session;
mod tab;
mod visitors;
mod web_app;

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::Router;
use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::middleware::from_fn;
use axum::response::Response;
use axum::routing::get;
use crownhop_core::progress::Save;
use crownhop_runtime::{Folder, NoThread};

pub use relay_client::RelayClient;
pub use visitors::VisitorLimits;
pub use web_app::WebApp;

use crate::relay::{Refused, Relay};
use messages::{Hello, LARGEST_JSON};
use session::Session;
use visitors::{TurnedAway, Visitors};

/// As much of a file as the game asks for: one byte more than a progress file, the largest,
/// may have.
const LARGEST_FILE: usize = Save::FILE_LIMIT + 1;

/// The page that draws a game which runs here.
pub struct SocketSite {
    relay: Relay,
    owner: Option<Arc<Session>>,
    visitors: Arc<Visitors>,
}

impl SocketSite {
    /// With a folder, there is an owner. The links that players send name `site`.
    pub fn new(
        relay: Relay,
        relay_client: RelayClient,
        site: String,
        folder: Option<Folder>,
        limits: VisitorLimits,
    ) -> Result<Arc<Self>, NoThread> {
        let owner = folder.map(|folder| Session::for_owner(folder, relay_client.clone(), &site));
        Ok(Arc::new(Self {
            relay,
            owner: owner.transpose()?,
            visitors: Visitors::new(relay_client, site, limits),
        }))
    }

    /// The whole site, the relay's routes included.
    pub fn router(self: &Arc<Self>) -> Router {
        let site = Router::new()
            .route("/play", get(upgrade))
            .with_state(Arc::clone(self))
            .merge(page::router())
            .merge(self.relay.router())
            .layer(from_fn(escaped_link::redirect));
        headers::secure(site, headers::SOCKET_PAGE_POLICY)
    }

    /// Waits until the owner's progress is on disk.
    pub fn flush(&self) {
        if let Some(owner) = &self.owner {
            owner.flush();
        }
    }

    fn session(&self, hello: Hello, address: IpAddr) -> Result<Arc<Session>, TurnedAway> {
        match &self.owner {
            Some(owner) if !hello.invited => Ok(Arc::clone(owner)),
            _ => self.visitors.welcome(hello, address),
        }
    }
}

async fn upgrade(
    State(site): State<Arc<SocketSite>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refused> {
    let largest = if site.owner.is_some() {
        // This computer has several names, and `local` has checked the origin against them.
        LARGEST_FILE
    } else {
        site.relay.check_origin(&headers)?;
        LARGEST_JSON
    };
    let address = site.relay.address(peer, &headers);
    let permit = site.relay.admit(address)?;
    let upgrade = upgrade
        .read_buffer_size(4096)
        .max_message_size(largest)
        .max_frame_size(largest);
    Ok(upgrade.on_upgrade(move |socket| async move {
        conversation::converse(socket, &site, address).await;
        drop(permit);
    }))
}

/// Nothing that is locked here can be left half changed by a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
