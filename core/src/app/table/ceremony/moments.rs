//! What each celebration at a table looks like, from the least deed to the greatest.

use crate::app::kit::stage::Gesture::*;
use crate::app::kit::stage::fanfare::{balloons, fireworks, popper, rays, shower, stars};
use crate::app::kit::stage::{Actor, Look, Moment, from, to};
use crate::app::kit::widgets::Face;
use crate::app::kit::{Message, Point, Tune};
use crate::feats::Sticker;
use crate::online::Kindness;
use crate::opponents::Opponent;

const DAY: &str = "stage-day";
const NIGHT: &str = "stage-night";

/// The board as it is, for long enough to see the last piece go.
pub fn pause(message: Message) -> Moment {
    Moment {
        message: Some(message),
        least_ms: Some(700),
        ..Moment::default()
    }
}

/// Stars round the piece that has done what a board asked.
pub fn board_done(piece: Option<Point>, message: Message) -> Moment {
    let Point { x, y } = piece.unwrap_or(Point::MIDDLE);
    Moment {
        actors: vec![stars(x, y, 0.55, 0), stars(x, y, 0.8, 250)],
        message: Some(message),
        sound: Some("cheer"),
        least_ms: Some(1300),
        ..Moment::default()
    }
}

/// A star leaps from the piece that has solved a puzzle.
pub fn puzzle_solved(piece: Option<Point>) -> Moment {
    let piece = piece.unwrap_or(Point::MIDDLE);
    let star = Actor::new("star", 0.5, 0.5, 0.42)
        .does(0, 600, [ComesFrom(piece, 1), GrowsFrom(0.1), Turns(360.0)])
        .does(600, 700, [Swells(1, 0.15)])
        .does(1300, 400, [GrowsTo(0.2), Vanishes]);
    Moment {
        actors: vec![
            stars(piece.x, piece.y, 0.6, 0),
            stars(0.5, 0.5, 0.9, 500),
            star,
        ],
        sound: Some("star"),
        least_ms: Some(1700),
        ..Moment::default()
    }
}

/// The child's animal hops on under bunting, and is given a ribbon with the stop's picture.
pub fn stop_done(child: Look, picture: &str, message: Message) -> Moment {
    let ribbon = Look::from("stage-rosette").with(picture, -0.1, 0.4);
    let actors = vec![
        bunting().does(0, 400, [Appears, from(0.5, 0.02, 0)]),
        Actor::new(child, 0.32, 0.6, 0.54)
            .does(0, 150, [Appears])
            .does(0, 600, [from(0.1, 0.6, 2)])
            .does(1000, 1200, [Hops(3, 0.07), Sways(2, 6.0)]),
        Actor::new(ribbon, 0.73, 0.52, 0.4)
            .does(600, 600, [Springs])
            .does(1000, 1200, [Sways(2, 7.0)]),
        popper(0.73, 0.45, 0.7, 650),
    ];
    Moment {
        backdrop: Some(DAY.into()),
        actors,
        message: Some(message),
        tune: Some(Tune::Stop),
        ..Moment::default()
    }
}

/// A board that a land has given.
pub fn present() -> Moment {
    Moment {
        actors: Vec::from_iter(shower(3, 0).chain([stars(0.5, 0.5, 1.2, 0)])),
        tune: Some(Tune::Sticker),
        least_ms: Some(3000),
        ..Moment::default()
    }
}

/// A sticker that is won in mid-game springs over the board, and then goes to the controls.
pub fn sticker_won(sticker: Sticker) -> Moment {
    let beams = rays(0.5, 0.5, 1.3, 0).does(2200, 400, [Vanishes]);
    let prize = Actor::new(sticker.name(), 0.5, 0.5, 0.62)
        .does(0, 700, [Springs])
        .does(700, 1400, [Sways(2, 8.0)])
        .does(2200, 500, [to(0.85, 1.1, 0), GrowsTo(0.15), Vanishes]);
    let actors = [beams, popper(0.5, 0.5, 1.4, 100), prize];
    Moment {
        actors: Vec::from_iter(actors.into_iter().chain(shower(2, 0))),
        tune: Some(Tune::Sticker),
        least_ms: Some(2700),
        ..Moment::default()
    }
}

/// A sticker that fills the stage, and waits for its tap.
pub fn sticker_offered(sticker: Sticker) -> Moment {
    let deed = format!("{}-won", sticker.name());
    let message = Message::new(sticker.name(), "sticker-waiting");
    let actors = [
        rays(0.5, 0.47, 1.05, 0),
        popper(0.5, 0.47, 1.5, 150),
        Actor::new(sticker.name(), 0.5, 0.47, 0.64)
            .does(0, 800, [Springs, Turns(360.0)])
            .does(900, 1600, [Sways(2, 7.0), Swells(2, 0.06)]),
        Actor::new("hand", 0.7, 0.78, 0.22)
            .does(1100, 300, [Appears])
            .does(1400, 1400, [Hops(3, 0.04)]),
    ];
    Moment {
        backdrop: Some(DAY.into()),
        actors: Vec::from_iter(actors.into_iter().chain(shower(3, 200))),
        message: Some(message.after("sticker-new").after(deed)),
        tune: Some(Tune::Sticker),
        sticker: Some(sticker),
        ..Moment::default()
    }
}

/// A sticker that has been tapped flies onto the shelf.
pub fn sticker_kept(sticker: Sticker, is_on_stage: bool) -> Moment {
    let actors = vec![
        Actor::new("shelf", 0.5, 0.55, 0.55)
            .does(0, 500, [Springs])
            .does(750, 500, [Swells(1, 0.15)]),
        Actor::new(sticker.name(), 0.5, 0.47, 0.64)
            .does(0, 800, [to(0.5, 0.43, 1), GrowsTo(0.3), Turns(360.0)])
            .fleeting(),
        stars(0.5, 0.43, 0.7, 750),
    ];
    Moment {
        backdrop: is_on_stage.then(|| DAY.into()),
        actors,
        message: Some(Message::new("shelf", "sticker-kept")),
        sound: Some("whoosh"),
        least_ms: Some(1500),
        ..Moment::default()
    }
}

/// A friend's kind picture springs up, and moves in its own way.
pub fn kindness(kindness: Kindness) -> Moment {
    let gesture = match kindness {
        Kindness::Wave => Sways(3, 22.0),
        Kindness::Wow => Hops(4, 0.06),
        Kindness::Heart => Swells(4, 0.2),
        Kindness::Bravo => Hops(6, 0.03),
        Kindness::Hug => Sways(2, 10.0),
    };
    let picture = Actor::new(kindness.name(), 0.5, 0.5, 0.5)
        .does(0, 600, [Springs])
        .does(400, 1600, [gesture])
        .does(2000, 400, [GrowsTo(0.6), Vanishes]);
    Moment {
        actors: vec![stars(0.5, 0.5, 1.0, 100), picture],
        sound: Some("crown"),
        least_ms: Some(2400),
        ..Moment::default()
    }
}

/// The winner leaps onto a drum, and dances.
pub fn win(winner: &Look, message: Message) -> Moment {
    let behind = [
        rays(0.5, 0.45, 1.0, 500),
        bunting().does(0, 400, [Appears, from(0.5, 0.02, 0)]),
    ];
    let cast = [
        drum().does(0, 500, [Springs]),
        on_the_drum(winner)
            .does(100, 150, [Appears])
            .does(100, 550, [from(0.1, 0.68, 1), GrowsFrom(0.6)])
            .does(650, 1000, [Hops(2, 0.09), Sways(1, 9.0)])
            .does(1650, 750, [Hops(1, 0.16), Turns(360.0)]),
        popper(0.15, 0.6, 0.9, 600),
        popper(0.85, 0.6, 0.9, 750),
    ];
    let actors = behind.into_iter().chain(balloons(5, 1.1, 0)).chain(cast);
    Moment {
        backdrop: Some(DAY.into()),
        actors: Vec::from_iter(actors.chain(shower(3, 0))),
        message: Some(message),
        tune: Some(Tune::Win),
        least_ms: Some(2800),
        ..Moment::default()
    }
}

/// Night falls for fireworks. The character comes on with its star, and tosses it to the child.
pub fn star(child: &Look, giver: Opponent, star: &str, message: Message) -> Moment {
    let cast = [
        Actor::new(child.clone(), 0.25, 0.68, 0.46).does(
            1500,
            1500,
            [Hops(3, 0.08), Sways(2, 6.0)],
        ),
        Actor::new(Face::Pleased.of(giver), 0.75, 0.68, 0.44)
            .does(0, 150, [Appears])
            .does(0, 700, [from(1.05, 0.68, 2)])
            .does(800, 500, [Hops(1, 0.06), Sways(1, -10.0)]),
        Actor::new(star, 0.5, 0.3, 0.44)
            .does(0, 150, [Appears])
            .does(0, 700, [from(0.8, 0.3, 2)])
            .does(
                800,
                700,
                [from(0.58, 0.66, 1), GrowsFrom(0.35), Turns(360.0)],
            )
            .does(2200, 800, [to(0.25, 0.3, 1), GrowsTo(0.7)]),
        stars(0.5, 0.3, 1.2, 1400),
    ];
    let sky = [rays(0.5, 0.3, 0.8, 1300)]
        .into_iter()
        .chain(fireworks(10, 1.3, 900));
    let actors = sky.chain(cast).chain(shower(7, 1000));
    Moment {
        backdrop: Some(NIGHT.into()),
        actors: actors.collect(),
        message: Some(message),
        tune: Some(Tune::Star),
        least_ms: Some(3500),
        has_character: true,
        ..Moment::default()
    }
}

/// The plain star spins, and comes out with a gold rim.
pub fn gold_rim(plain: &str, gold: &str) -> Moment {
    let cast = [
        rays(0.5, 0.46, 1.0, 700),
        Actor::new(plain, 0.5, 0.46, 0.62)
            .does(0, 750, [GrowsFrom(0.5), Turns(720.0)])
            .does(650, 150, [Vanishes])
            .fleeting(),
        Actor::new(gold, 0.5, 0.46, 0.62)
            .does(650, 150, [Appears])
            .does(750, 1400, [Swells(2, 0.14)]),
        stars(0.5, 0.46, 1.4, 700),
    ];
    Moment {
        backdrop: Some(NIGHT.into()),
        actors: cast.into_iter().chain(fireworks(5, 1.3, 700)).collect(),
        message: Some(Message::new(gold, "end-gold-rim")),
        sound: Some("star"),
        least_ms: Some(2600),
        ..Moment::default()
    }
}

/// The winner stays on the drum with their trophy, until somebody wants to see the board.
pub fn winner_at_rest(winner: &Look, trophy: String) -> Moment {
    let actors = vec![
        Actor::new("stage-rays", 0.5, 0.45, 1.0),
        bunting(),
        drum(),
        on_the_drum(winner).does(0, 500, [Hops(1, 0.05)]),
        Actor::new(trophy, 0.77, 0.45, 0.27).does(0, 600, [Springs]),
    ];
    Moment {
        backdrop: Some(DAY.into()),
        actors,
        ..Moment::default()
    }
}

fn bunting() -> Actor {
    Actor::new("stage-bunting", 0.5, 0.12, 0.96)
}

fn drum() -> Actor {
    Actor::new("stage-drum", 0.5, 0.79, 0.46)
}

fn on_the_drum(winner: &Look) -> Actor {
    Actor::new(winner.clone(), 0.5, 0.49, 0.58)
}
