//! Logic on all lanes at once.

use super::vector::Bits;

/// `yes` in the lanes of `test`, `no` in the others.
#[inline(always)]
pub fn choose<B: Bits>(test: B, yes: B, no: B) -> B {
    (test & yes) | (!test & no)
}

/// The lanes in which at least two inputs are set.
#[inline(always)]
pub fn majority<B: Bits>([a, b, c]: [B; 3]) -> B {
    (a & b) | (c & (a | b))
}

/// A full adder: the ones and the twos of `a + b + c`.
#[inline(always)]
pub fn add3<B: Bits>([a, b, c]: [B; 3]) -> (B, B) {
    let odd = a ^ b;
    (odd ^ c, (a & b) | (odd & c))
}

/// How many of nine inputs are set, in binary, lowest bit first.
#[inline(always)]
pub fn count9<B: Bits>(inputs: [B; 9]) -> [B; 4] {
    let [a, b, c, d, e, f, g, h, i] = inputs;
    let (first, second, third) = (add3([a, b, c]), add3([d, e, f]), add3([g, h, i]));
    let (ones, carry) = add3([first.0, second.0, third.0]);
    let (twos, fours) = add3([first.1, second.1, third.1]);
    [ones, twos ^ carry, fours ^ (twos & carry), fours & twos & carry]
}

/// The lanes in which at least one input is set, and those in which at least two are.
#[inline(always)]
pub fn one_and_two<B: Bits>(inputs: [B; 9]) -> (B, B) {
    let (mut one, mut two) = (inputs[0] | inputs[1], inputs[0] & inputs[1]);
    for &input in &inputs[2..] {
        two |= one & input;
        one |= input;
    }
    (one, two)
}
