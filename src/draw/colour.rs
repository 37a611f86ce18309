//! Colours, and the palette of everything that is not a texture.

/// `0xAARRGGBB`. In a framebuffer the alpha is 0, as window systems expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub u32);

pub const INK: Colour = Colour::rgb(0x17_1222);
pub const PANEL: Colour = Colour::rgb(0x24_1d38);
pub const EDGE: Colour = Colour::rgb(0x45_456e);
pub const DIM: Colour = Colour::rgb(0x97_a0c4);
pub const TEXT: Colour = Colour::rgb(0xff_f1d6);
pub const GOLD: Colour = Colour::rgb(0xff_d83d);
pub const TEAL: Colour = Colour::rgb(0x35_d0c0);
pub const ORANGE: Colour = Colour::rgb(0xf5_862e);
pub const RED: Colour = Colour::rgb(0xff_5a6a);

impl Colour {
    pub const fn rgb(rgb: u32) -> Self {
        Self(0xff00_0000 | rgb)
    }

    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self(self.pixel() | (alpha as u32) << 24)
    }

    pub const fn alpha(self) -> u8 {
        (self.0 >> 24) as u8
    }

    pub const fn pixel(self) -> u32 {
        self.0 & 0xff_ffff
    }

    /// This colour laid over a framebuffer's pixel.
    #[inline]
    pub fn over(self, below: u32) -> u32 {
        let alpha = (self.0 >> 24) + (self.0 >> 31);
        // Red and blue are far enough apart to be mixed in one multiplication.
        let mix =
            |mask: u32| ((self.0 & mask) * alpha + (below & mask) * (256 - alpha)) >> 8 & mask;
        mix(0xff_00ff) | mix(0x00_ff00)
    }
}

impl From<image::Rgba<u8>> for Colour {
    fn from(image::Rgba([red, green, blue, alpha]): image::Rgba<u8>) -> Self {
        Self(u32::from_be_bytes([alpha, red, green, blue]))
    }
}
