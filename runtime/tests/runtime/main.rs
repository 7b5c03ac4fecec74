//! Tests of the runtime with real threads and a real folder.

mod device;
mod requests;
mod saves;
mod threads;
