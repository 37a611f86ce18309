//! What comes of reading an image.

use std::{fmt::Display, io};

use image::RgbaImage;

use crate::{map::Place, store::error::reason};

/// Something that is wrong in an image's file, and where, if the file is text.
#[derive(Debug)]
pub struct Flaw {
    pub place: Option<Place>,
    pub what: String,
}

impl Flaw {
    pub(in crate::store) fn new(what: impl Display) -> Self {
        Self {
            place: None,
            what: what.to_string(),
        }
    }

    pub(super) fn at(place: Place, what: impl Display) -> Self {
        Self {
            place: Some(place),
            what: what.to_string(),
        }
    }
}

impl From<io::Error> for Flaw {
    fn from(error: io::Error) -> Self {
        Self::new(format_args!("cannot read the image: {}", reason(&error)))
    }
}

pub struct Decoded {
    pub image: RgbaImage,
    /// The first flaw that did not stop the reading.
    pub forgiven: Option<Flaw>,
}
