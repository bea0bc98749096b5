//! What a game tells a student: clocks, evaluations, material, spoken moves and guessing.

pub mod annotate;
mod clock;
mod evaluation;
mod figures;
pub mod graph;
pub mod guess;
mod material;
pub mod reach;
pub mod speech;
mod timeline;

use std::iter;

pub use clock::{Clock, Millis};
pub use evaluation::Evaluation;
pub use figures::{prose, telemetry};
pub use material::Material;
pub use timeline::{Moment, Timeline};

/// An unsigned decimal number with its point moved right by `places`, and what is left after it dropped.
fn scaled(text: &str, places: usize) -> Option<u32> {
    let text = text.trim();
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let mut digits = whole.chars().chain(fraction.chars().chain(iter::repeat('0')).take(places));
    let number = digits.try_fold(0_u32, |number, digit| number.checked_mul(10)?.checked_add(digit.to_digit(10)?));
    number.filter(|_| text.contains(|c: char| c.is_ascii_digit()))
}
