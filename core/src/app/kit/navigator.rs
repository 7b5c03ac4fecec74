//! Moving between screens. It happens when the event ends, and cancels all that is pending.

use std::mem;

use super::{Navigation, Route};

#[derive(Default)]
pub struct Navigator {
    steps: Vec<Navigation>,
    /// Where a link leads, until a child is there to follow it.
    waiting: Vec<Route>,
}

impl Navigator {
    pub fn take_steps(&mut self, steps: impl IntoIterator<Item = Navigation>) {
        self.steps.extend(steps);
    }

    pub fn open(&mut self, route: Route) {
        self.steps.push(Navigation::Open(route));
    }

    pub fn close(&mut self) {
        self.steps.push(Navigation::Close);
    }

    pub fn replace(&mut self, route: Route) {
        self.close();
        self.open(route);
    }

    pub fn go_home(&mut self) {
        self.steps.push(Navigation::CloseAll);
        self.open(Route::Home);
    }

    pub fn go_to_trail(&mut self) {
        self.go_home();
        self.open(Route::Trail);
    }

    /// Opens these over the home screen, once it is known who is playing and that they may.
    pub fn open_for_player(&mut self, routes: Vec<Route>) {
        self.waiting = routes;
    }

    /// A child is playing, so whatever waited for one can open.
    pub fn admit_player(&mut self) {
        if !self.waiting.is_empty() {
            self.go_home();
            (self.steps).extend(self.waiting.drain(..).map(Navigation::Open));
        }
    }

    /// Whether this event has asked for another screen.
    pub fn is_leaving(&self) -> bool {
        !self.steps.is_empty()
    }

    /// The steps asked for since the last call, if there are any.
    pub fn next_steps(&mut self) -> Option<Vec<Navigation>> {
        Some(mem::take(&mut self.steps)).filter(|steps| !steps.is_empty())
    }
}
