//! The JNI library behind `dev.mutcrap.shim.bridge.Native`. It holds no rule and no state outside a run's handle.

pub mod wire;

mod exports;
mod operations;
