//! Runs a character through a reaction, its talking and a few blinks, and then leaves it still.

use std::collections::VecDeque;

use super::pose::{Pose, Twitch};
use crate::app::kit::{Context, Ticket, Timer};
use crate::view::Flourish;

/// The least time for which a reaction is seen.
const REACTION_MS: u32 = 1000;
/// The mouth is open this long, and then shut as long.
const SYLLABLE_MS: u32 = 170;
const BLINK_MS: u32 = 130;
/// The wait before each blink. After the last, nothing is pending.
const BLINK_GAPS_MS: [u32; 2] = [1500, 2300];

#[derive(Clone, Copy)]
struct Beat {
    /// In place of the pose that the game calls for.
    pose: Option<Pose>,
    twitch: Option<Twitch>,
    ms: u32,
}

#[derive(Default)]
pub struct Animator {
    /// The first is on show.
    beats: VecDeque<Beat>,
    timer: Option<Ticket>,
    /// Counts performances, so that each flourish has an id of its own.
    performances: u32,
}

impl Animator {
    /// Drops what it was doing, takes the `pose` if there is one, and talks for `talk_ms`.
    pub fn perform(&mut self, pose: Option<Pose>, talk_ms: u32, cx: &mut Context) {
        self.performances = self.performances.wrapping_add(1);
        self.plan(pose, 0, talk_ms, cx);
    }

    /// Keeps its pose, and talks for `talk_ms` once `wait_ms` has passed.
    pub fn talk(&mut self, wait_ms: u32, talk_ms: u32, cx: &mut Context) {
        self.plan(self.pose(), wait_ms, talk_ms, cx);
    }

    pub fn stop_talking(&mut self, cx: &mut Context) {
        if self.beats.iter().any(|it| it.twitch == Some(Twitch::Talk)) {
            self.talk(0, 0, cx);
        }
    }

    fn plan(&mut self, pose: Option<Pose>, wait_ms: u32, talk_ms: u32, cx: &mut Context) {
        let beat = |pose, twitch, ms| Beat { pose, twitch, ms };
        let whole_ms = wait_ms + talk_ms;
        self.beats.clear();
        if cx.device.reduce_motion {
            let held = pose.map(|_| beat(pose, None, whole_ms.max(REACTION_MS)));
            self.beats.extend(held);
            return self.start(cx);
        }
        (self.beats).extend((wait_ms > 0).then(|| beat(pose, None, wait_ms)));
        for _ in 0..talk_ms / (2 * SYLLABLE_MS) {
            let syllable = [Some(Twitch::Talk), None];
            (self.beats).extend(syllable.map(|twitch| beat(pose, twitch, SYLLABLE_MS)));
        }
        if pose.is_some() && whole_ms < REACTION_MS {
            (self.beats).push_back(beat(pose, None, REACTION_MS - whole_ms));
        }
        for gap in BLINK_GAPS_MS {
            self.beats.push_back(beat(None, None, gap));
            (self.beats).push_back(beat(None, Some(Twitch::Blink), BLINK_MS));
        }
        self.start(cx);
    }

    pub fn tick(&mut self, ticket: Ticket, cx: &mut Context) {
        if self.timer == Some(ticket) {
            self.beats.pop_front();
            self.start(cx);
        }
    }

    pub fn pose(&self) -> Option<Pose> {
        self.beats.front()?.pose
    }

    pub fn twitch(&self) -> Option<Twitch> {
        self.beats.front()?.twitch
    }

    pub fn flourish(&self) -> Option<Flourish> {
        self.pose()?.flourish(self.performances)
    }

    fn start(&mut self, cx: &mut Context) {
        if let Some(ticket) = self.timer {
            cx.effects.cancel(ticket);
        }
        self.timer = self
            .beats
            .front()
            .map(|beat| cx.effects.start_timer(Timer::after(beat.ms)));
    }
}
