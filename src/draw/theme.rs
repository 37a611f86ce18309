//! The looks that a map can be given.

use super::texture::Texture;

/// A floor, walls, pits and a backdrop. The rest of the terrain is drawn to suit any floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    #[default]
    Garden,
    Tomb,
    Frost,
    Ember,
    Canyon,
    Harbour,
}

impl Theme {
    pub const ALL: [Self; 6] = [
        Self::Garden,
        Self::Tomb,
        Self::Frost,
        Self::Ember,
        Self::Canyon,
        Self::Harbour,
    ];

    /// The theme that has this name, if any has.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }

    /// The theme after this one. The first follows the last.
    pub fn next(self) -> Self {
        let mut from_here = Self::ALL.into_iter().skip_while(|&theme| theme != self);
        from_here.nth(1).unwrap_or(Self::ALL[0])
    }

    /// What the theme is called in a pack's file, and the name of its folder of textures.
    pub fn name(self) -> &'static str {
        match self {
            Self::Garden => "garden",
            Self::Tomb => "tomb",
            Self::Frost => "frost",
            Self::Ember => "ember",
            Self::Canyon => "canyon",
            Self::Harbour => "harbour",
        }
    }

    pub(super) fn floor(self) -> Texture {
        match self {
            Self::Garden => Texture::GardenFloor,
            Self::Tomb => Texture::TombFloor,
            Self::Frost => Texture::FrostFloor,
            Self::Ember => Texture::EmberFloor,
            Self::Canyon => Texture::CanyonFloor,
            Self::Harbour => Texture::HarbourFloor,
        }
    }

    pub(super) fn pit(self) -> Texture {
        match self {
            Self::Garden => Texture::GardenPit,
            Self::Tomb => Texture::TombPit,
            Self::Frost => Texture::FrostPit,
            Self::Ember => Texture::EmberPit,
            Self::Canyon => Texture::CanyonPit,
            Self::Harbour => Texture::HarbourPit,
        }
    }

    pub(super) fn wall(self) -> Texture {
        match self {
            Self::Garden => Texture::GardenWall,
            Self::Tomb => Texture::TombWall,
            Self::Frost => Texture::FrostWall,
            Self::Ember => Texture::EmberWall,
            Self::Canyon => Texture::CanyonWall,
            Self::Harbour => Texture::HarbourWall,
        }
    }

    /// The land or sea round the board.
    pub(super) fn backdrop(self) -> Texture {
        match self {
            Self::Garden => Texture::GardenBackdrop,
            Self::Tomb => Texture::TombBackdrop,
            Self::Frost => Texture::FrostBackdrop,
            Self::Ember => Texture::EmberBackdrop,
            Self::Canyon => Texture::CanyonBackdrop,
            Self::Harbour => Texture::HarbourBackdrop,
        }
    }

    /// The things that stand about on the backdrop.
    pub(super) fn props(self) -> Texture {
        match self {
            Self::Garden => Texture::GardenProps,
            Self::Tomb => Texture::TombProps,
            Self::Frost => Texture::FrostProps,
            Self::Ember => Texture::EmberProps,
            Self::Canyon => Texture::CanyonProps,
            Self::Harbour => Texture::HarbourProps,
        }
    }

    /// The edge of the backdrop, where it meets the board.
    pub(super) fn shore(self) -> Texture {
        match self {
            Self::Garden => Texture::GardenShore,
            Self::Tomb => Texture::TombShore,
            Self::Frost => Texture::FrostShore,
            Self::Ember => Texture::EmberShore,
            Self::Canyon => Texture::CanyonShore,
            Self::Harbour => Texture::HarbourShore,
        }
    }
}
