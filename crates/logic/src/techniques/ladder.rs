//! The orders in which techniques are tried. The techniques of one rung are looked for together.

use std::ops::ControlFlow;

use sudoku_deduction::Board;
use sudoku_rules::Source;

use crate::technique::Level;
use crate::technique::Technique::{self, *};
use crate::techniques::report::Report;
use crate::techniques::*;

pub type Ladder = &'static [&'static [Technique]];

/// For players: family by family, so that a puzzle's level can be read off its steps.
#[rustfmt::skip]
pub const TEACHING: Ladder = &[
    &[FullHouse], &[HiddenSingle], &[NakedSingle],
    &[Rule, CageCombination],
    &[Pointing], &[Claiming], &[RuleOf45],
    &[NakedPair], &[HiddenPair], &[RequiredDigit], &[RuleCase], &[NakedTriple], &[HiddenTriple], &[NakedQuad], &[HiddenQuad],
    &[CombinedSums],
    &[XWing], &[Swordfish], &[XyWing], &[XyzWing], &[UniqueRectangle, UniqueLoop], &[Jellyfish], &[Bug],
    &[Skyscraper], &[TwoStringKite], &[WWing], &[ColourTrap], &[ColourWrap], &[AlignedPair],
    &[FinnedXWing, SashimiXWing], &[FinnedSwordfish, SashimiSwordfish], &[FinnedJellyfish, SashimiJellyfish],
    &[EmptyRectangle], &[RemotePair], &[HiddenRectangle], &[MultiColour], &[SueDeCoq], &[AlsXz], &[AlsXyWing],
    &[RuleChain], &[XCycle, XChain, XyCycle, XyChain, MixedCycle, MixedChain], &[GroupedChain], &[AlignedTriple],
    &[Nishio], &[CellForcingChain, RegionForcingChain], &[DynamicForcingChain], &[DynamicForcingChainPlus],
];

pub const SINGLES: Ladder = TEACHING.split_at(3).0;

/// Sudoku Explainer's, which defines the ratings.
#[rustfmt::skip]
pub const RATING: Ladder = &[
    &[FullHouse], &[HiddenSingle], &[DirectPointing], &[DirectClaiming], &[DirectHiddenPair],
    &[NakedSingle], &[DirectHiddenTriple], &[Pointing], &[Claiming],
    &[NakedPair], &[XWing], &[HiddenPair], &[NakedTriple], &[Swordfish], &[HiddenTriple],
    &[XyWing], &[XyzWing], &[UniqueRectangle, UniqueLoop], &[NakedQuad], &[Jellyfish], &[HiddenQuad],
    &[Bug], &[AlignedPair], &[XCycle, XChain, XyCycle, MixedCycle, MixedChain], &[AlignedTriple],
    &[Nishio], &[CellForcingChain, RegionForcingChain], &[DynamicForcingChain], &[DynamicForcingChainPlus],
];

/// The techniques that Explainer lacks, and that set no level of their own.
#[rustfmt::skip]
pub const RARE: &[Technique] = &[
    FinnedXWing, SashimiXWing, FinnedSwordfish, SashimiSwordfish, FinnedJellyfish, SashimiJellyfish,
    EmptyRectangle, RemotePair, HiddenRectangle, MultiColour, SueDeCoq, AlsXz, AlsXyWing, GroupedChain,
];

/// The techniques that only the rating uses: each is an elimination and the single that it leaves.
pub const DIRECT: Ladder =
    &[&[DirectPointing], &[DirectClaiming], &[DirectHiddenPair], &[DirectHiddenTriple]];

/// The rungs of [`TEACHING`] from one level to another.
pub fn of_levels(least: Level, most: Level) -> Ladder {
    let start = TEACHING.partition_point(|rung| rung[0].level() < least);
    &TEACHING[start..TEACHING.partition_point(|rung| rung[0].level() <= most)]
}

/// Reports the instances of the rung that begins with `technique`, the one to take first.
pub fn find(technique: Technique, board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
    let mut in_houses = |look: &dyn Fn(usize, &mut Report<'_>) -> ControlFlow<()>| {
        board.houses().try_for_each(|house| look(house, report))
    };
    let size = match technique {
        NakedQuad | HiddenQuad | Jellyfish | FinnedJellyfish => 4,
        NakedTriple | HiddenTriple | DirectHiddenTriple | Swordfish | AlignedTriple | XyzWing
        | FinnedSwordfish => 3,
        _ => 2,
    };
    match technique {
        Rule | CageCombination => variant::find(board, Source::Rules, report),
        RuleOf45 => variant::find(board, Source::Totals, report),
        RequiredDigit => variant::find(board, Source::RequiredDigits, report),
        RuleCase => variant::find(board, Source::Cases, report),
        CombinedSums => variant::find(board, Source::CombinedSums, report),
        RuleChain => forcing::find(board, forcing::Depth::Rules, report),
        FullHouse => singles::full_houses(board, report),
        HiddenSingle => singles::hidden(board, report),
        NakedSingle => singles::naked(board, report),
        Pointing | Claiming | DirectPointing | DirectClaiming => in_houses(
            &|house, report| match (intersections::technique_from(board, house), technique) {
                (Pointing, Pointing) | (Claiming, Claiming) => {
                    intersections::from_house(board, house, report)
                }
                (Pointing, DirectPointing) | (Claiming, DirectClaiming) => {
                    direct::intersection(board, house, technique, report)
                }
                _ => ControlFlow::Continue(()),
            },
        ),
        DirectHiddenPair | DirectHiddenTriple => {
            in_houses(&|house, report| direct::hidden_set(board, house, size, report))
        }
        NakedPair | NakedTriple | NakedQuad | HiddenPair | HiddenTriple | HiddenQuad => {
            in_houses(&|house, report| subsets::find(board, house, technique, size, report))
        }
        XWing | Swordfish | Jellyfish => fish::find(board, size, report),
        XyWing | XyzWing => wings::with_pivot(board, size, report),
        WWing => wings::w_wing(board, report),
        Skyscraper | TwoStringKite => turbots::find(board, report),
        ColourTrap | ColourWrap => colouring::find(board, report),
        UniqueRectangle | UniqueLoop => unique::find(board, report),
        FinnedXWing | SashimiXWing | FinnedSwordfish | SashimiSwordfish | FinnedJellyfish
        | SashimiJellyfish => finned::find(board, size, report),
        EmptyRectangle => empty_rectangle::find(board, report),
        RemotePair => remote_pair::find(board, report),
        HiddenRectangle => hidden_rectangle::find(board, report),
        MultiColour => colouring::multiple(board, report),
        SueDeCoq => sue_de_coq::find(board, report),
        AlsXz | AlsXyWing => almost_locked::find(board, technique, report),
        GroupedChain => grouped::find(board, report),
        Bug => bug::find(board, report),
        AlignedPair | AlignedTriple => aligned::find(board, size, report),
        XCycle | XChain | XyCycle | XyChain | MixedCycle | MixedChain => {
            chains::find(board, report)
        }
        Nishio => forcing::find(board, forcing::Depth::OneDigit, report),
        CellForcingChain | RegionForcingChain => {
            forcing::find(board, forcing::Depth::Static, report)
        }
        DynamicForcingChain => forcing::find(board, forcing::Depth::Dynamic, report),
        DynamicForcingChainPlus => forcing::find(board, forcing::Depth::Patterns, report),
        Hypothesis | NestedChain | NestedMultipleChain | NestedDynamicChain => {
            ControlFlow::Continue(())
        }
    }
}
