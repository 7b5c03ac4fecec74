//! Behind the gate: ten more minutes, or the way to the limit itself.

use super::RestScreen;
use crate::app::kit::widgets::animal_name;
use crate::app::kit::{Context, Controller, Layout, Route, Ui};
use crate::description::PageBlock;
use crate::text::phrase;

pub struct MoreTimeScreen;

#[derive(Clone, Copy)]
pub struct GiveMore;

impl Controller for MoreTimeScreen {
    type Action = GiveMore;

    fn draw(&self, ui: &mut Ui<GiveMore>) -> Layout {
        let name = animal_name(ui.cx.profile().animal);
        let controls = vec![
            (ui.control("ten-more", "limit-10", "more-time-ten", GiveMore)).primary(),
            ui.link(
                "rules",
                "rules",
                "more-time-limit",
                Route::HouseRules(false),
            ),
            ui.link("grown-ups", "grown-ups", "corner", Route::Corner),
        ];
        let blocks = vec![
            ui.paragraph(phrase!("more-time-text", name = name)),
            PageBlock::Controls { controls },
        ];
        Layout::page("more-time", "more-time", blocks)
    }

    fn enter(&mut self, cx: &mut Context) {
        RestScreen::leave_if_there_is_time(cx);
    }

    fn act(&mut self, _: GiveMore, cx: &mut Context) {
        let today = cx.today;
        cx.profile_mut().give_more_time(today);
        cx.navigator.go_home();
    }

    fn needs_grown_up(&self) -> bool {
        true
    }
}
