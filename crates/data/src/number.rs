//! One number, as a program, a spreadsheet or a person writes it.

/// A decimal or thousands mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// `.`
    Point,
    /// `,`
    Comma,
}

impl Mark {
    fn character(self) -> char {
        if self == Self::Point { '.' } else { ',' }
    }

    /// The one that groups thousands where this one is the decimal mark.
    pub fn other(self) -> Self {
        if self == Self::Point { Self::Comma } else { Self::Point }
    }
}

/// A number and the way it was written.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    /// Without regard to a % sign, and with an ambiguous mark as the decimal mark.
    pub value: f64,
    /// The place of its last digit: 2 for 0.25, 0 for 25.
    pub decimals: i32,
    /// It has a % sign.
    pub percent: bool,
    /// The decimal mark that it was read with, if it matters.
    pub mark: Option<Mark>,
    /// Like 1,234: the mark may as well group thousands.
    pub ambiguous: bool,
}

const SPACERS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];

impl Number {
    /// The number that `text` is, if it is one.
    pub fn parse(text: &str) -> Option<Self> {
        // Spreadsheets guard text that starts like a formula with an apostrophe.
        let text = text.trim().trim_start_matches('\'');
        let bare = text.strip_suffix('%').or_else(|| text.strip_prefix('%'));
        let digits = bare.map_or(text, str::trim);
        let number = Self::plain(digits, Mark::Point).or_else(|| Self::local(digits))?;
        Some(Self { percent: bare.is_some(), ..number })
    }

    /// With its decimal mark `places` to the right.
    #[must_use]
    pub fn moved(self, places: i8) -> Self {
        let decimals = self.decimals.saturating_sub(places.into());
        Self { value: move_mark(self.value, places), decimals, ..self }
    }

    /// From what Rust parses, which was written with `mark` where it has a point.
    fn plain(text: &str, mark: Mark) -> Option<Self> {
        let value = text.parse().ok()?;
        let unsigned = text.trim_start_matches(['-', '+']);
        let exponent_at = unsigned.bytes().position(|byte| matches!(byte, b'e' | b'E'));
        let (mantissa, exponent) = unsigned.split_at(exponent_at.unwrap_or(unsigned.len()));
        let point = mantissa.bytes().position(|byte| byte == b'.');
        let written = point.map_or(0, |point| mantissa.len() - point - 1);
        let power = exponent.get(1..).and_then(|power| power.parse().ok()).unwrap_or(0);
        Some(Self {
            value,
            decimals: (written as i32).saturating_sub(power),
            percent: false,
            mark: point.map(|_| mark),
            ambiguous: written == 3
                && exponent.is_empty()
                && point.is_some_and(|point| is_first_group(&mantissa[..point])),
        })
    }

    fn local(text: &str) -> Option<Self> {
        let text = text.replace(['−', '–'], "-").replace('∞', "inf");
        // A lone mark is tried as the decimal mark first.
        let first = if text.contains(',') { Mark::Comma } else { Mark::Point };
        [first, first.other()].into_iter().find_map(|mark| {
            let (whole, fraction) = match text.split_once(mark.character()) {
                Some((whole, fraction)) => (whole, format!(".{fraction}")),
                None => (&*text, String::new()),
            };
            let thousands = mark.other().character();
            let separates = |character| character == thousands || SPACERS.contains(&character);
            if !whole.contains(separates) {
                return Self::plain(&format!("{whole}{fraction}"), mark);
            }
            let mut groups = whole.trim_start_matches(['-', '+']).split(separates);
            let grouped = groups.next().is_some_and(is_first_group)
                && groups.all(|group| group.len() == 3 && is_digits(group));
            let number = Self::plain(&(whole.replace(separates, "") + &fraction), mark)?;
            let shown = whole.contains(thousands).then_some(mark);
            grouped.then_some(Self { mark: number.mark.or(shown), ..number })
        })
    }
}

/// `value` times ten to the power of `places`. Multiplying would turn 33.3 into 0.33299999999999996.
pub fn move_mark(value: f64, places: i8) -> f64 {
    format!("{value}e{places}").parse().unwrap_or(value)
}

/// Whether `text` is a [`Number`].
pub fn is_number(text: &str) -> bool {
    Number::parse(text).is_some()
}

/// Whether `text` is digits and nothing else.
pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_first_group(text: &str) -> bool {
    (1..=3).contains(&text.len()) && !text.starts_with('0') && is_digits(text)
}
