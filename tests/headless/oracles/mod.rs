//! The solver against two plain searches, on random maps. `ORACLE_SCALE=100` tries a hundred times
//! as many maps, and lets the tick-by-tick search go further on each.

mod coach;
mod enemy_maps;
mod judge;
mod model;
mod terrain_maps;
mod ticks;
