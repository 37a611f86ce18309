//! A part of the floor, with the cheapest route through it for each way of using its doors.

use std::collections::hash_map;

use rustc_hash::FxHashMap;

use super::{
    door_use::DoorUse,
    floor::{DoorId, ENTRANCE},
    seam::{FIRST, RouteOutline, SECOND, Seam},
};
use crate::{
    map::{Cell, Map, Walker},
    solve::budget::Budget,
};

/// A door is crossed 0, 1 or 2 times.
pub(super) const CHOICES_PER_DOOR: u32 = 3;
/// The budget's steps for connecting a route through one region with a route through the next.
pub(super) const STEPS_PER_PAIR: usize = 35;
const ROUTES_BETWEEN_CHECKS: usize = 64;

/// The part of a route that lies in a region. It takes all of the region's coins.
#[derive(Clone, Copy)]
pub(super) struct PartialRoute {
    pub outline: RouteOutline,
    /// The crossings of the doors inside the region.
    pub moves: u32,
    /// In a joined region, the indices of the routes through its two halves that make up this one.
    pub made_of: [u32; 2],
}

pub(super) struct Region {
    doors: Vec<DoorId>,
    pub routes: Vec<PartialRoute>,
}

impl Region {
    /// A single cell, with every use of its doors that a route could make.
    pub fn of_cell(map: &Map, cell: Cell, doors: &[DoorId], has_coin: bool) -> Self {
        let mut routes = Vec::new();
        for choice in 0..CHOICES_PER_DOOR.pow(doors.len() as u32) {
            let door_use = nth_door_use(choice, doors.len());
            let crossings = (0..doors.len()).map(|slot| door_use.crossings(slot)).sum();
            let misuses_entrance = doors[0] == ENTRANCE && door_use.crossings(0) != 1;
            if !misuses_entrance && cell_allows(map, cell, has_coin, crossings) {
                let pieces = usize::from(crossings > 0);
                routes.push(PartialRoute {
                    outline: RouteOutline {
                        doors: door_use,
                        pieces,
                    },
                    moves: 0,
                    made_of: [0, 0],
                });
            }
        }
        Self {
            doors: doors.to_vec(),
            routes,
        }
    }

    /// The region that two make together, unless the budget runs out.
    pub fn join(first: &Self, second: &Self, budget: &mut Budget) -> Option<Self> {
        let seam = Seam::new(&first.doors, &second.doors);
        let fitting = second.routes_by_key(&seam);
        let mut cheapest = CheapestRoutes::default();
        for (index, route) in first.routes.iter().enumerate() {
            let moves = route.moves + seam.moves_across(route.outline.doors);
            if let Some(others) = fitting.get(&seam.key(route.outline.doors, FIRST)) {
                for (other_index, other) in others {
                    if let Some(outline) = seam.connect([&route.outline, &other.outline]) {
                        cheapest.offer(PartialRoute {
                            outline,
                            moves: moves + other.moves,
                            made_of: [index as u32, *other_index],
                        });
                    }
                }
                budget.spend(STEPS_PER_PAIR * others.len());
            }
            if (index + 1) % ROUTES_BETWEEN_CHECKS == 0 && budget.is_spent() {
                return None;
            }
        }
        Some(Self {
            doors: seam.joined_doors([&first.doors, &second.doors]),
            routes: cheapest.routes,
        })
    }

    /// The routes through the second half of a join, with their indices, grouped by how they cross
    /// the seam.
    fn routes_by_key(&self, seam: &Seam) -> FxHashMap<u64, Vec<(u32, PartialRoute)>> {
        let mut groups: FxHashMap<u64, Vec<_>> = FxHashMap::default();
        for (index, &route) in self.routes.iter().enumerate() {
            let key = seam.key(route.outline.doors, SECOND);
            groups.entry(key).or_default().push((index as u32, route));
        }
        groups
    }
}

/// Reads the digits of `choice`, in base 3, as the crossings of each door of a single cell.
fn nth_door_use(mut choice: u32, door_count: usize) -> DoorUse {
    let mut doors = DoorUse::default();
    for slot in 0..door_count {
        let crossings = choice % CHOICES_PER_DOOR;
        choice /= CHOICES_PER_DOOR;
        if crossings > 0 {
            // All that passes through one cell is a single piece.
            doors.set(slot, crossings, 1);
        }
    }
    doors
}

/// Whether a route may cross the doors of a cell this many times in all.
fn cell_allows(map: &Map, cell: Cell, has_coin: bool, crossings: u32) -> bool {
    let leaves_as_often_as_it_enters = crossings.is_multiple_of(2);
    if cell != map.exit() {
        leaves_as_often_as_it_enters && (crossings > 0 || !has_coin)
    } else if map.is_passable(cell, Walker::Collecting) {
        !leaves_as_often_as_it_enters
    } else {
        crossings == 1
    }
}

/// The cheapest route so far for each use of a region's doors.
#[derive(Default)]
struct CheapestRoutes {
    routes: Vec<PartialRoute>,
    indices: FxHashMap<DoorUse, usize>,
}

impl CheapestRoutes {
    fn offer(&mut self, route: PartialRoute) {
        match self.indices.entry(route.outline.doors) {
            hash_map::Entry::Vacant(vacant) => {
                vacant.insert(self.routes.len());
                self.routes.push(route);
            }
            hash_map::Entry::Occupied(index) => {
                let kept = &mut self.routes[*index.get()];
                if route.moves < kept.moves {
                    *kept = route;
                }
            }
        }
    }
}
