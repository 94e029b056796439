//! Why a step holds, as data. It can be put into words without its puzzle.
#![allow(missing_docs, reason = "a variant's comment says what its fields are")]

mod names;
mod parts;
mod tree;
mod variant;
mod words;

use sudoku_core::{Coordinates, HouseName, Symbol};
use sudoku_language::phrase::Phrase;

pub(crate) use self::names::Names;
pub use self::variant::{Detail, Equation, Evidence, Ground, KnownSum};

type Cells = Vec<Coordinates>;
type Symbols = Vec<Symbol>;

/// That a cell `holds` a digit, `r4c7=5`, or that it does not, `r4c7≠5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Claim {
    pub cell: Coordinates,
    pub digit: Symbol,
    pub holds: bool,
}

/// That one of `cells` holds a digit, `{r4c7,r4c8}=5`, or that none does. One cell has no braces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GroupClaim {
    pub cells: Cells,
    pub digit: Symbol,
    pub holds: bool,
}

/// Some cells, and the digits that they may hold between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellGroup {
    pub cells: Cells,
    pub digits: Symbols,
}

/// Where to look, without giving the step away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Focus {
    House(HouseName),
    Cells(Cells),
    CellAndPeers(Coordinates),
    LinksFrom(Coordinates),
    PlacesOf(Symbol),
    /// The cells that hold these two digits and no other.
    CellsWithJust(Symbols),
    /// The cells that hold these two digits, and perhaps others.
    CellsWithBoth(Symbols),
    /// The cells with more than two candidates.
    CellsWithExtras,
}

/// What a step does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Place(Vec<(Symbol, Coordinates)>),
    /// Each digit, with the cells that lose it.
    Remove(Vec<(Symbol, Cells)>),
}

/// The reasoning that leads to a [`Conclusion`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// `cell` is the last blank of `house`.
    FullHouse { house: HouseName, cell: Coordinates, digit: Symbol },
    /// In `house`, `digit` fits only in `cell`. Each of the `blockers` holds it and sees some other blanks,
    /// and the rest have `lost` it to earlier steps or to pencil marks.
    HiddenSingle {
        house: HouseName,
        cell: Coordinates,
        digit: Symbol,
        blockers: Vec<(Coordinates, Cells)>,
        lost: Cells,
    },
    /// `cell` can hold nothing but `digit`. It sees the `blockers`, and has `lost` any other digit.
    NakedSingle { cell: Coordinates, digit: Symbol, blockers: Vec<Claim>, lost: Symbols },
    /// The `cells` of `digit` in `house` all lie in `other`.
    Intersection { house: HouseName, other: HouseName, digit: Symbol, cells: Cells },
    /// The `cells` that two houses share are as many as the digits that must lie there. Each house comes
    /// with the digits that have no other place in it.
    FullIntersection { cells: Cells, houses: [(HouseName, Symbols); 2] },
    /// In the first house `digit` lies in the second, which leaves it only `cell` in the third.
    DirectIntersection { houses: [HouseName; 3], digit: Symbol, cell: Coordinates },
    /// `cells` can hold only `digits`.
    NakedSubset { house: HouseName, cells: Cells, digits: Symbols },
    /// `digits` fit only in `cells`.
    HiddenSubset { house: HouseName, cells: Cells, digits: Symbols },
    /// `digits` fill `cells`, which leaves another digit a single place.
    DirectSubset { house: HouseName, cells: Cells, digits: Symbols, single: Claim },
    /// In the `bases`, `digit` fits only in `cells`, which lie in as many `covers`.
    Fish { digit: Symbol, bases: Vec<HouseName>, covers: Vec<HouseName>, cells: Cells },
    /// In the `bases`, `digit` lies in as many `covers`, or else in one of the `fins`.
    FinnedFish { digit: Symbol, bases: Vec<HouseName>, covers: Vec<HouseName>, fins: Cells },
    /// In `house`, `digit` lies in one of two `arms`. In `line` it is at `tip`, or at `joint` on the first arm.
    EmptyRectangle {
        digit: Symbol,
        house: HouseName,
        arms: [HouseName; 2],
        line: HouseName,
        joint: Coordinates,
        tip: Coordinates,
    },
    /// An even number of `cells` hold just `digits`, and each sees the next.
    RemotePair { cells: Cells, digits: Symbols },
    /// The third cell of `ring` holds just `locked` and `other`, and in both `lines` of the first, `locked`
    /// stays in the ring.
    HiddenRectangle { ring: [Coordinates; 4], lines: [HouseName; 2], locked: Symbol, other: Symbol },
    /// In each cluster `digit` is in all of one colour, and the two first colours `touch`.
    MultiColouring { digit: Symbol, clusters: [[Cells; 2]; 2], touch: [Coordinates; 2] },
    /// `core` lies in the houses of both `wings`, and the three need all their digits.
    SueDeCoq { core: CellGroup, wings: [(HouseName, CellGroup); 2] },
    /// Each of the `sets` has one digit more than it has cells, and two neighbours cannot both hold their
    /// link. Two sets may have two `links`. `common` are the digits that are removed.
    AlmostLocked { sets: Vec<CellGroup>, links: Symbols, common: Symbols },
    /// In each of two lines `digit` is at the joint or at the tip, and the joints share `link`.
    Turbot {
        digit: Symbol,
        lines: [HouseName; 2],
        joints: [Coordinates; 2],
        tips: [Coordinates; 2],
        link: HouseName,
    },
    /// Each wing holds `common` if `pivot` takes the wing's digits, so one of `holders` does.
    Wing {
        pivot: Coordinates,
        digits: Symbols,
        wings: [(Coordinates, Symbols); 2],
        common: Symbol,
        holders: Cells,
    },
    /// Both `cells` hold just `digits`. In `house`, `link` is in a cell of the `bridge`, each of
    /// which sees one of them, so one holds `other`.
    WWing {
        cells: [Coordinates; 2],
        digits: Symbols,
        house: HouseName,
        bridge: [Coordinates; 2],
        link: Symbol,
        other: Symbol,
    },
    /// `digit` is in all of one colour. With a `clash`, two cells of the other see each other.
    Colouring { digit: Symbol, colours: [Cells; 2], clash: Option<[Coordinates; 2]> },
    /// `ring` cannot hold `pair` alone, so one of its `loose` cells holds one of the `extras`.
    UniqueRing {
        ring: Cells,
        pair: Symbols,
        loose: Cells,
        extras: Symbols,
        consequence: Consequence,
    },
    /// One of the `extras` is true, or the position would be a bivalue universal grave.
    Grave { extras: Vec<Claim>, consequence: Consequence },
    /// The cells of `left` all see the `peers`, and only the digits `left` spare those one.
    Aligned { peers: Vec<(Coordinates, Symbols)>, left: Vec<(Coordinates, Symbols)> },
    /// Each claim implies the next, and the last is the opposite of the first.
    Chain(Vec<Claim>),
    /// Each claim implies the next, from a false one to a true one. So one of the two ends is true.
    Either(Vec<GroupClaim>),
    /// Each claim implies the next, and the last implies the first.
    Cycle(Vec<Claim>),
    /// The `branches` that follow from the `cases` agree, or contradict each other. Their last steps
    /// lead to each of `also` as well.
    Forcing { cases: Cases, branches: Vec<Branch>, also: Vec<Claim> },
    /// A variant's rule, or a sum that follows from its rules, and what that comes to here.
    Variant(Box<(Ground, Evidence)>),
    /// No technique leads to a digit, so each of the `options` but `guess` is tried.
    Hypothesis { cell: Coordinates, options: Symbols, guess: Symbol, trials: Vec<Trial> },
}

/// What follows once one of some cells is known to hold an extra candidate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Consequence {
    /// There is only one such cell.
    OneCell,
    /// There is only one such digit, which no cell that sees them all can hold.
    OneDigit,
    /// With `cells`, that cell uses up `digits`.
    NakedSubset { house: HouseName, cells: Cells, digits: Symbols },
    /// `digits` need the other such cell and `cells`.
    HiddenSubset { house: HouseName, cells: Cells, digits: Symbols },
    /// The two cells are the only places for `digit`.
    LockedDigit { house: HouseName, digit: Symbol },
}

/// What the branches of a forcing chain cover between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cases {
    /// `assumption` leads to both `outcome` and its opposite.
    Contradiction { assumption: Claim, outcome: Claim },
    /// Whether or not `assumption` holds, `outcome` does.
    BothWays { assumption: Claim, outcome: Claim },
    /// Whichever digit `cell` holds, `outcome` follows.
    Cell { cell: Coordinates, outcome: Claim },
    /// Wherever `digit` goes in `house`, `outcome` follows.
    House { house: HouseName, digit: Symbol, outcome: Claim },
}

/// What follows from one assumption of a forcing chain. Whatever an inference needs comes before it, in a
/// reading that finishes each of `next` in turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub inference: Inference,
    pub next: Vec<Branch>,
}

/// A `claim` that follows from the earlier ones in `from`, perhaps by a `pattern`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inference {
    pub from: Vec<Claim>,
    pub claim: Claim,
    pub pattern: Option<InnerPattern>,
}

/// A pattern that appears in the course of a forcing chain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InnerPattern {
    Intersection {
        digit: Symbol,
        house: HouseName,
        other: HouseName,
    },
    HiddenPair {
        digits: Symbols,
        house: HouseName,
    },
    NakedPair {
        cells: Cells,
        digits: Symbols,
        house: HouseName,
    },
    XWing {
        digit: Symbol,
        lines: [HouseName; 2],
    },
    /// A variant's rule, which the chain's notes list under this number.
    Rule(usize, Box<Ground>),
    /// A chain within the chain.
    Chain(Box<Argument>),
}

/// A digit that is tried, the singles that follow, and how that ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub assumption: Claim,
    pub singles: Vec<Claim>,
    /// Whether a variant's rules help to leave those.
    pub has_rules: bool,
    pub ending: Ending,
}

/// How a trial ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A cell has no digit left.
    NoDigit(Coordinates),
    /// A digit has no place left in a house.
    NoPlace { house: HouseName, digit: Symbol },
    /// A variant's rule cannot be kept in these cells.
    Broken(Cells),
    /// The singles run out, and every digit of `cell` fails in its turn.
    Split { cell: Coordinates, trials: Vec<Trial> },
    /// It does not fail: the puzzle has several solutions.
    Solution,
    /// It has too many parts to be shown.
    TooLong,
}

impl Ending {
    /// Its kind, as programs are told it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::NoDigit(_) | Self::NoPlace { .. } | Self::Broken(_) => "contradiction",
            Self::Split { .. } => "split",
            Self::Solution => "solution",
            Self::TooLong => "too-long",
        }
    }
}

/// A line of an argument, and how far it is indented.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub depth: usize,
    pub words: Phrase,
}
