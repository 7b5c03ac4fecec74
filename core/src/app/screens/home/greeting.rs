//! What a returning child is told of the last thing that they did.

use crate::app::kit::widgets::{animal_name, strength_name};
use crate::course::{Land, Stop};
use crate::progress::{Against, Deed, GameId, GameResult, GameSlot, Profile, Save, match_slot};
use crate::text::{Phrase, phrase};

/// Nothing, for a child who has done nothing yet.
pub fn of(save: &Save) -> Option<Phrase> {
    let child = save.profile();
    // An older save kept no deed, but its record still has something true to say.
    let last_game = save.own_games().next().map(|(kept, _)| Deed::Game(kept.id));
    let last_stop = child.learning.finished().last().map(Deed::Stop);
    let mut deeds = [child.latest_deed(), last_game, last_stop]
        .into_iter()
        .flatten();
    let news = deeds.find_map(|deed| match deed {
        Deed::Stop(stop) => Some(of_stop(child, stop)),
        Deed::Game(id) => of_waiting_game(save, id).or_else(|| of_finished_game(save, id)),
        Deed::Puzzle => Some("greeting-puzzle".into()),
    })?;
    Some(phrase!("greeting", name = animal_name(child.animal)).then(news))
}

fn of_stop(child: &Profile, stop: Stop) -> Phrase {
    let land = stop.land();
    match child.learning.has_finished(stop) {
        true if has_just_won_jewel(child, land) => phrase!("greeting-jewel", land = land.name()),
        true => phrase!("greeting-stop", land = land.name()),
        false => phrase!("greeting-exploring", land = land.name()),
    }
}

fn has_just_won_jewel(child: &Profile, land: Land) -> bool {
    let has_gone_on = child.learning.finished().any(|it| it.land() > land);
    child.learning.jewels().any(|it| it == land) && !has_gone_on
}

fn of_waiting_game(save: &Save, id: GameId) -> Option<Phrase> {
    let game = save.games.waiting().find(|it| it.id == id)?;
    Some(match game.slot.rival.strength() {
        Some(strength) => phrase!("greeting-waiting", who = strength.opponent().name()),
        None => "greeting-friend-waiting".into(),
    })
}

fn of_finished_game(save: &Save, id: GameId) -> Option<Phrase> {
    let (kept, colour) = save.own_games().find(|(kept, _)| kept.id == id)?;
    let Against::Computer(strength) = kept.against else {
        return Some("greeting-friend".into());
    };
    let (rival, size) = (kept.against.rival()?, kept.game.size());
    let is_its_end =
        |land: &Land| land.stops().last().and_then(match_slot) == Some(GameSlot { rival, size });
    let ended = Land::ALL.into_iter().find(is_its_end);
    if let Some(land) = ended.filter(|&land| has_just_won_jewel(save.profile(), land)) {
        return Some(phrase!("greeting-jewel", land = land.name()));
    }
    let who = strength.opponent().name();
    Some(match kept.result(&kept.game.replay()?, colour)? {
        GameResult::Won => phrase!("greeting-won", who = strength_name(strength)),
        GameResult::Drawn | GameResult::Lost => phrase!("greeting-played", who = who),
    })
}
