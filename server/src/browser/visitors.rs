//! The sessions of browsers that keep their own saves, and how many there may be.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::lock;
use super::messages::{Hello, LARGEST_SAVE};
use super::relay_client::RelayClient;
use super::session::Session;

/// How long a session outlives its last tab. A phone drops the socket while its owner sends the
/// invite from another app, and should come back to the same screen.
const LINGER: Duration = Duration::from_secs(600);
const SWEEP_EVERY: Duration = Duration::from_secs(60);
/// 128 bits in hexadecimal.
const KEY_LENGTH: usize = 32;

/// Each browser's game takes threads and memory here, which an app's does not.
#[derive(Clone, Copy, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct VisitorLimits {
    /// Browsers playing from one address
    #[arg(long, value_name = "N", env = "CROWNHOP_BROWSERS_PER_ADDRESS")]
    #[arg(default_value_t = Self::DEFAULT.browsers_per_address)]
    browsers_per_address: usize,

    /// Browsers playing in all
    #[arg(long, value_name = "N", env = "CROWNHOP_BROWSERS")]
    #[arg(default_value_t = Self::DEFAULT.browsers)]
    browsers: usize,
}

impl VisitorLimits {
    pub const DEFAULT: Self = Self {
        browsers_per_address: 100,
        browsers: 1000,
    };
}

/// Why a browser gets no session.
pub struct TurnedAway(pub &'static str);

pub struct Visitors {
    relay_client: RelayClient,
    site: String,
    limits: VisitorLimits,
    hasher: RandomState,
    by_key: Mutex<HashMap<String, Visit>>,
}

struct Visit {
    session: Arc<Session>,
    /// A hash of the address that started it.
    network: u64,
}

impl Visitors {
    pub fn new(relay_client: RelayClient, site: String, limits: VisitorLimits) -> Arc<Self> {
        let visitors = Arc::new(Self {
            relay_client,
            site,
            limits,
            hasher: RandomState::new(),
            by_key: Mutex::default(),
        });
        tokio::spawn(Arc::clone(&visitors).sweep());
        visitors
    }

    /// The browser's running session, unless it brings a later save; or else a new one.
    pub fn welcome(&self, hello: Hello, address: IpAddr) -> Result<Arc<Session>, TurnedAway> {
        let save = hello.save.as_ref();
        if hello.key.len() != KEY_LENGTH {
            return Err(TurnedAway("the key is not 32 digits long"));
        }
        if save.is_some_and(|save| save.text.len() > LARGEST_SAVE) {
            return Err(TurnedAway("the save is too large"));
        }
        let mut visits = lock(&self.by_key);
        if let Some(Visit { session, .. }) = visits.get(&hello.key) {
            if !save.is_some_and(|save| session.is_behind(save)) {
                return Ok(Arc::clone(session));
            }
            session.retire();
            visits.remove(&hello.key);
        }

        let network = self.network(address);
        let neighbour = |visit: &Visit| visit.network == network;
        if !make_room(&mut visits, self.limits.browsers_per_address, neighbour) {
            return Err(TurnedAway(
                "too many browsers are playing from this address",
            ));
        }
        if !make_room(&mut visits, self.limits.browsers, |_| true) {
            return Err(TurnedAway("too many browsers are playing"));
        }
        let session = Session::for_visitor(
            hello.save,
            self.relay_client.clone(),
            &self.site,
            hello.utc_offset,
        )
        .inspect_err(|error| log::warn!("a browser is turned away: {error}"))
        .map_err(|_| TurnedAway("the server has no thread to spare"))?;
        let visit = Visit {
            session: Arc::clone(&session),
            network,
        };
        visits.insert(hello.key, visit);
        Ok(session)
    }

    /// An IPv6 household has a whole /64 to pick addresses from, so that counts as one.
    fn network(&self, address: IpAddr) -> u64 {
        match address.to_canonical() {
            IpAddr::V4(address) => self.hasher.hash_one(address),
            IpAddr::V6(address) => self.hasher.hash_one(address.to_bits() >> 64),
        }
    }

    async fn sweep(self: Arc<Self>) {
        let mut sweeps = tokio::time::interval(SWEEP_EVERY);
        loop {
            sweeps.tick().await;
            lock(&self.by_key).retain(|_, visit| {
                let empty_since = visit.session.empty_since();
                empty_since.is_none_or(|since| since.elapsed() < LINGER)
            });
        }
    }
}

/// Whether one more visit fits among those that `count`, if need be in the place of the one that
/// has been empty longest.
fn make_room(
    visits: &mut HashMap<String, Visit>,
    limit: usize,
    count: impl Fn(&Visit) -> bool,
) -> bool {
    let counted = visits.iter().filter(|(_, visit)| count(visit));
    if counted.clone().count() < limit {
        return true;
    }
    let stalest = counted
        .filter_map(|(key, visit)| Some((visit.session.empty_since()?, key.clone())))
        .min();
    let ended = stalest.and_then(|(_, key)| visits.remove(&key));
    ended.inspect(|visit| visit.session.retire()).is_some()
}
