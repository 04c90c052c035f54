//! The keys' named values.

use super::value::choice;

choice! {
    pub View { Explore "explore", Compare "compare", Map "map", Generate "generate", Lesson "lesson" }
}

choice! {
    /// Unless `Sources` says otherwise, an example is recorded in `assets/examples/`.
    pub Example {
        Peaked "peaked", Flat "flat", TwoAnswers "two-answers",
        Coin "coin", Digit "digit", Name "name", Code "code",
        Six "six", Uniform "uniform", Zipf "zipf",
        Own "own", Live "live",
    }
}

choice! {
    /// What a figure may show besides its chart and sliders.
    pub Part {
        Examples "examples", Sentence "sentence", Table "table", Draws "draws",
        Engines "engines", Data "data", Export "export",
    }
}

choice! { pub DrawCount { None "0", One "1", Hundred "100", TenThousand "10000" } }

impl DrawCount {
    pub fn count(self) -> usize {
        [0, 1, 100, 10_000][self as usize]
    }
}

choice! { pub MapMeasure { Position "position", Median "median", Single "single" } }
choice! { pub Comparison { Examples "examples", Settings "settings" } }
choice! { pub Theme { Auto "auto", Light "light", Dark "dark" } }
choice! { pub ChartForm { Both "both", Bars "bars" } }
