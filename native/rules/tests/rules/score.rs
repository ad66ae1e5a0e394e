use mutcrap_rules::{
    report::{Gate, State},
    score::{Score, show, show_limit},
};

use crate::support::*;

fn results(detected: usize, counted: usize) -> String {
    "A".repeat(detected) + &"S".repeat(counted - detected)
}

#[test]
fn scores_are_those_of_the_published_table() {
    let table = [
        (6, 3, 7, "12.72", Gate::Fail),
        (5, 2, 6, "12.41", Gate::Fail),
        (3, 0, 2, "12.00", Gate::Fail),
        (7, 6, 11, "11.60", Gate::Fail),
        (6, 4, 7, "8.83", Gate::Pass),
        (10, 9, 9, "10.00", Gate::Pass),
    ];
    for (complexity, detected, counted, shown, gate) in table {
        let it = judge(method("price", complexity, &results(detected, counted)), "limit=10");
        assert_eq!((it.shown_score().unwrap().as_str(), it.gate), (shown, gate));
    }
}

#[test]
fn a_score_is_stored_unrounded_and_its_range_is_a_point() {
    let score = 12.407407407407407;
    assert_eq!(judge(method("price", 5, "AASSSS"), "").state, State::Scored { score, range: [score; 2] });
}

#[test]
fn a_score_just_over_the_limit_fails_and_never_looks_equal_to_it() {
    let it = judge(method("price", 10, &results(99, 100)), "limit=10");
    assert_eq!((it.gate, it.shown_score().unwrap().as_str(), it.shown_limit().as_str()), (Gate::Fail, "10.0001", "10"));
}

#[test]
fn a_score_equal_to_a_decimal_limit_passes() {
    // 10² × (1/10)³ + 10 is 10.1, which no float holds.
    let at = |limit: &str| judge(method("price", 10, &results(9, 10)), &format!("limit={limit}"));
    assert_eq!((at("10.1").gate, at("10.1").shown_score().unwrap().as_str()), (Gate::Pass, "10.10"));
    assert_eq!(at("10.099999999").gate, Gate::Fail);
}

#[test]
fn an_excess_too_small_for_a_float_still_counts() {
    let score = Score::of(1, 999_999, 1_000_000);
    assert_eq!(score.to_f64(), 1.0);
    assert!(score > Score::whole(1));
    let mut it = judge(method("price", 1, "A"), "limit=1");
    assert_eq!(it.shown_score().unwrap(), "1.00");
    it.gate = Gate::Fail;
    assert_eq!(it.shown_score().unwrap(), ">1.00");
}

#[test]
fn the_largest_numbers_of_a_class_file_do_not_overflow() {
    assert!(Score::of(65_535, 1, 4_000_000) > Score::of(65_535, 2, 4_000_001));
    assert!(Score::of(65_535, 1, 4_000_000) > "999999999.999999999".parse().unwrap());
}

#[test]
fn display_keeps_a_score_on_its_side_of_the_limit() {
    assert_eq!([show(9.999, 10.0), show(12.3449, 12.345), show(12.345, 12.345)], ["9.999", "12.34", "12.345"]);
    assert_eq!([15.0, 12.5, 10.123456789, 335.0 / 27.0].map(show_limit), ["15", "12.5", "10.123456789", "12.41"]);
}
