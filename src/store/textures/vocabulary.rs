//! The words that people put in the names of their images.

use crate::map::Direction;

/// How surely a word says what an image is for, from the surest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Certainty {
    /// It names the role, as `wall` does.
    Role,
    /// It nearly always means that role, as `door` does.
    Usual,
    /// It names a thing that often has that role, as `tree` does.
    Likely,
    /// It is the role's letter in a map.
    Letter,
}

/// A subject, and its words for each certainty. Of two words, the earlier is the likelier.
const SUBJECTS: [(&str, [&str; 4]); 11] = [
    (
        "wall",
        [
            "wall mur muro pared parede duvar",
            "block brick obstacle",
            "tree rock stone bush fence hedge border barrier mountain asteroid box",
            "1 w",
        ],
    ),
    (
        "floor",
        [
            "floor ground sol suelo chao piso zemin",
            "empty space grass path road",
            "tile background bg fond fondo fundo sand dirt land terrain field water sea herbe free \
             blank black void",
            "0",
        ],
    ),
    (
        "player",
        [
            "player joueur jugador jogador",
            "hero character char perso personnage avatar pacman pac",
            "knight link mario sonic cat dog fox frog duck ninja man boy girl ship",
            "p",
        ],
    ),
    (
        "coin",
        [
            "coin collectible collectable collect",
            "item collec coll col collection pickup loot food moneda moeda pacdot",
            "key gem star potion apple fruit diamond gold treasure ring crystal egg cherry banana \
             carrot cheese fish chicken flask bottle mushroom ball pokeball money object chest",
            "c",
        ],
    ),
    (
        "exit",
        [
            "exit sortie salida saida",
            "door portal goal porte porta puerta",
            "gate stair ladder house home flag finish end hole trapdoor cave castle rocket",
            "e",
        ],
    ),
    (
        "enemy",
        [
            "enemy enemie ennemy ennemi enemigo inimigo patroller",
            "monster mob foe villain patrol ghost npc",
            "slime skeleton skull zombie bat spider goblin orc",
            "x m",
        ],
    ),
    ("pit", ["pit", "", "", ""]),
    ("ice", ["ice", "", "", ""]),
    ("crack", ["crack", "", "", ""]),
    ("crate", ["crate", "", "", ""]),
    ("plate", ["plate", "", "", ""]),
];

/// What a figure is doing, or the state of the exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum NamedPose {
    Idle,
    Run,
    Jump,
    Caught,
    Win,
    Locked,
    Open,
}

const POSES: [(NamedPose, &str); 7] = [
    (NamedPose::Idle, "idle stand standing static still stop"),
    (
        NamedPose::Run,
        "run running walk walking move moving push slide",
    ),
    (NamedPose::Jump, "jump jumping"),
    (NamedPose::Caught, "caught dead death die dying"),
    (NamedPose::Win, "win victory"),
    (NamedPose::Locked, "locked lock closed close shut off c"),
    (NamedPose::Open, "open opened opening unlocked on active o"),
];

const WAYS: [(Direction, &str); 4] = [
    (Direction::Up, "up back north top u b haut"),
    (Direction::Down, "down front south bottom face d f bas"),
    (Direction::Left, "left west l gauche"),
    (Direction::Right, "right east side r droite"),
];

/// These say nothing of what an image shows.
const FILLERS: &str = "sprite texture tex img image asset xpm png frame anim animation dir px";
/// These mark an image that is no tile or figure, whatever else its path says.
const NOT_FOR_THE_BOARD: &str = "font number digit letter alphabet ui hud menu button logo title \
    screen screenshot score steps counter minilibx mlx readme";
/// These mark a file of many pictures. A folder of such a name may well hold single ones.
const SHEETS: &str = "sheet spritesheet tileset atlas";
/// A word that starts with one of these tells of something that opens and shuts.
const OPENINGS: [&str; 4] = ["open", "close", "lock", "unlock"];
/// A name may end in the size of its image, after the number of its frame.
const SIZES: &str = "16 32 48 50 64 128";

fn has(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word) && !word.is_empty()
}

/// Whether `words` has this word, or the word of which it is the plural.
fn has_in_any_number(words: &str, word: &str) -> bool {
    let singular = word.strip_suffix('s').filter(|rest| rest.len() > 1);
    has(words, word) || singular.is_some_and(|singular| has(words, singular))
}

/// The subject that a word stands for, and how surely.
pub(super) fn subject(word: &str) -> Option<(&'static str, Certainty)> {
    use Certainty::{Letter, Likely, Role, Usual};
    for (subject, lists) in SUBJECTS {
        for (words, certainty) in lists.into_iter().zip([Role, Usual, Likely, Letter]) {
            if has_in_any_number(words, word) {
                return Some((subject, certainty));
            }
        }
    }
    None
}

/// How early a word comes among all the subjects' words.
pub(super) fn rank(word: &str) -> usize {
    let lists = SUBJECTS.iter().flat_map(|(_, lists)| lists);
    let mut words = lists.flat_map(|list| list.split(' '));
    let rank = words.position(|known| has_in_any_number(known, word));
    rank.unwrap_or(usize::MAX)
}

/// Whether a word is the plural of a role, as `walls` is.
pub(super) fn is_plural_role(word: &str) -> bool {
    let singular = word.strip_suffix('s').and_then(subject);
    matches!(singular, Some((_, Certainty::Role)))
}

pub(super) fn pose(word: &str) -> Option<NamedPose> {
    let (pose, _) = POSES.into_iter().find(|(_, words)| has(words, word))?;
    Some(pose)
}

pub(super) fn way(word: &str) -> Option<Direction> {
    let (way, _) = WAYS.into_iter().find(|(_, words)| has(words, word))?;
    Some(way)
}

pub(super) fn is_filler(word: &str) -> bool {
    has_in_any_number(FILLERS, word)
}

pub(super) fn is_not_for_the_board(word: &str) -> bool {
    has_in_any_number(NOT_FOR_THE_BOARD, word)
}

pub(super) fn is_sheet(word: &str) -> bool {
    has_in_any_number(SHEETS, word)
}

pub(super) fn is_size(word: &str) -> bool {
    has(SIZES, word)
}

pub(super) fn tells_of_opening(word: &str) -> bool {
    OPENINGS.iter().any(|start| word.starts_with(start))
}
