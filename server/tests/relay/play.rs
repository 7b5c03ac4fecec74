//! Moving, waiting and agreeing.

use std::thread;

use serde_json::json;

use crate::client::{Client, Tokens, start};
use crate::database::Database;

crate::on_both_databases!(
    a_move_wakes_the_friend,
    a_repeated_move_is_played_once,
    of_two_moves_for_one_turn_one_is_played,
    moves_out_of_turn_or_against_the_rules_change_nothing,
    undo_and_rematch_take_both_players,
    leaving_ends_the_game_in_a_way_that_release_1_0_can_read,
    an_app_of_release_1_1_plays_one_that_sends_pictures,
    a_friend_who_stops_polling_is_away_until_they_return,
);

/// The guest's calls are those of release 1.1, which skips the fields that it doesn't know.
async fn an_app_of_release_1_1_plays_one_that_sends_pictures(database: Database) {
    let (_process, relay) = start(&database, &[]);
    let tokens = Tokens::fresh();
    let mut create = tokens.create();
    create["portrait"] = json!("grandma-bun");
    relay.call("create", create).await.ok();
    let Tokens {
        invite,
        host,
        guest,
    } = tokens;
    assert_eq!(relay.peek(&invite).await.ok()["portrait"], "grandma-bun");
    relay.join(&invite, &guest).await.ok();
    assert_eq!(relay.peek(&invite).await.ok().get("portrait"), None);

    let mut act = relay.stamp(&host, json!({"move": "11-15"})).await;
    (act["kindness"], act["portrait"]) = (json!("heart"), json!("frog"));
    relay.call("act", act.clone()).await.ok();
    let room = relay.look(&guest).await.ok()["room"].take();
    let expected = json!({
        "board": "classic", "draw_rule": "standard", "revision": 2, "joined": true, "round": 0,
        "moves": ["11-15"], "resigned": null, "request": null, "deeds": {"host": 1, "guest": 0},
        "portraits": {"host": "frog", "guest": null}, "kindness": "heart",
    });
    assert_eq!(room, expected);

    let room = relay.play(&guest, "22-18").await.ok()["room"].take();
    assert_eq!(
        (room.get("kindness"), &room["portraits"]),
        (None, &expected["portraits"])
    );
    act["kindness"] = json!("any words at all");
    relay.call("act", act).await.refused(400, "bad-request");
}

async fn leaving_ends_the_game_in_a_way_that_release_1_0_can_read(database: Database) {
    let (_process, relay) = start(&database, &[]);
    let leave = async |seat: &str| relay.call("leave", json!({"seat": seat})).await;
    let Tokens { host, guest, .. } = relay.game().await;
    let (heard, _) = tokio::join!(relay.wait(&guest, 1, false), leave(&host));
    assert_eq!(heard.ok()["room"]["revision"], 2);
    let room = leave(&host).await.ok()["room"].take();
    assert_eq!(
        (&room["revision"], &room["resigned"]),
        (&json!(2), &json!("host"))
    );
    assert_eq!(room["left"], json!(["host"]));
    let again = json!({"ask": "rematch"});
    relay
        .act(&host, again.clone())
        .await
        .refused(409, "not-now");

    // An app that knows nothing of `left` sees its request taken, and answered with a no.
    let room = relay.act(&guest, again).await.ok()["room"].take();
    assert_eq!(
        (&room["deeds"]["guest"], &room["request"]),
        (&json!(1), &json!(null))
    );

    let Tokens {
        invite,
        host,
        guest,
    } = relay.invite().await;
    leave(&host).await.ok();
    relay
        .join(&invite, &guest)
        .await
        .refused(404, "no-such-game");
    leave(&guest).await.refused(404, "no-such-game");
}

async fn a_move_wakes_the_friend(database: Database) {
    let (_process, relay) = start(&database, &[]);
    wake_across(&relay, &relay).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: cargo xtask test postgres"]
async fn processes_on_postgres_share_games_and_wake_each_other() {
    let database = Database::postgres().await;
    // Together, so that both try to make the tables.
    let [(_first, one), (_second, two)] = thread::scope(|scope| {
        let starting = [(); 2].map(|()| scope.spawn(|| start(&database, &[])));
        starting.map(|thread| thread.join().unwrap())
    });
    wake_across(&one, &two).await;

    let invite = one.invite().await.invite;
    let Tokens { host, guest, .. } = Tokens::fresh();
    let (first, second) = tokio::join!(one.join(&invite, &host), two.join(&invite, &guest));
    assert_eq!(first.status + second.status, 200 + 409);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: cargo xtask test postgres"]
async fn processes_carry_on_when_postgres_drops_their_connections() {
    let database = Database::postgres().await;
    let (_first, one) = start(&database, &[]);
    let (_second, two) = start(&database, &[]);
    let Tokens { host, guest, .. } = one.game().await;
    let drop_all = "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity \
                    WHERE datname = current_database() AND pid <> pg_backend_pid() \
                    AND usename = current_user";
    database.execute(drop_all).await;

    // Each process is known to listen again once it has heard from the other.
    let other = two.game().await;
    crate::eventually(async || {
        one.wait(&host, 0, true).await.ok();
        two.wait(&other.host, 0, true).await.ok();
        let heard = [two.look(&guest).await, one.look(&other.guest).await];
        heard.map(|answer| answer.ok()["friend_here"] == true) == [true; 2]
    })
    .await;
    wake_across(&one, &two).await;
}

/// A poll that isn't woken ends in 204, which `ok` refuses.
async fn wake_across(hosts: &Client, guests: &Client) {
    let game = hosts.invite().await;
    let is_polling = async || guests.look(&game.guest).await.ok()["friend_here"] == true;
    guests.join(&game.invite, &game.guest).await.ok();
    crate::eventually(async || hosts.look(&game.host).await.ok()["friend_here"] == true).await;

    // The host counts as here only once this poll has begun, so the first move is sure to wake it.
    let (woken, ()) = tokio::join!(hosts.wait(&game.host, 1, true), async {
        crate::eventually(is_polling).await;
        guests.play(&game.host, "11-15").await.ok();
    });
    assert_eq!(woken.ok()["room"]["moves"], json!(["11-15"]));
    let late = guests.wait(&game.guest, 1, true).await;
    assert_eq!(late.ok()["room"]["revision"], 2);
}

async fn a_repeated_move_is_played_once(database: Database) {
    let (_process, relay) = start(&database, &[]);
    let game = relay.game().await;
    let stamped = relay.stamp(&game.host, json!({"move": "11-15"})).await;
    let send = || relay.call("act", stamped.clone());
    let (first, second) = tokio::join!(send(), send());
    assert_eq!(first.ok()["room"], second.ok()["room"]);
    relay.play(&game.guest, "24-20").await.ok();
    let room = &send().await.ok()["room"];
    assert_eq!(room["moves"], json!(["11-15", "24-20"]));
    assert_eq!(room["revision"], 3);
}

async fn of_two_moves_for_one_turn_one_is_played(database: Database) {
    let (_process, relay) = start(&database, &[]);
    let game = relay.game().await;
    let one = relay.stamp(&game.host, json!({"move": "11-15"})).await;
    let two = relay.stamp(&game.host, json!({"move": "9-13"})).await;
    let (first, second) = tokio::join!(relay.call("act", one), relay.call("act", two));
    let room = &first.ok()["room"];
    assert_eq!(room, &second.ok()["room"]);
    assert_eq!(room["moves"].as_array().unwrap().len(), 1);
}

async fn moves_out_of_turn_or_against_the_rules_change_nothing(database: Database) {
    let (_process, relay) = start(&database, &[]);
    let Tokens { host, guest, .. } = relay.game().await;
    let overtaken = relay.stamp(&guest, json!({"move": "24-20"})).await;
    let early = relay.play(&guest, "22-18").await;
    early.refused(409, "not-your-turn");
    relay.play(&host, "11-15").await.ok();
    let stale = relay.call("act", overtaken).await;
    stale.refused(409, "out-of-date");
    let room = relay.play(&guest, "22-18").await.ok()["room"].take();
    for illegal in ["9-13", "15x29", "99-100", "", "♛"] {
        let answer = relay.play(&host, illegal).await;
        answer.refused(422, "illegal-move");
    }
    assert_eq!(relay.look(&host).await.ok()["room"], room);
}

async fn undo_and_rematch_take_both_players(database: Database) {
    let (_process, relay) = start(&database, &[]);
    let Tokens { host, guest, .. } = relay.game().await;
    relay.play(&host, "11-15").await.ok();
    relay.act(&host, json!({"ask": "undo"})).await.ok();
    let alone = relay.act(&host, json!({"agree": "undo"})).await;
    alone.refused(409, "not-now");
    let undone = relay.act(&guest, json!({"agree": "undo"})).await;
    assert_eq!(undone.ok()["room"]["moves"], json!([]));

    relay.act(&host, json!("resign")).await.ok();
    relay.play(&host, "11-15").await.refused(409, "not-now");
    relay.act(&host, json!({"ask": "rematch"})).await.ok();
    relay.act(&guest, json!({"agree": "rematch"})).await.ok();
    let swapped = relay.play(&host, "11-15").await;
    swapped.refused(409, "not-your-turn");
    assert_eq!(relay.play(&guest, "11-15").await.ok()["room"]["round"], 1);
}

async fn a_friend_who_stops_polling_is_away_until_they_return(database: Database) {
    let (_process, relay) = start(&database, &["--long-poll", "1"]);
    let Tokens { host, guest, .. } = relay.game().await;
    let news = async |friend_here| loop {
        let answer = relay.wait(&host, 1, friend_here).await;
        if answer.status != 204 {
            break answer.ok()["friend_here"].take();
        }
    };
    assert_eq!(news(true).await, false);
    relay.look(&guest).await.ok();
    assert_eq!(relay.wait(&host, 1, false).await.status, 204);
    let (returned, _) = tokio::join!(news(false), relay.wait(&guest, 1, true));
    assert_eq!(returned, true);
}
