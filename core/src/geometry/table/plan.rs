//! Shares a window out between the board and what stands around it.
//!
//! The board's frame depends on which things there are, and never on what they say. So it stays
//! put while prompts and controls change.

use crate::description::{Description, Tabletop};
use crate::geometry::frame::MARGIN;
use crate::geometry::words::Pen;
use crate::geometry::{bar, chart, prompt};
use crate::view::Frame;

/// Between the board and the edge of the window.
const BOARD_MARGIN: f32 = 6.0;
/// The board gives up no more of its full size than this, so that other things have what they want.
const BOARD_GIVES: f32 = 0.18;
/// Controls stay this far from the bottom edge, where wrists rest.
const WRISTS: f32 = 12.0;
const GAP: f32 = 4.0;

/// The least width of a lone column beside the board, and of each of two.
const LONE_COLUMN: f32 = 244.0;
const FLANK: f32 = 190.0;
const WIDEST_COLUMN: f32 = 420.0;

/// The things on a table, in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Bar,
    Title,
    FarSeat,
    FarPrompt,
    Board,
    /// The character, where it has more room apart from its seat.
    Figure,
    NearSeat,
    Steps,
    Prompt,
    Controls,
}

/// Where each thing goes. A far seat with no room of its own takes the title's place in the bar.
pub type Plan = Vec<(Slot, Frame)>;

/// A slot in a column, with the least height that it can do with, what it wants, and the most
/// that it can use.
#[derive(Clone, Copy)]
struct Row(Slot, [f32; 3]);

const LEAST: usize = 0;
const WANTED: usize = 1;

impl Row {
    fn up_to(self, most: f32) -> Self {
        let Self(slot, [least, wanted, _]) = self;
        Self(slot, [least, wanted, most.max(wanted)])
    }
}

pub struct Planner<'a> {
    pub pen: Pen,
    pub screen: &'a Description,
    pub table: &'a Tabletop,
    pub room: Frame,
}

impl Planner<'_> {
    /// Upright or sideways, whichever gives the larger board.
    pub fn plan(&self) -> Plan {
        let (upright, rows) = self.upright_board();
        let sideways = self.sideways_board();
        let mut plan = match upright >= sideways {
            true => self.upright(upright, rows),
            false => self.sideways(sideways),
        };
        plan.sort_by_key(|&(slot, _)| slot);
        plan
    }

    fn is_face_to_face(&self) -> bool {
        self.table.far_prompt.is_some()
    }

    fn has_figure(&self) -> bool {
        (self.table.far.as_ref()).is_some_and(|it| it.figure.is_some())
    }

    /// The board's side in one column, and the rest of that column.
    fn upright_board(&self) -> (f32, Vec<Row>) {
        use Slot::*;
        let mut rows = self.rows(
            [Bar, FarSeat, FarPrompt, NearSeat, Steps, Prompt, Controls].map(|it| self.row(it)),
        );
        let full = self.room.width - 2.0 * BOARD_MARGIN;
        let column = self.column(self.room.inset(MARGIN, 0.0));
        self.seat_in_bar_if_short(&mut rows, column, full + GAP);
        let left = |goal| column.height - total(&rows, goal) - GAP;
        (board_side(full, left(WANTED), left(LEAST)), rows)
    }

    fn upright(&self, side: f32, mut rows: Vec<Row>) -> Plan {
        let width = (side + 2.0 * BOARD_MARGIN - 2.0 * MARGIN).max(self.phone_column());
        let column = self.column(self.room.inset(MARGIN, 0.0).no_wider_than(width));
        let above = rows.iter().take_while(|row| row.0 < Slot::Board).count();
        rows.insert(above, Row(Slot::Board, [side; 3]));
        let plan_of = |rows: &[Row], board: usize| {
            let mut plan = stack(rows, column);
            plan[board].1 = plan[board].1.centred(side, side);
            plan
        };
        let mut plan = plan_of(&rows, above);
        if !self.has_figure() {
            return plan;
        }
        self.stand_figure_below(&mut plan, above);
        let is_in_bar = !(plan.iter()).any(|it| matches!(it.0, Slot::FarSeat | Slot::Figure));
        if is_in_bar && total(&rows, WANTED) + GAP <= column.height {
            // From the bar, a character still grows down into any height that is spare.
            let Row(slot, [.., most]) = self.row(Slot::FarSeat);
            rows.insert(above, Row(slot, [0.0, 0.0, most]));
            plan = plan_of(&rows, above + 1);
        }
        plan
    }

    /// A tablet's board leaves little height above it, but there is width to spare below it.
    fn stand_figure_below(&self, plan: &mut Plan, board: usize) {
        let (top, bottom) = (plan[board].1.y, plan[board].1.bottom() + GAP);
        let mut below = self.column(self.room.inset(MARGIN, 0.0));
        let height_above = below.cut_top(top - below.y).height;
        below.cut_top(bottom - below.y);
        let side = (below.width - self.phone_column() - GAP).min(below.height);
        if side > height_above {
            let mut rest =
                below.no_wider_than(plan[board].1.width.max(side + GAP + self.phone_column()));
            let place = rest.cut_left(side).centred(side, side);
            rest.cut_left(GAP);
            for (_, frame) in &mut plan[board + 1..] {
                (frame.x, frame.width) = (rest.x, rest.width);
            }
            plan.push((Slot::Figure, place));
        }
    }

    /// The width in which a prompt and four controls are at ease.
    fn phone_column(&self) -> f32 {
        380.0 * self.pen.widening()
    }

    fn sideways_board(&self) -> f32 {
        let beside = |column: f32| self.room.width - BOARD_MARGIN - 2.0 * MARGIN - column;
        let full = self.room.height - 2.0 * BOARD_MARGIN;
        board_side(
            full,
            beside(LONE_COLUMN * self.pen.widening()),
            beside(LONE_COLUMN),
        )
    }

    fn sideways(&self, side: f32) -> Plan {
        let flank = (self.room.width - side) / 2.0 - 2.0 * MARGIN;
        if flank >= (FLANK * self.pen.widening()).max(bar::least_width(self.screen)) {
            return self.between_flanks(side);
        }
        let widest = BOARD_MARGIN + side + 2.0 * MARGIN + WIDEST_COLUMN * self.pen.widening();
        let mut room = self.room.no_wider_than(widest);
        room.cut_left(BOARD_MARGIN);
        let board = room.cut_left(side).centred(side, side);
        let column = self.column(room.inset(MARGIN, 0.0));

        use Slot::*;
        let (far, prompt) = match self.is_face_to_face() {
            true => (self.row(FarSeat), self.row(Prompt)),
            false => (
                self.row(FarSeat)
                    .up_to(if self.has_figure() { 400.0 } else { 160.0 }),
                self.row(Prompt).up_to(240.0),
            ),
        };
        let mut rows = self.rows([
            self.row(Bar),
            far,
            self.row(FarPrompt),
            self.row(Steps),
            prompt,
            self.row(NearSeat),
            self.controls_in(column.width),
        ]);
        self.seat_in_bar_if_short(&mut rows, column, 24.0);
        let mut plan = stack(&rows, column);
        plan.push((Board, board));
        plan
    }

    /// The board in the middle, with a column on each side.
    fn between_flanks(&self, side: f32) -> Plan {
        use Slot::*;
        let mut room = self.room;
        let [left, right] = [
            room.cut_left((room.width - side) / 2.0),
            room.cut_right(room.width - side),
        ]
        .map(|flank| self.column(flank.inset(MARGIN, 0.0).no_wider_than(WIDEST_COLUMN)));
        let tall = |slot| self.row(slot).up_to(left.height);
        let (bar, controls) = (self.row(Bar), self.controls_in(right.width));

        let (on_left, on_right) = if self.is_face_to_face() {
            // Each player has a side, and their seat is at their own end of it.
            let far = vec![bar, self.row(FarSeat), tall(FarPrompt)];
            (
                far,
                vec![self.row(Steps), tall(Prompt), self.row(NearSeat), controls],
            )
        } else if self.table.near.is_some() || self.table.far.is_some() {
            let near = match self.has_figure() {
                true => self.row(NearSeat),
                false => tall(NearSeat),
            };
            let seats = vec![bar, tall(FarSeat), near];
            (seats, vec![self.row(Steps), tall(Prompt), controls])
        } else {
            let controls = controls.up_to(right.height);
            (
                vec![bar, tall(Prompt)],
                vec![self.row(Title), self.row(Steps), controls],
            )
        };
        let mut plan = stack(&self.rows(on_left), left);
        plan.extend(stack(&self.rows(on_right), right));
        plan.push((Board, room.centred(side, side)));
        plan
    }

    fn column(&self, mut frame: Frame) -> Frame {
        frame.cut_top(bar::TOP);
        frame.cut_bottom(WRISTS);
        frame
    }

    /// Takes the far seat's row away, if `column` can't also spare `other` height.
    fn seat_in_bar_if_short(&self, rows: &mut Vec<Row>, column: Frame, other: f32) {
        let has_room = bar::Bar::new(self.screen, column).middle().width >= 120.0;
        if has_room && total(rows, WANTED) + other > column.height {
            rows.retain(|row| row.0 != Slot::FarSeat);
        }
    }

    /// Those of `rows` that this table has.
    fn rows(&self, rows: impl IntoIterator<Item = Row>) -> Vec<Row> {
        let has = |row: &Row| match row.0 {
            Slot::FarSeat => self.table.far.is_some(),
            Slot::FarPrompt => self.is_face_to_face(),
            Slot::NearSeat => self.table.near.is_some(),
            Slot::Steps => !self.table.steps.is_empty() || self.table.chart.is_some(),
            Slot::Figure => self.has_figure(),
            Slot::Bar | Slot::Title | Slot::Board | Slot::Prompt | Slot::Controls => true,
        };
        rows.into_iter().filter(has).collect()
    }

    fn row(&self, slot: Slot) -> Row {
        let speech = |lines, size| {
            (prompt::PADDING + self.pen.height_of_lines(lines, size)).max(prompt::LEAST_HEIGHT)
        };
        let control = 56.0 + self.pen.no_larger_than(1.5).height_of_lines(1, 14.0);
        let heights = match slot {
            Slot::Bar | Slot::Title | Slot::Board | Slot::Figure => [bar::HEIGHT; 3],
            // The opponent is the charm of the screen, so it gets most of any spare height.
            Slot::FarSeat if self.has_figure() => [40.0, 52.0, 300.0],
            Slot::FarSeat if !self.is_face_to_face() => [40.0, 52.0, 100.0],
            // Either of the far player's rows may have to hold their controls.
            Slot::FarSeat => [bar::HEIGHT, bar::HEIGHT, 56.0],
            Slot::NearSeat => [40.0, 44.0, 56.0],
            Slot::FarPrompt => [bar::HEIGHT, speech(2, 17.0), speech(3, prompt::TEXT)],
            Slot::Prompt => [
                prompt::LEAST_HEIGHT,
                speech(3, 17.0),
                speech(4, prompt::TEXT),
            ],
            Slot::Steps if self.table.chart.is_some() => [chart::HEIGHT; 3],
            Slot::Steps => [18.0, 22.0, 28.0],
            Slot::Controls => [58.0, control, control + 22.0],
        };
        Row(slot, heights)
    }

    /// Beside the board, controls that are too many for the `width` would like a second row.
    fn controls_in(&self, width: f32) -> Row {
        let Row(slot, [least, wanted, most]) = self.row(Slot::Controls);
        match self.table.controls.len() as f32 * 68.0 * self.pen.widening() > width {
            true => Row(slot, [least, 2.0 * least + 6.0, 2.0 * most + 6.0]),
            false => Row(slot, [least, wanted, most]),
        }
    }
}

/// The board's side, from what it could be if the rest had all that they want, or only the least.
fn board_side(full: f32, if_wanted: f32, if_least: f32) -> f32 {
    let grudging = if_least.min(full * (1.0 - BOARD_GIVES));
    if_wanted.max(grudging).min(full).max(0.0).floor()
}

fn total(rows: &[Row], goal: usize) -> f32 {
    rows.iter().map(|row| row.1[goal] + GAP).sum::<f32>() - GAP
}

/// Gives each row its least height, then what it wants, then what it can use. Gaps take the rest.
fn stack(rows: &[Row], mut column: Frame) -> Plan {
    let gaps = (rows.len().max(2) - 1) as f32;
    let mut heights = vec![0.0; rows.len()];
    for goal in 0..3 {
        let used: f32 = heights.iter().sum();
        let asked = rows.iter().map(|row| row.1[goal]).sum::<f32>() - used;
        let granted = ((column.height - GAP * gaps - used) / asked.max(0.001)).clamp(0.0, 1.0);
        for (height, row) in heights.iter_mut().zip(rows) {
            *height += (row.1[goal] - *height) * granted;
        }
    }
    let gap = (column.height - heights.iter().sum::<f32>()) / gaps;
    let place = |(row, height): (&Row, f32)| {
        let frame = column.cut_top(height);
        column.cut_top(gap);
        (row.0, frame)
    };
    rows.iter().zip(heights).map(place).collect()
}
