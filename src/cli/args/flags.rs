//! The flags that several commands share.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::values::one_of;
use crate::{
    cli::terminal::warn,
    map::{EnemyLetters, ExitRule, RuleOptions, Rules},
    store::{self, StoreError, TexturePack},
};

#[derive(Args, Clone, Copy, Default)]
pub struct RuleFlags {
    /// Allow enemies (X M) and terrain (_ % ~ $ + |)
    #[arg(long)]
    pub bonus: bool,
    /// Allow no enemies or terrain, even if a pack or so_long_bonus would
    #[arg(long, conflicts_with_all = ["bonus", "enemy_letters"])]
    pub no_bonus: bool,
    /// Whether the player can cross the exit while it is locked [default: the pack's rule, or solid]
    #[arg(long, value_name = "RULE", value_parser = one_of(ExitRule::ALL, ExitRule::name))]
    pub exit: Option<ExitRule>,
    /// Read these letters as patrolling enemies, for another so_long's maps; implies --bonus
    #[arg(long, value_name = "LETTERS")]
    pub enemy_letters: Option<EnemyLetters>,
}

#[derive(Args, Default)]
pub struct ArtFlags {
    /// Draw with the PNG or XPM files in and below a folder, chosen by their names
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub textures: Option<PathBuf>,
}

#[derive(Args, Default)]
pub struct WindowFlags {
    /// Start with the sound off
    #[arg(long)]
    pub mute: bool,
    #[command(flatten)]
    pub art: ArtFlags,
}

impl RuleFlags {
    /// What these flags say of the rules.
    pub fn options(self) -> RuleOptions {
        let bonus = (self.bonus || self.no_bonus).then_some(self.bonus);
        RuleOptions::of_flags(bonus, self.exit, self.enemy_letters)
    }

    /// The rules that these flags ask for. `base` holds what applies where no flag is given.
    pub fn over(self, base: Rules) -> Rules {
        self.options().over(base)
    }
}

impl ArtFlags {
    /// Reads the folder that was asked for, for cells of this side, or else takes the art that
    /// `otherwise` gives. It tells the user what became of the files.
    pub fn load_or(
        &self,
        cell: u32,
        otherwise: impl FnOnce() -> TexturePack,
    ) -> Result<TexturePack, StoreError> {
        let textures = match &self.textures {
            Some(folder) => store::read_textures(folder, cell)?,
            None => otherwise(),
        };
        for note in &textures.notes {
            warn(note);
        }
        Ok(textures)
    }
}
