//! The tip above a generated puzzle, where a player may meet any tile for the first time.

use crate::map::{Map, Tile};

/// The rules of each kind of terrain on `map`, and of those that work together.
pub fn terrain_tip(map: &Map) -> Option<String> {
    if !map.has_terrain() {
        return None;
    }
    let has = |tile| map.grid().all(tile).count() > 0;
    let has_gaps = has(Tile::Pit) || has(Tile::Crack);
    let mut sentences = Vec::new();
    if has(Tile::Ice) {
        sentences.push("On ice you slide until stopped.");
    }
    if has(Tile::Crate) && has(Tile::Ice) {
        sentences.push("A push moves a crate one cell, and you stop.");
    } else if has(Tile::Crate) && !has_gaps {
        sentences.push("Walk into a crate to push it.");
    }
    if has(Tile::Crack) {
        sentences.push("Cracks break behind you.");
    }
    if has(Tile::Crate) && has_gaps {
        sentences.push("A crate fills a pit.");
    }
    if has_gaps && has(Tile::Ice) {
        sentences.push("{jump} with ← or → leaps a gap, but not from ice.");
    } else if has_gaps {
        sentences.push("{jump} with ← or → leaps a gap.");
    }
    if has(Tile::Gate) {
        sentences.push("Gates open while every plate is weighed down.");
    }
    Some(sentences.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Rules;

    fn tip_for(tiles: &str) -> Option<String> {
        let wall = "1".repeat(tiles.len() + 5);
        let text = format!("{wall}\n1PCE{tiles}1\n{wall}\n");
        terrain_tip(&Map::parse(&text, Rules::BONUS).unwrap())
    }

    #[test]
    fn a_tip_covers_every_tile_of_the_mix_and_no_other() {
        let words = [
            ("~", "ice"),
            ("$", "crate"),
            ("%", "Cracks"),
            ("+|", "Gates"),
        ];
        for (first, _) in words {
            for (second, _) in words {
                let tiles = format!("{first}{second}");
                let tip = tip_for(&tiles).unwrap();
                for (tile, word) in words {
                    assert_eq!(tip.contains(word), tiles.contains(tile), "{tiles}: {tip}");
                }
            }
        }
        assert_eq!(tip_for("0"), None);
    }

    #[test]
    fn a_tip_says_how_tiles_work_together() {
        assert!(tip_for("~$").unwrap().contains("one cell, and you stop"));
        assert!(tip_for("_$").unwrap().contains("fills a pit"));
        assert!(tip_for("_~").unwrap().contains("not from ice"));
    }
}
