//! Ways to dress a control, and to make cards of it.

use crate::description::{CardGroup, CardRow, CardSize, MenuCard, Prop, RowKind};
use crate::view::{CardTint, Control, Emphasis, Flourish, Picture};

impl Control {
    pub(crate) fn primary(self) -> Self {
        self.emphasised(Emphasis::Primary, true)
    }

    /// Stands out as the next step, with the hand on it.
    pub(crate) fn suggested(self) -> Self {
        self.primary().pointed_if(true)
    }

    pub(crate) fn chosen_if(self, chosen: bool) -> Self {
        self.emphasised(Emphasis::Chosen, chosen)
    }

    pub(crate) fn faded_if(self, faded: bool) -> Self {
        self.emphasised(Emphasis::Faded, faded)
    }

    pub(crate) fn pointed_if(self, pointed: bool) -> Self {
        Self { pointed, ..self }
    }

    fn emphasised(self, emphasis: Emphasis, applies: bool) -> Self {
        match applies {
            true => Self { emphasis, ..self },
            false => self,
        }
    }

    pub(crate) fn card(self, tint: CardTint) -> MenuCard {
        MenuCard {
            control: self,
            detail: String::new(),
            tint,
            badges: Vec::new(),
            layers: Vec::new(),
            pips: 0,
            board: None,
        }
    }
}

impl MenuCard {
    pub(crate) fn detail(mut self, detail: String) -> Self {
        self.control.spoken += &format!(", {detail}");
        Self { detail, ..self }
    }

    /// A badge with nothing to say, such as an empty star, is only seen.
    pub(crate) fn badge(mut self, badge: Picture) -> Self {
        if !badge.spoken.is_empty() {
            self.control.spoken += &format!(", {}", badge.spoken);
        }
        self.badges.push(badge);
        self
    }
}

impl CardGroup {
    /// Untitled cards that fit the width.
    pub(crate) fn of(size: CardSize, cards: Vec<MenuCard>) -> Self {
        Self {
            title: String::new(),
            size,
            columns: None,
            headings: Vec::new(),
            skip: 0,
            cards,
        }
    }
}

impl CardRow {
    pub(crate) fn of(kind: RowKind, cards: Vec<MenuCard>) -> Self {
        Self {
            kind,
            cards,
            entrance: None,
        }
    }
}

impl Prop {
    pub(crate) fn new(art: impl Into<String>, centre: (f32, f32), size: f32) -> Self {
        Self::layered(vec![art.into()], centre, size)
    }

    pub(crate) fn layered(layers: Vec<String>, (across, down): (f32, f32), size: f32) -> Self {
        Self {
            layers,
            across,
            down,
            size,
            flourish: None,
        }
    }

    pub(crate) fn playing(self, flourish: Option<Flourish>) -> Self {
        Self { flourish, ..self }
    }
}

impl Picture {
    /// A picture that a screen reader passes over.
    pub(crate) fn unspoken(art: &str) -> Self {
        Self {
            art: art.into(),
            spoken: String::new(),
        }
    }
}
