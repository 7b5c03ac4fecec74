//! What runs where, and what a misbehaving shell can't break.

use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::thread;

use crownhop_core::shell::{Command, Input};
use crownhop_core::view::Screen;
use crownhop_runtime::{Edition, Runtime, Shell, Storage};

use crate::device::Display;

/// A display that also does something of the test's choosing.
struct Meddler<F>(Display, F);

impl<F: Fn(&Screen) + Send + Sync> Shell for Meddler<F> {
    fn show(&self, screen: Screen) {
        self.1(&screen);
        self.0.show(screen);
    }

    fn perform(&self, _: Command) {}

    fn utc_offset_seconds(&self) -> i32 {
        i32::MAX
    }
}

fn start(shell: Arc<dyn Shell>, keep: impl Fn(String) + Send + Sync + 'static) -> Runtime {
    let keep = Box::new(move |save| {
        keep(save);
        true
    });
    Runtime::start(
        shell,
        Storage::Lent { saved: None, keep },
        Edition::default(),
    )
}

fn tap(id: &str) -> Input {
    Input::Tap { id: id.into() }
}

#[test]
fn neither_a_search_nor_a_save_runs_on_the_callers_thread() {
    let workers = Arc::new(Mutex::new(Vec::new()));
    let note = |work: &'static str| {
        let workers = workers.clone();
        move || workers.lock().unwrap().push((work, thread::current().id()))
    };
    let (searched, saved) = (note("search"), note("save"));
    let shell = Arc::new(Meddler(Display::default(), move |screen: &Screen| {
        if screen.announcement.contains("Try this piece") {
            searched();
        }
    }));
    let runtime = start(shell.clone(), move |_| saved());
    shell.0.wait(|_| true);
    runtime.send(tap("robo"));
    runtime.send(tap("hint"));
    shell
        .0
        .wait(|screen| screen.announcement.contains("Try this piece"));
    runtime.flush();

    let workers = workers.lock().unwrap();
    for work in ["search", "save"] {
        assert!(workers.iter().any(|it| it.0 == work));
    }
    assert!(workers.iter().all(|it| it.1 != thread::current().id()));
}

#[test]
fn an_input_that_comes_before_the_first_screen_is_not_lost() {
    let display = Arc::new(Display::default());
    let runtime = start(display.clone(), drop);
    runtime.send(tap("settings"));
    assert_eq!(display.wait(|screen| screen.id != "home").id, "settings");
}

#[test]
fn a_shell_may_send_from_inside_show() {
    let handle = Arc::new(OnceLock::<Weak<Runtime>>::new());
    let inner = handle.clone();
    let shell = Arc::new(Meddler(Display::default(), move |screen: &Screen| {
        if screen.id == "friend" {
            inner.wait().upgrade().unwrap().send(tap("pass-phone"));
        }
    }));
    let runtime = Arc::new(start(shell.clone(), drop));
    handle.set(Arc::downgrade(&runtime)).unwrap();
    runtime.send(tap("friend"));
    assert_eq!(
        shell.0.wait(|screen| screen.id == "game").title,
        "Two players"
    );
}

#[test]
fn a_panic_in_the_shell_goes_no_further() {
    let shell = Arc::new(Meddler(Display::default(), |screen: &Screen| {
        assert_ne!(screen.id, "friend", "this shell can't draw that");
    }));
    let runtime = start(shell.clone(), drop);
    shell.0.wait(|_| true);
    runtime.send(tap("friend"));
    runtime.send(tap("pass-phone"));
    assert_eq!(shell.0.wait(|_| true).id, "game");
}

#[test]
fn dropping_the_runtime_lets_go_of_the_shell_even_in_mid_search() {
    let display = Arc::new(Display::default());
    let runtime = start(display.clone(), drop);
    display.wait(|_| true);
    runtime.send(tap("owl"));
    runtime.send(tap("hint"));
    drop(runtime);
    assert_eq!(Arc::strong_count(&display), 1);
}
