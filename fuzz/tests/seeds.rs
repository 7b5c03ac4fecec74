//! Every target runs on its seeds, so that one which a new screen has broken is noticed at once.

use std::fs;
use std::path::Path;

use crownhop_core::progress::Save;
use crownhop_fuzz::{Driver, fen, game_link, import, lab, link, moves, pdn, relay, save};

fn seeds(folder: &str) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let files = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    files.map(|it| fs::read_to_string(it).unwrap()).collect()
}

#[test]
fn every_target_gets_through_its_seeds() {
    seeds("seeds/fen").iter().for_each(|it| fen(it));
    seeds("seeds/moves").iter().for_each(|it| moves(it));
    seeds("seeds/link").iter().for_each(|it| link(it));
    seeds("seeds/game_link").iter().for_each(|it| game_link(it));
    seeds("seeds/relay").iter().for_each(|it| relay(it));
    seeds("seeds/lab").iter().for_each(|it| lab(it.as_bytes()));
    seeds("seeds/pdn").iter().for_each(|it| pdn(it.as_bytes()));
    for file in seeds("../core/tests/app/saves") {
        save(file.as_bytes());
        import(file.as_bytes());
    }
}

#[test]
fn no_run_of_three_pdn_fragments_hides_a_move() {
    let fragments = [
        "{",
        "}",
        "(",
        ")",
        "[",
        "]",
        "\"",
        ";",
        "%",
        "*",
        "$",
        "/FEN ",
        "\n",
        " ",
        "1-0",
        "1.",
        "25",
        "x",
        "c3",
        "[Event \"",
        "[Event \"\"]",
        "[FEN \"B:W21:B9\"]",
        "9-13",
        "\u{200B}",
    ];
    for first in fragments {
        for second in fragments {
            for third in fragments {
                pdn([first, second, third].concat().as_bytes());
            }
        }
    }
}

#[test]
#[should_panic(expected = "no `undo` at home")]
fn a_control_that_is_missing_is_a_failure() {
    Driver::start(Save::default()).tap("undo");
}
