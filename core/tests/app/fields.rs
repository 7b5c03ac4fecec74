//! Every word and picture that a screen describes.

use crownhop_core::description::{Description, MenuCard, PageBlock, Prompt, ScreenBody, Tabletop};
use crownhop_core::view::{BoardView, Control, Picture};

/// Each string, with the name of its field. Any picture's is `art`.
pub struct Fields<'a>(Vec<(&'static str, &'a str)>);

impl<'a> Fields<'a> {
    pub fn of(screen: &'a Description) -> Vec<(&'static str, &'a str)> {
        let mut fields = Self(Vec::new());
        fields.add("title", [&screen.title]);
        fields.controls(screen.back.iter().chain(&screen.tools));
        fields.body(&screen.body);
        if let Some(question) = &screen.question {
            fields
                .add("art", [&question.art])
                .add("title", [&question.title]);
            fields
                .add("text", [&question.text])
                .controls(&question.answers);
        }
        if let Some(notice) = &screen.notice {
            fields.add("art", [&notice.art]).add("text", [&notice.text]);
            fields.controls([&notice.dismiss]);
        }
        fields.0
    }

    fn add(
        &mut self,
        field: &'static str,
        texts: impl IntoIterator<Item = &'a String>,
    ) -> &mut Self {
        self.0
            .extend(texts.into_iter().map(|text| (field, text.as_str())));
        self
    }

    fn body(&mut self, body: &'a ScreenBody) {
        match body {
            ScreenBody::Menu { menu } => {
                self.prompts(&menu.prompt);
                for group in &menu.groups {
                    self.add("title", [&group.title]).cards(&group.cards);
                }
            }
            ScreenBody::Spread { spread } => {
                self.prompts([&spread.prompt]);
                for switch in spread.switch.iter() {
                    self.add("art", switch.options.iter().map(|it| &it.art));
                    self.controls([&switch.control]);
                }
                let vignette = &spread.vignette;
                self.add("art", vignette.props.iter().flat_map(|it| &it.layers));
                self.add("caption", [&vignette.caption])
                    .controls([&vignette.control]);
                spread.rows.iter().for_each(|it| self.cards(&it.cards));
            }
            ScreenBody::Map { map } => {
                self.prompts([&map.prompt]);
                for land in &map.lands {
                    self.add("title", [&land.title]).cards(&land.cards);
                    self.add("art", land.road.iter().chain(&land.sides));
                    for toy in &land.toys {
                        self.add("art", toy.props.iter().flat_map(|it| &it.layers));
                        self.controls([&toy.control]);
                    }
                    if let Some(walker) = &land.walker {
                        self.add("art", walker.props.iter().flat_map(|it| &it.layers));
                        self.add("spoken", [&walker.spoken]);
                    }
                }
            }
            ScreenBody::Table { table } => self.table(table),
            ScreenBody::Stage { stage } => {
                self.add("art", stage.sprites.iter().map(|it| &it.art));
                self.add("art", [&stage.backdrop]).controls([&stage.onward]);
                self.prompts([&stage.prompt]);
            }
            ScreenBody::Page { page } => page.blocks.iter().for_each(|it| self.block(it)),
            ScreenBody::Form { form } => {
                for row in &form.rows {
                    self.add("title", [&row.title]).add("help", [&row.help]);
                    self.controls(&row.options);
                }
            }
        }
    }

    fn table(&mut self, table: &'a Tabletop) {
        self.boards([&table.board]);
        for seat in table.near.iter().chain(&table.far) {
            self.add("name", [&seat.name]).add("spoken", [&seat.spoken]);
            self.add("art", seat.captured.iter().chain(&seat.layers))
                .add("art", [&seat.emblem]);
            if let Some(figure) = &seat.figure {
                self.add("art", figure.behind.iter().chain(&figure.before));
                self.add("art", [&figure.eyes, &figure.gift])
                    .controls([&figure.poke]);
            }
        }
        self.prompts(table.far_prompt.iter().chain([&table.prompt]));
        if let Some(goal) = &table.goal {
            self.add("art", &goal.footprints).pictures([&goal.picture]);
        }
        if let Some(chart) = &table.chart {
            self.add("art", [&chart.near, &chart.far].map(|it| &it.block));
        }
        self.pictures(&table.steps);
        self.controls(table.controls.iter().chain(&table.far_controls));
        self.controls(&table.cover);
    }

    fn block(&mut self, block: &'a PageBlock) {
        match block {
            PageBlock::Heading { text, speaker } => self.add("text", [text]).controls(speaker),
            PageBlock::Paragraph { text } => _ = self.add("text", [text]),
            PageBlock::Bubble { prompt } => self.prompts([prompt]),
            PageBlock::Illustration { picture } => self.pictures([picture]),
            PageBlock::Diagram { board, caption } => self.add("caption", [caption]).boards([board]),
            PageBlock::Pair { pair } => {
                self.add("caption", pair.iter().map(|it| &it.caption));
                self.boards(pair.iter().map(|it| &it.board));
            }
            PageBlock::Table { headings, rows } => {
                self.add(
                    "text",
                    headings.iter().chain(rows.iter().flat_map(|it| &it.cells)),
                );
                self.controls(rows.iter().map(|it| &it.control));
            }
            PageBlock::Code { link, spoken, .. } => {
                _ = self.add("link", [link]).add("spoken", [spoken])
            }
            PageBlock::Controls { controls } => self.controls(controls),
        }
    }

    fn cards(&mut self, cards: &'a [MenuCard]) {
        for card in cards {
            self.add("detail", [&card.detail]).controls([&card.control]);
            self.add("art", &card.layers).pictures(&card.badges);
            self.boards(&card.board);
        }
    }

    fn boards(&mut self, boards: impl IntoIterator<Item = &'a BoardView>) {
        for board in boards {
            self.add("art", [&board.art]).add("spoken", [&board.spoken]);
            self.add("spoken", board.squares.iter().map(|it| &it.spoken));
            self.add("art", board.sprites.iter().map(|it| &it.art));
        }
    }

    fn prompts(&mut self, prompts: impl IntoIterator<Item = &'a Prompt>) {
        for Prompt { art, text, replay } in prompts {
            self.add("art", [art]).add("text", [text]).controls(replay);
        }
    }

    fn controls(&mut self, controls: impl IntoIterator<Item = &'a Control>) {
        for control in controls {
            self.add("art", [&control.art])
                .add("label", [&control.label]);
            self.add("spoken", [&control.spoken]);
        }
    }

    fn pictures(&mut self, pictures: impl IntoIterator<Item = &'a Picture>) {
        for Picture { art, spoken } in pictures {
            self.add("art", [art]).add("spoken", [spoken]);
        }
    }
}
