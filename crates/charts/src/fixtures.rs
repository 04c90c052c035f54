//! What a browser would supply, for drawing without one.

use crate::{Font, Palette};
use nucleus_words::fixtures::file;
use plotters::style::RGBAColor;

/// From the space to the tilde, in hundredths of the font size.
const WIDTHS: [u8; 95] = [
    28, 28, 35, 56, 56, 89, 67, 19, 33, 33, 39, 58, 28, 33, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56,
    56, 56, 28, 28, 58, 58, 58, 56, 102, 67, 67, 72, 72, 67, 61, 78, 72, 28, 50, 67, 56, 83, 72,
    78, 67, 78, 72, 67, 61, 72, 67, 94, 67, 67, 61, 28, 28, 28, 47, 56, 33, 56, 56, 50, 56, 56, 28,
    56, 56, 22, 22, 50, 22, 83, 56, 56, 56, 56, 33, 50, 28, 56, 50, 72, 50, 50, 50, 33, 26, 33, 58,
];

pub fn arial_width(text: &str, font: &Font) -> f64 {
    let width = |character| match character {
        ' '..='~' => WIDTHS[character as usize - 32],
        '“' | '”' | '\u{a0}' => 33,
        '\u{2003}' | '←' | '→' | '…' => 100,
        _ => 65,
    };
    let sum: f64 = text.chars().map(|character| f64::from(width(character))).sum();
    sum * font.size * if font.bold { 0.0108 } else { 0.01 }
}

/// In the order of `style/theme.css`.
#[derive(Clone, Copy)]
pub enum Theme {
    Light,
    Dark,
}

pub fn palette(theme: Theme) -> Palette {
    let css = String::from_utf8(file("style/theme.css")).unwrap();
    Palette::read(|name| {
        let declared = css.split(&format!("  --{name}:")).nth(1 + theme as usize).unwrap();
        let digits = &declared.split_once('#').unwrap().1[..6];
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).unwrap().to_be_bytes();
        RGBAColor(red, green, blue, 1.0)
    })
}
