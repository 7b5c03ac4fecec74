//! The part of a screen that its controller draws.

use crate::description::{
    CardMenu, ChoiceForm, ChoiceRow, PageBlock, ReadingPage, ScreenBody, Spread, Stage, Tabletop,
    TrailMap,
};
use crate::text::Phrase;
use crate::view::Control;

/// One of the kinds of screen, with its title and its tools.
pub struct Layout {
    pub(super) id: String,
    pub(super) title: Phrase,
    pub(super) tools: Vec<Control>,
    pub(super) body: ScreenBody,
}

impl Layout {
    pub fn menu(id: impl Into<String>, title: impl Into<Phrase>, menu: CardMenu) -> Self {
        Self::new(id.into(), title.into(), ScreenBody::Menu { menu })
    }

    pub fn spread(id: impl Into<String>, title: impl Into<Phrase>, spread: Spread) -> Self {
        Self::new(id.into(), title.into(), ScreenBody::Spread { spread })
    }

    pub fn map(id: impl Into<String>, title: impl Into<Phrase>, map: TrailMap) -> Self {
        Self::new(id.into(), title.into(), ScreenBody::Map { map })
    }

    pub fn table(id: impl Into<String>, title: impl Into<Phrase>, table: Tabletop) -> Self {
        Self::new(id.into(), title.into(), ScreenBody::Table { table })
    }

    pub fn stage(id: impl Into<String>, title: impl Into<Phrase>, stage: Stage) -> Self {
        Self::new(id.into(), title.into(), ScreenBody::Stage { stage })
    }

    pub fn page(id: impl Into<String>, title: impl Into<Phrase>, blocks: Vec<PageBlock>) -> Self {
        let page = ReadingPage { blocks };
        Self::new(id.into(), title.into(), ScreenBody::Page { page })
    }

    pub fn form(id: impl Into<String>, title: impl Into<Phrase>, rows: Vec<ChoiceRow>) -> Self {
        let form = ChoiceForm { rows };
        Self::new(id.into(), title.into(), ScreenBody::Form { form })
    }

    pub fn with_tools(self, tools: impl IntoIterator<Item = Control>) -> Self {
        let tools = tools.into_iter().collect();
        Self { tools, ..self }
    }

    fn new(id: String, title: Phrase, body: ScreenBody) -> Self {
        Self {
            id,
            title,
            tools: Vec::new(),
            body,
        }
    }
}
