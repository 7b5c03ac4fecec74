//! What the grown-ups' gate remembers from one visit to the next.

use crate::online::Token;

/// After a wrong answer, it takes two right ones in a row.
#[derive(Default)]
pub struct Gate {
    is_wary: bool,
    /// The games whose links a grown-up has allowed in this sitting.
    allowed: Vec<Token>,
}

impl Gate {
    /// Takes an answer, and returns whether the gate opens. `follows_right` says that the answer
    /// before it, in this visit, was right.
    pub fn answer(&mut self, is_right: bool, follows_right: bool) -> bool {
        let opens = is_right && (!self.is_wary || follows_right);
        self.is_wary = !opens;
        opens
    }

    /// Lets this game's links be shared until the app is closed, or the day ends. The background
    /// ends nothing, since every link is sent from there.
    pub fn allow_sharing(&mut self, game: Token) {
        self.allowed.push(game);
    }

    pub fn allows_sharing(&self, game: Token) -> bool {
        self.allowed.contains(&game)
    }

    pub fn end_sitting(&mut self) {
        self.allowed.clear();
    }
}
