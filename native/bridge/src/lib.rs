//! The JNI library behind `dev.mutcrap.shim.bridge.Native`. It holds no rule and no state outside a run's handle.

pub mod operations;
pub mod wire;

mod array;
mod exact;
mod exports;
