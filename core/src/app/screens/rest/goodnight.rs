//! The host of the child's land yawns, puts on the nightcap, remembers the day, and suggests
//! something to do on a real board.

use crate::app::kit::stage::Gesture::*;
use crate::app::kit::stage::{Actor, Look, Moment, from};
use crate::app::kit::widgets::Face;
use crate::app::kit::{Context, Message};
use crate::opponents::Opponent;
use crate::progress::{Deed, GameId, GameResult, Save};
use crate::text::Phrase;

pub fn moments(cx: &Context) -> Vec<Moment> {
    let land = cx.profile().learning.land();
    let host = land.host();
    let stands = |look: Look| Actor::new(look, 0.68, 0.68, 0.58);
    let child = Actor::new(Look::child(cx.profile()), 0.2, 0.76, 0.42);
    let thought = |art: &str| {
        let bubble = Look::from("story-thought").with(art, -0.08, 0.5);
        Actor::new(bubble, 0.3, 0.27, 0.5).does(200, 700, [Springs])
    };
    let moment = |line: &str, least_ms, actors: Vec<Actor>| Moment {
        backdrop: Some("rest-evening".into()),
        actors,
        message: Some(Message::new(
            "",
            Phrase::from(format!("{}-rest-{line}", host.name())).said_by(host),
        )),
        least_ms,
        ..Moment::default()
    };

    let yawning = posed(host, "shut", "yawn", "up");
    let yawn = stands(yawning).does(200, 2000, [Swells(1, 0.1), Sways(1, 5.0)]);
    let cap = stands("rest-nightcap".into()).does(0, 300, [Appears]);
    let cap = cap.does(0, 1300, [from(0.68, 0.3, 0), Sways(2, 9.0)]);
    let reaching = stands(posed(host, "drowsy", "smile", "cheeks"));
    let capped = |eyes, mouth, arms| posed(host, eyes, mouth, arms).with("rest-nightcap", 0.0, 1.0);
    let (deed, keepsake) = deed(cx, host);
    let proud = stands(capped("happy", "grin", "rest")).does(0, 1600, [Sways(2, 3.0)]);
    let waving = stands(capped("drowsy", "smile", "wave")).does(0, 2000, [Sways(2, 4.0)]);
    let glad = child.clone().does(900, 800, [Hops(2, 0.04)]);
    vec![
        moment("yawn", Some(2800), vec![child.clone(), yawn]),
        moment("nightcap", Some(2200), vec![child.clone(), reaching, cap]),
        moment(deed, Some(3200), vec![thought(&keepsake), glad, proud]),
        moment(land.name(), None, vec![thought("together"), child, waving]),
    ]
}

fn posed(host: Opponent, eyes: &str, mouth: &str, arms: &str) -> Look {
    let layers = [
        "body".into(),
        format!("eyes-{eyes}"),
        format!("mouth-{mouth}"),
        format!("arms-{arms}"),
    ];
    Look::layers(layers.map(|layer| format!("{}-{layer}", host.name())))
}

/// The line for the last thing that the child did today, and its picture.
fn deed(cx: &Context, host: Opponent) -> (&'static str, String) {
    match cx.profile().deed_on(cx.today) {
        Some(Deed::Stop(stop)) => ("trail", stop.art().into()),
        Some(Deed::Puzzle) => ("puzzle", "puzzles".into()),
        Some(Deed::Game(id)) if is_won(cx.save(), id) => ("won", "trophy".into()),
        Some(Deed::Game(_)) => ("played", "size-mini".into()),
        None => ("visit", Face::Pleased.of(host)),
    }
}

fn is_won(save: &Save, id: GameId) -> bool {
    let kept = save.own_games().find(|(kept, _)| kept.id == id);
    let result = kept.and_then(|(kept, colour)| kept.result(&kept.game.replay()?, colour));
    result == Some(GameResult::Won)
}
