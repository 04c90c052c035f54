//! The main chart's x axis: a slot for each of the first ranks, then the rest on a log scale.

/// The narrowest slot whose label can still be read, as a share of the one that it would like.
const LEAST_SLOT: f64 = 0.7;
const TAIL_SHARE: f64 = 0.44;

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
        let (head, slot) = if count as f64 * slot * LEAST_SLOT <= width || count <= 3 {
            (count, width / count as f64)
        } else {
            // A short tail takes less, so that its tokens are always narrower than the bars.
            let rest = count as f64 - width * (1.0 - TAIL_SHARE) / slot;
            let head_width = width - (width * TAIL_SHARE).min(rest * slot * 0.25);
            let head = ((head_width / slot) as usize).clamp(1, count - 2);
            (head, head_width / head as f64)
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
}
