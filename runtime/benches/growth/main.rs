//! Start-up, taps and saving with an empty save and a very large one, then
//! what an idle game and a thousand games in a row cost. Needs Linux.
//!
//! Naming `speed`, `pdn`, `trail`, `idle`, `games` or `save` runs only that part.

mod heavy;
mod trail;

use std::hint::black_box;
use std::path::Path;
use std::sync::{Arc, Condvar, Mutex};
use std::thread;
use std::time::{Duration, Instant};
use std::{env, fs};

use crownhop_core::description::{Description, ScreenBody};
use crownhop_core::geometry::lay_out;
use crownhop_core::pdn;
use crownhop_core::rules::Move;
use crownhop_core::shell::{Command, Input};
use crownhop_runtime::{Edition, Folder, Runtime, Shell, Storage};

#[derive(Default)]
struct Display(Mutex<Option<Description>>, Condvar);

impl Shell for Display {
    fn show(&self, screen: Description) {
        // The time that a shell waits for includes the layout.
        black_box(screen.window.map(|window| lay_out(&screen, window)));
        *self.0.lock().unwrap() = Some(screen);
        self.1.notify_all();
    }

    fn perform(&self, _: Command) {}

    fn utc_offset_seconds(&self) -> i32 {
        0
    }
}

struct Device(Runtime, Arc<Display>);

impl Device {
    fn start(folder: &Path) -> Self {
        let display = Arc::new(Display::default());
        let storage = Storage::Folder(Folder::open(folder).unwrap());
        let device = Self(
            Runtime::start(display.clone(), storage, Edition::default()).unwrap(),
            display,
        );
        device.settled();
        device
    }

    fn settled(&self) -> Description {
        let busy = |screen: &mut Option<Description>| screen.as_ref().is_none_or(|it| it.busy);
        let screen = self.1.1.wait_while(self.1.0.lock().unwrap(), busy);
        screen.unwrap().clone().unwrap()
    }

    fn tap(&self, id: &str) {
        self.0.send(Input::Tap { id: id.into() });
    }
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    times.push(start.elapsed());
    result
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!(
        "  {what:<20} median {:>9.2?}   p99 {:>9.2?}   longest {:>9.2?}",
        at(50),
        at(99),
        at(100)
    );
}

/// Opens the save at its game, and plays and takes back one move again and again.
fn measure(save: &str, play: Move) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("save.json"), save).unwrap();
    let (mut starts, mut taps, mut saves) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..100 {
        let device = timed(&mut starts, || Device::start(folder.path()));
        // With several profiles, a launch first asks who is playing.
        device.tap("bear");
        assert_eq!(device.settled().id, "game");
        for round in 0..6 {
            for square in [play.from()]
                .into_iter()
                .chain(play.hops().map(|hop| hop.to))
            {
                let number = square.number().into();
                timed(&mut taps, || device.0.send(Input::Square { number }));
            }
            // Every other undo comes while the move is still being written.
            if round % 2 == 0 {
                timed(&mut saves, || device.0.flush());
            }
            timed(&mut taps, || device.tap("undo"));
            device.0.flush();
        }
    }
    println!("A save of {} bytes", save.len());
    report("start to first view", starts);
    report("tap to view", taps);
    report("a save, with fsync", saves);
}

fn status(field: &str) -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let value = status.lines().find_map(|line| line.strip_prefix(field));
    value.unwrap().trim().into()
}

/// Nanoseconds of CPU that the runtime's own threads have used.
fn cpu_of_other_threads() -> u64 {
    let tasks = fs::read_dir("/proc/self/task").unwrap().flatten();
    let others = tasks.filter(|task| task.file_name() != *std::process::id().to_string());
    let stats = others.filter_map(|task| fs::read_to_string(task.path().join("schedstat")).ok());
    stats
        .map(|it| it.split(' ').next().unwrap().parse::<u64>().unwrap())
        .sum()
}

/// Plays Robo by always tapping the first square that will do.
fn play_a_game(device: &Device) {
    while let ScreenBody::Table { table } = device.settled().body {
        let saying = |words| {
            table
                .board
                .squares
                .iter()
                .find(|it| it.spoken.contains(words))
        };
        match ["can land", "can move", "can jump"]
            .into_iter()
            .find_map(saying)
        {
            Some(square) => device.0.send(Input::Square {
                number: square.number,
            }),
            None => return device.tap("again"),
        }
    }
}

/// The CPU used in five seconds, once the last save is written.
fn report_idling(what: &str, device: &Device) {
    device.0.flush();
    thread::sleep(Duration::from_millis(100));
    let before = cpu_of_other_threads();
    thread::sleep(Duration::from_secs(5));
    let used = cpu_of_other_threads().saturating_sub(before);
    println!("Five seconds {what}: {used} ns of CPU");
}

fn measure_idling() {
    let folder = tempfile::tempdir().unwrap();
    let device = Device::start(folder.path());
    device.tap("size-classic");
    device.tap("owl");
    report_idling("at an idle board", &device);
    device.tap("hint");
    device.0.send(Input::Asleep);
    report_idling("in the background, left in mid-search", &device);
}

fn play_a_thousand_games() {
    let folder = tempfile::tempdir().unwrap();
    // Nearly all of a game's time is spent waiting for pieces to move.
    let save = r#"{"version": 1, "current": 0, "profiles": [{"settings": {"speed": "fast"}}]}"#;
    fs::write(folder.path().join("save.json"), save).unwrap();
    let device = Device::start(folder.path());
    device.tap("robo");
    for game in 1..=1000 {
        play_a_game(&device);
        if [10, 100, 1000].contains(&game) {
            device.0.flush();
            let (threads, memory) = (status("Threads:"), status("VmRSS:"));
            println!("After {game} games: {threads} threads, {memory}");
        }
    }
    drop(device);
    let save = fs::read(folder.path().join("save.json")).unwrap();
    let save: serde_json::Value = serde_json::from_slice(&save).unwrap();
    assert_eq!(save["games"]["finished"].as_array().unwrap().len(), 1000);
}

fn measure_speed() {
    let new = heavy::Child {
        days: 0,
        games: 0,
        turns: 0,
    };
    for (profiles, child) in [(1, new), (8, heavy::TEN_YEARS)] {
        let (save, game) = heavy::save(profiles, child);
        measure(&save, game.position().moves()[0]);
    }
}

/// For the benchmarks of the page, the program and Kotlin.
fn write_largest_save() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("largest-save.json");
    fs::write(&path, heavy::save(8, heavy::TEN_YEARS).0).unwrap();
    println!("The largest save is in {}", path.display());
}

fn measure_pdn() {
    let file = heavy::collection(20_000);
    let mut times = Vec::new();
    for _ in 0..5 {
        let games = timed(&mut times, || pdn::Collection::read(file.as_bytes())).unwrap();
        assert_eq!((games.count(), games.flawed().len()), (20_000, 0));
    }
    println!("A PDN file of 20,000 games, and {} bytes", file.len());
    report("read and checked", times);
}

fn main() {
    assert!(
        env::var_os("CROWNHOP_REHEARSAL").is_some(),
        "set CROWNHOP_REHEARSAL=plain"
    );
    // The games come first, so that the large save's memory is not counted as theirs.
    let parts: [(&str, fn()); 6] = [
        ("games", play_a_thousand_games),
        ("idle", measure_idling),
        ("speed", measure_speed),
        ("pdn", measure_pdn),
        ("trail", trail::measure),
        ("save", write_largest_save),
    ];
    // Cargo adds `--bench`.
    let named: Vec<_> = env::args().skip(1).filter(|it| it != "--bench").collect();
    for name in &named {
        let is_part = parts.iter().any(|(part, _)| part == name);
        assert!(
            is_part,
            "the parts are games, idle, speed, pdn, trail and save, not `{name}`"
        );
    }
    for (part, run) in parts {
        if named.is_empty() || named.iter().any(|name| name == part) {
            run();
        }
    }
}
