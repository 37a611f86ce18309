//! Sound through a server that speaks PulseAudio's protocol, as PipeWire also does.
//!
//! The server is found by libpulse's rules, but without libpulse: loading it costs over 2 MB even
//! where there is no server, and it cannot be unloaded.

mod address;
mod client_conf;
mod mixer;
mod settings;

pub(super) use mixer::Mixer;
