//! Celebrations at a table. Each prize has a moment to itself, and any tap moves on to the next.

mod moments;

pub use moments::{board_done, gold_rim, present, puzzle_solved, star, stop_done};

use super::Table;
use crate::app::kit::stage::{Look, Moment};
use crate::app::kit::{Context, Message, Signal, Tapped, Ui};
use crate::description::Tabletop;
use crate::feats::Sticker;
use crate::online::Kindness;

/// How a game that someone at this table has won is celebrated.
pub struct Triumph {
    /// What is said first, while the board shows how it was won.
    pub how: Message,
    pub winner: Look,
    /// What the winner is left holding.
    pub trophy: String,
    /// What is handed over after the win itself.
    pub prizes: Vec<Moment>,
}

impl Table {
    /// Plays these moments over the board, in place of any others.
    pub fn celebrate(&mut self, moments: impl IntoIterator<Item = Moment>, cx: &mut Context) {
        self.board.calm();
        self.ceremony.play(moments, cx);
    }

    /// Tells how a game has ended, and gives each sticker that has not been tapped yet.
    pub fn celebrate_ending(&mut self, told: Message, won: Option<Triumph>, cx: &mut Context) {
        if won.is_none() && self.new_stickers.is_empty() {
            return;
        }
        self.has_told_ending = true;
        let (mut all, last) = match won {
            Some(won) => {
                let first = [moments::pause(won.how), moments::win(&won.winner, told)];
                let last = moments::winner_at_rest(&won.winner, won.trophy);
                (
                    Vec::from_iter(first.into_iter().chain(won.prizes)),
                    Some(last),
                )
            }
            None => (vec![moments::pause(told)], None),
        };
        let given = |it| {
            [
                moments::sticker_offered(it),
                moments::sticker_kept(it, true),
            ]
        };
        all.extend(self.new_stickers.iter().copied().flat_map(given));
        self.celebrate(all.into_iter().chain(last), cx);
    }

    /// The prompt of a game that is over. It is not said again after a celebration has said it.
    pub fn ending(&self, message: Message) -> Message {
        match self.has_told_ending {
            true => message.silent(),
            false => message,
        }
    }

    pub fn is_celebrating(&self) -> bool {
        self.ceremony.now().is_some()
    }

    pub fn is_character_on_stage(&self) -> bool {
        self.ceremony.now().is_some_and(|it| it.has_character)
    }

    /// Whether a character has yet to come on with its star.
    pub fn has_star_to_give(&self) -> bool {
        self.ceremony.to_come().any(|it| it.has_character)
    }

    /// Ends the moment that is on show, and takes any sticker that it offers.
    pub fn move_ceremony_on(&mut self, cx: &mut Context) {
        let taken = self.ceremony.now().and_then(|it| it.sticker);
        self.new_stickers.retain(|&it| Some(it) != taken);
        self.ceremony.advance(cx);
        self.end_applause(cx);
    }

    /// Fits a screen's own controls to the celebration. They all still act, but the hand waits
    /// until every prize has been given. A sticker from mid-game waits among them, if there is
    /// room, so that the game can go on.
    pub fn finish_controls<A>(&self, table: &mut Tabletop, ui: &mut Ui<A>) {
        if self.ceremony.has_more() {
            table.controls.iter_mut().for_each(|it| it.pointed = false);
        }
        let has_room = table.controls.len() < Tabletop::MOST_CONTROLS && !self.is_celebrating();
        if let Some(sticker) = self
            .new_stickers
            .last()
            .filter(|_| has_room && !self.is_sticker_in_the_air)
        {
            (table.controls).push(ui.onward("sticker", sticker.name(), "sticker-take"));
        }
    }

    /// Keeps stickers that have just been won, until they are tapped.
    pub fn note_stickers(&mut self, stickers: impl IntoIterator<Item = Sticker>) {
        for sticker in stickers {
            self.new_stickers.retain(|&it| it != sticker);
            self.new_stickers.push(sticker);
            self.is_sticker_in_the_air = self.board.is_moving();
        }
    }

    /// Plays a friend's kind picture over the board, before any celebration.
    pub fn greet(&mut self, kindness: Kindness, cx: &mut Context) {
        self.ceremony.put_first(moments::kindness(kindness), cx);
    }

    pub(super) fn show_sticker(&mut self, sticker: Sticker, cx: &mut Context) {
        self.ceremony.play([moments::sticker_won(sticker)], cx);
    }

    /// Returns whether the signal was a tap that has now been used up.
    pub(super) fn follow_ceremony(&mut self, signal: &Signal, cx: &mut Context) -> bool {
        self.ceremony.hear(signal, cx);
        let is_tap = matches!(signal, Signal::Onward) || self.board.is_fresh_tap(signal, cx);
        if is_tap && self.is_celebrating() {
            self.move_ceremony_on(cx);
            // On an open board the same tap begins the next move.
            if self.board.is_open() {
                return false;
            }
            if signal.is_reach_for_the_board() {
                cx.double_tap.remember(Tapped::Board, &mut cx.effects);
            }
            cx.double_tap.note_screen_change();
            return true;
        }
        if matches!(signal, Signal::Onward)
            && let Some(sticker) = self.new_stickers.pop()
        {
            self.ceremony
                .play([moments::sticker_kept(sticker, false)], cx);
        }
        false
    }
}
