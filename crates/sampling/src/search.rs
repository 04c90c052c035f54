//! Binary search over something that is not a slice.

use std::ops::Range;

/// The first of `range` that passes `test`, or its end. All that follow it must pass too.
pub fn first_where(range: Range<usize>, test: impl Fn(usize) -> bool) -> usize {
    let Range { mut start, mut end } = range;
    while start < end {
        let middle = start.midpoint(end);
        if test(middle) { end = middle } else { start = middle + 1 }
    }
    end
}
