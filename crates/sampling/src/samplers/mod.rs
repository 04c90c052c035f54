//! Every sampler. Each is one file here, and one line below.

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
    Temperature in temperature,
    TopK in top_k,
    TopP in top_p,
    MinP in min_p,
    Typical in typical,
    TopA in top_a,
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

    /// The stage with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|stage| stage.name() == name)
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
