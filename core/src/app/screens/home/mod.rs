//! The first screen: the child's own animal, the characters, and the other ways to play.

mod cards;
mod greeting;
mod room;
mod scene;

use crate::app::kit::relay::GameList;
use crate::app::kit::widgets::{Setting, animal_name, size_name};
use crate::app::kit::{Browser, Context, Controller, Layout, Route, Signal, Ui, Voice};
use crate::course::{Idea, Land};
use crate::description::{CardRow, MenuCard, RowKind, Spread, Switch, SwitchOption};
use crate::online::Token;
use crate::opponents::Opponent;
use crate::progress::{GameSlot, Learning, OnlineGame, Profile, Rival};
use crate::rules::BoardSize;
use crate::text::{Phrase, phrase};
use crate::view::{Control, Picture};
use room::Room;

#[derive(Default)]
pub struct HomeScreen {
    /// Only a child's first visit of a launch, or of a day, begins with a greeting.
    is_greeting: bool,
    /// The games in which a friend far away may do something.
    far_games: GameList,
}

impl Controller for HomeScreen {
    type Action = BoardSize;

    fn draw(&self, ui: &mut Ui<BoardSize>) -> Layout {
        if ui.cx.device.installs_by().is_some_and(Browser::is_apple) {
            ui.advise("notice-safari-forgets");
        }
        let leads_to_trail = is_beginner(ui.cx) || is_on_trail(ui.cx.profile());
        let far_game = cards::waiting_far_game(ui.cx);
        let urgent = usize::from(far_game.is_some()) + usize::from(ui.has_notice());
        let mut opponents = Vec::from_iter(ui.cx.profile().opponents());
        let room = Room::beside(urgent, opponents.contains(&Opponent::Champion));
        opponents.retain(|&it| it != Opponent::Champion || room.for_champion);
        let trail = cards::trail(ui, leads_to_trail && far_game.is_none());
        let mut buttons = vec![cards::friend(ui), cards::puzzles(ui)];
        let lead = match far_game.map(|game| cards::your_turn(ui, game)) {
            Some(card) => {
                // The trail gives way to a friend who is waiting.
                let detail = String::new();
                buttons.insert(0, MenuCard { detail, ..trail });
                CardRow::of(RowKind::Headlines, vec![card])
            }
            None => CardRow::of(RowKind::Banners, vec![trail]),
        };
        let rows = vec![
            lead,
            CardRow::of(RowKind::Portraits, cards::characters(ui, &opponents)),
            CardRow::of(RowKind::Buttons, buttons),
        ];
        let mut prompt = match far_game {
            Some(game) if game.owes_link() => ui.prompt("", "home-to-send"),
            Some(_) => ui.prompt("", "home-your-turn"),
            None => ui.prompt_with(Voice::Routine, "", self.prompt(ui.cx)),
        };
        prompt.replay.take_if(|_| !room.for_replay);
        let spread = Spread {
            switch: room.for_switch.then(|| board_switch(ui)),
            vignette: scene::vignette(ui),
            prompt,
            rows,
        };
        Layout::spread("home", "app-name", spread).with_tools(tools(ui))
    }

    fn enter(&mut self, cx: &mut Context) {
        let visit = (cx.profile().id(), cx.today);
        self.is_greeting = cx.home_visit.replace(visit) != Some(visit);
        let has_friend = |game: &OnlineGame| {
            let (you, _) = game.booking();
            (game.expected()).is_some_and(|room| !room.has_left(you.other()))
        };
        self.far_games.enter(has_friend, cx);
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        self.far_games.hear(&signal, cx);
    }

    fn note_touch(&mut self, cx: &mut Context) {
        self.far_games.note_touch(cx);
    }

    fn keeps_in_step(&self, invite: Token) -> bool {
        self.far_games.keeps_in_step(invite)
    }

    fn act(&mut self, size: BoardSize, cx: &mut Context) {
        cx.profile_mut().settings.size = size;
        if let Some(text) = Setting::Size.spoken(*cx.settings(), cx) {
            cx.recital.say(text);
        }
    }
}

impl HomeScreen {
    fn prompt(&self, cx: &Context) -> Phrase {
        let greeting = self.is_greeting.then(|| greeting::of(cx.save()));
        greeting.flatten().unwrap_or_else(|| {
            Phrase::from(match (is_beginner(cx), is_on_trail(cx.profile())) {
                (true, _) => "home-prompt-new",
                (_, true) => "home-prompt-trail",
                _ => "home-prompt",
            })
        })
    }
}

/// A child is new to checkers until they have learnt to jump, or have begun a game.
fn is_beginner(cx: &Context) -> bool {
    let learning = &cx.profile().learning;
    let can_jump = Idea::Jumping.stops().any(|it| learning.has_finished(it));
    !can_jump && learning.land() == Land::Meadow && !cx.save().has_played(cx.profile())
}

/// Whether the child has set out on the trail, and has more of it to walk.
fn is_on_trail(profile: &Profile) -> bool {
    profile.learning != Learning::default() && profile.learning.next().is_some()
}

/// Its id names the board that it switches to.
fn board_switch(ui: &mut Ui<BoardSize>) -> Switch {
    let now = ui.cx.settings().size;
    let other = match now {
        BoardSize::Mini => BoardSize::Classic,
        BoardSize::Classic => BoardSize::Mini,
    };
    let art = |size| format!("size-{}", size_name(size));
    let label = phrase!("board-switch", size = size_name(now));
    let mut control = ui.control(art(other), art(now), label, other);
    let for_two = GameSlot {
        rival: Rival::Friend,
        size: other,
    };
    let has_game = cards::waiting_games(ui.cx, other).next().is_some()
        || ui.cx.save().waiting_game(for_two).is_some();
    if has_game {
        control.spoken += &format!(", {}", ui.words("board-switch-waiting"));
    }
    let option = |size| SwitchOption {
        art: art(size),
        is_chosen: size == now,
        badge: (has_game && size == other).then(|| Picture::unspoken("resume")),
    };
    let options = BoardSize::ALL.map(option);
    Switch { control, options }
}

fn tools(ui: &mut Ui<BoardSize>) -> Vec<Control> {
    let mut tools = vec![ui.link("settings", "settings", "settings", Route::Settings)];
    if ui.cx.save().is_shared() {
        let animal = ui.cx.profile().animal;
        let label = phrase!("chooser-open", name = animal_name(animal));
        tools.push(ui.link("chooser", animal.art(), label, Route::ProfilePicker(None)));
    }
    tools
}
