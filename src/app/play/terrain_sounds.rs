//! The sounds of cracks, plates and gates, which no event tells of.

use crate::{
    app::{session::Session, sound::Cue},
    game::{Event, Game},
    map::Tile,
};

/// How often gates that an enemy works are heard to open or shut. That is enough to draw the eye,
/// and a beetle that crosses a plate for ever is then silent.
const ENEMY_SWINGS_HEARD: u32 = 4;

/// Listens to one game, played or watched, by comparing each tick with the one before.
pub struct TerrainSounds {
    has_gates: bool,
    are_gates_open: bool,
    /// How many plates the player and the crates hold.
    plates_pressed: usize,
    enemy_swings: u32,
}

impl TerrainSounds {
    /// Starts to listen at the present tick of `game`.
    pub fn new(game: &Game) -> Self {
        let has_plates = !game.board().plates().is_empty();
        let mut sounds = Self {
            has_gates: has_plates && !game.map().grid().all(Tile::Gate).is_empty(),
            are_gates_open: false,
            plates_pressed: 0,
            enemy_swings: 0,
        };
        sounds.skip_to(game);
        sounds
    }

    /// Follows `game` in silence to a tick that it did not reach by play, as after an undo.
    pub fn skip_to(&mut self, game: &Game) {
        self.are_gates_open = game.terrain().are_gates_open();
        self.plates_pressed = plates_pressed(game);
        if game.ticks().0 == 0 {
            self.enemy_swings = 0;
        }
    }

    /// Sounds what has changed in `game` since the last call. `events` happened meanwhile.
    pub fn follow(&mut self, events: &[Event], game: &Game, session: &mut Session) {
        if !game.map().has_terrain() {
            return;
        }
        let is_on_crack = game.board().terrain_at(game.player().cell()) == Some(Tile::Crack);
        let pressed_before = self.plates_pressed;
        for event in events {
            let has_moved = matches!(event, Event::Moved { .. });
            let is_footfall = *event == Event::Landed || (has_moved && game.player().is_grounded());
            if is_footfall && is_on_crack {
                session.sound(Cue::Creak);
            }
            if has_moved {
                self.plates_pressed = plates_pressed(game);
            }
        }
        if self.plates_pressed > pressed_before {
            session.sound(Cue::Plate);
        }
        if self.has_gates {
            self.follow_gates(self.plates_pressed != pressed_before, game, session);
        }
    }

    /// Sounds the gates if they have opened or shut, unless enemies have done that often enough.
    fn follow_gates(&mut self, is_players_doing: bool, game: &Game, session: &mut Session) {
        let are_open = game.terrain().are_gates_open();
        if are_open == self.are_gates_open {
            return;
        }
        self.are_gates_open = are_open;
        if !is_players_doing {
            if self.enemy_swings == ENEMY_SWINGS_HEARD {
                return;
            }
            self.enemy_swings += 1;
        }
        session.sound(if are_open {
            Cue::GateOpens
        } else {
            Cue::GateShuts
        });
    }
}

/// How many plates the player and the crates hold.
fn plates_pressed(game: &Game) -> usize {
    let board = game.board();
    let plates = board.plates().iter();
    plates
        .filter(|&&plate| plate == game.player().cell() || board.crates().contains(plate))
        .count()
}
