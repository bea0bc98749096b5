//! What a game tells a student: clocks, evaluations, material, spoken moves and guessing.

mod engine;
pub mod speech;

pub use engine::{prose, telemetry};
