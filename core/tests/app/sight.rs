//! Ways to read a screen, and what must be true of every one.

use std::collections::HashSet;
use std::path::Path;
use std::sync::LazyLock;

use crownhop_core::description::{Description, PageBlock, Prompt, ScreenBody, Tabletop};
use crownhop_core::view::{BoardView, Control};

use crate::fields::Fields;

static ART: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets/art");
    let files = folder.read_dir().unwrap().map(|file| file.unwrap().path());
    files
        .map(|it| it.file_stem().unwrap().to_str().unwrap().into())
        .collect()
});

pub trait Sight {
    /// Every control that can be reached.
    fn controls(&self) -> Vec<&Control>;
    fn table(&self) -> &Tabletop;
    /// Every string in a field with one of these names.
    fn strings(&self, fields: &[&str]) -> Vec<String>;
    fn summary(&self) -> String;
    fn assert_sound(&self);
    /// A sentence that names a mark has that mark showing, and a shield is on a piece.
    fn assert_marks_match_words(&self);

    fn control(&self, id: &str) -> Option<&Control> {
        self.controls().into_iter().find(|it| it.id == id)
    }

    fn texts(&self) -> Vec<String> {
        self.strings(&[
            "title", "text", "label", "spoken", "detail", "name", "help", "caption",
        ])
    }

    fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|it| it.contains(text))
    }

    fn board(&self) -> &BoardView {
        &self.table().board
    }

    fn centre(&self, number: u32) -> (f32, f32) {
        let mut squares = self.board().squares.iter();
        let square = squares.find(|it| it.number == number).unwrap();
        (square.x, square.y)
    }

    /// The squares that hold the centre of a sprite with this art, in order.
    fn squares_with(&self, art: &str) -> Vec<u32> {
        let board = self.board();
        let seats = self.table().near.iter().chain(&self.table().far);
        let gone = Vec::from_iter(seats.flat_map(|it| &it.tumbling).map(|it| it.sprite));
        let holding = board.squares.iter().filter(|square| {
            let near = |a: f32, b: f32| (a - b).abs() < square.size / 2.0;
            let mut sprites = board.sprites.iter().filter(|it| !gone.contains(&it.id));
            sprites.any(|it| it.art == art && near(it.x, square.x) && near(it.y, square.y))
        });
        let mut numbers: Vec<_> = holding.map(|square| square.number).collect();
        numbers.sort();
        numbers
    }
}

impl Sight for Description {
    fn controls(&self) -> Vec<&Control> {
        if let Some(question) = &self.question {
            return question.answers.iter().collect();
        }
        let mut controls: Vec<_> = self.back.iter().chain(&self.tools).collect();
        controls.extend(self.notice.iter().map(|it| &it.dismiss));
        let mut prompts: Vec<&Prompt> = Vec::new();
        match &self.body {
            ScreenBody::Menu { menu } => {
                prompts.extend(&menu.prompt);
                let cards = menu.groups.iter().flat_map(|it| &it.cards);
                controls.extend(cards.map(|it| &it.control));
            }
            ScreenBody::Spread { spread } => {
                prompts.push(&spread.prompt);
                controls.extend(spread.switch.iter().map(|it| &it.control));
                controls.push(&spread.vignette.control);
                let cards = spread.rows.iter().flat_map(|it| &it.cards);
                controls.extend(cards.map(|it| &it.control));
            }
            ScreenBody::Map { map } => {
                prompts.push(&map.prompt);
                let cards = map.lands.iter().flat_map(|it| &it.cards);
                let toys = map.lands.iter().flat_map(|it| &it.toys);
                controls.extend(toys.map(|it| &it.control));
                controls.extend(cards.map(|it| &it.control));
            }
            ScreenBody::Table { table } => {
                prompts.extend(table.far_prompt.iter().chain([&table.prompt]));
                controls.extend(table.controls.iter().chain(&table.far_controls));
                controls.extend(&table.cover);
                let figures = table.far.iter().flat_map(|it| &it.figure);
                controls.extend(figures.map(|it| &it.poke));
            }
            ScreenBody::Stage { stage } => {
                prompts.push(&stage.prompt);
                controls.push(&stage.onward);
            }
            ScreenBody::Form { form } => {
                controls.extend(form.rows.iter().flat_map(|it| &it.options))
            }
            ScreenBody::Page { page } => {
                page.blocks.iter().for_each(|block| match block {
                    PageBlock::Heading { speaker, .. } => controls.extend(speaker),
                    PageBlock::Bubble { prompt } => prompts.push(prompt),
                    PageBlock::Table { rows, .. } => {
                        controls.extend(rows.iter().map(|it| &it.control))
                    }
                    PageBlock::Controls { controls: more } => controls.extend(more),
                    _ => {}
                });
            }
        }
        controls.extend(prompts.into_iter().flat_map(|it| &it.replay));
        controls
    }

    fn table(&self) -> &Tabletop {
        match &self.body {
            ScreenBody::Table { table } => table,
            _ => panic!("there is no board: {}", self.summary()),
        }
    }

    fn strings(&self, fields: &[&str]) -> Vec<String> {
        let found = Fields::of(self).into_iter();
        let wanted = found.filter(|(field, text)| fields.contains(field) && !text.is_empty());
        wanted.map(|(_, text)| text.into()).collect()
    }

    fn summary(&self) -> String {
        let ids: Vec<_> = self.controls().iter().map(|it| &it.id).collect();
        format!("`{}` says {:?} and has {ids:?}", self.id, self.announcement)
    }

    fn assert_marks_match_words(&self) {
        let says = |words| self.announcement.contains(words);
        let ScreenBody::Table { table } = &self.body else {
            let is_pointing = self.controls().iter().any(|it| it.pointed);
            let names_hand = says("the hand") || says("The hand");
            return assert!(is_pointing || !names_hand, "no hand: {}", self.summary());
        };
        // The last sentence of a lesson's board looks back at a star that is now under a piece.
        let is_praise = says("You reached") || says("You steered");
        let marks = [
            ("glowing", "glow"),
            ("green dot", "dot"),
            ("the hand", "hand"),
            ("this piece", "hand"),
            ("go here", "hand"),
            ("the star", "target"),
            ("a star", "target"),
            ("This star ", "target"),
            ("Follow the arrow", "arrow-gold"),
        ];
        for (words, art) in marks {
            let is_showing = table.board.sprites.iter().any(|it| it.art == art);
            assert!(
                is_showing || is_praise || !says(words),
                "no {art}: {}",
                self.summary()
            );
        }
        let has_jumper = table.board.sprites.iter().any(|it| it.art == "glow");
        let asks_for_any = says("Tap a blue piece") || says("Tap a coral piece");
        assert!(!(has_jumper && asks_for_any), "{}", self.summary());
        for square in table.board.squares.iter() {
            let is_floating =
                square.spoken.contains("empty") && square.spoken.contains("kept safe");
            assert!(!is_floating, "{square:?}: {}", self.summary());
        }
    }

    fn assert_sound(&self) {
        self.assert_marks_match_words();
        let controls = self.controls();
        let ids: HashSet<_> = controls.iter().map(|it| &it.id).collect();
        assert_eq!(
            ids.len(),
            controls.len(),
            "an id repeats: {}",
            self.summary()
        );
        assert!(
            !controls.is_empty(),
            "there is no way on: {}",
            self.summary()
        );
        let hands = controls.iter().filter(|it| it.pointed).count();
        assert!(hands <= 1, "there are two hands: {}", self.summary());
        if let ScreenBody::Table { table } = &self.body {
            assert!(table.controls.len() <= 4, "too many: {}", self.summary());
            let sprites = &table.board.sprites;
            let ids: HashSet<_> = sprites.iter().map(|it| it.id).collect();
            assert_eq!(ids.len(), sprites.len(), "a sprite's id repeats");
            assert!(sprites.iter().all(|it| (it.x + it.y + it.size).is_finite()));
        }
        for (_, name) in Fields::of(self).into_iter().filter(|it| it.0 == "art") {
            assert!(
                name.is_empty() || ART.contains(name),
                "there is no art `{name}`"
            );
        }
    }
}
