//! The twenty built-in levels, whose files are part of the program.

/// A level as text.
pub(super) struct EmbeddedLevel {
    pub name: &'static str,
    pub tip: Option<&'static str>,
    pub map: &'static str,
    /// A replay that wins in the fewest moves.
    pub replay: &'static str,
}

/// Embeds `maps/levels/FILE.ber` and `maps/levels/FILE.replay`.
macro_rules! level {
    ($file:literal, $name:literal, $tip:expr) => {
        EmbeddedLevel {
            name: $name,
            tip: $tip,
            map: include_str!(concat!("../../../maps/levels/", $file, ".ber")),
            replay: include_str!(concat!("../../../maps/levels/", $file, ".replay")),
        }
    };
}

pub(super) const CLASSIC_LEVELS: [EmbeddedLevel; 20] = [
    level!(
        "01-first-steps",
        "First Steps",
        Some("{walk} to walk, or click where to go")
    ),
    level!(
        "02-round-trip",
        "Round Trip",
        Some("Par is the fewest moves that win. {undo} takes a step back.")
    ),
    level!(
        "03-doorstop",
        "Doorstop",
        Some("The locked door is as solid as a wall.")
    ),
    level!("04-back-door", "Back Door", None),
    level!(
        "05-not-so-near",
        "Not So Near",
        Some("The nearest coin is not always the right one. {hint} gives a hint.")
    ),
    level!("06-side-pockets", "Side Pockets", None),
    level!("07-figure-eight", "Figure Eight", None),
    level!(
        "08-night-watch",
        "Night Watch",
        Some("Beetles walk to and fro. Waiting costs no moves.")
    ),
    level!("09-crossings", "Crossings", None),
    level!("10-clockwork", "Clockwork", None),
    level!(
        "11-leap",
        "Leap",
        Some("Run at the beetle, and press {jump} two or three cells before it.")
    ),
    level!("12-hurdles", "Hurdles", None),
    level!(
        "13-hopscotch",
        "Hopscotch",
        Some("Beetle coming up or down? Stand still, and jump as it nears.")
    ),
    level!(
        "14-light-sleeper",
        "Light Sleeper",
        Some("Ghosts wake when you come near. Outrun them, or jump them.")
    ),
    level!(
        "15-ring-road",
        "Ring Road",
        Some("The den has one way in. Lure the ghost out, and jump it.")
    ),
    level!("16-bad-company", "Bad Company", None),
    level!(
        "17-the-long-hall",
        "The Long Hall",
        Some("{zoom} changes the zoom. With no coin in sight, follow the marker.")
    ),
    level!("18-the-warren", "The Warren", None),
    level!("19-the-foundry", "The Foundry", None),
    level!("20-so-long", "So Long", None),
];
