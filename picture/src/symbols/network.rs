//! Runs the convolutional network. Its layers are described in `weights.bin`, whose format is in `trainer/README.md`.

use super::cut::SIDE;
use super::ink::Ink;
use super::quad::{Quad, add_scaled};

/// Output channels that are summed together. They stay in four SIMD registers.
const BLOCK: usize = 16;

pub struct Network {
    convolutions: Vec<Layer>,
    dense: Layer,
}

struct Layer {
    kernel: usize,
    stride: usize,
    biases: Vec<f32>,
    /// For each block of output channels, its weights by kernel row, kernel column and input channel.
    blocks: Vec<Vec<[f32; BLOCK]>>,
}

/// A square of pixels, each with several channels.
struct Map {
    side: usize,
    channels: usize,
    values: Vec<f32>,
}

impl Network {
    pub fn trained() -> Self {
        let mut bytes: &[u8] = include_bytes!("weights.bin");
        let mut convolutions = Vec::new();
        loop {
            let layer = Layer::take_from(&mut bytes);
            if bytes.is_empty() {
                return Self { convolutions, dense: layer };
            }
            convolutions.push(layer);
        }
    }

    /// The logits.
    pub fn run(&self, cell: &Ink) -> Vec<f32> {
        let mut map = Map { side: SIDE, channels: 1, values: cell.to_vec() };
        for layer in &self.convolutions {
            map = layer.apply(&map);
            map.values.iter_mut().for_each(|value| *value = if *value > 0.0 { *value } else { 0.0 });
        }
        self.dense.apply(&map.mean()).values
    }
}

impl Layer {
    fn take_from(bytes: &mut &[u8]) -> Self {
        let mut take = |count: usize| bytes.split_off(..count).unwrap_or_else(|| unreachable!("the weights are whole"));
        let [kernel, stride, inputs, outputs] = [(); 4].map(|()| usize::from(take(1)[0]));
        let [scales, biases]: [Vec<f32>; 2] = [(); 2].map(|()| {
            let (floats, _) = take(outputs * size_of::<f32>()).as_chunks();
            floats.iter().map(|&float| f32::from_le_bytes(float)).collect()
        });
        let taps = kernel * kernel * inputs;
        let mut blocks = vec![vec![[0.0; BLOCK]; taps]; outputs.div_ceil(BLOCK)];
        for (tap, weights) in take(taps * outputs).chunks(outputs).enumerate() {
            for (output, &weight) in weights.iter().enumerate() {
                blocks[output / BLOCK][tap][output % BLOCK] = f32::from(weight.cast_signed()) * scales[output];
            }
        }
        Self { kernel, stride, biases, blocks }
    }

    fn apply(&self, input: &Map) -> Map {
        let (side, channels) = (input.side.div_ceil(self.stride), self.biases.len());
        let mut values = self.biases.repeat(side * side);
        let mut room = vec![(0, 0.0); self.kernel * self.kernel * input.channels];
        for (index, pixel) in values.chunks_mut(channels).enumerate() {
            let taps = self.taps(input, index / side, index % side, &mut room);
            for (outputs, weights) in pixel.chunks_mut(BLOCK).zip(&self.blocks) {
                let sums = weighted_sums(taps, weights);
                outputs.iter_mut().zip(sums.as_flattened()).for_each(|(output, sum)| *output += sum);
            }
        }
        Map { side, channels, values }
    }

    /// The inputs under the kernel for one output pixel, each with the index of its weights. Most inputs are 0, and
    /// are left out.
    fn taps<'a>(&self, input: &Map, row: usize, column: usize, room: &'a mut [(u32, f32)]) -> &'a [(u32, f32)] {
        let margin = self.kernel / 2;
        let reach = |middle: usize| middle.saturating_sub(margin)..(middle + margin + 1).min(input.side);
        let (row, column) = (row * self.stride, column * self.stride);
        let columns = reach(column);
        let mut count = 0;
        for y in reach(row) {
            let first_tap = ((y + margin - row) * self.kernel + columns.start + margin - column) * input.channels;
            let values = &input.values[(y * input.side + columns.start) * input.channels..];
            for (tap, &value) in (first_tap as u32..).zip(&values[..columns.len() * input.channels]) {
                // Always written, and only sometimes kept: a branch here would be mispredicted half the time.
                room[count] = (tap, value);
                count += usize::from(value != 0.0);
            }
        }
        &room[..count]
    }
}

/// Nearly all of the time goes here.
fn weighted_sums(taps: &[(u32, f32)], weights: &[[f32; BLOCK]]) -> [Quad; BLOCK / 4] {
    let mut sums = [Quad::default(); BLOCK / 4];
    for &(tap, value) in taps {
        for (sum, &quad) in sums.iter_mut().zip(weights[tap as usize].as_chunks().0) {
            *sum = add_scaled(*sum, value, quad);
        }
    }
    sums
}

impl Map {
    /// One pixel.
    fn mean(&self) -> Self {
        let pixels = (self.side * self.side) as f32;
        let mean = |channel| self.values[channel..].iter().step_by(self.channels).sum::<f32>() / pixels;
        Self { side: 1, channels: self.channels, values: (0..self.channels).map(mean).collect() }
    }
}
