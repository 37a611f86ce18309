//! The editor's tools, and the bench on which they work. Start at `tool.rs`.

mod bench;
mod drawing;
mod lens;
mod moving;
mod selection;
mod tool;

pub use bench::Bench;
pub use drawing::{Eraser, Fill, Pencil, ShapeTool};
pub use lens::Spot;
pub use moving::{EdgeGrip, Hand, Selector};
pub use tool::Tool;
