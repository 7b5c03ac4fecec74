//! Home: the child's own picture, the greeting, and the cards.

use crownhop_core::app::{Event, Launch};
use crownhop_core::description::{MenuCard, ScreenBody, Spread};
use crownhop_core::opponents::Strength;
use crownhop_core::shell::Input;
use jiff::ToSpan;
use serde_json::json;

use crate::company::lines::with_champion_open;
use crate::family::{add, winner};
use crate::geometry::drawing::Drawing;
use crate::geometry::window;
use crate::lessons::follow_the_hand;
use crate::online::post::first_move_sent;
use crate::puzzles::{restart_on, solution, solve};
use crate::rig::Rig;
use crate::sight::Sight;
use crate::trail::finish_stop;
use crate::transfer::{export, import};
use crate::wardrobe::after_stops;

pub fn spread(rig: &Rig) -> &Spread {
    match &rig.screen().body {
        ScreenBody::Spread { spread } => spread,
        _ => panic!("there is no spread: {}", rig.screen().summary()),
    }
}

/// The pictures in the vignette whose names begin so, from back to front.
pub fn pictured(rig: &Rig, beginning: &str) -> Vec<String> {
    let layers = spread(rig).vignette.props.iter().flat_map(|it| &it.layers);
    layers
        .filter(|it| it.starts_with(beginning))
        .cloned()
        .collect()
}

fn card<'a>(rig: &'a Rig, id: &str) -> &'a MenuCard {
    let cards: Vec<_> = match &rig.screen().body {
        ScreenBody::Menu { menu } => menu.groups.iter().flat_map(|it| &it.cards).collect(),
        ScreenBody::Map { map } => map.lands.iter().flat_map(|it| &it.cards).collect(),
        _ => spread(rig).rows.iter().flat_map(|it| &it.cards).collect(),
    };
    cards.into_iter().find(|it| it.control.id == id).expect(id)
}

fn greeting(rig: &mut Rig) -> String {
    while rig.screen().id != "home" {
        rig.run("back");
    }
    spread(rig.run("restart")).prompt.text.clone()
}

#[test]
fn one_childs_home_has_at_most_eleven_controls() {
    for state in 0..8 {
        let [has_champion, has_notice, has_far_game] = [1, 2, 4].map(|it| state & it != 0);
        let (_, mut rig, _) = first_move_sent();
        rig = rig.run("back").edited(|save| {
            let profile = &mut save["profiles"][0];
            if has_champion {
                profile["stars"] = json!([{ "opponent": "owl", "size": "mini" }]);
            }
            if !has_far_game {
                profile["online"] = json!([]);
            }
        });
        rig.event(Event::Saved { ok: !has_notice });
        let screen = rig.screen();
        let has = |id| screen.control(id).is_some();
        assert_eq!(screen.controls().len(), 11, "{}", screen.summary());
        let staying = "robo turtle fox owl lessons friend puzzles shelf settings";
        assert!(staying.split(' ').all(has), "{}", screen.summary());
        assert_eq!(
            [has("dismiss"), has("your-turn")],
            [has_notice, has_far_game]
        );
        assert_eq!(has("size-classic"), !(has_notice && has_far_game));
        assert_eq!(
            has("champion"),
            has_champion && !has_notice && !has_far_game
        );
    }
}

#[test]
fn a_game_with_champion_is_on_owls_card_while_champion_gives_way() {
    let mut rig = with_champion_open();
    let moves = rig.run("tap champion | square 5 8").moves();
    rig.run("back").event(Event::Saved { ok: false });
    assert_eq!(rig.run("tap owl | see Champion").moves(), moves);
    rig.run("back | tap dismiss | tap champion");
}

#[test]
fn one_switch_goes_from_board_to_board_and_a_double_tap_counts_once() {
    let mut rig = Rig::new();
    rig.tap_at("size-classic", 0, 0);
    rig.tap_at("size-mini", 0, 200);
    rig.run("see Classic board | tap robo");
    assert_eq!(rig.screen().board().art, "board-classic");
    rig.run("back | tap size-mini | tap robo");
    assert_eq!(rig.screen().board().art, "board-mini");
}

#[test]
fn home_shows_the_land_that_the_child_is_in_and_just_the_jewels_that_are_won() {
    let shown = |rig: &Rig| {
        [
            pictured(rig, "home-")[0].clone(),
            pictured(rig, "story-crown-").join(" "),
        ]
    };
    assert_eq!(shown(&after_stops(11)), ["home-meadow", ""]);
    assert_eq!(
        shown(&after_stops(25)),
        ["home-cove", "story-crown-meadow story-crown-woods"]
    );
    assert!(!pictured(&winner(), "sticker-").is_empty());
}

#[test]
fn a_child_who_comes_back_is_told_what_they_did_last() {
    let mut rig = Rig::new();
    assert!(greeting(&mut rig).starts_with("New to checkers?"));
    follow_the_hand(rig.run("tap lessons | tap lesson-step"));
    assert_eq!(
        greeting(&mut rig),
        "Hello again, Rabbit! You were exploring Clover Meadow."
    );
    rig.run("tap fox | square 5 8");
    assert!(greeting(&mut rig).ends_with("You and Fox began a game."));
    finish_stop(rig.run("tap lessons | tap lesson-step"));
    assert!(greeting(&mut rig).ends_with("You finished a stop in Clover Meadow!"));
    solve(
        rig.run("tap puzzles | tap puzzle-1"),
        &solution(Launch::REHEARSAL_DAY, 1),
    );
    assert!(greeting(&mut rig).ends_with("You solved a puzzle!"));
    // Only looking at a game is no deed.
    assert!(greeting(rig.run("tap owl")).ends_with("You solved a puzzle!"));
    assert!(greeting(&mut after_stops(12)).ends_with("the jewel from Clover Meadow!"));
}

#[test]
fn a_win_is_told_by_the_moods_own_name_and_not_once_it_is_taken_back() {
    let won = || {
        let mut rig = Rig::at_game("sleepy-fox", "mini", "B:W8:B5,1");
        let play = rig.game().position().moves()[0];
        rig.play(play);
        rig
    };
    assert!(greeting(&mut won()).ends_with("You beat Sleepy Fox!"));
    assert!(!greeting(won().run("tap undo")).contains("beat"));
}

#[test]
fn the_greeting_comes_once_a_day_and_is_each_childs_own() {
    let mut rig = Rig::new();
    rig.run("tap fox | square 5 8 | back | restart | see Hello again");
    rig.run("tap settings | back | miss Hello again");
    rig.send(Input::Asleep);
    rig.event(Event::Today(Launch::REHEARSAL_DAY + 1.day()));
    rig.send(Input::Awake);
    add(rig.run("see Hello again"), "frog");
    rig.run("tap chooser | tap frog | miss Hello again");
    rig.run("tap chooser | tap rabbit | see Hello again, Rabbit!");
}

#[test]
fn an_import_brings_a_later_deed_and_no_earlier_one() {
    let mut here = Rig::new();
    let earlier = export(here.run("tap fox | square 5 8 | back"));
    let mut there = restart_on(&here, Launch::REHEARSAL_DAY + 1.day());
    follow_the_hand(there.run("tap lessons | tap lesson-step"));
    greeting(&mut there);
    import(&mut there, earlier, "Nothing has changed");
    assert!(greeting(&mut there).contains("exploring"));
    import(&mut here, there.save.to_json(), "Progress added");
    assert!(greeting(&mut here).contains("exploring"));
}

#[test]
fn a_characters_card_shows_the_game_that_waits_in_any_mood_and_leads_back_to_it() {
    for strength in Strength::LADDER {
        let character = strength.opponent().name().replace("champion", "owl");
        let mut rig = Rig::at_game(strength.name(), "mini", "B:W13,14,15,16,17,18:B1,2,3,4,5,6");
        rig.run("square 4 7");
        let moves = rig.moves();
        let shown = card(rig.run("back | restart"), &character);
        assert!(
            shown.control.spoken.contains("a game is waiting"),
            "{strength:?}"
        );
        assert_eq!(shown.pips, strength.step());
        assert_eq!(rig.run(&format!("tap {character}")).moves(), moves);
    }
}

#[test]
fn the_switch_is_marked_while_a_game_waits_on_the_other_board() {
    let mut rig = Rig::new();
    rig.run("tap robo | square 5 8 | back | miss under way");
    rig.run("tap size-classic | see where a game is under way | miss a game is waiting");
}

#[test]
fn the_opponent_that_is_offered_after_a_game_shows_its_pips() {
    let mut rig = Rig::at_game("sleepy-fox", "mini", "B:W8:B5,1");
    let play = rig.game().position().moves()[0];
    rig.play(play).run("see Play Playful Fox, strength 7 of 19");
    let drawing = Drawing::of(rig.screen(), window(360.0, 740.0));
    let pips = drawing
        .parts
        .iter()
        .filter(|it| it.path.contains("/next/pips/"));
    assert_eq!(pips.count(), 7);
}

#[test]
fn each_step_of_the_ladder_has_one_pip_more_wherever_it_is_offered() {
    let mut rig = Rig::new().edited(|save| {
        save["profiles"][0]["stars"] = json!([{ "opponent": "owl", "size": "mini" }]);
    });
    for (strength, pips) in Strength::LADDER.into_iter().zip(1..) {
        let character = strength.opponent().name();
        if strength.mood().is_none() {
            assert_eq!(card(&rig, character).pips, pips);
        }
        let offered = card(
            rig.run(&format!("tap shelf | tap {character}")),
            strength.name(),
        );
        assert_eq!(offered.pips, pips);
        assert!(
            offered
                .control
                .spoken
                .ends_with(&format!("strength {pips} of 19"))
        );
        rig.run("back | back");
    }
    assert_eq!(card(rig.run("tap lessons"), "match-dunes").pips, 8);
}

#[test]
fn the_greeting_does_not_come_again_on_the_way_back_from_the_trail() {
    let mut rig = Rig::new();
    finish_stop(rig.run("tap lessons | tap lesson-step"));
    rig.run("back | at home | miss Hello again");
}
