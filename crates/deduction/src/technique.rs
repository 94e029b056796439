//! tmp
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    Pointing,
    Claiming,
    NakedPair,
    NakedTriple,
    NakedQuad,
    HiddenPair,
    HiddenTriple,
    HiddenQuad,
}
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating(pub u8);
impl Technique {
    pub fn rating(self) -> Option<Rating> {
        None
    }
}
