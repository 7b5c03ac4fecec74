//! Hosts the browser shell: its files, and a running game behind each WebSocket.
//!
//! The *owner* is whoever runs plain `crownhop`, and has the whole game, saved in a folder.
//! A *visitor* has online games only, and their browser keeps the save.

mod courier;
mod files;
mod headers;
mod line;
mod messages;
mod session;
mod socket;
mod tab;
mod visitors;

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::Router;
use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::Response;
use axum::routing::get;
use crownhop_runtime::Folder;

pub use courier::Courier;
pub use visitors::VisitorLimits;

use crate::relay::{Refused, Relay};
use messages::Hello;
use session::{LARGEST_SAVE, Session};
use visitors::{TurnedAway, Visitors};

/// A save, with every character escaped, in a greeting.
const LARGEST_VISITOR_MESSAGE: usize = 2 * LARGEST_SAVE + 1024;
/// An imported file, whose bytes take up to four characters each.
const LARGEST_OWNER_MESSAGE: usize = 64 << 20;

pub struct Host {
    relay: Relay,
    owner: Option<Arc<Session>>,
    visitors: Arc<Visitors>,
}

impl Host {
    /// With a folder, there is an owner.
    pub fn new(
        relay: Relay,
        courier: Courier,
        folder: Option<Folder>,
        limits: VisitorLimits,
    ) -> Arc<Self> {
        Arc::new(Self {
            relay,
            owner: folder.map(|folder| Session::for_owner(folder, courier.clone())),
            visitors: Visitors::new(courier, limits),
        })
    }

    /// The whole site, the relay's routes included.
    pub fn router(self: &Arc<Self>) -> Router {
        let site = Router::new()
            .route("/play", get(upgrade))
            .with_state(Arc::clone(self))
            .merge(files::router())
            .merge(self.relay.router());
        headers::secure(site)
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
    State(host): State<Arc<Host>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refused> {
    let largest = if host.owner.is_some() {
        // This computer has several names, and `local` has checked the origin against them.
        LARGEST_OWNER_MESSAGE
    } else {
        host.relay.check_origin(&headers)?;
        LARGEST_VISITOR_MESSAGE
    };
    let address = host.relay.address(peer, &headers);
    let pass = host.relay.admit(address)?;
    let upgrade = upgrade
        .read_buffer_size(4096)
        .max_message_size(largest)
        .max_frame_size(largest);
    Ok(upgrade.on_upgrade(move |socket| async move {
        socket::converse(socket, &host, address).await;
        drop(pass);
    }))
}

/// Nothing that is locked here can be left half changed by a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
