//! The library from outside.

use gridrun::{Grid, GridError, Lang, Problem};

#[test]
fn a_grid_built_in_code_is_checked_before_it_is_solved() {
    assert_eq!(Grid::from_rows(Vec::<Vec<u32>>::new()), Err(GridError::Size));
    assert_eq!(Grid::from_rows([vec![0; 2001]]), Err(GridError::Size));
    assert!(matches!(Grid::from_rows([vec![0, 9], vec![0]]), Err(GridError::Ragged { row: 1, .. })));
    let solve = |rows: &[[u32; 2]]| Problem::SHARK.solve(&Grid::from_rows(rows).unwrap());
    assert_eq!(solve(&[[9, 1]]), Err(GridError::NotSquare));
    assert!(matches!(solve(&[[9, 9], [0, 0]]), Err(GridError::Start { found: 2, .. })));
    assert_eq!(solve(&[[9, 0], [10, 0]]).unwrap_err().message(Lang::Ko), "(1, 0) 칸의 값이 9보다 큽니다");
    assert_eq!(solve(&[[9, 1], [1, 8]]), Ok(Some(3)));
}
