//! Solutions of goals with free cells, against breadth-first search.

use super::*;
use crate::{
    random::seeded,
    search::Metric,
    testing::{board, for_seeds, problem, random_board, search},
    tiles::{
        GoalName,
        reach::tests::{nearby_goal, small_board, with_free_cells},
        solve::solve_in_steps,
    },
};

fn solved(problem: &Problem, shortest: bool) -> Option<Route> {
    let request = Request { shortest, ..Request::prompt(Metric::Steps) };
    let solution = solve_in_steps(problem, &request, &mut Tables::default(), &Work::default()).unwrap()?;
    let mut end = problem.start().clone();
    assert!(solution.moves.iter().all(|&slide| end.slide(slide)) && problem.is_met_by(&end));
    assert_eq!(solution.length, solution.moves.len());
    Some(solution)
}

#[test]
fn the_shortest_solution_goes_to_the_nearest_position_that_meets_the_goal() {
    for_seeds(400, |random| {
        let start = small_board(random);
        let reached = search(&start);
        for _ in 0..3 {
            let problem = problem(&start, &with_free_cells(&nearby_goal(&start, random), random));
            let meeting = reached.iter().filter(|(position, _)| problem.is_met_by(position));
            let nearest = meeting.map(|(_, &distance)| distance).min();
            let solution = solved(&problem, true);
            assert_eq!(solution.map(|found| (found.moves.len(), found.lower_bound)), nearest.zip(nearest));
            if let Some((pattern, nearest)) = problem.pattern().zip(nearest) {
                assert!(AStar::new(&start, pattern.wants(), &Work::default()).first_bound() <= nearest);
            }
        }
    });
}

#[test]
fn fetching_meets_the_goal_on_larger_shapes() {
    for_seeds(150, |random| {
        let start = random_board(random, 60);
        let problem = problem(&start, &with_free_cells(&reach::scramble(&start, random), random));
        let Some(pattern) = problem.pattern() else { return };
        let mut end = start.clone();
        let moves = fetch::solve(&start, pattern.wants(), &Work::default()).unwrap();
        assert!(moves.into_iter().all(|slide| end.slide(slide)) && pattern.is_met_by(&end));
    });
}

#[test]
fn the_first_row_of_a_large_square_takes_few_moves() {
    const SIDE: usize = 30;
    let rows = |label: &dyn Fn(usize) -> String| {
        let row = |row| (1..=SIDE).map(|col| label(row * SIDE + col)).collect::<Vec<_>>().join(" ");
        board(&(0..SIDE).map(row).collect::<Vec<_>>().join("/"))
    };
    let whole = rows(&|number| if number == SIDE * SIDE { ".".into() } else { number.to_string() });
    assert_eq!(GoalName::Rows.lay_over(&whole), whole);
    let goal = rows(&|number| if number <= SIDE { number.to_string() } else { "?".into() });
    let solution = solved(&problem(&reach::any_arrangement(&whole, &mut seeded(1)), &goal), false).unwrap();
    assert!(solution.moves.len() < 5 * SIDE * SIDE && solution.lower_bound > SIDE);
}
