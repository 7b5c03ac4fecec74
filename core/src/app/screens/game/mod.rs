//! A game on this device, against a character or a friend.

mod character;
mod ending;
mod offers;
mod pair;
mod prompt;
mod reactions;
mod second_try;
mod view;
mod winnings;

use rand::Rng;

use crate::app::kit::{
    Context, Controller, Finding, FinishedGame, Layout, Route, Seating, Signal, Sitters, Task,
    Ticket, Ui,
};
use crate::app::table::{BoardEvent, Cue, Players, Table};
use crate::opponents::Strength;
use crate::progress::{Bookmark, GameId, GameSlot, Rival, SavedGame, Seats, Winnings};
use crate::rules::{Move, Outcome};
use character::SeatedCharacter;

/// A character looks at the board this long first, so that its move is not a blur.
const PONDER_MS: u32 = 450;

pub struct GameScreen {
    saved: SavedGame,
    table: Table,
    computer: Computer,
    /// `None` in a game between friends.
    character: Option<SeatedCharacter>,
    winnings: Winnings,
    asking_to_restart: bool,
    occasion: Occasion,
    sitters: Sitters,
    /// The players have gone to set a head start, so the game is to be laid out afresh.
    awaits_head_start: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Occasion {
    Ordinary,
    /// The screen below has set this game as a task, so its end leads back there.
    Match,
    /// It is played on from a game that is being looked at. It earns nothing, and is not saved.
    TryOut,
}

#[derive(Clone, Copy, PartialEq)]
enum Computer {
    Idle,
    /// It is the character's turn, but the child's move is still being talked about.
    Listening,
    Pondering(Ticket),
    /// It is looking at whether the child's move simply gives a piece away.
    Checking(Ticket),
    /// It is showing the jump that it could make, and waits for the child's answer.
    Offering(Move),
    Searching(Ticket),
}

#[derive(Clone, Copy)]
pub enum Action {
    Undo,
    Hint,
    AskToRestart,
    KeepPlaying,
    Restart,
    Switch(Strength),
    Leave,
    Poke,
    CarryOn,
    StopChain,
    ExplainHouseRule,
    SetHeadStart,
    TakeHeadStart,
}

impl GameScreen {
    pub fn resume(saved: SavedGame) -> Self {
        Self {
            table: Table::new(saved.game.position(), Seating::blue_below(saved.blue)),
            character: saved.rival.strength().map(SeatedCharacter::new),
            winnings: saved.notes.unseen_ending.unwrap_or_default(),
            saved,
            computer: Computer::Idle,
            asking_to_restart: false,
            occasion: Occasion::Ordinary,
            sitters: Sitters::default(),
            awaits_head_start: false,
        }
    }

    pub fn into_match(self) -> Self {
        let occasion = Occasion::Match;
        Self { occasion, ..self }
    }

    pub fn into_try_out(self) -> Self {
        let occasion = Occasion::TryOut;
        Self { occasion, ..self }
    }

    /// `None` if that game is no longer on a board.
    pub fn with_id(id: GameId, cx: &Context) -> Option<Self> {
        cx.save().games.on_board(id).map(Self::resume)
    }

    /// The child's game that is waiting in this slot, or else a new one.
    pub fn at(slot: GameSlot, cx: &mut Context) -> Self {
        let waiting = cx.save().waiting_game(slot);
        (waiting.and_then(|game| Self::with_id(game.id, cx)))
            .unwrap_or_else(|| Self::begin(slot, cx.save().own_seats(), cx))
    }

    /// The game that is waiting for these two, or else a new one.
    pub fn for_two(seats: Seats, cx: &mut Context) -> Self {
        let slot = cx.profile().slot(Rival::Friend);
        let waiting = cx.save().game_between(seats, slot.size);
        (waiting.and_then(|game| Self::with_id(game.id, cx)))
            .unwrap_or_else(|| Self::begin(slot, seats, cx))
    }

    fn begin(slot: GameSlot, seats: Seats, cx: &mut Context) -> Self {
        let (id, seed) = (cx.new_game_id(), cx.chance.random());
        let screen = Self::resume(cx.save().new_game(id, slot, seats, seed));
        screen.keep(cx);
        screen
    }

    fn keep(&self, cx: &mut Context) {
        if self.occasion != Occasion::TryOut {
            let today = cx.today;
            cx.save_mut().keep_game(&self.saved, today);
        }
    }

    fn players(&self) -> Players {
        Players {
            seating: self.table.board.seating(),
            rival: Some(self.saved.rival),
        }
    }

    /// How the game ended, once the board has shown it.
    fn outcome(&self) -> Option<Outcome> {
        self.saved
            .game
            .outcome()
            .filter(|_| !self.table.board.is_moving())
    }

    /// Hands the turn to whoever has it.
    fn proceed(&mut self, cx: &mut Context) {
        let game = &self.saved.game;
        self.computer = Computer::Idle;
        if game.outcome().is_some() {
            return;
        }
        match self.saved.computer(game.position().turn()) {
            Some(_) if self.table.is_dwelling() => self.computer = Computer::Listening,
            Some(_) => self.computer = Computer::Pondering(cx.beat(PONDER_MS)),
            None => {
                self.table.board.open_under(game.jumping());
                self.character.iter_mut().for_each(|it| it.await_move(cx));
            }
        }
    }

    fn think(&mut self, cx: &mut Context) {
        if !self.check_for_giveaway(cx) {
            self.search(cx);
        }
    }

    fn search(&mut self, cx: &mut Context) {
        let game = &self.saved.game;
        if let Some(opponent) = self.saved.computer(game.position().turn()) {
            self.computer = Computer::Searching(cx.effects.start_job(Task::Reply {
                opponent,
                game: game.clone(),
                seed: self.saved.notes.seed.into(),
            }));
        }
    }

    /// Makes a move count. It is saved, star and all, before it has been seen.
    fn commit(&mut self, play: Move, cx: &mut Context) {
        if let Err(error) = self.saved.game.play(play) {
            return log::error!("the board and the game disagree: {error}");
        }
        self.reward(cx);
        if self.saved.game.outcome().is_some() {
            self.saved.take_id(cx.new_game_id());
            self.saved.notes.unseen_ending = Some(self.winnings);
        }
        if self
            .saved
            .computer(self.saved.game.position().turn().other())
            .is_none()
        {
            self.react_to_move(cx);
        }
        self.keep(cx);
    }

    /// A move has been seen through.
    fn land(&mut self, cx: &mut Context) {
        if self.saved.notes.unseen_ending.take().is_some() {
            self.keep(cx);
            self.conclude(cx);
        }
        self.proceed(cx);
        self.hand_over(cx);
    }

    fn hint(&mut self, cx: &mut Context) {
        if self.table.board.is_open() {
            self.note_help(cx);
        }
        self.table.hint(Task::Hint(self.saved.game.clone()), cx);
    }

    /// Puts another game in this one's place: the one that is waiting in the slot, or a new one.
    fn switch_to(&self, slot: GameSlot, cx: &mut Context) {
        cx.navigator.replace(match self.occasion {
            Occasion::Match => Route::Match(slot),
            _ => Route::Game(slot),
        });
    }

    fn restart(&self, cx: &mut Context) {
        let slot = self.saved.slot();
        if self.occasion == Occasion::TryOut {
            let (id, seed) = (cx.new_game_id(), cx.chance.random());
            let afresh = SavedGame::new(id, slot, cx.settings(), seed);
            return cx.navigator.replace(Route::TryOut(SavedGame {
                game: self.saved.game.part(0..0),
                blue: self.saved.blue,
                ..afresh
            }));
        }
        cx.save_mut().games.take_off_board(self.saved.id);
        let id = Self::begin(slot, self.saved.seats, cx).saved.id;
        cx.navigator.replace(match self.occasion {
            Occasion::Match => Route::SavedMatch(id),
            _ => Route::SavedGame(id),
        });
    }

    fn finished(&self) -> FinishedGame {
        let (game, seating) = (self.saved.game.clone(), self.table.board.seating());
        FinishedGame {
            sitters: self.sitters,
            ..FinishedGame::new(game, seating, Some(self.saved.rival))
        }
    }

    /// Goes back to the last time that a person was to move.
    fn undo(&mut self, cx: &mut Context) {
        if self.table.board.take_back(cx) {
            return self.note_help(cx);
        }
        if !self.saved.is_begun() {
            return self.table.decline("aside-no-undo", cx);
        }
        // A star is handed over only once, so until then Undo just moves the celebration on.
        if self.table.has_star_to_give() {
            return self.table.move_ceremony_on(cx);
        }
        cx.effects.cancel_all();
        // A prize is the child's already, so its move lands at once, and they hear of it first.
        if (self.saved.notes.unseen_ending).is_some_and(|won| won != Winnings::default()) {
            self.table.set(&self.saved.game, cx);
            return self.land(cx);
        }
        if let Computer::Offering(_) = self.computer {
            self.close_offer();
        }
        self.note_help(cx);
        self.winnings = Winnings::default();
        if self.saved.game.outcome().is_some() {
            self.saved.take_id(cx.new_game_id());
            self.saved.notes.unseen_ending = None;
        }
        while self.saved.game.undo().is_some()
            && (self.saved.computer(self.saved.game.position().turn())).is_some()
        {}
        self.table.set(&self.saved.game, cx);
        self.keep(cx);
        self.proceed(cx);
        self.remark(Cue::Undo, None, cx);
    }
}

impl Controller for GameScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        self.layout(ui)
    }

    fn enter(&mut self, cx: &mut Context) {
        if self.awaits_head_start {
            return self.restart(cx);
        }
        // An idle board is cleared when another screen takes the bookmark.
        if cx.save().games.on_board(self.saved.id).is_none() {
            self.keep(cx);
        }
        self.sitters = Sitters::in_game(Some(self.saved.rival), self.saved.seats, cx.save());
        self.character.iter_mut().for_each(|it| it.settle(cx));
        let game = &self.saved.game;
        self.table.resume(game, cx);
        if let (Some(_), [earlier @ .., last]) = (self.saved.notes.unseen_ending, game.moves()) {
            self.table.board.set(game.position_at(earlier.len()), None);
            return self.table.board.show(*last, cx);
        }
        self.proceed(cx);
        if !self.saved.is_begun() {
            self.hand_over(cx);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if !matches!(action, Action::Poke) {
            self.table.set_aside(None);
            self.give_way(cx);
        }
        let slot = self.saved.slot();
        match action {
            Action::Undo => self.undo(cx),
            Action::Hint => self.hint(cx),
            Action::AskToRestart if self.saved.is_waiting() => self.asking_to_restart = true,
            Action::KeepPlaying => self.asking_to_restart = false,
            Action::AskToRestart | Action::Restart => self.restart(cx),
            Action::CarryOn => {
                self.close_offer();
                self.keep(cx);
                self.search(cx);
            }
            Action::StopChain => {
                if let Some(play) = self.table.board.stop_chain(cx) {
                    self.commit(play, cx);
                }
            }
            Action::ExplainHouseRule => self.table.set_aside(Some("house-rule-jumps")),
            Action::SetHeadStart => {
                self.awaits_head_start = true;
                cx.navigator
                    .open(Route::HeadStart(cx.save().named(self.saved.seats)));
            }
            Action::TakeHeadStart => self.take_head_start(cx),
            Action::Switch(strength) => {
                let rival = Rival::Computer(strength);
                self.switch_to(GameSlot { rival, ..slot }, cx);
            }
            Action::Leave => cx.navigator.close(),
            Action::Poke => self
                .character
                .iter_mut()
                .for_each(|it| it.puppet.giggle(cx)),
        }
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        (self.character.iter_mut()).for_each(|it| it.puppet.hear(&signal, cx));
        let event = self.table.hear(&signal, cx);
        if self.table.board.is_open() && !self.table.board.is_untouched() {
            self.give_way(cx);
        }
        match event {
            Some(BoardEvent::Entered(play)) => {
                self.give_way(cx);
                self.commit(play, cx);
            }
            Some(BoardEvent::Landed(_)) => self.land(cx),
            None => {}
        }
        // The character has been looking at the board while the move was praised, so it needs
        // no pause of its own.
        if self.computer == Computer::Listening && !self.table.is_dwelling() {
            self.think(cx);
        }
        match signal {
            Signal::Timer(ticket) if self.computer == Computer::Pondering(ticket) => self.think(cx),
            Signal::Timer(ticket) => self.tick_character(ticket, cx),
            Signal::Answer(ticket, Finding::Reply(Some(play)))
                if self.computer == Computer::Searching(ticket) =>
            {
                self.computer = Computer::Idle;
                self.commit(play, cx);
                self.table.board.show(play, cx);
            }
            Signal::Answer(ticket, Finding::Giveaway(jump))
                if self.computer == Computer::Checking(ticket) =>
            {
                self.offer_second_try(jump, cx);
            }
            _ => {}
        }
    }

    fn bookmark(&self) -> Option<Bookmark> {
        match self.occasion {
            Occasion::Ordinary => Some(Bookmark::Game(self.saved.id)),
            Occasion::Match => Some(Bookmark::Match(self.saved.id)),
            Occasion::TryOut => None,
        }
    }
}
