//! Every sampler. Each is one file here, and one line below.

use crate::sampler::Rule;

/// Makes a module and a [`Stage`] of each line.
macro_rules! registry {
    ($($stage:ident in $file:ident,)*) => {
        $(mod $file;)*

        /// A sampler, as one step of a pipeline.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Stage {
            $(#[doc = concat!("The sampler in `samplers/", stringify!($file), ".rs`.")] $stage,)*
        }

        impl Stage {
            /// Every stage, in the textbook's order.
            pub const ALL: &[Self] = &[$(Self::$stage),*];

            /// Its description.
            pub const fn sampler(self) -> &'static crate::Sampler {
                match self {
                    $(Self::$stage => &$file::SAMPLER,)*
                }
            }
        }
    };
}

registry! {
    Dry in dry,
    NoRepeatNgram in no_repeat_ngram,
    TopNSigma in top_n_sigma,
    Temperature in temperature,
    DynamicTemperature in dynamic_temperature,
    Smoothing in smoothing,
    TopH in top_h,
    TopK in top_k,
    TopP in top_p,
    MinP in min_p,
    Typical in typical,
    Epsilon in epsilon,
    Eta in eta,
    TailFree in tail_free,
    TopA in top_a,
    Xtc in xtc,
    Mirostat in mirostat,
}

impl Stage {
    /// How many there are.
    pub const COUNT: usize = Self::ALL.len();

    /// The four that every engine has, and that [`Settings`](crate::Settings) has fields for.
    pub const BASIC: [Self; 4] = [Self::Temperature, Self::TopK, Self::TopP, Self::MinP];

    /// Its usual name in an API, such as `top_p`.
    pub const fn name(self) -> &'static str {
        self.sampler().name
    }

    /// The stage with this [`name`](Self::name), or that this key turns on.
    pub fn named(name: &str) -> Option<Self> {
        let is_named =
            |stage: &Self| stage.name() == name || stage.sampler().parameters[0].key == name;
        Self::ALL.iter().copied().find(is_named)
    }

    /// Whether it depends on the tokens before this one.
    pub fn needs_text(self) -> bool {
        !matches!(self.sampler().rule, Rule::Pool(_))
    }

    /// Whether an order can give it another place. Those that read the text come first or last,
    /// and dynamic temperature goes where temperature goes.
    pub fn is_movable(self) -> bool {
        !self.needs_text() && self != Self::DynamicTemperature
    }
}

/// By name, so that recordings outlive a change to the registry.
#[cfg(feature = "serde")]
mod by_name {
    use super::Stage;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    impl Serialize for Stage {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.serialize_str(self.name())
        }
    }

    impl<'de> Deserialize<'de> for Stage {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            Self::named(&String::deserialize(deserializer)?).ok_or(Error::custom("no such sampler"))
        }
    }
}
