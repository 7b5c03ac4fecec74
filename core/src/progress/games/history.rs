//! The family's finished games, in the order in which they were played.

use std::collections::{HashMap, HashSet};
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::KeptGame;
use crate::online::Token;
use crate::progress::{Colour, GameId, Seats};

/// Oldest first. A record that doesn't change keeps its `Arc`, which is how a write passes over it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct History(pub(in crate::progress) Arc<GameList>);

/// The games, with each child's places among them, which are worked out when first wanted.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(in crate::progress) struct GameList {
    games: Vec<Arc<KeptGame>>,
    #[serde(skip)]
    places: OnceLock<HashMap<Token, Vec<usize>>>,
}

impl GameList {
    fn places_of(&self, child: Option<Token>) -> &[usize] {
        let all = self.places.get_or_init(|| {
            let mut all = HashMap::<_, Vec<_>>::new();
            for (place, game) in self.games.iter().enumerate() {
                let Seats { blue, coral } = game.seats;
                for child in blue.into_iter().chain(coral.filter(|_| coral != blue)) {
                    all.entry(child).or_default().push(place);
                }
            }
            all
        });
        child.and_then(|it| all.get(&it)).map_or(&[], |it| it)
    }
}

impl Deref for GameList {
    type Target = Vec<Arc<KeptGame>>;

    fn deref(&self) -> &Self::Target {
        &self.games
    }
}

impl DerefMut for GameList {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.places.take();
        &mut self.games
    }
}

impl PartialEq for GameList {
    fn eq(&self, other: &Self) -> bool {
        self.games == other.games
    }
}

impl Eq for GameList {}

impl From<Vec<Arc<KeptGame>>> for History {
    fn from(games: Vec<Arc<KeptGame>>) -> Self {
        let places = OnceLock::new();
        Self(Arc::new(GameList { games, places }))
    }
}

impl History {
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &KeptGame> {
        self.0.iter().map(Arc::as_ref)
    }

    /// One child's games, each with the colour that they played.
    pub fn of(&self, child: Option<Token>) -> impl DoubleEndedIterator<Item = (&KeptGame, Colour)> {
        let games = self.0.places_of(child).iter().map(|&it| &*self.0[it]);
        games.filter_map(move |game| Some((game, game.seats.colour_of(child)?)))
    }

    pub fn game(&self, id: GameId) -> Option<&KeptGame> {
        self.games().rfind(|game| game.id == id)
    }

    pub(in crate::progress) fn push(&mut self, game: KeptGame) {
        Arc::make_mut(&mut self.0).push(Arc::new(game));
    }

    pub(in crate::progress) fn edit(&mut self, id: GameId, edit: impl FnOnce(&mut KeptGame)) {
        if let Some(place) = self.0.iter().rposition(|game| game.id == id) {
            edit(Arc::make_mut(&mut Arc::make_mut(&mut self.0)[place]));
        }
    }

    pub(in crate::progress) fn remove_if(&mut self, is_unwanted: impl Fn(&KeptGame) -> bool) {
        if self.games().any(&is_unwanted) {
            Arc::make_mut(&mut self.0).retain(|game| !is_unwanted(game));
        }
    }

    /// Adds the games that only the other has, and removes none. Each history keeps its own order.
    /// Their days only decide how the two interleave, so a wrong clock can't cost a game.
    pub(in crate::progress) fn absorb(&mut self, other: &Self) {
        let copies: HashMap<_, _> = other.games().map(|game| (game.id, game)).collect();
        let places: HashMap<_, _> = self.games().map(|game| game.id).zip(0..).collect();
        let mut added = HashSet::new();
        let mut merged = Vec::with_capacity(self.0.len());
        let mut next = 0;
        for theirs in other.0.iter() {
            let comes_first =
                |ours: &&Arc<KeptGame>| !copies.contains_key(&ours.id) && ours.day <= theirs.day;
            let until = match places.get(&theirs.id) {
                Some(&place) => next.max(place + 1),
                None => next + self.0[next..].iter().take_while(comes_first).count(),
            };
            merged.extend_from_slice(&self.0[next..until]);
            next = until;
            if !places.contains_key(&theirs.id) && added.insert(theirs.id) {
                merged.push(theirs.clone());
            }
        }
        merged.extend_from_slice(&self.0[next..]);
        for game in &mut merged {
            let joined = copies.get(&game.id).map(|copy| game.joined_with(copy));
            if let Some(joined) = joined.filter(|joined| *joined != **game) {
                *game = Arc::new(joined);
            }
        }
        *self = merged.into();
    }
}
