//! Loops that are certain to be unrolled.

/// Builds an array from an expression of its index. Unlike `array::from_fn` it makes no closure,
/// which the compiler might leave out of line and so without the vector instructions enabled.
macro_rules! array {
    ($index:ident < 3 => $value:expr) => { $crate::unroll::array!($index in [0 1 2] => $value) };
    ($index:ident < 4 => $value:expr) => { $crate::unroll::array!($index in [0 1 2 3] => $value) };
    ($index:ident < 5 => $value:expr) => { $crate::unroll::array!($index in [0 1 2 3 4] => $value) };
    ($index:ident < 8 => $value:expr) => { $crate::unroll::array!($index in [0 1 2 3 4 5 6 7] => $value) };
    ($index:ident < 9 => $value:expr) => { $crate::unroll::array!($index in [0 1 2 3 4 5 6 7 8] => $value) };
    ($index:ident < 16 => $value:expr) => {
        $crate::unroll::array!($index in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] => $value)
    };
    ($index:ident in [$($each:literal)*] => $value:expr) => { [$({ let $index: usize = $each; $value }),*] };
}
pub(crate) use array;
