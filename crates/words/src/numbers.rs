//! Numbers as the current language writes them.

use crate::catalogue::Words;
use nucleus_sampling::{Parameter, Scale, Settings, Size, Span, Stage};

/// Closer than this to a round value, a share is that value.
const ROUND: f64 = 1e-13;

impl Words {
    /// 49,152
    pub fn count(&self, count: usize) -> String {
        match count {
            0..1000 => count.to_string(),
            _ => format!(
                "{}{}{:03}",
                self.count(count / 1000),
                self.get("number.group"),
                count % 1000
            ),
        }
    }

    /// `value` rounded to exactly `decimals` places.
    pub fn fixed(&self, value: f64, decimals: usize) -> String {
        let unit = 10u64.pow(decimals as u32);
        let units = (value.abs() * unit as f64).round() as u64;
        let sign = if value < 0.0 && units > 0 { "-" } else { "" };
        let whole = self.count((units / unit) as usize);
        match decimals {
            0 => format!("{sign}{whole}"),
            _ => format!("{sign}{whole}{}{:0decimals$}", self.get("number.decimal"), units % unit),
        }
    }

    /// A setting as it was typed: 0.9, 0.999.
    pub fn decimal(&self, value: f64) -> String {
        value.to_string().replace('.', self.get("number.decimal"))
    }

    /// A stage's value, or "off" for any but temperature that is.
    pub fn setting(&self, settings: &Settings, stage: Stage) -> String {
        if stage != Stage::Temperature && !settings.is_on(stage) {
            return self.get("setting.off").to_owned();
        }
        let dial = Parameter::dial(stage);
        self.value(&dial.info().scale, settings.get(dial))
    }

    /// A number of this scale: 49,152 or 0.95.
    pub fn value(&self, scale: &Scale, value: f64) -> String {
        if scale.whole { self.fixed(value, 0) } else { self.decimal(value) }
    }

    fn percent_digits(&self, share: f64, most_decimals: usize) -> String {
        let percent = share * 100.0;
        let least = 0.1f64.powi(most_decimals as i32);
        if share <= 0.0 || share >= 1.0 {
            self.fixed(percent.clamp(0.0, 100.0), 0)
        } else if percent < least * (1.0 - ROUND) {
            format!("<{}", self.fixed(least, most_decimals))
        } else if percent > 99.9 + ROUND {
            format!(">{}", self.fixed(99.9, 1))
        } else if (share - percent.round() / 100.0).abs() < ROUND {
            self.fixed(percent, 0)
        } else {
            let two_figures = (1.0 - percent.log10().floor()) as usize;
            self.fixed(percent, two_figures.clamp(1, most_decimals))
        }
    }

    fn percent_span(&self, span: Span, most_decimals: usize) -> String {
        let [low, high] =
            [span.low, span.high].map(|share| self.percent_digits(share, most_decimals));
        // As the ends of a range, 0 and 100 are true bounds and read better than < and >.
        let from = if low.starts_with('<') { "0" } else { low.trim_start_matches('>') };
        let to = if high.starts_with('>') { "100" } else { high.trim_start_matches('<') };
        let digits = if low == high { low.clone() } else { format!("{from}–{to}") };
        self.say("number.percent", &[("n", &digits)])
    }

    /// 8.0%, 40% when exactly that, <0.1% when tiny, 3.1–4.5% when only bounded.
    pub fn share(&self, span: Span) -> String {
        self.percent_span(span, 1)
    }

    pub fn percent(&self, share: f64) -> String {
        self.share(Span::exactly(share))
    }

    /// A setting's share with all its digits, since 90.6% would not be the 0.9055 that was asked for.
    pub fn exact_percent(&self, share: f64) -> String {
        self.say("number.percent", &[("n", &self.decimal((share * 1e14).round() / 1e12))])
    }

    /// Like [`share`](Self::share), with two figures for a single small token: 0.0062%.
    pub fn fine_share(&self, span: Span) -> String {
        self.percent_span(span, 4)
    }

    /// A running sum, with the decimals that it takes to tell it from `p`: 89.997%, not 90.0%.
    pub fn sum_beside(&self, sum: Span, p: f64) -> String {
        let gap = (sum.low - p).abs() * 100.0;
        if sum.low != sum.high || !(1e-9..0.05).contains(&gap) || p == 1.0 {
            return self.share(sum);
        }
        self.say(
            "number.percent",
            &[("n", &self.fixed(sum.low * 100.0, -gap.log10().floor() as usize))],
        )
    }

    /// "1 in 140", for chances too small to picture as a percentage.
    pub fn odds(&self, span: Span) -> String {
        match span.high.recip() {
            _ if span.high > 0.1 || span.high > span.low * 1.01 => self.fine_share(span),
            draws if draws >= 1e9 => self.get("number.rare").to_owned(),
            draws => self.say("number.odds", &[("n", &self.fixed(draws, 0))]),
        }
    }

    /// "969", "3 to 5" or "at least 21".
    pub fn size(&self, size: Size) -> String {
        let low = self.count(size.low);
        match size.high {
            high if high == size.low => low,
            Size::UNBOUNDED => self.say("number.at_least", &[("n", &low)]),
            high => self.say("number.between", &[("low", &low), ("high", &self.count(high))]),
        }
    }

    /// "1 token", "969 tokens".
    pub fn tokens(&self, size: Size) -> String {
        // The noun follows the last number that is written.
        let last = if size.high == Size::UNBOUNDED { size.low } else { size.high };
        self.plural("number.tokens", last, &[("n", &self.size(size))])
    }
}

#[cfg(test)]
mod tests {
    use crate::fixtures::words;
    use nucleus_sampling::{Size, Span};

    #[test]
    fn shares_never_round_to_nothing_or_everything() {
        let cases = [
            (0.0, "0%", "0%"),
            (1e-300, "<0.1%", "<0.0001%"),
            (0.000_062, "<0.1%", "0.0062%"),
            (0.001, "0.1%", "0.10%"),
            (0.080_4, "8.0%", "8.0%"),
            (0.7 + 0.2, "90%", "90%"),
            (0.900_04, "90.0%", "90.0%"),
            (0.999_96, ">99.9%", ">99.9%"),
            (1.0, "100%", "100%"),
        ];
        let words = words("en");
        for (share, coarse, fine) in cases {
            assert_eq!(
                [words.percent(share), words.fine_share(Span::exactly(share))],
                [coarse, fine]
            );
        }
        assert_eq!(words.sum_beside(Span::exactly(0.899_97), 0.9), "89.997%");
        assert_eq!(words.sum_beside(Span::exactly(0.7 + 0.2), 0.9), "90%");
        assert_eq!(words.share(Span { low: 0.031, high: 0.045 }), "3.1–4.5%");
        assert_eq!(words.share(Span { low: 1e-9, high: 0.999_99 }), "0–100%");
    }

    #[test]
    fn numbers_follow_the_language() {
        let (english, danish) = (words("en"), words("da"));
        assert_eq!([english.count(2_049_052), danish.count(49_152)], ["2,049,052", "49.152"]);
        assert_eq!([english.decimal(0.9), danish.decimal(0.9)], ["0.9", "0,9"]);
        assert_eq!(english.tokens(Size::exactly(1)), "1 token");
        assert_eq!(english.tokens(Size { low: 3, high: 5 }), "3 to 5 tokens");
        assert_eq!(english.tokens(Size { low: 21, high: Size::UNBOUNDED }), "at least 21 tokens");
    }
}
