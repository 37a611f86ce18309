//! Every case that is tried. They are the same on every run.

use super::{
    case::{Case, Demand},
    mutants::mutants,
    sketch::{Form, Sketch},
    topic::Topic,
};
use crate::{
    grade::{
        examiner::Exercise,
        lab::{Entry, Launch},
    },
    map::Code,
};

/// Good maps of unusual shapes.
const GOOD_MAPS: [&str; 8] = [
    "11111/1PCE1/11111",
    "1111111/1E0C0P1/1111111",
    "111/1P1/1C1/101/1E1/111",
    "11111/1P0C1/10001/100E1/11111",
    "11111/1E001/10101/1C001/10101/100P1/11111",
    // The way winds in all four directions, and has dead ends.
    "111111111/1000001E1/101110101/101C00101/101111101/1P0000001/111111111",
    // The exit is beside the player, and the coins are in the corners.
    "1111111/1C000C1/100PE01/1C000C1/1111111",
    // There is floor that only the exit leads to, and floor that nothing does.
    "111111111/1C0PE0101/100111101/111111111",
];

/// The floor of the only map that a small screen may have no room for. It holds more coins than
/// an array of 100 or 128 does.
const HALL_COLUMNS: usize = 15;
const HALL_ROWS: usize = 9;

/// Maps that no single change makes of a good one.
const ODD_MAPS: [&str; 13] = [
    "1",
    "11111",
    "1PCE1",
    "1/P/C/E/1",
    "11111/11111",
    "11111/1PCE1",
    "11111/11111/11111",
    // A coin or an exit is reached only by a diagonal step, or has a room to itself.
    "1111111/1P0E111/1C001C1/1111111",
    "111111/1PC011/10E011/1111C1/111111",
    "111111/1PC011/100011/1111E1/111111",
    "11111111/1P0010C1/100E1001/11111111",
    "11111111/1P0010E1/1C001001/11111111",
    "1111111/1P0E0C1/1111111",
];

const BAD_NAMES: [&str; 7] = [
    "map.txt",
    "map",
    "mapber",
    "map.be",
    "map.berr",
    "map.bar",
    "map.ber.txt",
];

/// All the cases, in groups that each have one topic. `base` is a map that the program accepts.
pub(super) fn cases_by_topic(base: &Sketch, exercise: Exercise) -> Vec<Vec<Case>> {
    let mut cases = argument_cases(base);
    cases.extend(opinion_cases(base));
    cases.extend(enemy_cases(base.form, exercise));
    for rows in GOOD_MAPS.iter().chain(&ODD_MAPS) {
        cases.push(Case::of_map(Sketch::new(rows, base.form), exercise));
    }
    cases.push(Case::of_map(hall(base.form), exercise));
    for sketch in mutants(base, exercise) {
        let case = Case::of_map(sketch, exercise);
        // With two things wrong, a refusal for one would hide that the other goes unseen.
        if case.codes.len() == 1 {
            cases.push(case);
        }
    }
    cases.push(accented_case(base));

    let mut groups: Vec<Vec<Case>> = Vec::new();
    for case in cases {
        match groups.iter_mut().find(|group| group[0].topic == case.topic) {
            Some(group) if group.iter().any(|known| known.launch == case.launch) => {}
            Some(group) => group.push(case),
            None => groups.push(vec![case]),
        }
    }
    groups
}

/// The first case of each topic that must be refused.
pub(in crate::grade) fn one_refusal_of_each_kind(base: &Sketch, exercise: Exercise) -> Vec<Case> {
    let groups = cases_by_topic(base, exercise).into_iter();
    let refusal = |group: Vec<Case>| group.into_iter().find(|case| case.demand == Demand::Refuse);
    groups.filter_map(refusal).collect()
}

fn argument_cases(base: &Sketch) -> Vec<Case> {
    use Demand::{Refuse, Survive};
    let usual = || Launch::of_map(base.text());
    let repeated = |arguments| Launch {
        arguments,
        ..usual()
    };
    let named = |name| Launch { name, ..usual() };
    let leading_to = |entry| Launch { entry, ..usual() };
    // The exercise asks for `Error` when the file is wrong, and is silent on the arguments.
    let mut cases = vec![
        Case::new(Topic::NO_ARGUMENT, Survive, repeated(0)),
        Case::new(Topic::EXTRA_ARGUMENT, Survive, repeated(2)),
    ];
    for name in BAD_NAMES {
        cases.push(Case::new(Topic::BAD_EXTENSION, Refuse, named(name)));
    }
    cases.extend([
        Case::new(Topic::MISSING_FILE, Refuse, leading_to(Entry::Nothing)),
        Case::new(Topic::FOLDER, Refuse, leading_to(Entry::Folder)),
        Case::new(Topic::BARE_EXTENSION, Survive, named(".ber")),
        Case::new(Topic::DOTTED_NAME, Survive, named("my.map.ber")),
    ]);
    cases
}

fn opinion_cases(base: &Sketch) -> Vec<Case> {
    let case = |topic, text| Case::new(topic, Demand::Survive, Launch::of_map(text));
    let mut cases = Vec::new();
    for form in Form::all() {
        if form != base.form {
            let text = base.with(|copy| copy.form = form).text();
            cases.push(case(Topic::LINE_ENDS, text));
        }
    }
    // If this is refused too, it is not for its coins that the full one is.
    let emptied = hall(base.form).without('C');
    cases.push(case(Topic::LARGE, emptied.with_letter(2, 1, 'C').text()));
    let ended = base.with(|copy| copy.form.has_final_newline = true);
    let text = ended.text() + base.form.line_end;
    cases.push(case(Topic::TRAILING_BLANK, text));
    cases
}

/// A large good map that is full of coins.
fn hall(form: Form) -> Sketch {
    let wall = "1".repeat(HALL_COLUMNS + 2);
    let coins = format!("1{}1/", "C".repeat(HALL_COLUMNS)).repeat(HALL_ROWS);
    Sketch::new(&format!("{wall}/{coins}{wall}"), form)
        .with_letter(1, 1, 'P')
        .with_letter(1, HALL_ROWS, '0')
        .with_letter(HALL_COLUMNS, HALL_ROWS, 'E')
}

/// A letter of two bytes takes the place of two cells, so that to C the map is still a rectangle.
fn accented_case(base: &Sketch) -> Case {
    let topic = Topic::of_bad_map(base, Code::BadCharacter);
    let text = base.text().replacen("00", "é", 1);
    Case::new(topic, Demand::Refuse, Launch::of_map(text))
}

/// A good map for each enemy letter. The enemy has a room to itself, so that it ends no game.
fn enemy_cases(form: Form, exercise: Exercise) -> Vec<Case> {
    let rooms = Sketch::new("111111111/1P0C01001/1000E1001/111111111", form);
    let mut cases = Vec::new();
    for letter in exercise.rules.enemy_letters.to_string().chars() {
        let launch = Launch::of_map(rooms.with_letter(6, 1, letter).text());
        cases.push(Case::new(Topic::ENEMY, Demand::Accept, launch));
    }
    cases
}
