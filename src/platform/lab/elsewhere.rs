//! The lab on systems that cannot have one.

use std::path::Path;

use crate::grade::{Lab, Launch, Program, Stop};

/// There is never a value of this type.
pub enum ProcessLab {}

impl ProcessLab {
    pub fn open(_program: &Path, _needs_valgrind: bool) -> Result<Self, Stop> {
        Err(Stop::cannot_grade("grading needs Linux with X11"))
    }

    pub fn has_own_display(&self) -> bool {
        match *self {}
    }
}

impl Lab for ProcessLab {
    fn start(&self, _: &Launch) -> Result<Box<dyn Program + '_>, Stop> {
        match *self {}
    }
}
