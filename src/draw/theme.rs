//! The looks that a map can be given.

use super::texture::Texture;

/// A set of floor, wall and pit tiles. The rest of the terrain is drawn to suit any floor.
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

    pub(super) fn floor(self) -> Texture {
        match self {
            Self::Garden => Texture::GardenFloor,
            Self::Tomb => Texture::TombFloor,
            Self::Frost => Texture::FrostFloor,
            Self::Ember => Texture::EmberFloor,
        }
    }

    pub(super) fn pit(self) -> Texture {
        match self {
            Self::Garden => Texture::GardenPit,
            Self::Tomb => Texture::TombPit,
            Self::Frost => Texture::FrostPit,
            Self::Ember => Texture::EmberPit,
        }
    }

    pub(super) fn wall(self) -> Texture {
        match self {
            Self::Garden => Texture::GardenWall,
            Self::Tomb => Texture::TombWall,
            Self::Frost => Texture::FrostWall,
            Self::Ember => Texture::EmberWall,
        }
    }
}
