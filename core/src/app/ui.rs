//! What a place draws with: it words phrases, and wires controls to actions.

use super::context::Context;
use super::narrator::{Line, Voice};
use crate::text::{LANGUAGE, Phrase};
use crate::view::{
    CardGroup, CardMenu, CardSize, CardTint, ChoiceForm, ChoiceRow, Control, Emphasis, MenuCard,
    Notice, PageBlock, Picture, Prompt, Question, ReadingPage, Screen, ScreenBody, Tabletop,
};

/// The ids of the controls that any screen can have.
pub(super) const BACK: &str = "back";
pub(super) const REPLAY: &str = "replay";
pub(super) const DISMISS: &str = "dismiss";

/// A place's own part of the screen.
pub(super) struct Layout {
    id: String,
    title: Phrase,
    tools: Vec<Control>,
    body: ScreenBody,
}

impl Layout {
    pub fn menu(id: impl Into<String>, title: impl Into<Phrase>, menu: CardMenu) -> Self {
        Self::new(id.into(), title.into(), ScreenBody::Menu { menu })
    }

    pub fn table(id: impl Into<String>, title: impl Into<Phrase>, table: Tabletop) -> Self {
        Self::new(id.into(), title.into(), ScreenBody::Table { table })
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

/// What the controls of one drawing do.
pub(super) struct Wiring<A> {
    pub actions: Vec<(String, A)>,
    /// What going back does while a question is up.
    pub dismissal: Option<A>,
    pub has_back: bool,
}

impl<A> Default for Wiring<A> {
    fn default() -> Self {
        Self {
            actions: Vec::new(),
            dismissal: None,
            has_back: false,
        }
    }
}

pub(super) struct Ui<'a, A> {
    pub cx: &'a Context,
    wiring: Wiring<A>,
    line: Option<Line>,
    news: Option<Phrase>,
    question: Option<Question>,
}

impl<'a, A> Ui<'a, A> {
    pub fn new(cx: &'a Context) -> Self {
        Self {
            cx,
            wiring: Wiring::default(),
            line: None,
            news: None,
            question: None,
        }
    }

    pub fn words(&self, phrase: impl Into<Phrase>) -> String {
        self.cx.words(phrase)
    }

    pub fn picture(&self, art: impl Into<String>, spoken: impl Into<Phrase>) -> Picture {
        Picture {
            art: art.into(),
            spoken: self.words(spoken),
        }
    }

    pub fn control(
        &mut self,
        id: impl Into<String>,
        art: impl Into<String>,
        label: impl Into<Phrase>,
        action: A,
    ) -> Control {
        let control = self.unwired(id, art, label);
        self.wiring.actions.push((control.id.clone(), action));
        control
    }

    /// The screen's prompt, which is spoken whenever it changes.
    pub fn prompt(&mut self, art: impl Into<String>, text: impl Into<Phrase>) -> Prompt {
        self.prompt_with(Voice::Always, art, text)
    }

    pub fn prompt_with(
        &mut self,
        voice: Voice,
        art: impl Into<String>,
        text: impl Into<Phrase>,
    ) -> Prompt {
        let text = self.words(text);
        self.line = Some(Line {
            text: text.clone(),
            voice,
        });
        let has_voice = self.cx.settings().voice && !self.cx.screen_reader;
        Prompt {
            art: art.into(),
            text,
            replay: has_voice.then(|| self.unwired(REPLAY, "speak", "say-again")),
        }
    }

    /// Something for a screen reader to say before the prompt, such as the other side's move.
    pub fn announce(&mut self, news: Phrase) {
        self.news = Some(news);
    }

    /// Covers the screen with a question. Only its answers then act, and
    /// going back does `dismissal`.
    pub fn ask(
        &mut self,
        art: impl Into<String>,
        title: impl Into<Phrase>,
        text: impl Into<Phrase>,
        answers: Vec<Control>,
        dismissal: A,
    ) {
        self.wiring.dismissal = Some(dismissal);
        self.question = Some(Question {
            art: art.into(),
            title: self.words(title),
            text: self.words(text),
            answers,
        });
    }

    pub fn finish(mut self, layout: Layout, has_back: bool) -> (Screen, Option<Line>, Wiring<A>) {
        self.wiring.has_back = has_back;
        if let Some(question) = &self.question {
            let is_answer = |id: &String| question.answers.iter().any(|it| &it.id == id);
            self.wiring.actions.retain(|(id, _)| is_answer(id));
            self.news = None;
            self.line = Some(Line {
                text: format!("{} {}", question.title, question.text),
                voice: Voice::Always,
            });
        }
        let news = self.news.take().map(|news| self.words(news));
        let said = self.line.as_ref().map(|line| line.text.clone());
        let announcement: Vec<_> = news.into_iter().chain(said).collect();
        let screen = Screen {
            id: layout.id,
            title: self.words(layout.title),
            language: LANGUAGE.into(),
            back: has_back.then(|| self.unwired(BACK, "back", "back")),
            tools: layout.tools,
            body: layout.body,
            notice: self.cx.notice.clone().map(|text| Notice {
                art: "notice".into(),
                text: self.words(text),
                dismiss: self.unwired(DISMISS, "cross", "dismiss"),
            }),
            question: self.question,
            announcement: announcement.join(" "),
            busy: self.cx.is_busy(),
        };
        (screen, self.line, self.wiring)
    }

    fn unwired(
        &self,
        id: impl Into<String>,
        art: impl Into<String>,
        label: impl Into<Phrase>,
    ) -> Control {
        let label = self.words(label);
        Control {
            id: id.into(),
            art: art.into(),
            spoken: label.clone(),
            label,
            emphasis: Emphasis::Plain,
            pointed: false,
        }
    }
}

impl Control {
    pub(super) fn primary(self) -> Self {
        self.emphasised(Emphasis::Primary, true)
    }

    pub(super) fn chosen_if(self, chosen: bool) -> Self {
        self.emphasised(Emphasis::Chosen, chosen)
    }

    pub(super) fn faded_if(self, faded: bool) -> Self {
        self.emphasised(Emphasis::Faded, faded)
    }

    pub(super) fn pointed_if(self, pointed: bool) -> Self {
        Self { pointed, ..self }
    }

    fn emphasised(self, emphasis: Emphasis, applies: bool) -> Self {
        match applies {
            true => Self { emphasis, ..self },
            false => self,
        }
    }

    pub(super) fn card(self, tint: CardTint) -> MenuCard {
        MenuCard {
            control: self,
            detail: String::new(),
            tint,
            badges: Vec::new(),
        }
    }
}

impl MenuCard {
    pub(super) fn detail(mut self, detail: String) -> Self {
        self.control.spoken += &format!(", {detail}");
        Self { detail, ..self }
    }

    /// A badge with nothing to say, such as an empty star, is only seen.
    pub(super) fn badge(mut self, badge: Picture) -> Self {
        if !badge.spoken.is_empty() {
            self.control.spoken += &format!(", {}", badge.spoken);
        }
        self.badges.push(badge);
        self
    }
}

impl CardGroup {
    /// Untitled cards that fit the width.
    pub(super) fn of(size: CardSize, cards: Vec<MenuCard>) -> Self {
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
