//! Frames of pixels as an animated GIF. Only a worker links the encoder.

use std::cmp::Reverse;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

/// The palette index of a pixel that stays as it was.
const UNCHANGED: u8 = 0;

type Pixel = [u8; 4];

/// What must be known of a frame besides its pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    /// The width in pixels, the same in every frame.
    pub width: u16,
    /// The height in pixels.
    pub height: u16,
    /// How long the frame shows, in hundredths of a second.
    pub delay: u16,
    /// Whether the animation ends with it.
    pub is_last: bool,
}

/// A GIF in the making. Each frame stores only the pixels that changed, with a palette of their own.
pub struct Gif {
    encoder: Encoder<Vec<u8>>,
    shown: Vec<Pixel>,
}

impl Gif {
    /// An endless animation of frames the size of `shot`.
    pub fn new(shot: Shot) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), shot.width, shot.height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, shown: vec![[0; 4]; usize::from(shot.width) * usize::from(shot.height)] })
    }

    /// Adds a frame of opaque RGBA pixels.
    ///
    /// # Panics
    ///
    /// `rgba` is not of the size that the animation started with.
    pub fn add(&mut self, shot: Shot, rgba: &[u8]) -> Result<(), EncodingError> {
        let (pixels, stride) = (rgba.as_chunks().0, usize::from(shot.width));
        let changed = Vec::from_iter((0..pixels.len()).filter(|&at| pixels[at] != self.shown[at]));
        let (left, width) = extent(changed.iter().map(|at| at % stride));
        let (top, height) = extent(changed.iter().map(|at| at / stride));
        let (palette, indices) = palette(changed.iter().map(|&at| pixels[at]));
        let mut buffer = vec![UNCHANGED; width * height];
        for at in changed {
            buffer[(at / stride - top) * width + at % stride - left] = indices[&pixels[at]];
        }
        self.shown.copy_from_slice(pixels);
        let [left, top, width, height] = [left, top, width, height].map(|length| length as u16);
        self.encoder.write_frame(&Frame {
            left,
            top,
            width,
            height,
            delay: shot.delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some(palette),
            buffer: buffer.into(),
            ..Frame::default()
        })
    }

    /// The file.
    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

/// The start and length of the range that holds these numbers. A frame cannot be empty, so neither is the range.
fn extent(numbers: impl Iterator<Item = usize> + Clone) -> (usize, usize) {
    let (first, last) = (numbers.clone().min().unwrap_or(0), numbers.max().unwrap_or(0));
    (first, last - first + 1)
}

/// A palette, and the index of every colour. The commonest stay exact, so that a redrawn square matches its neighbours.
fn palette(pixels: impl Iterator<Item = Pixel>) -> (Vec<u8>, HashMap<Pixel, u8>) {
    let mut counts = HashMap::<Pixel, usize>::new();
    pixels.for_each(|pixel| *counts.entry(pixel).or_default() += 1);
    let mut colours = Vec::from_iter(counts);
    colours.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
    let kept = &colours[..colours.len().min(255)];
    let nearest = |colour| (1..=255).zip(kept).min_by_key(|(_, (other, _))| distance(colour, *other));
    let indices = colours.iter().filter_map(|&(colour, _)| Some((colour, nearest(colour)?.0))).collect();
    let entries = kept.iter().flat_map(|&([red, green, blue, _], _)| [red, green, blue]);
    ([0; 3].into_iter().chain(entries).collect(), indices)
}

fn distance(one: Pixel, other: Pixel) -> u32 {
    one.into_iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}
