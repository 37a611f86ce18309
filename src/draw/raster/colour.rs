//! A colour, and how one is laid over another.

const RED_AND_BLUE: u32 = 0xff_00ff;
const GREEN: u32 = 0x00_ff00;

/// `0xAARRGGBB`. In a framebuffer the alpha is 0, as window systems expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub u32);

impl Colour {
    /// An opaque colour, from `0xRRGGBB`.
    pub const fn rgb(rgb: u32) -> Self {
        Self(0xff00_0000 | rgb)
    }

    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self(self.pixel() | (alpha as u32) << 24)
    }

    pub const fn alpha(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// This colour as a framebuffer holds it, with no alpha.
    pub const fn pixel(self) -> u32 {
        self.0 & 0xff_ffff
    }

    pub const fn is_opaque(self) -> bool {
        self.alpha() == u8::MAX
    }

    pub const fn is_invisible(self) -> bool {
        self.alpha() == 0
    }

    /// This colour laid over a framebuffer's pixel.
    // The site is built for size, and would otherwise make a call for each pixel.
    #[inline(always)]
    pub fn over(self, below: u32) -> u32 {
        // Alpha is stretched to run from 0 to 256, so that a shift can do the division.
        let alpha = (self.0 >> 24) + (self.0 >> 31);
        // Red and blue are far enough apart to be mixed in one multiplication.
        let mix = |top: u32, below: u32| {
            (top & RED_AND_BLUE) * alpha + (below & RED_AND_BLUE) * (256 - alpha)
        };
        let red_and_blue = (mix(self.0, below) >> 8) & RED_AND_BLUE;
        // Green is mixed in blue's place. With both sums in 16-bit lanes, a fill is nearly twice
        // as quick.
        let green = mix(self.0 >> 8, below >> 8) & GREEN;
        red_and_blue | green
    }
}

impl From<image::Rgba<u8>> for Colour {
    fn from(image::Rgba([red, green, blue, alpha]): image::Rgba<u8>) -> Self {
        Self(u32::from_be_bytes([alpha, red, green, blue]))
    }
}
