//! The worker that holds a collection of games. Outside a browser there is nothing for it to do.

#[cfg(target_arch = "wasm32")]
mod files;
#[cfg(target_arch = "wasm32")]
mod helpers;
#[cfg(target_arch = "wasm32")]
mod read_ahead;
#[cfg(target_arch = "wasm32")]
mod serve;
#[cfg(target_arch = "wasm32")]
#[path = "../../browser/worker.rs"]
mod worker;

fn main() {
    #[cfg(target_arch = "wasm32")]
    serve::start();
}
