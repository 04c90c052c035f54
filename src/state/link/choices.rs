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
        Capital "capital", CapitalTuned "capital-tuned", CapitalLarge "capital-large",
        ChatCapital "chat-capital", ChatNumber "chat-number",
        Answer "answer", Story "story", Program "program",
        Six "six", Uniform "uniform", Zipf "zipf",
        Own "own", OwnB "own-b", Live "live", Writing "writing",
    }
}

impl Example {
    /// Whether it is a whole text that a model wrote or read.
    pub fn is_passage(self) -> bool {
        matches!(self, Self::Answer | Self::Story | Self::Program | Self::Writing)
    }
}

choice! {
    /// What a figure may show besides its chart and sliders.
    pub Part {
        Examples "examples", Wall "wall", Sentence "sentence", Table "table", Draws "draws",
        Engines "engines", Data "data", Export "export",
    }
}

choice! { pub DrawCount { None "0", One "1", Hundred "100", TenThousand "10000" } }

impl DrawCount {
    pub fn count(self) -> usize {
        [0, 1, 100, 10_000][self as usize]
    }
}

choice! {
    /// What colours the map: one position, a whole text, or the texts recorded across the map.
    pub MapMeasure {
        Position "position",
        Single "single", Choices "choices", LongShot "long_shot", Cut "cut", Median "median",
        Repetition "repetition", Perplexity "perplexity",
    }
}

impl MapMeasure {
    pub fn is_recorded(self) -> bool {
        matches!(self, Self::Repetition | Self::Perplexity)
    }
}

choice! { pub Comparison { Examples "examples", Settings "settings" } }
choice! { pub Extent { All "all", Figure "figure" } }
choice! { pub Theme { Auto "auto", Light "light", Dark "dark" } }
choice! { pub ChartForm { Both "both", Bars "bars", Wall "wall" } }
choice! { pub HeightScale { Linear "linear", Log "log" } }
