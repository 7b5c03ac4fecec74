//! Saves and collections of games, of any size.

use std::fs;

use crownhop_core::pdn::{self, Heading};
use crownhop_core::progress::Save;
use crownhop_core::rules::{BoardSize, DrawRule, Game, Move, Position, Rank, Transcript};
use jiff::ToSpan;
use jiff::civil::date;
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg32;
use serde_json::{Map, json};

const ANIMALS: [&str; 8] = [
    "bear", "cat", "dog", "frog", "lion", "mouse", "panda", "rabbit",
];

/// How much each child has done.
#[derive(Clone, Copy)]
pub struct Child {
    /// Days with all five puzzles solved.
    pub days: usize,
    /// Finished games on Classic. The first thousand have hearts, and the last 2,001 their moves.
    pub games: u64,
    /// The length of a game for two that is under way.
    pub turns: usize,
}

/// Five games and five puzzles every day.
pub const TEN_YEARS: Child = Child {
    days: 3653,
    games: 5 * 3653,
    turns: 1000,
};

/// So many such children, with the first one's game open.
pub fn save(profiles: usize, child: Child) -> (String, Game) {
    let game = (0..).find_map(|seed| long_game(seed, child.turns)).unwrap();
    let transcripts = Vec::from_iter((0..100).map(|seed| Transcript::from(&random_game(seed))));
    let days = date(2027, 1, 1).series(1.day()).take(child.days);
    let puzzles: Map<_, _> = days
        .map(|day| (day.to_string(), json!(vec![true; 5])))
        .collect();
    let (lands, stops) = if child.games > 0 {
        whole_trail()
    } else {
        Default::default()
    };
    let beaten = ["robo", "turtle", "fox", "owl"]
        .iter()
        .filter(|_| child.games > 0);
    let stars = Vec::from_iter(beaten.map(|it| json!({"opponent": it, "size": "classic"})));
    let id = |profile: usize, game: u64| (1 << 47) + ((profile as u64) << 32) + game;
    let (mut children, mut under_way, mut finished) = (Vec::new(), Vec::new(), Vec::new());
    for (profile, animal) in ANIMALS.into_iter().take(profiles).enumerate() {
        let token = profile.to_string().repeat(32);
        let seats = json!({"blue": token, "coral": null});
        let (kept, counted): (Vec<_>, Vec<_>) =
            (0..child.games).partition(|&game| game < 1000 || game + 2001 >= child.games);
        let counted = Vec::from_iter(counted.into_iter().map(|game| id(profile, game)));
        let tally = Vec::from_iter(
            (!counted.is_empty()).then(|| json!({"kind": "friend", "games": counted})),
        );
        children.push(
            json!({"id": token, "animal": animal, "puzzles": puzzles, "tally": tally,
            "learning": {"finished": stops, "celebrated": lands}, "stars": stars,
            "story": {"begun": lands, "finale": child.games > 0}}),
        );
        finished.extend(kept.into_iter().map(|game| {
            json!({"id": id(profile, game), "earlier-ids": [id(profile + 8, game)],
                "day": "2027-01-01", "against": {"computer": "fox"}, "seats": seats,
                "blue": "first", "game": transcripts[game as usize % transcripts.len()],
                "holds": if game < 1000 { json!({"blue": "heart"}) } else { json!({}) }})
        }));
        under_way.push(
            json!({"id": profile, "rival": "friend", "seats": seats, "blue": "first",
            "game": game, "notes": {"seed": 1}}),
        );
    }
    let games = json!({"under-way": under_way, "finished": finished});
    let save = json!({"version": Save::VERSION, "current": 0, "profiles": children,
        "bookmark": {"game": 0}, "games": games});
    (save.to_string(), game)
}

/// The names of all the lands, and of all their stops.
fn whole_trail() -> (Vec<String>, Vec<String>) {
    let (mut lands, mut stops) = (Vec::new(), Vec::new());
    for file in fs::read_dir(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../core/src/course/lands"
    ))
    .unwrap()
    {
        let path = file.unwrap().path();
        lands.push(path.file_stem().unwrap().to_str().unwrap().into());
        let text = fs::read_to_string(path).unwrap();
        for line in text.lines().take_while(|it| !it.starts_with("check")) {
            if let Some(name) = line.strip_prefix("  saved-as ") {
                *stops.last_mut().unwrap() = name.into();
            } else if line.starts_with(char::is_lowercase) {
                stops.extend(line.split(' ').nth(1).map(String::from));
            }
        }
    }
    (lands, stops)
}

/// A PDN file of so many whole games.
pub fn collection(games: u64) -> String {
    let write = |seed| {
        let heading = Heading {
            event: "A match".into(),
            date: Some(date(2027, 1, 1)),
            black: format!("Player {seed}"),
            white: "Another".into(),
            resigned: None,
        };
        pdn::write(&heading, &random_game(seed))
    };
    (0..games).map(write).collect()
}

fn random_game(seed: u64) -> Game {
    let mut chance = Pcg32::seed_from_u64(seed);
    let mut game = Game::new(Position::start(BoardSize::Classic), DrawRule::Standard);
    while game.outcome().is_none() {
        let moves = game.position().moves();
        game.play(*moves.choose(&mut chance).unwrap()).unwrap();
    }
    game
}

/// Both sides shuffle kings for as long as the draw rule lets them, and avoid jumps.
fn long_game(seed: u64, turns: usize) -> Option<Game> {
    let mut chance = Pcg32::seed_from_u64(seed);
    let mut game = Game::new(Position::start(BoardSize::Classic), DrawRule::Standard);
    while game.moves().len() < turns {
        let position = game.position();
        let must_progress = game.turns_until_draw() < 10;
        let mut moves = position.moves();
        moves.shuffle(&mut chance);
        moves.sort_by_key(|&play: &Move| {
            let gives_a_piece = position.after(play).moves().iter().any(|it| it.is_jump());
            let is_king = position
                .piece_at(play.from())
                .is_some_and(|it| it.rank == Rank::King);
            (gives_a_piece, is_king == must_progress)
        });
        moves.into_iter().find(|&play| {
            game.play(play).unwrap();
            game.outcome().is_none() || game.undo().is_none()
        })?;
    }
    Some(game)
}
