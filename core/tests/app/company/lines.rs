//! What the characters say, over many seeded games.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use crownhop_core::app::Launch;
use crownhop_core::opponents::{Opponent, Strength};
use crownhop_core::progress::Save;
use crownhop_core::rules::Game;
use crownhop_core::shell::Input;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::json;

use super::truth::{Lately, is_true};
use crate::rig::{Rig, rehearsal};
use crate::sight::Sight;

const GAMES_ON_EACH_BOARD: u64 = 8;
/// Both sides' moves are theirs, since the lines don't depend on who really chose them.
const PLAYERS: [Opponent; 3] = [Opponent::Robo, Opponent::Turtle, Opponent::Fox];

/// A character's lines by their names, such as `your-jump-1`.
pub fn catalogue(who: Opponent) -> BTreeMap<String, String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets/text/en");
    let file = fs::read_to_string(folder.join(format!("{}.ftl", who.name()))).unwrap();
    let prefix = format!("{}-", who.name());
    let messages = file
        .lines()
        .filter_map(|line| line.strip_prefix(&prefix)?.split_once(" = "));
    messages
        .map(|(name, text)| (name.into(), text.into()))
        .collect()
}

fn cue_of(name: &str) -> &str {
    name.rsplit_once('-').unwrap().0
}

/// One game, as it was heard.
struct Hearing {
    game: Game,
    lines: Vec<Heard>,
}

struct Heard {
    name: String,
    /// The game when it was said.
    game: Game,
    lately: Lately,
    /// All that was said in the same breath, and all that the prompt showed.
    spoken: String,
    shown: String,
}

struct Listener<'a> {
    rig: &'a mut Rig,
    catalogue: &'a BTreeMap<String, String>,
    hearing: Hearing,
}

impl Listener<'_> {
    fn listen(&mut self, lately: Lately) {
        for spoken in self.rig.spoken() {
            let said = self
                .catalogue
                .iter()
                .filter(|(_, text)| spoken.contains(*text));
            self.hearing.lines.extend(said.map(|(name, _)| Heard {
                name: name.clone(),
                game: self.hearing.game.clone(),
                lately,
                spoken: spoken.clone(),
                shown: self.rig.screen().table().prompt.text.clone(),
            }));
        }
    }

    /// Lets time pass until the character searches, or the screen is at rest.
    fn wait(&mut self) {
        self.listen(Lately::Played);
        while self.rig.screen().busy && self.rig.jobs.is_empty() {
            self.rig.step();
            self.listen(Lately::Played);
        }
    }

    fn play_out(mut self, players: &[Opponent], chance: &mut Pcg32) -> Hearing {
        let players = [(); 2].map(|()| *players.choose(chance).unwrap());
        self.wait();
        while self.hearing.game.outcome().is_none() {
            let game = &mut self.hearing.game;
            let turn = game.moves().len();
            let play = players[turn % 2]
                .choose(game, chance.random(), &|| false)
                .unwrap();
            game.play(play).unwrap();
            if turn % 2 == 1 {
                self.rig.reply(play);
            } else {
                for square in [play.from()].into_iter().chain(play.hops().map(|it| it.to)) {
                    let number = square.number().into();
                    self.rig.send(Input::Square { number });
                }
            }
            self.wait();
            if turn % 2 == 1 && self.hearing.game.outcome().is_none() {
                self.dawdle(chance);
            }
        }
        self.hearing
    }

    /// Now and then a child takes a move back, thinks for long, or has the app closed.
    fn dawdle(&mut self, chance: &mut Pcg32) {
        match chance.random_range(0..60) {
            0 => {
                self.rig.send(Input::Tap { id: "undo".into() });
                self.hearing.game = self.rig.game();
                self.listen(Lately::Undid);
            }
            1 => {
                self.rig.go_idle();
                self.listen(Lately::Waited);
            }
            2 => self.rig.restart(),
            _ => {}
        }
    }
}

static HEARINGS: LazyLock<Vec<Hearing>> = LazyLock::new(|| {
    let mut hearings = Vec::new();
    let mut chance = Pcg32::seed_from_u64(18);
    for who in Opponent::ALL {
        let catalogue = catalogue(who);
        for size in ["mini", "classic"] {
            let mut rig = with_champion_open();
            rig.run(&format!(
                "tap settings | tap size-{size} | back | tap {}",
                who.name()
            ));
            for _ in 0..GAMES_ON_EACH_BOARD {
                let (game, lines) = (rig.game(), Vec::new());
                let listener = Listener {
                    rig: &mut rig,
                    catalogue: &catalogue,
                    hearing: Hearing { game, lines },
                };
                hearings.push(listener.play_out(&PLAYERS, &mut chance));
                rig.run("tap again");
            }
        }
    }
    // Those players seldom draw, but Owl is sure to with a king each.
    let mut rig = Rig::at_game("owl", "mini", "B:WK18:BK1");
    let (game, lines) = (rig.game(), Vec::new());
    let listener = Listener {
        rig: &mut rig,
        catalogue: &catalogue(Opponent::Owl),
        hearing: Hearing { game, lines },
    };
    hearings.push(listener.play_out(&[Opponent::Owl], &mut chance));
    hearings
});

pub fn with_champion_open() -> Rig {
    let stars = json!([{ "opponent": "owl", "size": "classic" }]);
    let save = json!({ "version": 1, "current": 0, "profiles": [{ "stars": stars }] });
    Rig::start(Launch {
        save: Save::from_json(save.to_string().as_bytes()).unwrap(),
        ..rehearsal()
    })
}

fn all_heard() -> impl Iterator<Item = &'static Heard> {
    HEARINGS.iter().flat_map(|it| &it.lines)
}

#[test]
fn each_character_has_over_forty_lines_of_its_own_for_the_same_occasions() {
    let catalogues = Opponent::ALL.map(catalogue);
    let mut texts = BTreeSet::new();
    for lines in &catalogues {
        assert!(lines.len() > 40);
        // Champion hosts no land, and is the only one with a star for a draw.
        let mut occasions = catalogues[4].keys().filter(|it| *it != "draw-will-do-1");
        assert!(occasions.all(|name| lines.contains_key(name)));
        assert!(lines.values().all(|text| texts.insert(text)));
    }
}

#[test]
fn every_line_is_true_of_the_board() {
    for Heard {
        name, game, lately, ..
    } in all_heard()
    {
        let moves = game.moves();
        assert!(
            is_true(cue_of(name), game, *lately),
            "{name} after {moves:?}"
        );
    }
}

#[test]
fn those_games_meet_every_occasion() {
    let met: BTreeSet<_> = all_heard().map(|it| cue_of(&it.name)).collect();
    let lines = catalogue(Opponent::Champion);
    let moods = crownhop_core::opponents::Mood::ALL.map(|it| it.name());
    let cues = lines.keys().map(|name| cue_of(name));
    let missed = cues.filter(|cue| !met.contains(cue) && !moods.contains(cue));
    assert_eq!(Vec::from_iter(missed), [""; 0]);
}

#[test]
fn no_line_comes_twice_in_a_game() {
    for hearing in &*HEARINGS {
        let mut names = BTreeSet::new();
        for Heard { name, .. } in &hearing.lines {
            assert!(names.insert(name), "{name}");
        }
    }
}

#[test]
fn about_one_of_the_childs_turns_in_four_has_a_line() {
    let turns: usize = HEARINGS
        .iter()
        .map(|it| it.game.moves().len().div_ceil(2))
        .sum();
    let in_play = |it: &&Heard| !it.game.moves().is_empty() && it.game.outcome().is_none();
    let share = all_heard().filter(in_play).count() as f32 / turns as f32;
    println!("{share:.3} of {turns} turns in {} games", HEARINGS.len());
    assert!((0.2..0.3).contains(&share), "{share}");
}

#[test]
fn a_line_on_the_childs_turn_leaves_the_instruction_in_the_prompt() {
    let is_childs_turn =
        |game: &Game| game.outcome().is_none() && game.moves().len().is_multiple_of(2);
    for heard in all_heard().filter(|it| is_childs_turn(&it.game)) {
        let Heard { spoken, shown, .. } = heard;
        let instructions = ["Tap a blue piece.", "Tap a glowing piece to jump."];
        assert!(instructions.iter().any(|it| shown.ends_with(it)), "{shown}");
        assert!(shown.starts_with(spoken), "{spoken} / {shown}");
    }
}

#[test]
fn a_greeting_and_the_first_instruction_are_said_in_one_breath() {
    let mut rig = Rig::new();
    rig.spoken();
    assert_eq!(
        rig.run("tap robo").spoken(),
        ["Beep boop! Hello, new friend! Your turn. Tap a blue piece."]
    );
    assert_eq!(rig.run("square 5").spoken(), ["Now tap a green dot."]);
}

#[test]
fn a_character_in_a_mood_says_so() {
    for strength in Strength::LADDER {
        let (who, Some(mood)) = (strength.opponent(), strength.mood()) else {
            continue;
        };
        let greeting = &catalogue(who)[&format!("{}-1", mood.name())];
        let (who, name) = (who.name(), strength.name());
        with_champion_open().run(&format!(
            "tap {who} | tap moods | tap {name} | see {greeting}"
        ));
    }
}

#[test]
fn a_long_think_is_not_remarked_on_over_a_hint_or_a_lifted_piece() {
    for busy in ["tap hint", "square 5", "tap restart | square 1"] {
        let mut rig = Rig::new();
        rig.run("tap turtle").run(busy).spoken();
        assert_eq!(rig.go_idle().spoken(), [""; 0], "{busy}");
    }
    Rig::new()
        .run("tap turtle")
        .go_idle()
        .run("see Take your time");
}
