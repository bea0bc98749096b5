//! The worker that holds a collection of games.

#[cfg(target_arch = "wasm32")]
#[path = "../../browser/worker.rs"]
mod worker;

fn main() {}
