//! The list of rules.

use std::fmt;

/// What cells a rule is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// None, since it holds for the whole grid.
    Everywhere,
    /// Any, each of which it holds for by itself.
    Each,
    /// Two.
    Pair,
    /// Different ones, in no order.
    Group,
    /// Two or more in order, which may come back to a cell.
    Line,
    /// One or more in order, which may come back to a cell.
    List,
    /// All that a clue outside the grid looks at, the nearest first.
    Outside,
}

macro_rules! kinds {
    (
        $($(#[$doc:meta])* $kind:ident $word:literal $key:literal $scope:ident,)*;
        $($(#[$rare_doc:meta])* $rare:ident $rare_word:literal $rare_scope:ident,)*
    ) => {
        /// What a [`Rule`](super::Rule) says of its cells. It displays as its word in the one-line notation.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum RuleKind {
            $($(#[$doc])* $kind,)*
            $($(#[$rare_doc])* $rare,)*
        }

        /// [`RuleKind`] without `#[non_exhaustive]`. The project's crates match on this and use no wildcard, so
        /// that the compiler finds every place that a new rule needs.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ExhaustiveKind {
            $($(#[$doc])* $kind,)*
            /// One that is defined in general rules, and needs nothing more.
            Rare(RareKind),
        }

        /// A kind of rule that few puzzles have.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum RareKind {
            $($(#[$rare_doc])* $rare,)*
        }

        impl ExhaustiveKind {
            const ALL: &[Self] = &[$(Self::$kind,)* $(Self::Rare(RareKind::$rare)),*];
        }

        impl RuleKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind,)* $(Self::$rare),*];
            const FACTS: &[(&str, &str, Scope)] =
                &[$(($word, $key, Scope::$scope),)* $(($rare_word, "", Scope::$rare_scope)),*];
        }
    };
}

// The variant, its word, its key in f-puzzles if it has one, and its scope. The rare ones come after the `;`.
kinds! {
    /// Cells a knight's move apart differ.
    AntiKnight "antiknight" "antiknight" Everywhere,
    /// Cells a king's move apart differ.
    AntiKing "antiking" "antiking" Everywhere,
    /// Cells in the same place of their boxes differ.
    Disjoint "disjoint" "disjointgroups" Everywhere,
    /// The windows between the boxes have no repeats.
    Windoku "windoku" "" Everywhere,
    /// The diagonal from the bottom left has no repeats.
    RisingDiagonal "diagonal+" "diagonal+" Everywhere,
    /// The diagonal from the top left has no repeats.
    FallingDiagonal "diagonal-" "diagonal-" Everywhere,
    /// Neighbours without a dot do not differ by 1.
    NonConsecutive "nonconsecutive" "nonconsecutive" Everywhere,
    /// Neighbours without a dot are in no ratio that a dot shows, or else not 1:2.
    AllRatios "all-ratios" "" Everywhere,
    /// Neighbours without an X or a V sum to neither 10 nor 5.
    AllXv "all-xv" "" Everywhere,
    /// There may be more rules, which are only drawn or told in words. It forbids nothing.
    Unread "unread" "" Everywhere,
    /// The digit is odd.
    Odd "odd" "odd" Each,
    /// The digit is even.
    Even "even" "even" Each,
    /// The digit is below each neighbour that lacks this mark.
    Minimum "minimum" "minimum" Each,
    /// The digit is above each neighbour that lacks this mark.
    Maximum "maximum" "maximum" Each,
    /// The digit says in which row of its column the number of its own row is.
    RowIndex "row-index" "rowindexer" Each,
    /// The digit says in which column of its row the number of its own column is.
    ColumnIndex "column-index" "columnindexer" Each,
    /// The digit says in which place of its box the number of its own place is.
    BoxIndex "box-index" "boxindexer" Each,
    /// They differ by the value, or else by 1.
    Difference "difference" "difference" Pair,
    /// One is the value times the other, or else twice it.
    Ratio "ratio" "ratio" Pair,
    /// They sum to 10.
    X "x" "xv" Pair,
    /// They sum to 5.
    V "v" "xv" Pair,
    /// No repeats, and the sum is the value if there is one.
    Cage "cage" "killercage" Group,
    /// No repeats.
    Extra "extra" "extraregion" Group,
    /// The values are among the digits, a repeated one as often.
    Quadruple "quad" "quadruple" Group,
    /// The first half of the cells equals the second.
    Clone "clone" "clone" Line,
    /// The first cell is the sum of the rest. A value says how many cells spell that sum instead.
    Arrow "arrow" "arrow" Line,
    /// The digits rise.
    Thermo "thermo" "thermometer" Line,
    /// The digits never fall.
    SlowThermo "slow-thermo" "slowthermometer" Line,
    /// It reads the same both ways.
    Palindrome "palindrome" "palindrome" Line,
    /// The inner digits lie strictly between the ends.
    Between "between" "betweenline" Line,
    /// The ends differ by the value, or else by half the side, and the inner digits lie outside their range.
    Lockout "lockout" "lockout" Line,
    /// Consecutive digits, in any order.
    Renban "renban" "renban" Line,
    /// Any two digits differ by 2 or more.
    Nabner "nabner" "nabner" Line,
    /// Each step is at least the value, or else half the side, rounded up.
    Whisper "whisper" "whispers" Line,
    /// Each stretch within one box has the same sum.
    RegionSum "region-sum" "regionsumline" Line,
    /// Any three in a row are a low, a middle and a high digit.
    Entropic "entropic" "entropicline" Line,
    /// Any three in a row have different remainders by 3.
    Modular "modular" "modularline" Line,
    /// Pairs as far from the middle have one sum, which is the middle digit if there is one.
    Zipper "zipper" "zipperline" Line,
    /// The inner digits have the same sum as the ends.
    DoubleArrow "double-arrow" "doublearrow" Line,
    /// The digits between the lowest and the highest sum to the value.
    Sandwich "sandwich" "sandwichsum" Outside,
    /// The first X digits sum to the value, where X is the first.
    XSum "xsum" "xsum" Outside,
    /// So many digits are higher than all before them.
    Skyscraper "skyscraper" "skyscraper" Outside,
    /// The digits of a diagonal sum to the value.
    LittleKiller "little-killer" "littlekillersum" Outside,
    /// The first digit is higher than the second.
    GreaterThan "greater-than" "" Pair,
    /// Each digit that is in the cells is in as many of them.
    CountingCircles "counting-circles" "" Group,
    /// The line can be cut into runs that each sum to the value.
    SumLine "sum-line" "" Line,
    /// The X-th digit is the value, where X is the first.
    NumberedRoom "numbered-room" "" Outside,
    /// The digits, each times its factor, have a given sum.
    Sum "sum" "" List,
    /// Each two successive digits match a regular expression.
    Relation "relation" "" Line,
    /// Any two digits, in the order of their cells, match a regular expression.
    AllPairs "all-pairs" "" Line,
    /// The digits match a regular expression.
    Regex "regex" "" List,
    /// An automaton accepts the digits.
    Automaton "automaton" "" List,
    /// At least one of some groups of rules holds.
    Either "either" "" List,
    ;
    /// The value is the first digit that is lower than an earlier one.
    HiddenSkyscraper "hidden-skyscraper" Outside,
    /// No repeats, and the digits between the lowest and the highest sum to the value.
    Lunchbox "lunchbox" Group,
    /// The first cell counts the different digits in the rest.
    CountDistinct "count-distinct" Line,
    /// The values are among the digits, a repeated one at least as often.
    Contains "contains" List,
    /// Each of the values is among the digits just as often as it is listed.
    ContainsExactly "contains-exactly" List,
    /// The value says into how many equal runs the cells part, and each has the same digits in any order.
    SameValues "same-values" Line,
    /// If the second digit is X, the X-th cell after it equals the first.
    ValueIndex "value-index" Line,
    /// No repeats, half of the digits are odd, and half are low and half high.
    EqualityCage "equality-cage" Group,
    /// No repeats, and no choice of the digits sums to the value.
    RellikCage "rellik-cage" Group,
    /// Each square of four cells has a low, a middle and a high digit.
    GlobalEntropy "global-entropy" Everywhere,
    /// Each square of four cells has all three remainders by 3.
    GlobalMod "global-mod" Everywhere,
    /// Each 5 has a 1 just above it or a 9 just below.
    DutchFlatmates "dutch-flatmates" Everywhere,
    /// No two cells that hold X are X steps apart, counting rows and columns.
    AntiTaxicab "antitaxicab" Everywhere,
}

impl RuleKind {
    /// Its word, such as `thermo`.
    pub fn name(self) -> &'static str {
        Self::FACTS[self as usize].0
    }

    /// The kind that has this word.
    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == word)
    }
}

/// What the readers and writers know of a kind. It is a trait so that it stays out of the interface that
/// `sudoku-kit` promises.
pub trait KindDetails {
    /// Its key in the JSON of f-puzzles.
    fn fpuzzles_key(self) -> Option<&'static str>;

    /// What cells it is given.
    fn scope(self) -> Scope;

    /// The same kind, to match on.
    fn exhaustive(self) -> ExhaustiveKind;

    /// Whether it is a general rule or a rare one, which have no look of their own.
    fn is_general_or_rare(&self) -> bool;
}

impl KindDetails for RuleKind {
    fn fpuzzles_key(self) -> Option<&'static str> {
        Some(Self::FACTS[self as usize].1).filter(|key| !key.is_empty())
    }

    fn scope(self) -> Scope {
        Self::FACTS[self as usize].2
    }

    fn exhaustive(self) -> ExhaustiveKind {
        ExhaustiveKind::ALL[self as usize]
    }

    fn is_general_or_rare(&self) -> bool {
        *self >= Self::Sum
    }
}

impl fmt::Display for RuleKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
