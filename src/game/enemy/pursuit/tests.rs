//! Every way of finding a chaser's step, against one plain search from the player.

use rand_pcg::{Pcg32, rand_core::Rng};

use super::{navigator::Navigator, searches::Pursuer, tracker::Tracker};
use crate::map::{Cell, Direction, Map, Rules, Search, Walker};

/// A square map in which about `percent` of the cells are walls, pits or cracks.
fn littered(side: u32, percent: u32, rng: &mut Pcg32) -> Map {
    let mut text = String::new();
    for y in 0..side {
        for x in 0..side {
            let is_border = x == 0 || y == 0 || x == side - 1 || y == side - 1;
            text.push(match (x, y) {
                _ if is_border => '1',
                (1..=3, 1) => ['P', 'C', 'E'][x as usize - 1],
                _ if rng.next_u32() % 100 >= percent => '0',
                _ => ['1', '_', '%'][rng.next_u32() as usize % 3],
            });
        }
        text.push('\n');
    }
    Map::parse(&text, Rules::BONUS).unwrap()
}

fn any_cell(map: &Map, walker: Walker, rng: &mut Pcg32) -> Cell {
    loop {
        let cell = Cell::new(rng.next_u32() % map.width(), rng.next_u32() % map.height());
        if map.is_passable(cell, walker) {
            return cell;
        }
    }
}

/// Has some enemies chase a player who mostly wanders, and checks each answer. Now and then someone is
/// put down elsewhere, as by an undo.
fn check_a_chase(map: &Map, awake_count: usize, rng: &mut Pcg32) {
    let navigator = Navigator::new(map);
    let mut lone_tracker = Tracker::default();
    let mut plain = Search::new(map, Walker::Enemy);
    let mut player = any_cell(map, Walker::Leaving, rng);
    let mut chasers = vec![map.start(); awake_count];
    for turn in 0..300 {
        let ahead = player.step(Direction::ALL[rng.next_u32() as usize % 4]);
        if turn % 70 == 0 {
            player = any_cell(map, Walker::Leaving, rng);
        } else if map.is_passable(ahead, Walker::Leaving) {
            player = ahead;
        }
        plain.start(player);
        for (number, cell) in chasers.iter_mut().enumerate() {
            if turn % 110 == 0 {
                *cell = any_cell(map, Walker::Enemy, rng);
            }
            let distance = plain.distance(map, *cell, u32::MAX);
            let is_near = distance.is_some_and(|steps| steps <= 8);
            assert_eq!(navigator.is_within(map, *cell, player, 8), is_near);

            let way = plain.way_back(*cell);
            if number == 0 && *cell != player {
                assert_eq!(lone_tracker.way(map, *cell, player), way);
            }
            let step = way.filter(|&way| map.is_passable(cell.step(way), Walker::Enemy));
            let pursuer = Pursuer {
                cell: *cell,
                number,
                awake_count,
            };
            assert_eq!(navigator.way(map, pursuer, player), step);
            if let Some(direction) = step
                && turn % 2 == 0
            {
                *cell = cell.step(direction);
            }
        }
    }
}

#[test]
fn a_chaser_takes_the_steps_of_a_plain_search() {
    let mut rng = Pcg32::new(1, 1);
    for side in [9, 30, 70, 100] {
        for percent in [0, 2, 10, 25, 35, 45] {
            for awake_count in [1, 3, 8, 9] {
                check_a_chase(&littered(side, percent, &mut rng), awake_count, &mut rng);
            }
        }
    }
}
