//! Tests of the linear programme, through its interface alone.

use std::{ops::RangeInclusive, sync::atomic::AtomicBool};

use rand_pcg::{Pcg32, rand_core::Rng as _};

use super::{
    matrix::Term,
    programme::{LinearProgramme, MAX_IDLE_ROUNDS},
    simplex::LpStatus,
};
use crate::solve::{budget::Budget, tour::samples::ample};
use Relation::{AtMost, Exactly};

#[derive(Clone, Copy, PartialEq)]
enum Relation {
    AtMost,
    Exactly,
}

/// Each row and column is tagged with the index that it had when it was added.
type TestLp = LinearProgramme<usize, usize>;

const ERROR: f64 = 1e-5;

fn terms(coefficients: &[u32]) -> Vec<Term> {
    (0..coefficients.len())
        .filter(|&index| coefficients[index] != 0)
        .map(|index| Term::new(index, coefficients[index] as f32))
        .collect()
}

fn with_costs(costs: &[f64]) -> TestLp {
    let mut lp = TestLp::new();
    for (column, &cost) in costs.iter().enumerate() {
        lp.add_column(Vec::new(), cost, column);
    }
    lp
}

fn add_row(lp: &mut TestLp, coefficients: &[u32], relation: Relation, limit: u32) {
    lp.add_row(terms(coefficients), range(relation, limit), lp.rows().len());
}

fn range(relation: Relation, limit: u32) -> RangeInclusive<f64> {
    let limit = f64::from(limit);
    match relation {
        AtMost => 0.0..=limit,
        Exactly => limit..=limit,
    }
}

fn remove_slack_rows(lp: &mut TestLp) {
    for _ in 0..MAX_IDLE_ROUNDS {
        lp.remove_idle_rows();
    }
}

/// Solves to the end, and returns the least cost unless there is no solution.
fn optimum(lp: &mut TestLp) -> Option<f64> {
    match lp.solve(usize::MAX, f64::INFINITY, &mut ample()) {
        LpStatus::Optimal => Some(lp.lower_bound(&mut ample())),
        LpStatus::Infeasible => None,
        LpStatus::Unfinished => panic!("a small programme was left unfinished"),
    }
}

#[track_caller]
fn assert_near(actual: f64, expected: f64) {
    assert!(
        (actual - expected).abs() < ERROR,
        "{actual} is not {expected}"
    );
}

#[track_caller]
fn assert_solution(lp: &mut TestLp, cost: f64, values: &[f64]) {
    assert_near(optimum(lp).unwrap(), cost);
    assert_eq!(lp.columns().len(), values.len());
    for (column, &value) in values.iter().enumerate() {
        assert_near(lp.value(column), value);
    }
}

/// Three items weigh 1, 2 and 3 and are worth 6, 10 and 12, and the sack holds 5.
fn knapsack() -> TestLp {
    let mut lp = with_costs(&[-6.0, -10.0, -12.0]);
    add_row(&mut lp, &[1, 2, 3], AtMost, 5);
    lp
}

const KNAPSACK_COST: f64 = -24.0;
const KNAPSACK_VALUES: [f64; 3] = [1.0, 1.0, 2.0 / 3.0];

#[test]
fn with_no_rows_each_column_takes_its_cheaper_end() {
    assert_solution(&mut with_costs(&[]), 0.0, &[]);
    assert_solution(&mut with_costs(&[2.0, -3.0]), -3.0, &[0.0, 1.0]);
}

#[test]
fn a_knapsack_is_priced_by_the_item_that_is_split() {
    let mut lp = knapsack();
    assert_solution(&mut lp, KNAPSACK_COST, &KNAPSACK_VALUES);
    assert_near(lp.price(0), -4.0);
    assert_near(lp.fraction(2), 1.0 / 3.0);
}

#[test]
fn a_triangle_of_equations_is_met_by_halves() {
    let mut lp = with_costs(&[1.0, 2.0, 3.0]);
    for pair in [[1, 1, 0], [0, 1, 1], [1, 0, 1]] {
        add_row(&mut lp, &pair, Exactly, 1);
    }
    assert_solution(&mut lp, 3.0, &[0.5; 3]);
    lp.fix(0, 1.0);
    assert_eq!(optimum(&mut lp), None);
    lp.release(0);
    assert_solution(&mut lp, 3.0, &[0.5; 3]);
}

#[test]
fn rows_that_contradict_each_other_are_infeasible() {
    let mut lp = with_costs(&[1.0, 1.0]);
    add_row(&mut lp, &[1, 1], Exactly, 2);
    add_row(&mut lp, &[2, 1], AtMost, 2);
    assert_eq!(optimum(&mut lp), None);
}

#[test]
fn rows_and_columns_can_be_added_and_removed_between_solutions() {
    let mut lp = knapsack();
    assert_solution(&mut lp, KNAPSACK_COST, &KNAPSACK_VALUES);
    add_row(&mut lp, &[0, 2, 2], AtMost, 2);
    assert_solution(&mut lp, -18.0, &[1.0, 0.0, 1.0]);

    remove_slack_rows(&mut lp);
    assert_eq!(lp.rows(), [1]);
    assert_solution(&mut lp, -18.0, &[1.0, 0.0, 1.0]);

    lp.add_column(terms(&[1]), -20.0, 3);
    assert_solution(&mut lp, -32.0, &[1.0, 0.0, 0.5, 1.0]);

    lp.remove_costly_columns(1.0);
    assert_eq!(lp.columns(), [0, 2, 3]);
    assert_eq!(lp.terms(0), terms(&[0, 2, 1]));
    assert_solution(&mut lp, -32.0, &[1.0, 0.5, 1.0]);
}

#[test]
fn only_columns_that_cost_more_than_the_margin_are_fixed() {
    let mut lp = with_costs(&[5.0, 1.0, -5.0]);
    assert_solution(&mut lp, -5.0, &[0.0, 0.0, 1.0]);
    assert_eq!(lp.fix_costly_columns(2.0), [0, 2]);
    add_row(&mut lp, &[1, 1, 1], Exactly, 0);
    assert_eq!(optimum(&mut lp), None);
}

#[test]
fn a_checkpoint_undoes_fixing_and_solving() {
    let mut lp = knapsack();
    assert_solution(&mut lp, KNAPSACK_COST, &KNAPSACK_VALUES);
    let checkpoint = lp.checkpoint(&mut ample());
    lp.fix(2, 1.0);
    assert_solution(&mut lp, -23.0, &[1.0, 0.5, 1.0]);
    lp.restore(&checkpoint, &mut ample());
    assert_near(lp.value(1), 1.0);
    assert_solution(&mut lp, KNAPSACK_COST, &KNAPSACK_VALUES);
}

#[test]
fn a_cutoff_or_a_spent_budget_stops_it_early() {
    let status = knapsack().solve(usize::MAX, -100.0, &mut ample());
    assert_eq!(status, LpStatus::Unfinished);
    let cancelled = AtomicBool::new(true);
    let status = knapsack().solve(usize::MAX, f64::INFINITY, &mut Budget::steps(1, &cancelled));
    assert_eq!(status, LpStatus::Unfinished);
}

const COLUMNS: usize = 4;
const ROWS: usize = 4;

#[derive(Clone, Copy)]
struct TestRow {
    coefficients: [u32; COLUMNS],
    relation: Relation,
    limit: u32,
}

impl TestRow {
    fn random(rng: &mut Pcg32) -> Self {
        let is_exact = rng.next_u32().is_multiple_of(4);
        Self {
            coefficients: std::array::from_fn(|_| rng.next_u32() % 4),
            relation: if is_exact { Exactly } else { AtMost },
            limit: 1 + rng.next_u32() % 5,
        }
    }

    fn allows(&self, values: &[f64; COLUMNS]) -> bool {
        let excess = total(&self.coefficients.map(f64::from), values) - f64::from(self.limit);
        excess < ERROR && (self.relation == AtMost || excess > -ERROR)
    }
}

fn random_costs(rng: &mut Pcg32) -> [f64; COLUMNS] {
    std::array::from_fn(|_| f64::from(rng.next_u32() % 15) - 10.0)
}

fn total(weights: &[f64; COLUMNS], values: &[f64; COLUMNS]) -> f64 {
    weights.iter().zip(values).map(|(a, b)| a * b).sum()
}

fn is_solution(rows: &[TestRow], values: &[f64; COLUMNS]) -> bool {
    values
        .iter()
        .all(|value| (-ERROR..1.0 + ERROR).contains(value))
        && rows.iter().all(|row| row.allows(values))
}

/// The one point that meets these rows exactly, if there is just one, by Gauss–Jordan elimination.
fn meeting_point(rows: &[TestRow]) -> Option<[f64; COLUMNS]> {
    let mut left: Vec<_> = rows
        .iter()
        .map(|row| row.coefficients.map(f64::from))
        .collect();
    let mut right: Vec<_> = rows.iter().map(|row| f64::from(row.limit)).collect();
    for column in 0..COLUMNS {
        let found = (column..COLUMNS).find(|&row| left[row][column].abs() > ERROR)?;
        left.swap(column, found);
        right.swap(column, found);
        let pivot = left[column];
        for row in (0..COLUMNS).filter(|&row| row != column) {
            let times = left[row][column] / pivot[column];
            left[row] = std::array::from_fn(|index| left[row][index] - times * pivot[index]);
            right[row] -= times * right[column];
        }
    }
    Some(std::array::from_fn(|index| {
        right[index] / left[index][index]
    }))
}

/// The optimum lies at a corner, where as many rows and bounds are met exactly as there are
/// columns. This tries every corner.
fn brute_force(costs: &[f64; COLUMNS], rows: &[TestRow]) -> Option<f64> {
    let mut faces = rows.to_vec();
    for column in 0..COLUMNS {
        for limit in [0, 1] {
            let coefficients = std::array::from_fn(|index| u32::from(index == column));
            faces.push(TestRow {
                coefficients,
                relation: Exactly,
                limit,
            });
        }
    }
    let members = |set: u32| -> Vec<TestRow> {
        let indices = (0..faces.len()).filter(|index| set >> index & 1 == 1);
        indices.map(|index| faces[index]).collect()
    };
    (0..1u32 << faces.len())
        .filter(|set| set.count_ones() as usize == COLUMNS)
        .filter_map(|set| meeting_point(&members(set)))
        .filter(|corner| is_solution(rows, corner))
        .map(|corner| total(costs, &corner))
        .min_by(f64::total_cmp)
}

#[test]
fn random_programmes_agree_with_brute_force_as_rows_come_and_go() {
    let mut solved = 0;
    let mut infeasible = 0;
    let mut removed = 0;
    for seed in 0..300 {
        let mut rng = Pcg32::new(seed, 0);
        let costs = random_costs(&mut rng);
        let mut lp = with_costs(&costs);
        let mut all_rows = Vec::new();
        for tag in 0..2 * ROWS {
            let row = TestRow::random(&mut rng);
            all_rows.push(row);
            lp.add_row(
                terms(&row.coefficients),
                range(row.relation, row.limit),
                tag,
            );
            let rows: Vec<TestRow> = lp.rows().iter().map(|&tag| all_rows[tag]).collect();
            let Some(expected) = brute_force(&costs, &rows) else {
                assert_eq!(optimum(&mut lp), None, "seed {seed}");
                infeasible += 1;
                break;
            };
            assert_near(optimum(&mut lp).unwrap(), expected);
            let values = std::array::from_fn(|column| lp.value(column));
            assert!(is_solution(&rows, &values), "seed {seed}");
            assert_near(total(&costs, &values), expected);
            solved += 1;
            remove_slack_rows(&mut lp);
            removed += rows.len() - lp.rows().len();
        }
    }
    assert!(solved > 500 && infeasible > 50 && removed > 100);
}

#[test]
fn the_bound_is_never_above_the_optimum_however_early_it_stops() {
    let mut strictly_below = 0;
    for seed in 0..300 {
        let mut rng = Pcg32::new(seed, 1);
        let costs = random_costs(&mut rng);
        let rows: [TestRow; ROWS] = std::array::from_fn(|_| TestRow::random(&mut rng));
        let Some(least) = brute_force(&costs, &rows) else {
            continue;
        };
        let mut lp = with_costs(&costs);
        for row in rows {
            add_row(&mut lp, &row.coefficients, row.relation, row.limit);
        }
        for _ in 0..2 * ROWS {
            let bound = lp.lower_bound(&mut ample());
            assert!(bound < least + ERROR, "seed {seed}: {bound} > {least}");
            strictly_below += usize::from(bound < least - ERROR);
            lp.solve(1, f64::INFINITY, &mut ample());
        }
    }
    assert!(strictly_below > 100);
}

/// With this many rows the inverse fills in, and has to be found afresh several times on the way.
#[test]
fn a_larger_programme_with_mixed_signs_ends_at_a_solution_that_meets_its_bound() {
    const SIZE: usize = 120;
    for seed in 0..10 {
        let mut rng = Pcg32::new(seed, 2);
        let mut below = |limit: usize| rng.next_u32() as usize % limit;
        let costs: Vec<f64> = (0..SIZE)
            .map(|_| below(1000) as f64 / 100.0 - 7.0)
            .collect();
        let mut lp = with_costs(&costs);
        for row in 0..SIZE {
            let columns = (0..6).map(|part| part * SIZE / 6 + below(SIZE / 6));
            let terms = columns.zip([1.0, -0.5, 2.0, 1.0, -1.0, 1.5]);
            let terms = terms.map(|(column, coefficient)| Term::new(column, coefficient));
            lp.add_row(terms.collect(), -0.5..=1.0, row);
        }
        let bound = optimum(&mut lp).unwrap();
        assert_near(
            lp.values()
                .zip(&costs)
                .map(|(value, cost)| value * cost)
                .sum(),
            bound,
        );
        assert!(
            lp.values()
                .all(|value| (-ERROR..1.0 + ERROR).contains(&value))
        );
        for row in 0..SIZE {
            let sum: f64 = lp
                .terms(row)
                .iter()
                .map(|term| term.times(lp.value(term.index())))
                .sum();
            assert!((-0.5 - ERROR..1.0 + ERROR).contains(&sum), "seed {seed}");
        }
    }
}
