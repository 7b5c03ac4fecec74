//! Reads and edits what the game has saved.

use crownhop_core::online::Token;
use crownhop_core::progress::Save;
use crownhop_core::rules::{Game, Move, Transcript};
use serde_json::{Value, json};

use super::Rig;

impl Rig {
    pub fn saved_json(&self) -> serde_json::Value {
        serde_json::from_str(&self.save.to_json()).unwrap()
    }

    /// The seat of each online game that has something in its outbox.
    pub fn unsent(&self) -> Vec<Token> {
        let save = self.saved_json();
        let profiles = save["profiles"].as_array().unwrap().iter();
        let games = profiles.flat_map(|it| it["online"].as_array().unwrap());
        let owing = games.filter(|game| game["outbox"] != json!([]));
        owing
            .map(|game| game["token"].as_str().unwrap().parse().unwrap())
            .collect()
    }

    /// The game that is open or was left last, or else the last that was finished.
    pub fn game(&self) -> Game {
        let mut save = self.saved_json();
        let open = ["game", "match"].map(|key| save["bookmark"][key].clone());
        let [under_way, finished] = ["under-way", "finished"].map(|key| save["games"][key].take());
        let [under_way, finished] = [&under_way, &finished].map(|it| it.as_array().unwrap());
        let ended = finished.iter().find(|it| open.contains(&it["id"]));
        let on_board = under_way.iter().find(|it| open.contains(&it["id"]));
        match on_board.or(under_way.last()).filter(|_| ended.is_none()) {
            Some(saved) => serde_json::from_value(saved["game"].clone()).unwrap(),
            None => {
                let kept = ended.or(finished.last()).unwrap()["game"].clone();
                serde_json::from_value::<Transcript>(kept)
                    .unwrap()
                    .replay()
                    .unwrap()
            }
        }
    }

    /// The same device, started again once its save has been edited.
    pub fn edited(&self, edit: impl FnOnce(&mut Value)) -> Self {
        let mut json = self.saved_json();
        edit(&mut json);
        let mut launch = self.launch.clone();
        launch.save = Save::from_json(json.to_string().as_bytes()).unwrap();
        launch.seed = 5;
        let edits = launch.secret.first_chunk_mut().unwrap();
        *edits = (u64::from_be_bytes(*edits).wrapping_add(self.events + 1)).to_be_bytes();
        Self::start(launch)
    }

    /// The same, with the device's voice chosen in place of the recordings.
    pub fn with_device_voice(&self) -> Self {
        self.edited(|save| save["profiles"][0]["settings"]["device-voice"] = true.into())
    }

    /// The same, with the game that was saved last at this position.
    pub fn set_up(&self, fen: &str) -> Self {
        self.edited(|save| {
            let saved = save["games"]["under-way"]
                .as_array_mut()
                .unwrap()
                .last_mut();
            let game = &mut saved.unwrap()["game"];
            (game["start"], game["moves"]) = (json!(fen), json!([]));
        })
    }

    /// The moves of that game, as text.
    pub fn moves(&self) -> String {
        let moves: Vec<_> = self.game().moves().iter().map(Move::to_string).collect();
        moves.join(" ")
    }
}
