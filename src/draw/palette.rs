//! The colours of everything that is not a texture.

use super::raster::Colour;

pub const INK: Colour = Colour::rgb(0x17_1222);
pub const PANEL: Colour = Colour::rgb(0x24_1d38);
pub const EDGE: Colour = Colour::rgb(0x45_456e);
pub const DIM: Colour = Colour::rgb(0x97_a0c4);
pub const TEXT: Colour = Colour::rgb(0xff_f1d6);
pub const GOLD: Colour = Colour::rgb(0xff_d83d);
pub const TEAL: Colour = Colour::rgb(0x35_d0c0);
pub const ORANGE: Colour = Colour::rgb(0xf5_862e);
pub const RED: Colour = Colour::rgb(0xff_5a6a);
/// The face of a button, and of the chief one on a screen.
pub const FACE: Colour = Colour::rgb(0x35_305a);
pub const MAIN_FACE: Colour = Colour::rgb(0x1a_7f7c);
