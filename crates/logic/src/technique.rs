//! The list of techniques, and the scales of difficulty.

use std::fmt;

use sudoku_language::phrase::{Phrase, ToPhrase};
use sudoku_language::{Language, phrase};

macro_rules! techniques {
    ($($variant:ident $name:literal $tenths:literal $level:ident,)*) => {
        /// A way of reasoning. It displays as its title, such as `Naked pair`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("`", $name, "`.")] $variant,)*
        }

        impl Technique {
            /// Every technique.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            /// Its name, the message for its title, its tenths and its level.
            const FACTS: &[(&str, &str, u8, Level)] = &[$(($name, concat!("technique-", $name), $tenths, Level::$level)),*];
        }
    };
}

// The variant, its name, its lowest rating in tenths, and the level that needs it. A new
// one goes last, so that the others keep their numbers.
techniques! {
    FullHouse "full-house" 10 Easy,
    HiddenSingle "hidden-single" 12 Easy,
    NakedSingle "naked-single" 23 Easy,
    DirectPointing "direct-pointing" 17 Medium,
    DirectClaiming "direct-claiming" 19 Medium,
    DirectHiddenPair "direct-hidden-pair" 20 Medium,
    DirectHiddenTriple "direct-hidden-triple" 25 Medium,
    Pointing "pointing" 26 Medium,
    Claiming "claiming" 28 Medium,
    NakedPair "naked-pair" 30 Medium,
    HiddenPair "hidden-pair" 34 Medium,
    NakedTriple "naked-triple" 36 Medium,
    HiddenTriple "hidden-triple" 40 Medium,
    NakedQuad "naked-quad" 50 Medium,
    HiddenQuad "hidden-quad" 54 Medium,
    XWing "x-wing" 32 Expert,
    Swordfish "swordfish" 38 Expert,
    Jellyfish "jellyfish" 52 Expert,
    XyWing "xy-wing" 42 Expert,
    XyzWing "xyz-wing" 44 Expert,
    WWing "w-wing" 71 Expert,
    Skyscraper "skyscraper" 66 Expert,
    TwoStringKite "two-string-kite" 66 Expert,
    ColourTrap "colour-trap" 66 Expert,
    ColourWrap "colour-wrap" 66 Expert,
    UniqueRectangle "unique-rectangle" 45 Expert,
    UniqueLoop "unique-loop" 46 Expert,
    Bug "bug" 56 Expert,
    AlignedPair "aligned-pair" 62 Expert,
    AlignedTriple "aligned-triple" 75 Diabolical,
    XCycle "x-cycle" 65 Diabolical,
    XyCycle "xy-cycle" 65 Diabolical,
    XChain "x-chain" 66 Diabolical,
    XyChain "xy-chain" 70 Diabolical,
    MixedCycle "mixed-cycle" 70 Diabolical,
    MixedChain "mixed-chain" 70 Diabolical,
    Nishio "nishio" 75 Diabolical,
    CellForcingChain "cell-forcing-chain" 80 Diabolical,
    RegionForcingChain "region-forcing-chain" 80 Diabolical,
    DynamicForcingChain "dynamic-forcing-chain" 85 Diabolical,
    DynamicForcingChainPlus "dynamic-forcing-chain-plus" 90 Diabolical,
    Hypothesis "hypothesis" 0 Diabolical,
    NestedChain "nested-chain" 95 Diabolical,
    NestedMultipleChain "nested-multiple-chain" 100 Diabolical,
    NestedDynamicChain "nested-dynamic-chain" 105 Diabolical,
    FinnedXWing "finned-x-wing" 75 Diabolical,
    SashimiXWing "sashimi-x-wing" 75 Diabolical,
    FinnedSwordfish "finned-swordfish" 75 Diabolical,
    SashimiSwordfish "sashimi-swordfish" 75 Diabolical,
    FinnedJellyfish "finned-jellyfish" 75 Diabolical,
    SashimiJellyfish "sashimi-jellyfish" 75 Diabolical,
    EmptyRectangle "empty-rectangle" 75 Diabolical,
    RemotePair "remote-pair" 71 Diabolical,
    HiddenRectangle "hidden-rectangle" 45 Diabolical,
    MultiColour "multi-colour" 66 Diabolical,
    SueDeCoq "sue-de-coq" 80 Diabolical,
    AlsXz "als-xz" 80 Diabolical,
    AlsXyWing "als-xy-wing" 80 Diabolical,
    GroupedChain "grouped-chain" 75 Diabolical,
    Rule "rule" 0 Easy,
    CageCombination "cage-combination" 0 Easy,
    RuleOf45 "rule-of-45" 0 Medium,
    RequiredDigit "required-digit" 0 Medium,
    RuleCase "rule-case" 0 Medium,
    CombinedSums "combined-sums" 0 Expert,
    RuleChain "rule-chain" 0 Diabolical,
}

impl Technique {
    pub(crate) const FOR_VARIANTS: &[Self] = &[
        Self::Rule,
        Self::CageCombination,
        Self::RuleOf45,
        Self::RequiredDigit,
        Self::RuleCase,
        Self::CombinedSums,
        Self::RuleChain,
    ];

    /// Its name on the command line and in JSON, such as `naked-pair`.
    pub fn name(self) -> &'static str {
        Self::FACTS[self as usize].0
    }

    /// The rating of its simplest instance; `None` for a hypothesis, and for a variant's techniques.
    pub fn rating(self) -> Option<Rating> {
        Some(Rating(Self::FACTS[self as usize].2)).filter(|rating| rating.0 > 0)
    }

    /// Whether it has chains within chains, and so is tried only in a deep search.
    pub fn is_nested(self) -> bool {
        matches!(self, Self::NestedChain | Self::NestedMultipleChain | Self::NestedDynamicChain)
    }

    /// Whether it rests on a rule beyond the houses.
    pub fn is_for_variants(self) -> bool {
        Self::FOR_VARIANTS.contains(&self)
    }

    pub(crate) fn is_single(self) -> bool {
        matches!(self, Self::FullHouse | Self::HiddenSingle | Self::NakedSingle)
    }

    pub(crate) fn tenths(self) -> usize {
        Self::FACTS[self as usize].2.into()
    }

    /// The lowest level of a puzzle that needs it.
    pub fn level(self) -> Level {
        Self::FACTS[self as usize].3
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Language::ENGLISH.say(self))
    }
}

impl ToPhrase for Technique {
    fn phrase(&self) -> Phrase {
        phrase!(Self::FACTS[*self as usize].1)
    }
}

/// A set of techniques.
#[derive(Clone, Copy)]
pub struct Techniques(u128);

impl Techniques {
    pub const ALL: Self = Self(u128::MAX);

    pub fn of(techniques: &[Technique]) -> Self {
        Self(techniques.iter().fold(0, |bits, &technique| bits | 1 << technique as u32))
    }

    pub fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 != 0
    }

    pub fn and(self, other: Self) -> Option<Self> {
        Some(Self(self.0 & other.0)).filter(|both| both.0 != 0)
    }

    pub fn without(self, techniques: &[Technique]) -> Self {
        Self(self.0 & !Self::of(techniques).0)
    }
}

/// A difficulty on the classic Sudoku Explainer scale. It displays as `7.1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rating(pub(crate) u8);

impl Rating {
    /// As a number, to one decimal.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// What a puzzle asks of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Level {
    /// Singles alone, and what a variant's rules forbid.
    Easy,
    /// One intersection, subset, use of the rule of 45 or closer look at a rule, if it is the right one.
    Medium,
    /// Several such steps.
    Hard,
    /// Fish, wings, colouring or another fixed pattern.
    Expert,
    /// A rarer pattern, a chain, or what comes after them.
    Diabolical,
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl ToPhrase for Level {
    fn phrase(&self) -> Phrase {
        let ids = ["level-easy", "level-medium", "level-hard", "level-expert", "level-diabolical"];
        phrase!(ids[*self as usize])
    }
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 5] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Diabolical];

    /// Its name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "diabolical"][self as usize]
    }
}
