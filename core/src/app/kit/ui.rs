//! What a screen draws with: it words phrases, and wires controls to actions.

use super::utterance::Utterance;
use super::{Context, Layout, Route, Voice};
use crate::description::{Description, Notice, PageBlock, Prompt, Question};
use crate::shell::Command;
use crate::text::Phrase;
use crate::view::{Control, Emphasis, Picture};

/// The ids of the controls that any screen can have.
pub const BACK: &str = "back";
pub const REPLAY: &str = "replay";
pub const DISMISS: &str = "dismiss";

/// What a tap on a control does.
#[derive(Clone)]
pub enum Wire<A> {
    Act(A),
    Open(Route),
    /// With anything that the screen is to do besides.
    Perform(Command, Option<A>),
    Recite(Phrase),
    Onward,
}

/// What the controls of one drawing do.
pub struct Wiring<A> {
    pub wires: Vec<(String, Wire<A>)>,
    /// The controls that act on every tap, however quick.
    pub repeatable: Vec<String>,
    /// What going back does while a question is up, or a screen's inner page.
    pub dismissal: Option<A>,
    pub has_back: bool,
}

impl<A> Default for Wiring<A> {
    fn default() -> Self {
        Self {
            wires: Vec::new(),
            repeatable: Vec::new(),
            dismissal: None,
            has_back: false,
        }
    }
}

pub struct Ui<'a, A> {
    pub cx: &'a Context,
    wiring: Wiring<A>,
    utterance: Option<Utterance>,
    announced: Option<Phrase>,
    advice: Option<Phrase>,
    pips: Vec<(String, u8)>,
    question: Option<Question>,
}

impl<'a, A> Ui<'a, A> {
    pub fn new(cx: &'a Context) -> Self {
        Self {
            cx,
            wiring: Wiring::default(),
            utterance: None,
            announced: None,
            advice: None,
            pips: Vec::new(),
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

    /// A control that hands `action` to its screen.
    pub fn control(
        &mut self,
        id: impl Into<String>,
        art: impl Into<String>,
        label: impl Into<Phrase>,
        action: A,
    ) -> Control {
        self.wired(id, art, label, Wire::Act(action))
    }

    /// A control that is meant to be tapped again and again, so that a double tap counts twice.
    pub fn repeatable(
        &mut self,
        id: impl Into<String>,
        art: impl Into<String>,
        label: impl Into<Phrase>,
        action: A,
    ) -> Control {
        let control = self.control(id, art, label, action);
        self.wiring.repeatable.push(control.id.clone());
        control
    }

    /// A control of a celebration. The screen hears of it as a signal, which it passes to its table.
    pub fn onward(&mut self, id: &str, art: &str, label: impl Into<Phrase>) -> Control {
        self.wired(id, art, label, Wire::Onward)
    }

    /// A control that opens another screen.
    pub fn link(
        &mut self,
        id: impl Into<String>,
        art: impl Into<String>,
        label: impl Into<Phrase>,
        route: Route,
    ) -> Control {
        self.wired(id, art, label, Wire::Open(route))
    }

    /// A control for a command that a browser allows only during a tap, such as sharing.
    pub fn device_control(
        &mut self,
        id: impl Into<String>,
        art: impl Into<String>,
        label: impl Into<Phrase>,
        command: Command,
    ) -> Control {
        Control {
            command: Some(command.clone()),
            ..self.wired(id, art, label, Wire::Perform(command, None))
        }
    }

    /// Like `device_control`, for a screen that must know which of its controls was tapped.
    pub fn device_action(
        &mut self,
        id: &'static str,
        art: &'static str,
        label: impl Into<Phrase>,
        command: Command,
        action: A,
    ) -> Control {
        Control {
            command: Some(command.clone()),
            ..self.wired(id, art, label, Wire::Perform(command, Some(action)))
        }
    }

    /// A control that reads `text` aloud, and stops when it is tapped again, if there is a voice.
    pub fn speaker(
        &mut self,
        id: impl Into<String>,
        label: impl Into<Phrase>,
        text: Phrase,
    ) -> Option<Control> {
        let id = self.cx.has_voice().then(|| id.into())?;
        let is_reciting = self.cx.recital.is_reading(&id, &self.cx.effects);
        Some((self.wired(id, "speak", label, Wire::Recite(text))).chosen_if(is_reciting))
    }

    /// What is said on arriving at a screen that has no prompt.
    pub fn introduce(&mut self, text: impl Into<Phrase>) {
        self.utterance = Some(Utterance::new(&text.into(), Voice::Always, self.cx));
    }

    /// A notice on this screen alone. It gives way to any other, and stays dismissed until a restart.
    pub fn advise(&mut self, text: impl Into<Phrase>) {
        self.advice = Some(text.into());
    }

    /// Puts an opponent's pips on the control with this id.
    pub fn show_pips(&mut self, id: &str, count: u8) {
        self.pips.push((id.into(), count));
    }

    /// Whether a notice will be showing, with its own control.
    pub fn has_notice(&self) -> bool {
        self.cx.notices.showing(self.advice.clone()).is_some()
    }

    /// The message `name` as a heading, over the message `name-text`.
    pub fn section(&self, name: &'static str) -> [PageBlock; 2] {
        [self.heading(name), self.paragraph(format!("{name}-text"))]
    }

    pub fn heading(&self, text: impl Into<Phrase>) -> PageBlock {
        let (text, speaker) = (self.words(text), None);
        PageBlock::Heading { text, speaker }
    }

    pub fn paragraph(&self, text: impl Into<Phrase>) -> PageBlock {
        let text = self.words(text);
        PageBlock::Paragraph { text }
    }

    /// Makes going back do this, for a screen that has turned to a page of its own.
    pub fn on_back(&mut self, action: A) {
        self.wiring.dismissal = Some(action);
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
        let text = text.into();
        // A question covers the prompt, whichever is drawn first.
        if self.question.is_none() {
            self.utterance = Some(Utterance::new(&text, voice, self.cx));
        }
        Prompt {
            art: art.into(),
            text: self.words(text),
            replay: (self.cx.has_voice()).then(|| self.unwired(REPLAY, "speak", "say-again")),
        }
    }

    /// Something for a screen reader to say before the prompt, such as the other side's move.
    pub fn announce(&mut self, text: Phrase) {
        self.announced = Some(text);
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
        let (title, text) = (title.into(), text.into());
        let whole = title.clone().then(text.clone());
        self.utterance = Some(Utterance::new(&whole, Voice::Always, self.cx));
        self.wiring.dismissal = Some(dismissal);
        self.question = Some(Question {
            art: art.into(),
            title: self.words(title),
            text: self.words(text),
            answers,
        });
    }

    pub fn finish(
        mut self,
        layout: Layout,
        has_back: bool,
    ) -> (Description, Option<Utterance>, Wiring<A>) {
        self.wiring.has_back = has_back;
        if let Some(question) = &self.question {
            let is_answer = |id: &String| question.answers.iter().any(|it| &it.id == id);
            self.wiring.wires.retain(|(id, _)| is_answer(id));
            self.announced = None;
        }
        let announced = self.announced.take().map(|text| self.words(text));
        let said = self.utterance.as_ref().map(Utterance::text);
        let announcement: Vec<_> = announced.into_iter().chain(said).collect();
        let notice = self.cx.notices.showing(self.advice.take());
        let screen = Description {
            id: layout.id,
            title: self.words(layout.title),
            language: self.cx.language().tag().into(),
            back: has_back.then(|| self.unwired(BACK, "back", "back")),
            tools: layout.tools,
            body: layout.body,
            pips: std::mem::take(&mut self.pips),
            notice: notice.map(|text| Notice {
                art: "notice".into(),
                text: self.words(text),
                dismiss: self.unwired(DISMISS, "cross", "dismiss"),
            }),
            question: self.question,
            announcement: announcement.join(" "),
            busy: self.cx.effects.is_busy(),
            left_by: None,
            window: None,
        };
        (screen, self.utterance, self.wiring)
    }

    fn wired(
        &mut self,
        id: impl Into<String>,
        art: impl Into<String>,
        label: impl Into<Phrase>,
        wire: Wire<A>,
    ) -> Control {
        let control = self.unwired(id, art, label);
        self.wiring.wires.push((control.id.clone(), wire));
        control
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
            command: None,
        }
    }
}
