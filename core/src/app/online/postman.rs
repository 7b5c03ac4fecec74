//! Sends what any child's online games still owe the relay, whatever is on the screen.

use super::MOST_GAMES;
use super::courier::{Attention, Courier};
use crate::app::Ticket;
use crate::app::context::Context;
use crate::app::place::Signal;
use crate::online::Token;

#[derive(Default)]
pub(in crate::app) struct Postman {
    couriers: Vec<Courier>,
}

impl Postman {
    /// Keeps a courier at work for each game that needs one, unless the top place minds that game.
    pub fn follow(&mut self, is_minded: impl Fn(Token) -> bool, cx: &mut Context) {
        let is_online = cx.awake && cx.edition.relay.is_some();
        let owing = cx.save().invites_with_unsent_news();
        let owing = owing.filter(|&invite| is_online && !is_minded(invite));
        let owing: Vec<_> = owing.take(MOST_GAMES).collect();

        for mut done in (self.couriers).extract_if(.., |it| !owing.contains(&it.invite)) {
            done.stop(cx);
        }
        for invite in owing {
            if !self.couriers.iter().any(|it| it.invite == invite) {
                self.couriers.push(Courier::new(invite, Attention::Absent));
            }
        }
        for courier in &mut self.couriers {
            // Navigation cancels a courier's ticket along with the place's.
            let is_at_work = courier.ticket().is_some_and(|it| cx.is_pending(it));
            if !is_at_work && courier.closed().is_none() {
                courier.start(cx);
            }
        }
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.couriers.iter().any(|it| it.ticket() == Some(ticket))
    }

    pub fn hear(&mut self, signal: &Signal, cx: &mut Context) {
        for courier in &mut self.couriers {
            courier.hear(signal, cx);
        }
    }
}
