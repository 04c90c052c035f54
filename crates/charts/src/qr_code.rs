//! A link as a QR code.

use crate::{Mark, Rect};
use plotters::style::{BLACK, Color, WHITE};
use qrcodegen::{QrCode, QrCodeEcc};

/// The blank modules that a scanner needs around the code.
const MARGIN: i32 = 4;

/// The marks, one unit a module, and the length of a side. `None` when `text` is too long.
pub fn marks(text: &str) -> Option<(Vec<Mark>, f64)> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let side = code.size() + MARGIN * 2;
    let square = |x: i32, y: i32, side: i32| {
        Rect::new(x.into(), y.into(), (x + side).into(), (y + side).into())
    };
    let modules = (0..side * side).map(|index| (index % side, index / side));
    let dark = modules.filter(|(x, y)| code.get_module(x - MARGIN, y - MARGIN));
    let mut marks = vec![Mark::Fill(square(0, 0, side), WHITE.to_rgba())];
    marks.extend(dark.map(|(x, y)| Mark::Fill(square(x, y, 1), BLACK.to_rgba())));
    Some((marks, side.into()))
}
