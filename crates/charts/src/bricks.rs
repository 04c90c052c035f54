//! Where each token lies on the wall: in rank order, row by row, with its probability as its area.
//! The filters have no say in this, so bricks stay put while the cut moves over them.

use crate::Rect;
use nucleus_sampling::{Heated, Outcome, first_where};
use std::ops::Range;

/// A brick's width over its height, which suits a word.
pub const ASPECT: f64 = 2.2;
/// In a lower row, bricks are too small to draw one by one.
const LEAST_HEIGHT: f64 = 4.5;
const DUST_ROW_HEIGHT: f64 = 3.0;
/// A token this much smaller than its row's first would be a sliver there, so it starts a new row.
const SLIVER: f64 = 0.08;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub ranks: Range<usize>,
    pub rect: Rect,
}

#[derive(Clone, Debug)]
pub struct Bricks {
    heated: Heated,
    /// Where a list only bounds the probabilities, bricks are the most that they can be, as draws
    /// take them. If the temperature is only bounded too, those would not fit, so they are the least.
    pub is_least: bool,
    pub wall: Rect,
    /// The first ranks' bricks, which are large enough to see. The rest are dust.
    pub visible: Vec<Rect>,
    pub rows: Vec<Row>,
}

impl PartialEq for Bricks {
    fn eq(&self, other: &Self) -> bool {
        self.rows == other.rows && self.heated.distribution() == other.heated.distribution()
    }
}

impl Bricks {
    pub fn new(outcome: &Outcome, wall: Rect) -> Self {
        let (heated, temperature) = (outcome.heated(), outcome.temperature());
        let is_least = temperature.low != temperature.high;
        let mut bricks =
            Self { heated: heated.clone(), is_least, wall, visible: vec![], rows: vec![] };
        while bricks.lay_visible_row() {}
        let live = heated.distribution().live();
        while bricks.laid() < live {
            let start = bricks.laid();
            let above = (bricks.bottom() - wall.top) / wall.height();
            let reached = heated.rank_at(above + DUST_ROW_HEIGHT / wall.height());
            let end = reached.map_or(live, |last| last.max(start) + 1);
            bricks.push_row(start..end, bricks.share(start..end));
        }
        bricks
    }

    fn share(&self, ranks: Range<usize>) -> f64 {
        let share = self.heated.probability(ranks);
        if self.is_least { share.low } else { share.high }
    }

    fn laid(&self) -> usize {
        self.rows.last().map_or(0, |row| row.ranks.end)
    }

    /// The y at which the listed tokens end.
    pub fn bottom(&self) -> f64 {
        self.rows.last().map_or(self.wall.top, |row| row.rect.bottom)
    }

    fn push_row(&mut self, ranks: Range<usize>, share: f64) -> Rect {
        let top = self.bottom();
        let rect = Rect { top, bottom: top + share * self.wall.height(), ..self.wall };
        self.rows.push(Row { ranks, rect });
        rect
    }

    /// Says whether the next tokens were large enough.
    fn lay_visible_row(&mut self) -> bool {
        let (start, wall) = (self.laid(), self.wall);
        let (mut shares, mut sum) = (Vec::<f64>::new(), 0.0);
        for rank in start..self.heated.distribution().live() {
            let (share, count) = (self.share(rank..rank + 1), shares.len() as f64);
            let is_full = (count + 1.0) * sum * wall.height() * ASPECT >= wall.width();
            let is_sliver = shares.first().is_some_and(|first| share < first * SLIVER);
            if is_full || is_sliver || count * LEAST_HEIGHT > wall.width() {
                break;
            }
            shares.push(share);
            sum += share;
        }
        if sum * wall.height() < LEAST_HEIGHT {
            return false;
        }
        let row = self.push_row(start..start + shares.len(), sum);
        let mut left = row.left;
        for share in shares {
            let right = left + share / sum * row.width();
            self.visible.push(Rect { left, right, ..row });
            left = right;
        }
        true
    }

    fn row_of(&self, rank: usize) -> Option<&Row> {
        self.rows.get(self.rows.partition_point(|row| row.ranks.end <= rank))
    }

    /// The x at which `rank` starts in its `row`.
    fn x(&self, row: &Row, rank: usize) -> f64 {
        let share = self.share(row.ranks.start..rank) * self.wall.height();
        row.rect.x((share / row.rect.height()).min(1.0))
    }

    pub fn brick(&self, rank: usize) -> Option<Rect> {
        self.visible.get(rank).copied().or_else(|| {
            let row = self.row_of(rank)?;
            Some(Rect { left: self.x(row, rank), right: self.x(row, rank + 1), ..row.rect })
        })
    }

    /// Like [`brick`](Self::brick), but without sums: it takes a row of dust as evenly divided.
    pub fn rough_brick(&self, rank: usize) -> Option<Rect> {
        self.visible.get(rank).copied().or_else(|| {
            let Row { ranks, rect } = self.row_of(rank)?;
            let x = |rank: usize| rect.x((rank - ranks.start) as f64 / ranks.len() as f64);
            Some(Rect { left: x(rank), right: x(rank + 1), ..*rect })
        })
    }

    pub fn rank_at(&self, x: f64, y: f64) -> Option<usize> {
        let row = self.rows.iter().find(|row| row.rect.holds(&Rect::around((x, y), 0.0)))?;
        Some(first_where(row.ranks.start + 1..row.ranks.end, |rank| self.x(row, rank) > x) - 1)
    }

    /// Where the first `count` ranks end: after all rows above this upright line of no width, and
    /// after what is to the left of it.
    pub fn edge(&self, count: usize) -> Rect {
        let bottom = self.bottom();
        match self.brick(count) {
            Some(brick) => Rect { right: brick.left, ..brick },
            None => Rect::new(self.wall.left, bottom, self.wall.left, bottom),
        }
    }
}
