//! The names that the manual gives the textures.

use crate::draw::Texture;

/// What every map shows. With all of these, a pack has a whole look.
pub(super) const ESSENTIALS: [&str; 5] = ["wall", "floor", "player", "coin", "exit"];
pub(super) const LEFT_SUFFIX: &str = "_left";

/// Every name, with general ones such as `wall` first.
pub(super) fn known_names() -> Vec<&'static str> {
    let mut names = Vec::from(ESSENTIALS);
    for texture in Texture::ALL {
        for &name in texture.names().iter().rev() {
            if !names.contains(&name) {
                names.push(name);
            }
        }
    }
    names
}

/// The keys of a pack's `[textures]`. The font and the logo are left out, as all packs share them.
pub fn listable_names() -> Vec<String> {
    let mut names: Vec<String> = known_names().into_iter().map(String::from).collect();
    for &texture in Texture::ALL {
        if !texture.is_strip() {
            names.retain(|name| name != texture.names()[0]);
        }
        if is_side_view(texture) {
            for name in texture.names() {
                let left = format!("{name}{LEFT_SUFFIX}");
                if !names.contains(&left) {
                    names.push(left);
                }
            }
        }
    }
    names
}

/// What a texture is a picture of, such as `player` or `wall`.
pub(super) fn subject_of(texture: Texture) -> &'static str {
    match texture.names() {
        [.., "collectible"] => "coin",
        names => names[names.len() - 1],
    }
}

/// Whether a subject walks about, and so has poses and faces some way.
pub(super) fn is_figure(subject: &str) -> bool {
    matches!(subject, "player" | "enemy")
}

/// Whether it shows a figure from the side, so that a pack may have another for going left.
pub(super) fn is_side_view(texture: Texture) -> bool {
    let name = texture.names()[0];
    is_figure(subject_of(texture)) && !name.ends_with("_up") && !name.ends_with("_down")
}

/// Whether it covers its cell, where others stand in theirs.
pub(super) fn is_ground(texture: Texture) -> bool {
    let subject = subject_of(texture);
    matches!(subject, "wall" | "floor" | "pit" | "ice" | "crack") || subject.ends_with("/backdrop")
}
