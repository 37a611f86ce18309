//! The images, by name: the embedded ones, and any that a texture pack replaces.

use std::{cell::OnceCell, rc::Rc};

use image::{ImageFormat, RgbaImage};

/// A set of floor and wall tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    #[default]
    Garden,
    Tomb,
    Frost,
    Ember,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Garden, Self::Tomb, Self::Frost, Self::Ember];

    pub(super) fn floor_and_wall(self) -> (Texture, Texture) {
        match self {
            Self::Garden => (Texture::GardenFloor, Texture::GardenWall),
            Self::Tomb => (Texture::TombFloor, Texture::TombWall),
            Self::Frost => (Texture::FrostFloor, Texture::FrostWall),
            Self::Ember => (Texture::EmberFloor, Texture::EmberWall),
        }
    }
}

macro_rules! textures {
    ($($variant:ident: $name:literal $(or $general:literal)*,)*) => {
        /// Each is a strip of square frames, side by side, but for the font and the logo.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Texture { $($variant,)* }

        impl Texture {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The names under which a pack can replace it, the most particular first.
            pub fn names(self) -> &'static [&'static str] {
                match self { $(Self::$variant => &[$name $(, $general)*],)* }
            }

            fn png(self) -> &'static [u8] {
                match self { $(Self::$variant => include_bytes!(concat!("../../textures/", $name, ".png")),)* }
            }
        }
    };
}

textures! {
    PlayerIdle: "player_idle" or "player",
    PlayerRun: "player_run" or "player",
    PlayerJump: "player_jump" or "player",
    PlayerCaught: "player_caught" or "player",
    PlayerWin: "player_win" or "player",
    GardenWall: "garden/wall" or "wall",
    TombWall: "tomb/wall" or "wall",
    FrostWall: "frost/wall" or "wall",
    EmberWall: "ember/wall" or "wall",
    GardenFloor: "garden/floor" or "floor",
    TombFloor: "tomb/floor" or "floor",
    FrostFloor: "frost/floor" or "floor",
    EmberFloor: "ember/floor" or "floor",
    Coin: "coin" or "collectible",
    ExitLocked: "exit_locked" or "exit",
    ExitOpen: "exit_open" or "exit",
    Patroller: "patroller" or "enemy",
    Chaser: "chaser" or "enemy",
    ChaserAsleep: "chaser_asleep" or "chaser" or "enemy",
    Shadow: "shadow",
    StepArrow: "step_arrow",
    HintArrow: "hint_arrow",
    Pointer: "pointer",
    Sparkle: "sparkle",
    Dust: "dust",
    Dizzy: "dizzy",
    Medal: "medal",
    Font: "font",
    Logo: "logo",
}

impl Texture {
    pub fn is_strip(self) -> bool {
        !matches!(self, Self::Font | Self::Logo)
    }
}

/// Built-in images are decoded when first drawn, which keeps the first frame early.
#[derive(Clone, Default)]
pub struct Art {
    images: [OnceCell<Rc<RgbaImage>>; Texture::ALL.len()],
}

impl Art {
    /// `image` must not be empty, and a strip's width must be a multiple of its height.
    pub fn replace(&mut self, texture: Texture, image: Rc<RgbaImage>) {
        self.images[texture as usize] = image.into();
    }

    pub fn image(&self, texture: Texture) -> &RgbaImage {
        self.images[texture as usize].get_or_init(|| {
            let image = image::load_from_memory_with_format(texture.png(), ImageFormat::Png);
            Rc::new(image.expect("the embedded art is sound").into_rgba8())
        })
    }

    pub(super) fn frames(&self, texture: Texture) -> u32 {
        let image = self.image(texture);
        if texture.is_strip() {
            image.width() / image.height()
        } else {
            1
        }
    }
}
