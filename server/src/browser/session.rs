//! One running game, and the tabs that show it.
//!
//! All of a player's tabs share a session, so there is only ever one writer of a save.

use std::collections::{BTreeMap, HashMap};
use std::net::{IpAddr, Ipv4Addr};
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::time::Instant;

use crownhop_core::shell::{Command, Input};
use crownhop_core::view::Screen;
use crownhop_runtime::{Edition, Folder, Runtime, Shell, Storage};
use tokio::sync::{mpsc, watch};
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::timeout;

use super::line::PATIENCE;
use super::messages::Save;
use super::{Courier, lock};

/// In bytes. `web/locker.js` has the same limit.
pub const LARGEST_SAVE: usize = 256 * 1024;
/// A browser stores the revision in front of the text.
const REVISION_ROOM: usize = 11;
/// No time zone is further from UTC.
const LARGEST_OFFSET: i32 = 18 * 3600;

pub struct Session {
    runtime: Runtime,
    stage: Arc<Stage>,
    save: watch::Sender<Option<Save>>,
    /// The latest revision that a visitor's browser is known to have.
    kept: watch::Sender<u32>,
    /// Set while a visitor's browser holds the save only until its tab closes.
    cannot_store: Arc<AtomicBool>,
    /// Set when a later save has made this session obsolete.
    retired: watch::Sender<bool>,
    audience: Mutex<Audience>,
}

/// What every tab of a session hears.
pub struct Feed {
    pub screen: watch::Receiver<Option<Arc<Screen>>>,
    pub save: watch::Receiver<Option<Save>>,
    pub retired: watch::Receiver<bool>,
}

/// The side of the session that the runtime calls.
struct Stage {
    screen: watch::Sender<Option<Arc<Screen>>>,
    /// The tab that was used last. It alone makes sounds and opens dialogs.
    performer: Mutex<Option<mpsc::Sender<Command>>>,
    errands: mpsc::UnboundedSender<Command>,
    utc_offset: AtomicI32,
}

struct Audience {
    /// Whether each tab is in view.
    tabs: BTreeMap<u32, bool>,
    arrivals: u32,
    awake: bool,
    /// Of the last tab to arrive.
    address: IpAddr,
    last_left: Instant,
}

impl Session {
    pub fn for_owner(folder: Folder, courier: Courier) -> Arc<Self> {
        let offset = jiff::Zoned::now().offset().seconds();
        let save = watch::Sender::new(None);
        let storage = Storage::Folder(folder);
        Self::start(storage, save, Arc::default(), courier, offset)
    }

    pub fn for_visitor(save: Option<Save>, courier: Courier, utc_offset: i32) -> Arc<Self> {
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
                *save = Some(Save { revision, text });
            });
            !refused.load(Ordering::Relaxed)
        });
        let storage = Storage::Lent { saved, keep };
        Self::start(storage, save, cannot_store, courier, utc_offset)
    }

    fn start(
        storage: Storage,
        save: watch::Sender<Option<Save>>,
        cannot_store: Arc<AtomicBool>,
        courier: Courier,
        utc_offset: i32,
    ) -> Arc<Self> {
        let (errands, to_run) = mpsc::unbounded_channel();
        let stage = Arc::new(Stage {
            screen: watch::Sender::new(None),
            performer: Mutex::new(None),
            errands,
            utc_offset: AtomicI32::new(utc_offset),
        });
        let edition = Edition {
            relay: Some(courier.relay().to_string()),
            online_only: matches!(storage, Storage::Lent { .. }),
        };
        let runtime = Runtime::start(stage.clone(), storage, edition);
        runtime.send(Input::Asleep);
        let session = Arc::new(Self {
            runtime,
            stage,
            save,
            kept: watch::Sender::new(0),
            cannot_store,
            retired: watch::Sender::new(false),
            audience: Mutex::new(Audience {
                tabs: BTreeMap::new(),
                arrivals: 0,
                awake: false,
                address: Ipv4Addr::LOCALHOST.into(),
                last_left: Instant::now(),
            }),
        });
        tokio::spawn(run_errands(Arc::downgrade(&session), courier, to_run));
        session
    }

    /// Numbers a new tab, and gives it all there is to hear.
    pub fn admit(&self, address: IpAddr) -> (u32, Feed) {
        let mut audience = lock(&self.audience);
        audience.arrivals = audience.arrivals.wrapping_add(1);
        audience.address = address;
        let tab = audience.arrivals;
        audience.tabs.insert(tab, false);
        let mut feed = Feed {
            screen: self.stage.screen.subscribe(),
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
    pub fn attend_to(&self, performer: &mpsc::Sender<Command>, utc_offset: i32) {
        *lock(&self.stage.performer) = Some(performer.clone());
        self.stage.utc_offset.store(utc_offset, Ordering::Relaxed);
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
    pub fn is_behind(&self, save: &Save) -> bool {
        let ours = self.save.borrow();
        ours.as_ref()
            .is_none_or(|ours| save.revision >= ours.revision && save.text != ours.text)
    }

    /// Closes its tabs, which then reconnect to the session that replaces it.
    pub fn retire(&self) {
        self.retired.send_replace(true);
    }

    pub fn empty_since(&self) -> Option<Instant> {
        let audience = lock(&self.audience);
        audience.tabs.is_empty().then_some(audience.last_left)
    }

    /// The game sleeps unless one of its tabs is in view. `None` is a tab that has gone.
    pub fn set_in_view(&self, tab: u32, in_view: Option<bool>) {
        let mut audience = lock(&self.audience);
        match in_view {
            Some(in_view) => audience.tabs.insert(tab, in_view),
            None => audience.tabs.remove(&tab),
        };
        audience.last_left = Instant::now();
        let awake = audience.tabs.values().any(|&in_view| in_view);
        if std::mem::replace(&mut audience.awake, awake) != awake {
            self.runtime
                .send(if awake { Input::Awake } else { Input::Asleep });
        }
    }
}

impl Shell for Stage {
    fn show(&self, screen: Screen) {
        self.screen.send_replace(Some(Arc::new(screen)));
    }

    // A command with nobody to take it is no longer wanted.
    fn perform(&self, command: Command) {
        if matches!(command, Command::Fetch { .. } | Command::CancelFetch { .. }) {
            let _ = self.errands.send(command);
        } else if let Some(performer) = &*lock(&self.performer) {
            let _ = performer.try_send(command);
        }
    }

    fn utc_offset_seconds(&self) -> i32 {
        let offset = self.utc_offset.load(Ordering::Relaxed);
        offset.clamp(-LARGEST_OFFSET, LARGEST_OFFSET)
    }
}

/// Makes a session's requests, until it ends.
async fn run_errands(
    session: Weak<Session>,
    courier: Courier,
    mut errands: mpsc::UnboundedReceiver<Command>,
) {
    let mut running = JoinSet::new();
    let mut by_id = HashMap::<u32, AbortHandle>::new();
    loop {
        tokio::select! {
            errand = errands.recv() => match (errand, session.upgrade()) {
                (Some(Command::Fetch { id, request }), Some(session)) => {
                    let (courier, address) = (courier.clone(), lock(&session.audience).address);
                    let is_kept = session.is_kept_in_time();
                    let fetch = async move {
                        match is_kept.await {
                            true => courier.fetch(id, request, address).await,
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
