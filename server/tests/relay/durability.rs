//! Stopping, crashing and upgrading.

use std::fs;

use serde_json::json;
use tokio::sync::mpsc;

use crate::client::{Client, Tokens, start};
use crate::database::Database;
use crate::process::command;
use crate::racer::{Racer, Step};

crate::on_both_databases!(
    kill_9_in_mid_game_loses_no_acknowledged_move,
    sigterm_answers_long_polls_and_exits_cleanly,
    a_database_from_a_newer_release_is_left_alone,
);

async fn kill_9_in_mid_game_loses_no_acknowledged_move(database: Database) {
    let (mut process, mut relay) = start(&database, &[]);
    let mut racers = Vec::from([(); 8].map(|()| Racer::new()));
    for _ in 0..4 {
        let (moved, mut heard) = mpsc::unbounded_channel();
        let race = move |racer| tokio::spawn(race(racer, relay.clone(), moved.clone()));
        let races: Vec<_> = racers.drain(..).map(race).collect();
        for _ in 0..30 {
            heard.recv().await.expect("the games ended too soon");
        }
        drop(process);
        for race in races {
            racers.push(race.await.unwrap());
        }

        (process, relay) = start(&database, &[]);
        for racer in &racers {
            racer.assert_is_stored(&relay).await;
        }
    }
}

async fn race(mut racer: Racer, relay: Client, moved: mpsc::UnboundedSender<()>) -> Racer {
    while racer.step(&relay).await == Step::Acknowledged {
        let _ = moved.send(());
    }
    racer
}

async fn sigterm_answers_long_polls_and_exits_cleanly(database: Database) {
    let (mut process, relay) = start(&database, &[]);
    let Tokens { host, guest, .. } = relay.game().await;
    let (poll, (status, printed)) = tokio::join!(relay.wait(&host, 1, true), async {
        crate::eventually(async || relay.look(&guest).await.ok()["friend_here"] == true).await;
        process.stop()
    });
    assert_eq!(poll.status, 204);
    assert!(status.success(), "{printed}");
    assert!(!printed.contains("cut off"), "{printed}");
}

async fn a_database_from_a_newer_release_is_left_alone(database: Database) {
    let (process, relay) = start(&database, &[]);
    relay.game().await;
    drop(process);
    let upgrade = "INSERT INTO _sqlx_migrations \
                   (version, description, success, checksum, execution_time) \
                   SELECT 999, description, success, checksum, 0 FROM _sqlx_migrations LIMIT 1";
    database.execute(upgrade).await;
    assert!(failure(&database.url).contains("a newer Crownhop"));
    assert_eq!(database.rows().await.len(), 1);
}

fn failure(database: &str) -> String {
    let output = command(database, &[]).output().unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_bad_database_is_named_and_its_password_is_not() {
    let database = Database::sqlite();
    let letter = "Dear Grandma, this is not a database. ".repeat(10);
    fs::write(database.file(), &letter).unwrap();
    assert!(failure(&database.url).contains("not a database"));
    assert_eq!(fs::read_to_string(database.file()).unwrap(), letter);

    assert!(failure("sqlite::memory:").contains("needs a file"));
    assert!(failure("games.db").contains("must start with sqlite:"));
    let folder = database.file().with_file_name("no-server");
    let absent = format!(
        "postgres://me:swordfish@localhost/x?host={}",
        folder.display()
    );
    let printed = failure(&absent);
    assert!(printed.contains("PostgreSQL") && !printed.contains("swordfish"));
}

/// Never regenerate the sample: add another when the tables or the room's JSON change.
#[tokio::test]
async fn a_game_stored_by_release_1_0_goes_on() {
    let database = Database::sqlite();
    fs::write(database.file(), include_bytes!("release-1.0.sqlite")).unwrap();
    let refresh = "UPDATE rooms SET changed_at = unixepoch()";
    database.execute(refresh).await;
    let (_process, relay) = start(&database, &[]);
    let [invite, host, guest] = ["1", "2", "3"].map(|digit| digit.repeat(32));

    assert_eq!(relay.peek(&invite).await.ok()["full"], true);
    let room = &relay.look(&host).await.ok()["room"];
    assert_eq!(room["round"], 1);
    assert_eq!(room["moves"], json!(["11-15", "22-18", "15x22"]));
    let undone = relay.act(&guest, json!({"agree": "undo"})).await;
    assert_eq!(undone.ok()["room"]["moves"], json!(["11-15"]));

    let mut act = relay.stamp(&host, json!({"move": "23-19"})).await;
    act["portrait"] = json!("grandpa-cap");
    let room = &relay.call("act", act).await.ok()["room"];
    assert_eq!(room["portraits"]["host"], "grandpa-cap");
}
