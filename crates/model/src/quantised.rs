//! 8-bit weights, and their product in 128-bit SIMD.
//!
//! As in Q8_0, each block of 32 weights in a row shares a 16-bit scale. Eight rows are interleaved
//! so that every SIMD lane sums a row of its own, and no sum ever has to cross lanes.

use crate::matrix::{Matrix, bf16_values, widen};
use crate::vector::{LANES, larger};
use bytemuck::cast;
use wide::{f32x4, i16x8, i32x4};

pub const BLOCK: usize = 32;
const PAIRS: usize = BLOCK / 2;
pub const TILE_ROWS: usize = 2 * LANES;
/// How many inputs share one unpacking of the weights. More would not fit the registers.
const BATCH: usize = 4;

const WEIGHT_LIMIT: f32 = 127.0;
const INPUT_LIMIT: f32 = 32767.0;
/// Adding it leaves the nearest integer in a float's low bits, faster than wasm converts one.
const ROUNDER: f32 = (3 << 22) as f32;

/// One block of each of eight rows.
#[derive(Clone, Copy, Default)]
struct Tile {
    /// For each pair of columns, four rows in the low bytes and four in the high bytes.
    pairs: [i16x8; PAIRS],
    /// In bfloat16: for each lane, the low row's in the low half and the high row's above it.
    scales: i32x4,
}

/// One block of an input, in 16 bits.
#[derive(Clone, Copy)]
struct Input {
    pairs: [i32; PAIRS],
    scale: f32,
}

/// A matrix in 8 bits. Its rows must be a multiple of 8 and its columns of 32.
///
/// An input's product is the same to the bit whichever other inputs it is multiplied with.
pub struct Quantised {
    tiles: Vec<Tile>,
    blocks_per_row: usize,
}

fn magnitude(block: &[f32; BLOCK]) -> f32 {
    let lanes = cast::<_, [f32x4; BLOCK / LANES]>(*block);
    let most = lanes.iter().fold(f32x4::ZERO, |most, lanes| most.fast_max(lanes.abs()));
    most.to_array().into_iter().fold(0.0, larger)
}

fn in_steps_of(scale: f32, block: &[f32; BLOCK]) -> [i16; BLOCK] {
    let inverse = if scale > 0.0 { scale.recip() } else { 0.0 };
    let mut steps = [0; BLOCK];
    for (step, value) in steps.iter_mut().zip(block) {
        *step = (value * inverse + ROUNDER).to_bits() as i16;
    }
    steps
}

impl Tile {
    fn new(rows: [[f32; BLOCK]; TILE_ROWS]) -> Self {
        let mut bytes = [[[[0i8; 2]; 2]; LANES]; PAIRS];
        let mut scales = [[0u16; 2]; LANES];
        for (row, block) in rows.iter().enumerate() {
            let (half, lane) = (row / LANES, row % LANES);
            // Rounded up, so that the largest weight still fits.
            let scale = (magnitude(block) / WEIGHT_LIMIT).to_bits().div_ceil(1 << 16) as u16;
            scales[lane][half] = scale;
            for (column, step) in in_steps_of(widen(scale), block).into_iter().enumerate() {
                bytes[column / 2][lane][column % 2][half] = step as i8;
            }
        }
        Self { pairs: cast(bytes), scales: cast(scales) }
    }

    fn row(&self, row: usize) -> [f32; BLOCK] {
        let (half, lane) = (row / LANES, row % LANES);
        let bytes: [[[[i8; 2]; 2]; LANES]; PAIRS] = cast(self.pairs);
        let scale = widen(cast::<_, [[u16; 2]; LANES]>(self.scales)[lane][half]);
        std::array::from_fn(|column| f32::from(bytes[column / 2][lane][column % 2][half]) * scale)
    }

    #[inline(always)]
    fn accumulate<const N: usize>(
        &self,
        pairs: usize,
        inputs: [&Input; N],
        totals: &mut [[f32x4; 2]; N],
    ) {
        let mut sums = [[i32x4::ZERO; 2]; N];
        for (pair, &weights) in self.pairs[..pairs].iter().enumerate() {
            let (low, high): (i16x8, i16x8) = ((weights << 8) >> 8, weights >> 8);
            for (sums, input) in sums.iter_mut().zip(inputs) {
                let input: i16x8 = cast(i32x4::splat(input.pairs[pair]));
                sums[0] += low.dot(input);
                sums[1] += high.dot(input);
            }
        }
        let scales: [f32x4; 2] = cast([self.scales << 16, self.scales & i32x4::splat(!0xffff)]);
        for ((totals, sums), input) in totals.iter_mut().zip(sums).zip(inputs) {
            for half in 0..2 {
                totals[half] += f32x4::from_i32x4(sums[half]) * (scales[half] * input.scale);
            }
        }
    }
}

impl Input {
    fn new(block: &[f32; BLOCK]) -> Self {
        let scale = magnitude(block) / INPUT_LIMIT;
        Self { pairs: cast(in_steps_of(scale, block)), scale }
    }
}

/// Eight rows times `N` inputs.
#[inline(never)]
fn product<const N: usize>(tiles: &[Tile], inputs: &[Input]) -> [[f32; TILE_ROWS]; N] {
    let inputs: [&[Input]; N] = std::array::from_fn(|n| &inputs[n * tiles.len()..][..tiles.len()]);
    let mut totals = [[f32x4::ZERO; 2]; N];
    // Hidden from the compiler, which would unroll the loop into one that browsers run slower.
    let pairs = std::hint::black_box(PAIRS);
    for (block, tile) in tiles.iter().enumerate() {
        tile.accumulate(pairs, std::array::from_fn(|n| &inputs[n][block]), &mut totals);
    }
    totals.map(cast)
}

impl Matrix for Quantised {
    fn from_bf16(bytes: &[u8], columns: usize) -> Self {
        let blocks_per_row = columns / BLOCK;
        let mut tiles = Vec::with_capacity(bytes.len() / (2 * BLOCK * TILE_ROWS));
        let mut values = Vec::new();
        for rows in bytes.chunks_exact(2 * columns * TILE_ROWS) {
            values.clear();
            values.extend(bf16_values(rows));
            let blocks = values.as_chunks().0;
            tiles.extend((0..blocks_per_row).map(|block| {
                Tile::new(std::array::from_fn(|row| blocks[row * blocks_per_row + block]))
            }));
        }
        Self { tiles, blocks_per_row }
    }

    fn row(&self, index: usize) -> Vec<f32> {
        let tiles = &self.tiles[index / TILE_ROWS * self.blocks_per_row..][..self.blocks_per_row];
        tiles.iter().flat_map(|tile| tile.row(index % TILE_ROWS)).collect()
    }

    fn multiply(&self, inputs: &[f32]) -> Vec<f32> {
        let inputs: Vec<Input> = inputs.as_chunks().0.iter().map(Input::new).collect();
        let blocks = self.blocks_per_row;
        let (count, groups) = (inputs.len() / blocks, self.tiles.len() / blocks);
        let mut outputs = vec![[0.0; TILE_ROWS]; count * groups];
        for (group, tiles) in self.tiles.chunks_exact(blocks).enumerate() {
            for (batch, inputs) in inputs.chunks(BATCH * blocks).enumerate() {
                let first = batch * BATCH;
                let mut keep = |products: &[[f32; TILE_ROWS]]| {
                    for (index, &rows) in (first..).zip(products) {
                        outputs[index * groups + group] = rows;
                    }
                };
                match count - first {
                    1 => keep(&product::<1>(tiles, inputs)),
                    2 => keep(&product::<2>(tiles, inputs)),
                    3 => keep(&product::<3>(tiles, inputs)),
                    _ => keep(&product::<BATCH>(tiles, inputs)),
                }
            }
        }
        outputs.into_flattened()
    }
}
