//! The steps from a recipe to a map, in order.

use super::{
    caves,
    error::GenerateError,
    furnish::furnish,
    maze,
    recipe::{MapStyle, Recipe},
    rng::Rng,
};

/// Makes the text of a `.ber` file. With patrollers, the map needs bonus rules.
pub fn generate(recipe: &Recipe) -> Result<String, GenerateError> {
    recipe.check()?;
    let mut rng = Rng::new(recipe.seed);
    let mut draft = match recipe.style {
        MapStyle::Maze => maze::dig(recipe.width, recipe.height, &mut rng),
        MapStyle::Caves => caves::dig(recipe.width, recipe.height, &mut rng),
    };
    furnish(&mut draft, recipe, &mut rng)?;
    Ok(draft.to_text())
}
