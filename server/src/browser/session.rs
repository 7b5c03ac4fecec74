//! One running game, and the tabs that show it.
//!
//! All of a player's tabs share a session, so there is only ever one writer of a save.

use std::collections::{BTreeMap, HashMap};
use std::net::{IpAddr, Ipv4Addr};
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::time::Instant;

use crownhop_core::description::Description;
use crownhop_core::shell::{Command, Input};
use crownhop_runtime::{Edition, Folder, NoThread, Runtime, Shell, Storage};
use tokio::sync::{mpsc, watch};
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::timeout;

use super::json_socket::PATIENCE;
use super::lock;
use super::messages::{LARGEST_SAVE, VisitorSave};
use super::relay_client::RelayClient;

/// A browser stores the revision in front of the text.
const REVISION_ROOM: usize = 11;
/// No time zone is further from UTC.
const LARGEST_OFFSET: i32 = 18 * 3600;

pub struct Session {
    runtime: Runtime,
    shell: Arc<SessionShell>,
    save: watch::Sender<Option<VisitorSave>>,
    /// The latest revision that a visitor's browser is known to have.
    kept: watch::Sender<u32>,
    /// Set while a visitor's browser holds the save only until its tab closes.
    cannot_store: Arc<AtomicBool>,
    /// Set when a later save has made this session obsolete.
    retired: watch::Sender<bool>,
    open: Mutex<OpenTabs>,
}

/// What every tab of a session hears.
pub struct Feed {
    pub screen: watch::Receiver<Option<Arc<Description>>>,
    pub save: watch::Receiver<Option<VisitorSave>>,
    pub retired: watch::Receiver<bool>,
}

/// The side of the session that the runtime calls.
struct SessionShell {
    screen: watch::Sender<Option<Arc<Description>>>,
    /// The tab that was used last. It alone makes sounds and opens dialogs.
    active_tab: Mutex<Option<mpsc::Sender<Command>>>,
    requests: mpsc::UnboundedSender<Command>,
    utc_offset: AtomicI32,
}

struct OpenTabs {
    /// Whether each tab is in view.
    tabs: BTreeMap<u32, bool>,
    arrivals: u32,
    awake: bool,
    /// Of the last tab to arrive.
    address: IpAddr,
    last_left: Instant,
}

impl Session {
    pub fn for_owner(
        folder: Folder,
        relay_client: RelayClient,
        site: &str,
    ) -> Result<Arc<Self>, NoThread> {
        let offset = jiff::Zoned::now().offset().seconds();
        let save = watch::Sender::new(None);
        let storage = Storage::Folder(folder);
        Self::start(storage, save, Arc::default(), relay_client, site, offset)
    }

    pub fn for_visitor(
        save: Option<VisitorSave>,
        relay_client: RelayClient,
        site: &str,
        utc_offset: i32,
    ) -> Result<Arc<Self>, NoThread> {
        let saved = save.as_ref().map(|save| save.text.clone());
        let save = watch::Sender::new(save);
        let latest = save.clone();
        let cannot_store = Arc::new(AtomicBool::new(false));
        let refused = Arc::clone(&cannot_store);
        let keep = Box::new(move |text: String| {
            if text.len() + REVISION_ROOM > LARGEST_SAVE {
                log::warn!("a visitor's save is too large for their browser to keep");
                return false;
            }
            latest.send_modify(|save| {
                let revision = save.as_ref().map_or(0, |save| save.revision);
                let revision = revision.saturating_add(1);
                *save = Some(VisitorSave { revision, text });
            });
            !refused.load(Ordering::Relaxed)
        });
        let storage = Storage::Remote { saved, keep };
        Self::start(storage, save, cannot_store, relay_client, site, utc_offset)
    }

    fn start(
        storage: Storage,
        save: watch::Sender<Option<VisitorSave>>,
        cannot_store: Arc<AtomicBool>,
        relay_client: RelayClient,
        site: &str,
        utc_offset: i32,
    ) -> Result<Arc<Self>, NoThread> {
        let (requests, to_run) = mpsc::unbounded_channel();
        let shell = Arc::new(SessionShell {
            screen: watch::Sender::new(None),
            active_tab: Mutex::new(None),
            requests,
            utc_offset: AtomicI32::new(utc_offset),
        });
        let edition = Edition {
            relay: Some(relay_client.relay().to_string()),
            site: Some(site.to_owned()),
            online_only: matches!(storage, Storage::Remote { .. }),
        };
        let runtime = Runtime::start(shell.clone(), storage, edition)?;
        runtime.send(Input::Asleep);
        let session = Arc::new(Self {
            runtime,
            shell,
            save,
            kept: watch::Sender::new(0),
            cannot_store,
            retired: watch::Sender::new(false),
            open: Mutex::new(OpenTabs {
                tabs: BTreeMap::new(),
                arrivals: 0,
                awake: false,
                address: Ipv4Addr::LOCALHOST.into(),
                last_left: Instant::now(),
            }),
        });
        tokio::spawn(make_requests(
            Arc::downgrade(&session),
            relay_client,
            to_run,
        ));
        Ok(session)
    }

    /// Numbers a new tab, and gives it all there is to hear.
    pub fn admit(&self, address: IpAddr) -> (u32, Feed) {
        let mut open = lock(&self.open);
        open.arrivals = open.arrivals.wrapping_add(1);
        open.address = address;
        let tab = open.arrivals;
        open.tabs.insert(tab, false);
        let mut feed = Feed {
            screen: self.shell.screen.subscribe(),
            save: self.save.subscribe(),
            retired: self.retired.subscribe(),
        };
        feed.save.mark_changed();
        (tab, feed)
    }

    pub fn send(&self, input: Input) {
        self.runtime.send(input);
    }

    /// Makes a tab the one whose clock counts, and that gets the commands.
    pub fn activate(&self, active_tab: &mpsc::Sender<Command>, utc_offset: i32) {
        let earlier = lock(&self.shell.active_tab).replace(active_tab.clone());
        // It will hear no more commands, so its music would never end.
        if let Some(earlier) = earlier.filter(|tab| !tab.same_channel(active_tab)) {
            let _ = earlier.try_send(Command::StopMusic);
        }
        self.shell.utc_offset.store(utc_offset, Ordering::Relaxed);
    }

    pub fn set_cannot_store(&self, cannot_store: bool) {
        self.cannot_store.store(cannot_store, Ordering::Relaxed);
    }

    pub fn flush(&self) {
        self.runtime.flush();
    }

    pub fn note_kept(&self, revision: u32) {
        self.kept.send_modify(|kept| *kept = revision.max(*kept));
    }

    /// Whether the browser gets the save as it is now, so that closing the tab can't lose a seat
    /// that the relay then gives. The owner's save is on disk already.
    fn is_kept_in_time(&self) -> impl Future<Output = bool> + use<> {
        let revision = self.save.borrow().as_ref().map_or(0, |save| save.revision);
        let mut kept = self.kept.subscribe();
        async move {
            let receipt = timeout(PATIENCE, kept.wait_for(|&kept| kept >= revision));
            matches!(receipt.await, Ok(Ok(_)))
        }
    }

    /// Whether `save` holds progress that was made somewhere else.
    pub fn is_behind(&self, save: &VisitorSave) -> bool {
        let ours = self.save.borrow();
        ours.as_ref()
            .is_none_or(|ours| save.revision >= ours.revision && save.text != ours.text)
    }

    /// Closes its tabs, which then reconnect to the session that replaces it.
    pub fn retire(&self) {
        self.retired.send_replace(true);
    }

    pub fn empty_since(&self) -> Option<Instant> {
        let open = lock(&self.open);
        open.tabs.is_empty().then_some(open.last_left)
    }

    /// The game sleeps unless one of its tabs is in view. `None` is a tab that has gone.
    pub fn set_in_view(&self, tab: u32, in_view: Option<bool>) {
        let mut open = lock(&self.open);
        match in_view {
            Some(in_view) => open.tabs.insert(tab, in_view),
            None => open.tabs.remove(&tab),
        };
        open.last_left = Instant::now();
        let awake = open.tabs.values().any(|&in_view| in_view);
        if std::mem::replace(&mut open.awake, awake) != awake {
            self.runtime
                .send(if awake { Input::Awake } else { Input::Asleep });
        }
    }
}

impl SessionShell {
    /// A command with nobody to take it is no longer wanted.
    fn tell_active_tab(&self, command: Command) {
        if let Some(active_tab) = &*lock(&self.active_tab) {
            let _ = active_tab.try_send(command);
        }
    }
}

impl Shell for SessionShell {
    fn show(&self, screen: Description) {
        self.screen.send_replace(Some(Arc::new(screen)));
    }

    fn perform(&self, command: Command) {
        match command {
            Command::Fetch { .. } | Command::CancelFetch { .. } => {
                drop(self.requests.send(command))
            }
            _ => self.tell_active_tab(command),
        }
    }

    fn utc_offset_seconds(&self) -> i32 {
        let offset = self.utc_offset.load(Ordering::Relaxed);
        offset.clamp(-LARGEST_OFFSET, LARGEST_OFFSET)
    }
}

/// Makes a session's requests, until it ends.
async fn make_requests(
    session: Weak<Session>,
    relay_client: RelayClient,
    mut requests: mpsc::UnboundedReceiver<Command>,
) {
    let mut running = JoinSet::new();
    let mut by_id = HashMap::<u32, AbortHandle>::new();
    loop {
        tokio::select! {
            request = requests.recv() => match (request, session.upgrade()) {
                (Some(Command::Fetch { id, request }), Some(session)) => {
                    let (relay_client, address) = (relay_client.clone(), lock(&session.open).address);
                    let is_kept = session.is_kept_in_time();
                    let fetch = async move {
                        match is_kept.await {
                            true => relay_client.fetch(id, request, address).await,
                            false => Input::FetchFailed { id },
                        }
                    };
                    by_id.insert(id, running.spawn(fetch));
                }
                (Some(Command::CancelFetch { id }), _) => {
                    by_id.get(&id).inspect(|fetch| fetch.abort());
                }
                _ => return,
            },
            Some(answer) = running.join_next() => {
                by_id.retain(|_, fetch| !fetch.is_finished());
                if let (Ok(answer), Some(session)) = (answer, session.upgrade()) {
                    session.runtime.send(answer);
                }
            }
        }
    }
}
