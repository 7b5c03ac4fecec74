//! A child's finished games, and what can be done with one.

use crownhop_core::description::ScreenBody;
use crownhop_core::rules::Side;
use crownhop_core::shell::{FileOutcome, Input};

use super::{kept_games, play_out, siblings};
use crate::family::{enter_corner, winner};
use crate::online::network::{GUEST, HOST, Network};
use crate::rig::Rig;
use crate::sight::Sight;
use crate::transfer::import;

const OPEN: &str = "tap shelf | tap my-games";
const WEAKEN_RABBIT: &str = "tap head-start | tap rabbit | tap frog | tap stronger-blue | back";

#[test]
fn with_no_game_yet_the_hand_leads_to_one() {
    Rig::new()
        .run(OPEN)
        .run("see When you finish | tap play | at home");
}

#[test]
fn a_finished_game_is_a_small_board_with_the_opponents_face_and_the_result() {
    let mut rig = winner();
    rig.run("tap robo | back | restart").run(OPEN);
    let ScreenBody::Menu { menu } = &rig.screen().body else {
        panic!("the games are a menu");
    };
    let [card] = &menu.groups[0].cards[..] else {
        panic!("there is one game");
    };
    assert_eq!(
        (&*card.control.art, &*card.detail),
        ("robo-waiting", "You won")
    );
    let pieces = card.board.iter().flat_map(|it| &it.sprites);
    assert!(pieces.map(|it| &*it.art).eq(["blue-man"]));

    rig.run("tap game-1 | see Coral has no pieces left | tap review | at whole-game | back");
    rig.run("tap watch | at whole-game | see Coral has no pieces left");
}

#[test]
fn a_game_that_is_taken_back_and_ended_again_is_kept_once() {
    let mut rig = Rig::at_game("robo", "mini", "B:W8:B5");
    rig.run("square 5 12 | tap undo | square 5 12");
    assert_eq!(kept_games(&rig, 0).len(), 1);
}

#[test]
fn playing_on_earns_nothing_and_changes_nothing() {
    let mut rig = winner();
    rig.run("tap fox | square 5 8 | back");
    let before = rig.saved_json();
    rig.run(OPEN)
        .run("tap game-1 | tap watch | tap play-on | see Step back");
    rig.run("tap to-start | tap play-on | see Sleepy | see Champion | tap fox | at try-out");
    rig.run("square 5 12 | see You beat Fox | miss star | tap undo | square 5 12");
    rig.run("tap again | at try-out | square 5 12 | back | at whole-game");
    rig.run("tap play-on | tap friend | square 5 12 | see Blue wins | restart | at home");
    assert_eq!(rig.saved_json(), before);
}

#[test]
fn friends_who_play_on_keep_their_colours() {
    let mut rig = Rig::new();
    play_out(rig.run("tap friend | tap pass-phone"), Side::First);
    rig.run("back").run(OPEN);
    rig.run("tap game-1 | tap watch | tap to-start | tap next");
    let blue = rig.screen().squares_with("blue-man");
    rig.run("tap play-on | see You take Coral’s side | tap friend | see Coral’s turn");
    assert_eq!(rig.screen().squares_with("blue-man"), blue);
}

#[test]
fn a_tap_on_the_board_starts_a_game_playing_and_a_later_one_stops_it() {
    let mut rig = Rig::new();
    play_out(rig.run("tap friend | tap pass-phone"), Side::First);
    rig.run("back").run(OPEN).tap_at("game-1", 0, 0);
    rig.touch_square(8);
    assert_eq!(rig.screen().id, "kept-game");

    rig.settle();
    rig.touch_square(8);
    rig.touch_square(8);
    while !rig.screen().shows("Move 4 of") {
        rig.step();
    }
    rig.touch_square(8);
    rig.run("at whole-game | see Move 4 of");
}

#[test]
fn stepping_through_can_show_who_stands_better_and_the_engines_choice() {
    let mut rig = Rig::at_game("friend", "classic", "B:W32:BK10,K14,K15");
    play_out(&mut rig, Side::First);
    rig.run("back")
        .run(OPEN)
        .run("tap game-1 | tap watch | tap to-start");
    assert!(!rig.screen().shows("engine"));
    rig.run("tap analysis | see Blue is winning | see the engine’s choice");
    let arrows = |rig: &Rig| {
        let sprites = rig.screen().board().sprites.iter();
        sprites.filter(|it| it.art == "arrow").count()
    };
    assert_eq!(arrows(&rig), 1);
    assert_eq!(arrows(rig.run("tap next | see Blue is winning")), 1);
    rig.run("tap analysis | see Move 1 of");
}

#[test]
fn an_online_game_is_kept_under_the_friends_portrait() {
    let mut network = Network::seated();
    network.step(HOST).step(GUEST);
    network.run(GUEST, "tap resign | tap confirm");
    network.run(HOST, "tap rematch").run(GUEST, "tap yes");
    network.step(GUEST).run(HOST, "tap resign | tap confirm");
    network.run(HOST, "tap put-away | tap confirm | restart | at home");
    network.run(HOST, OPEN);
    let results = ["game-1", "game-2"].map(|id| network.screen(HOST).control(id).unwrap());
    assert_eq!(
        results.map(|it| &*it.spoken),
        ["Game with Rabbit, You lost", "Game with Rabbit, You won"]
    );
    assert_eq!(results[0].art, "animal-rabbit");
    network.run(HOST, "tap game-2 | see Coral gave this game up");
}

#[test]
fn an_online_game_that_ends_while_the_child_is_away_waits_for_the_coach_too() {
    let mut network = Network::seated();
    network.step(HOST).run(HOST, "back");
    network.run(GUEST, "tap resign | tap confirm");
    network.run(HOST, "restart | tap friend");
    assert_eq!(kept_games(&network.rigs[HOST], 0)[0]["awaits-coach"], true);
}

#[test]
fn an_import_brings_the_games_and_the_pairs_and_doubles_nothing() {
    let mut first = siblings();
    first.run("tap friend | tap pass-phone | tap rabbit | tap frog");
    play_out(&mut first, Side::First);
    let mut second = first.run("back").edited(|_| {});
    second.run("tap rabbit | tap friend").run(WEAKEN_RABBIT);
    play_out(second.run("tap pass-phone"), Side::Second);

    enter_corner(&mut first);
    for _ in 0..2 {
        let contents = second.save.to_json().into();
        first.run("tap import").send(Input::File {
            outcome: FileOutcome::Opened { contents },
        });
        first.run("tap ok");
        assert_eq!([0, 1].map(|it| kept_games(&first, it).len()), [2, 2]);
    }
    first.run("back | back | tap friend | see Rabbit has 1 fewer");
}

#[test]
fn a_head_start_travels_alone_and_outlasts_more_games_played_without_one() {
    let mut first = siblings();
    first.run("tap friend | tap pass-phone | tap rabbit | tap frog | back");
    let mut second = first.edited(|_| {});
    let mut third = first.edited(|_| {});
    first.run("tap friend").run(WEAKEN_RABBIT).run("back");
    let file = first.save.to_json();

    import(second.run("tap rabbit"), &file, "Rabbit is up to date");
    second.run("tap friend | see Rabbit has 1 fewer");

    third.run("tap rabbit | tap friend | tap pass-phone | tap rabbit | tap frog");
    for winner in [Side::First, Side::Second, Side::First] {
        play_out(&mut third, winner);
        third.run("tap again");
    }
    import(&mut first, third.save.to_json(), "Progress added");
    first.run("tap friend | see Rabbit has 1 fewer");
}
