//! Goes through one node's moves, giving less depth to those that promise less.

use super::node::Node;
use super::order::{self, Candidate};
use super::selectivity::{self, Outlook};
use super::{Interrupted, Judge, Search, Window};
use crate::engine::score::{DECISIVE, INFINITY};

impl<J: Judge> Search<'_, J> {
    /// The best score among the node's moves, and that move's place in the order of generation.
    #[inline(always)]
    pub(super) fn try_each(
        &mut self,
        node: &Node,
        depth: i32,
        mut window: Window,
        outlook: Outlook,
    ) -> Result<(i32, u8), Interrupted> {
        let first = self.candidates.len();
        self.gather(node, outlook);
        let count = self.candidates.len() - first;
        // A forced move costs no depth, so that a shot is seen to its end.
        let next = if count == 1 { depth } else { depth - 1 };
        let mut best = (-INFINITY, 0);
        for tried in 0..count {
            let candidate = order::pick(&mut self.candidates[first + tried..]);
            let is_step = !candidate.played.is_jump();
            let mut cut = 0;
            if J::PRUNES && is_step && best.0 > -DECISIVE && window.alpha.abs() < DECISIVE {
                if let Some(hope) = outlook.ceiling.filter(|_| !candidate.offers) {
                    best.0 = best.0.max(hope);
                    continue;
                }
                cut = selectivity::reduction(depth, tried, candidate.promise);
            }
            let child = self.line.child(node, candidate.played);
            let score = match tried {
                0 => self.reply(&child, next, window)?,
                _ => self.challenge(&child, next, cut, window)?,
            };
            if score > best.0 {
                best = (score, candidate.place);
                window = window.raised(score);
            }
            if score >= window.beta {
                if is_step {
                    let tried = &self.candidates[first..=first + tried];
                    self.memory.history.learn(node, tried, depth);
                }
                break;
            }
        }
        self.candidates.truncate(first);
        Ok(best)
    }

    /// Scores a move that is expected to be no better than the best so far. It is searched
    /// `cut` turns short and in the narrowest window, and in full only if it then stands up.
    #[inline(always)]
    pub(super) fn challenge(
        &mut self,
        child: &Node,
        depth: i32,
        cut: i32,
        window: Window,
    ) -> Result<i32, Interrupted> {
        let bar = Window::above(window.alpha);
        let mut score = INFINITY;
        if cut > 0 {
            score = self.reply(child, (depth - cut).max(0), bar)?;
        }
        if score > window.alpha {
            score = self.reply(child, depth, bar)?;
        }
        if window.alpha < score && score < window.beta {
            score = self.reply(child, depth, window)?;
        }
        Ok(score)
    }

    #[inline(always)]
    fn gather(&mut self, node: &Node, outlook: Outlook) {
        let mut place = 0u8;
        let mut add = |candidate: Candidate| {
            let is_favourite = outlook.favourite == Some(place);
            self.candidates.push(Candidate {
                promise: if is_favourite {
                    i32::MAX
                } else {
                    candidate.promise
                },
                place,
                ..candidate
            });
            place = place.wrapping_add(1);
        };
        let (position, history) = (node.position, &self.memory.history);
        match position.jumpers() {
            0 => position.each_step(|step| add(history.rate(node, step))),
            jumpers => {
                position.each_jump(jumpers, &mut |jump| add(order::rate_jump(position, jump)))
            }
        }
    }
}
