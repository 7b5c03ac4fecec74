//! The way down the ladder after losses, and back up.

use crownhop_core::opponents::{Opponent, Strength};
use serde_json::{Value, json};

use crate::rig::Rig;
use crate::sight::Sight;

/// The child's only move, 5-8, loses; and in the other, 5x12 wins.
const LOST: (&str, &str) = ("B:W11,12:B5", "square 5 8");
const WON: (&str, &str) = ("B:W8:B5", "square 5 12");

/// Plays games one after another for one child, and returns the last.
fn play(games: &[(&str, (&str, &str))]) -> Rig {
    play_with(json!({}), games)
}

fn play_with(profile: Value, games: &[(&str, (&str, &str))]) -> Rig {
    let (rival, (fen, moves)) = games[0];
    let mut rig = Rig::at_game_with(rival, "mini", fen, profile);
    rig.run(moves).take_stickers();
    for &(rival, (fen, moves)) in &games[1..] {
        rig = rig.run("back | tap robo").set_up(fen);
        rig = rig.edited(|save| save["games"]["under-way"][0]["rival"]["computer"] = rival.into());
        rig.run(moves).take_stickers();
    }
    rig
}

/// The id and the picture of the control with the hand.
fn hand(rig: &Rig) -> (String, String) {
    let mut pointed = rig.screen().controls();
    pointed.retain(|it| it.pointed);
    assert_eq!(pointed.len(), 1, "{}", rig.screen().summary());
    (pointed[0].id.clone(), pointed[0].art.clone())
}

fn picture(strength: Strength) -> String {
    let look = strength.mood().map_or("waiting", |mood| mood.name());
    format!("{}-{look}", strength.opponent().name())
}

fn above(opponent: Opponent) -> Strength {
    Strength::from(opponent).above().unwrap()
}

#[test]
fn after_two_losses_the_step_above_the_last_one_beaten_is_offered() {
    let offered = above(Opponent::Turtle);
    assert_eq!(hand(&play(&[("turtle", WON), ("owl", LOST)])).0, "again");
    let mut rig = play(&[("turtle", WON), ("owl", LOST), ("owl", LOST)]);
    assert_eq!(hand(&rig), ("easier".into(), picture(offered)));
    assert_eq!(rig.screen().table().prompt.art, picture(offered));
    rig.run("see How about | restart | tap easier");
    assert_eq!(
        rig.saved_json()["games"]["under-way"][0]["rival"]["computer"],
        offered.name()
    );
}

#[test]
fn the_offer_is_always_gentler_than_the_game_that_was_lost() {
    let below = Strength::from(Opponent::Turtle).below().unwrap();
    let rig = play(&[("fox", WON), ("turtle", LOST), ("turtle", LOST)]);
    assert_eq!(hand(&rig).1, picture(below));
    let bottom = Strength::LADDER[0].name();
    assert_eq!(hand(&play(&[(bottom, LOST), (bottom, LOST)])).0, "again");
}

#[test]
fn the_stars_of_an_older_save_say_what_was_last_beaten() {
    let profile = json!({ "stars": [{ "opponent": "turtle", "size": "mini" }] });
    let rig = play_with(profile, &[("owl", LOST), ("owl", LOST)]);
    assert_eq!(hand(&rig).1, picture(above(Opponent::Turtle)));
}

#[test]
fn a_win_between_two_losses_or_the_same_loss_twice_brings_no_offer() {
    assert_eq!(
        hand(&play(&[("fox", LOST), ("robo", WON), ("fox", LOST)])).0,
        "again"
    );
    assert_eq!(
        hand(play(&[("fox", LOST)]).run("tap undo").run(LOST.1)).0,
        "again"
    );
}

#[test]
fn three_losses_in_a_row_end_in_three_ways() {
    let ending = |count| {
        play(&vec![("fox", LOST); count])
            .screen()
            .table()
            .prompt
            .text
            .clone()
    };
    let [first, second, third] = [1, 2, 3].map(ending);
    assert!(first != second && second != third && first != third);
}

#[test]
fn every_win_leads_a_step_up_and_only_a_character_at_its_best_gives_a_star() {
    for pair in Strength::LADDER.windows(2) {
        let rig = play(&[(pair[0].name(), WON)]);
        assert_eq!(hand(&rig), ("next".into(), picture(pair[1])));
        let has_star = rig.saved_json()["profiles"][0]["stars"] != json!([]);
        assert_eq!(has_star, pair[0].mood().is_none());
    }
}

#[test]
fn the_next_challenge_is_not_one_that_is_behind_the_child() {
    let rig = play(&[("turtle", WON), ("robo", WON)]);
    assert_eq!(hand(&rig).1, picture(above(Opponent::Turtle)));
}

#[test]
fn a_mood_that_is_beaten_is_ticked_on_that_board_and_the_hand_is_on_the_next() {
    let mood = above(Opponent::Turtle);
    let mut rig = play(&[(mood.name(), WON)]);
    rig.run("back | restart | tap shelf | tap fox | at moods | see Fox, beaten");
    assert_eq!(hand(&rig).0, mood.above().unwrap().name());
    rig.run("back | back | tap size-classic | tap shelf | tap fox | miss beaten");
}

#[test]
fn a_moods_game_waits_apart_from_the_game_for_the_star() {
    let mood = above(Opponent::Turtle).name();
    let mut rig = Rig::new();
    rig.run(&format!("tap fox | tap moods | tap {mood} | square 5 8"));
    assert!(rig.screen().control("moods").is_none());
    rig.run("back | at home | tap shelf | tap fox | tap fox | see Clever Fox");
    assert_eq!(rig.moves(), "");
    rig.run(&format!("tap moods | see a game is waiting | tap {mood}"));
    assert!(rig.screen().control("moods").is_none());
}

#[test]
fn a_grown_up_reaches_champions_moods_without_owls_star() {
    let mood = above(Opponent::Owl).name();
    let mut rig = Rig::new();
    rig.run("tap owl | tap moods | see Harder still");
    assert!(rig.screen().control("champion").is_none());
    rig.run(&format!("tap {mood} | at game | see Champion"));
}
