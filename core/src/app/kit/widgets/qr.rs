//! A link as a QR code.

use qrcode::{Color, QrCode};

use crate::description::PageBlock;

/// The blank border that a QR code needs, in modules.
const QUIET_ZONE: usize = 4;

/// Nothing, only if the address runs to thousands of letters.
pub fn qr_code(link: String, spoken: String) -> Option<PageBlock> {
    let code = QrCode::new(&link).ok()?;
    let width = code.width() + 2 * QUIET_ZONE;
    let inside = |at: usize| at.checked_sub(QUIET_ZONE).filter(|&at| at < code.width());
    let is_black = |index: usize| {
        let place = inside(index % width).zip(inside(index / width));
        place.is_some_and(|place| code[place] == Color::Dark)
    };
    Some(PageBlock::Code {
        link,
        spoken,
        width: width as u32,
        modules: (0..width * width).map(is_black).collect(),
    })
}
