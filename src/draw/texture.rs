//! The name of every image, and of one frame within it.

use crate::map::Direction;

/// A backdrop's image covers this many cells each way.
pub(super) const BACKDROP_CELLS: i32 = 8;
/// A prop's image covers this many cells each way.
pub(super) const PROP_CELLS: i32 = 2;

/// Declares [`Texture`] from rows of a variant, its file in `textures/`, and any more general
/// names that a texture pack may use for it.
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

            /// The built-in image, as `build.rs` has prepared it for a browser.
            #[cfg(target_family = "wasm")]
            pub(super) fn indexed(self) -> &'static [u8] {
                match self { $(Self::$variant => include_bytes!(concat!(env!("OUT_DIR"), "/textures/", $name, ".indexed")),)* }
            }

            /// The built-in image.
            #[cfg(not(target_family = "wasm"))]
            pub(super) fn png(self) -> &'static [u8] {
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
    CanyonWall: "canyon/wall" or "wall",
    HarbourWall: "harbour/wall" or "wall",
    GardenFloor: "garden/floor" or "floor",
    TombFloor: "tomb/floor" or "floor",
    FrostFloor: "frost/floor" or "floor",
    EmberFloor: "ember/floor" or "floor",
    CanyonFloor: "canyon/floor" or "floor",
    HarbourFloor: "harbour/floor" or "floor",
    Coin: "coin" or "collectible",
    ExitLocked: "exit_locked" or "exit",
    ExitOpen: "exit_open" or "exit",
    Patroller: "patroller" or "enemy",
    Chaser: "chaser" or "enemy",
    ChaserAsleep: "chaser_asleep" or "chaser" or "enemy",
    PlayerIdleUp: "player_idle_up" or "player_idle" or "player",
    PlayerIdleDown: "player_idle_down" or "player_idle" or "player",
    PlayerRunUp: "player_run_up" or "player_run" or "player",
    PlayerRunDown: "player_run_down" or "player_run" or "player",
    PlayerJumpUp: "player_jump_up" or "player_jump" or "player",
    PlayerJumpDown: "player_jump_down" or "player_jump" or "player",
    PatrollerUp: "patroller_up" or "patroller" or "enemy",
    PatrollerDown: "patroller_down" or "patroller" or "enemy",
    PatrollerDazed: "patroller_dazed" or "patroller" or "enemy",
    ChaserDazed: "chaser_dazed" or "chaser" or "enemy",
    CoinTaken: "coin_taken" or "coin" or "collectible",
    GardenPit: "garden/pit" or "pit",
    TombPit: "tomb/pit" or "pit",
    FrostPit: "frost/pit" or "pit",
    EmberPit: "ember/pit" or "pit",
    CanyonPit: "canyon/pit" or "pit",
    HarbourPit: "harbour/pit" or "pit",
    GardenBackdrop: "garden/backdrop",
    TombBackdrop: "tomb/backdrop",
    FrostBackdrop: "frost/backdrop",
    EmberBackdrop: "ember/backdrop",
    CanyonBackdrop: "canyon/backdrop",
    HarbourBackdrop: "harbour/backdrop",
    GardenProps: "garden/props",
    TombProps: "tomb/props",
    FrostProps: "frost/props",
    EmberProps: "ember/props",
    CanyonProps: "canyon/props",
    HarbourProps: "harbour/props",
    GardenShore: "garden/shore",
    TombShore: "tomb/shore",
    FrostShore: "frost/shore",
    EmberShore: "ember/shore",
    CanyonShore: "canyon/shore",
    HarbourShore: "harbour/shore",
    PitFilled: "pit_filled",
    LeapMark: "leap_mark",
    CrackLeapMark: "crack_leap_mark",
    Crack: "crack",
    Crumble: "crumble",
    Ice: "ice",
    Crate: "crate",
    CrateOnPlate: "crate_on_plate" or "crate",
    Plate: "plate",
    Gate: "gate",
    GateSide: "gate_side" or "gate",
    PlayerPush: "player_push" or "player_run" or "player",
    PlayerPushUp: "player_push_up" or "player_push" or "player_run_up" or "player_run" or "player",
    PlayerPushDown: "player_push_down" or "player_push" or "player_run_down" or "player_run" or "player",
    PlayerSlide: "player_slide" or "player_run" or "player",
    PlayerSlideUp: "player_slide_up" or "player_slide" or "player_run_up" or "player_run" or "player",
    PlayerSlideDown: "player_slide_down" or "player_slide" or "player_run_down" or "player_run" or "player",
    Shadow: "shadow",
    StepArrow: "step_arrow",
    HintArrow: "hint_arrow",
    HintJump: "hint_jump",
    HintNext: "hint_next" or "hint_arrow",
    HintNextJump: "hint_next_jump" or "hint_jump",
    HintCarried: "hint_carried",
    HintWait: "hint_wait",
    Pointer: "pointer",
    Sparkle: "sparkle",
    Dust: "dust",
    Puff: "puff",
    Dizzy: "dizzy",
    Icons: "icons",
    IconsSmall: "icons_small",
    EditorIcons: "editor_icons",
    DockIcons: "dock_icons",
    Medal: "medal",
    Font: "font",
    Logo: "logo",
}

impl Texture {
    /// Whether its image is a row of square frames, rather than one picture.
    pub fn is_strip(self) -> bool {
        !matches!(self, Self::Font | Self::Logo)
    }

    /// How many cells one of its frames covers from side to side.
    pub fn cells_across(self) -> u32 {
        match self.names()[0].rsplit('/').next() {
            Some("backdrop") => BACKDROP_CELLS as u32,
            Some("props") => PROP_CELLS as u32,
            _ => 1,
        }
    }

    /// The same figure seen from behind or from the front, if it goes up or down and has such art.
    pub(super) fn facing(self, way: Direction) -> Self {
        match (self, way) {
            (Self::PlayerIdle, Direction::Up) => Self::PlayerIdleUp,
            (Self::PlayerIdle, Direction::Down) => Self::PlayerIdleDown,
            (Self::PlayerRun, Direction::Up) => Self::PlayerRunUp,
            (Self::PlayerRun, Direction::Down) => Self::PlayerRunDown,
            (Self::PlayerJump, Direction::Up) => Self::PlayerJumpUp,
            (Self::PlayerJump, Direction::Down) => Self::PlayerJumpDown,
            (Self::PlayerPush, Direction::Up) => Self::PlayerPushUp,
            (Self::PlayerPush, Direction::Down) => Self::PlayerPushDown,
            (Self::PlayerSlide, Direction::Up) => Self::PlayerSlideUp,
            (Self::PlayerSlide, Direction::Down) => Self::PlayerSlideDown,
            (Self::Patroller, Direction::Up) => Self::PatrollerUp,
            (Self::Patroller, Direction::Down) => Self::PatrollerDown,
            _ => self,
        }
    }

    /// One frame of this texture, the right way round.
    pub(super) fn frame(self, frame: u32) -> Look {
        Look {
            texture: self,
            frame,
            mirrored: false,
        }
    }
}

/// Which picture to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Look {
    pub texture: Texture,
    /// The number wraps round, so a strip of any length will do.
    pub frame: u32,
    pub mirrored: bool,
}
