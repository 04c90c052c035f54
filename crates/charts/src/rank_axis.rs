//! The main chart's x axis: a slot for each of the first ranks, then the rest on a log scale.

use std::ops::Range;

/// The narrowest slot whose label can still be read.
const LEAST_SLOT: f64 = 22.0;
const HEAD_SHARE: f64 = 0.52;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RankAxis {
    left: f64,
    pub slot: f64,
    /// The ranks that have a bar of their own.
    pub head: usize,
    pub count: usize,
    /// Where the listed tokens end. Unlisted ones take the rest of the width.
    pub listed_right: f64,
    right: f64,
}

impl RankAxis {
    /// `slot` is the width that the labels would like; `unlisted` the width to leave at the right.
    pub fn new(left: f64, right: f64, count: usize, slot: f64, unlisted: f64) -> Self {
        let width = right - unlisted - left;
        let (head, slot) = if count as f64 * LEAST_SLOT.max(slot * 0.7) <= width || count <= 3 {
            (count, width / count as f64)
        } else {
            let head = ((width * HEAD_SHARE / slot) as usize).clamp(1, count / 2);
            (head, width * HEAD_SHARE / head as f64)
        };
        Self { left, slot, head, count, listed_right: right - unlisted, right }
    }

    fn head_right(&self) -> f64 {
        self.left + self.head as f64 * self.slot
    }

    fn pixels_per_log(&self) -> f64 {
        (self.listed_right - self.head_right()) / (self.count as f64 / self.head as f64).ln()
    }

    /// The x at which the first `tokens` ranks end.
    pub fn x(&self, tokens: usize) -> f64 {
        match tokens {
            nucleus_sampling::Size::UNBOUNDED => self.right,
            _ if tokens > self.count => self.listed_right.midpoint(self.right),
            _ if tokens <= self.head => self.left + tokens as f64 * self.slot,
            _ => {
                self.head_right() + (tokens as f64 / self.head as f64).ln() * self.pixels_per_log()
            }
        }
    }

    pub fn middle(&self, rank: usize) -> f64 {
        self.x(rank).midpoint(self.x(rank + 1))
    }

    pub fn rank_at(&self, x: f64) -> usize {
        let rank = if x <= self.head_right() || self.head == self.count {
            (x - self.left) / self.slot
        } else {
            self.head as f64 * ((x - self.head_right()) / self.pixels_per_log()).exp()
        };
        (rank as usize).min(self.count.saturating_sub(1))
    }

    /// The tail's ranks in groups that end on round numbers and are at least `least_width` wide.
    pub fn groups(&self, least_width: f64) -> Vec<Range<usize>> {
        let width = |ranks: Range<usize>| self.x(ranks.end) - self.x(ranks.start);
        let ends: &[usize] = match self.pixels_per_log() / least_width {
            room if room * 2f64.ln() >= 1.5 => &[1, 2, 5],
            room if room * 3f64.ln() >= 1.0 => &[1, 3],
            _ => &[1],
        };
        let (mut groups, mut start) = (Vec::new(), self.head);
        for end in (0..7).flat_map(|power| ends.iter().map(move |end| end * 10usize.pow(power))) {
            let room =
                |ranks: Range<usize>| !ranks.is_empty() && width(ranks) >= least_width * 0.75;
            if room(start..end) && room(end..self.count) {
                groups.push(start..end);
                start = end;
            }
        }
        groups.extend((start < self.count).then_some(start..self.count));
        groups
    }
}
