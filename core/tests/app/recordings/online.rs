//! The two-player journeys. Their players run side by side, so each waits only
//! for things that stay on its screen until it acts.

use crownhop_core::rules::{BoardSize, DrawRule, Game, Move, Outcome, Position, Side};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::record;
use crate::online::network::{GUEST, HOST, Network};
use crate::online::post::{device, read};

/// The shortest of many random games that the first player wins with a chain and a king.
fn short_win(start: &Game) -> Vec<Move> {
    let mut chance = Pcg32::seed_from_u64(1);
    let games = (0..300).map(|_| {
        let mut game = start.clone();
        while game.outcome().is_none() {
            let play = *game.position().moves().choose(&mut chance).unwrap();
            game.play(play).unwrap();
        }
        game
    });
    let shows_enough = |game: &Game| {
        matches!(game.outcome(), Some(Outcome::Win { winner, .. }) if winner == Side::First)
            && game.moves().iter().any(|play| play.crowns())
            && game.moves().iter().any(|play| play.captures() > 1)
    };
    let shortest = games.filter(shows_enough).min_by_key(|it| it.moves().len());
    shortest.unwrap().moves().to_vec()
}

#[test]
fn two_friends_play_online() {
    let mut network = Network::new();
    network.run(HOST, "tap friend | picture online-friend | tap invite");
    network.pass_gate(HOST);
    network.run(
        HOST,
        "at invite-board | picture online-board | tap size-mini",
    );
    network.run(HOST, "at waiting | picture online-link");
    let link = network.link(HOST);
    network.rigs[HOST].steps.push("give-link".into());
    network.rigs[GUEST].steps.push("take-link".into());
    network.open(GUEST, &link);
    network.run(GUEST, "see Tap Join! | picture online-welcome | tap join");
    network.run(GUEST, "at online-game");

    network
        .run(HOST, "at online-game | see Your turn.")
        .step(HOST);
    network
        .run(GUEST, "see Your turn. | picture online-game")
        .step(GUEST);
    network.run(HOST, "see Your turn. | tap undo");
    network.run(
        GUEST,
        "see take back their last move | picture online-undo | tap yes",
    );
    network.run(HOST, "see Your friend said yes.");

    for (turn, play) in short_win(network.room().game()).into_iter().enumerate() {
        let player = [HOST, GUEST][turn % 2];
        if turn > 0 {
            network.run(player, "see Your turn.");
        }
        if turn == 5 {
            network.run(player, "restart | at online-game | see Your turn.");
        }
        network.play(player, play);
    }
    network.rigs[HOST].take_stickers();
    network.run(HOST, "see You win! | picture online-won | tap rematch");
    network.run(
        GUEST,
        "see swap colours | tap yes | see Your turn. Tap a blue piece.",
    );
    network.step(GUEST);
    network.run(
        HOST,
        "see Your turn. Tap a coral piece. | tap resign | tap confirm",
    );
    // The card says this only once the relay has the resignation.
    network.run(HOST, "back | see Finished | picture online-games");
    network.run(GUEST, "see Your friend gave up. You win!");

    let about = "Invites a friend, asks for an undo, wins, and gives up the rematch.";
    record("online/host", about, &network.rigs[HOST]);
    let about = "Joins by link, allows an undo, restarts in mid-game, and wins the rematch.";
    record("online/guest", about, &network.rigs[GUEST]);
}

#[test]
fn two_friends_play_by_link() {
    let [mut host, mut guest] = [1, 2].map(device);
    host.run("tap friend | tap by-link").pass_gate();
    host.run("tap portrait-girl-braids | picture link-board | tap size-mini");
    let start = Game::new(Position::start(BoardSize::Mini), DrawRule::Standard);
    let (mut mover, mut other) = (&mut host, &mut guest);
    for (turn, play) in (1..).zip(short_win(&start)) {
        mover.run("see Your turn.").play(play);
        if turn == 2 {
            mover.run(
                "tap kindness | picture link-kindness | tap kind-heart | picture link-to-send",
            );
        }
        let link = mover.send_link();
        assert_eq!(read(&link).room.game().moves().len(), turn);
        mover.steps.push(format!("give-move {turn}"));
        other.open(&link).steps.push(format!("take-move {turn}"));
        match turn {
            1 => {
                _ = other.run("at link-welcome | picture link-welcome | tap portrait-grandma-curls")
            }
            2 => _ = other.run("see sends you a heart! | see Grandma | picture link-heart | back | picture link-home | tap your-turn"),
            _ => {}
        }
        (mover, other) = (other, mover);
    }
    host.run("see You win! | back | tap friend | see Game with Grandma | picture link-games");
    guest.run("see Good game!");

    let about = "Begins a game by link, is sent a heart, and wins.";
    record("online/link-host", about, &host);
    let about = "Is sent a link, picks a portrait, answers with a heart, and loses.";
    record("online/link-guest", about, &guest);
}
