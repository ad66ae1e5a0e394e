use std::collections::BTreeMap;

use mutcrap_rules::{
    aggregate::Aggregator,
    evaluate,
    facts::{KillReason, Mutant},
    report::{Gate, Report},
};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{projects::*, support::*};

/// The report on one mutant for which PIT gave all these results.
fn seen(letters: &str) -> Report {
    let mut draft = method("price", 4, "");
    draft.0.mutants.extend(letters.chars().map(|letter| mutant(7, 10, letter)));
    report(&[draft], "")
}

#[test]
fn each_mutant_gets_one_status_from_those_seen() {
    let rows = [
        ("SSS", "SURVIVED"),
        ("PSG", "SURVIVED"),
        ("GKP", "KILLED"),
        ("PGP", "STARTED"),
        ("GP", "STARTED"),
        ("PP", "NOT_STARTED"),
        ("FP", "NOT_STARTED"),
        ("FG", "STARTED"),
        ("?P", "FROM_THE_FUTURE"),
    ];
    for (letters, status) in rows {
        let totals = seen(letters).totals;
        assert_eq!((totals.statuses, totals.contradicted), ([(status.to_owned(), 1)].into(), 0), "{letters}");
    }
}

#[test]
fn different_final_statuses_are_counted_under_none() {
    for letters in ["KS", "SK", "KT", "PSKK", "SNK", "CS"] {
        let report = seen(letters);
        assert_eq!((report.totals.statuses.len(), report.totals.contradicted), (0, 1), "{letters}");
        let it = &report.methods[0];
        assert_eq!((it.state.name(), it.gate, it.open, it.counted), ("INCONCLUSIVE", Gate::Undecided, 1, 0));
        assert_eq!(reasons(it), ["contradicting-results:1"]);
        assert_eq!(it.mutants[0].status, "CONTRADICTED");
    }
}

#[test]
fn a_mutant_killed_twice_keeps_its_best_reason() {
    assert_eq!(seen("KEAE").totals.kills, [(KillReason::Assertion, 1)].into());
}

#[test]
fn a_mutant_is_its_method_its_mutator_and_its_set_of_indexes() {
    let with = |indexes: &[u32]| {
        let mut mutant = mutant(0, 10, 'K');
        mutant.mutation.indexes = indexes.to_vec();
        mutant
    };
    let mut draft = method("price", 4, "K").and("Increments", 10, 'K', None);
    draft.0.mutants.extend([with(&[1]), with(&[45, 14, 31]), with(&[14, 31, 45]), with(&[14, 31])]);
    let overload = method("price", 2, "S").descriptor("(J)I");
    let fractions: Vec<_> = report(&[draft, overload], "").methods.iter().map(fraction).collect();
    assert_eq!(fractions, [(5, 5), (0, 1)]);
}

#[test]
fn statuses_add_up_to_pits_total_whatever_is_excluded_later() {
    let methods = [method("price", 4, "AESNVCF"), method("toString", 2, "AT"), method("hashCode", 2, "S").filtered()];
    let totals = report(&methods, "exclude=*#toString").totals;
    let expected = [("KILLED", 3), ("NON_VIABLE", 1), ("NO_COVERAGE", 1), ("SURVIVED", 2), ("TIMED_OUT", 1)];
    assert_eq!(totals.statuses, BTreeMap::from(expected.map(|(status, count)| (status.to_owned(), count))));
    assert_eq!((totals.contradicted, totals.skipped), (1, 1));
    use KillReason::*;
    assert_eq!(totals.kills, [(Assertion, 2), (Deadline, 1), (Exception, 1), (BuildFailed, 1)].into());
    assert_eq!(totals.states, [("EXCLUDED".to_owned(), 2), ("INCONCLUSIVE".to_owned(), 1)].into());
}

#[test]
fn a_broken_run_keeps_no_result() {
    let mut run = opened(".", &[method("price", 20, "")]);
    run.run.broken = Some("PIT crashed.".into());
    assert_eq!(run.finish(Default::default()).methods, []);
}

#[test]
fn a_mutant_of_a_method_without_facts_is_reported_under_its_name() {
    let mut run = opened("core", &[]);
    run.add_mutant(&method("price", 1, "").0.facts.id, mutant(0, 10, 'A'));
    let it = evaluate(vec![run.finish(Default::default())], &config("")).methods.remove(0);
    assert_eq!((&*it.module, it.label.as_str(), it.gate), ("core", "Cart.price", Gate::Undecided));
}

#[derive(Clone, Debug)]
enum Arrival {
    Facts(usize),
    Result(usize, Mutant),
}

fn report_after(methods: &[Draft], arrivals: &[Arrival], modules: [&str; 2], settings: &str) -> String {
    let config = config(settings);
    let run = |module: &str| {
        let mut run = Aggregator::new(module.into());
        for arrival in arrivals {
            let (Arrival::Facts(at) | Arrival::Result(at, _)) = arrival;
            let facts = &methods[*at].0.facts;
            match arrival {
                _ if facts.module != module => {}
                Arrival::Facts(_) => run.add_method(facts.clone()),
                Arrival::Result(_, mutant) => run.add_mutant(&facts.id, mutant.clone()),
            }
        }
        run.finish(config.settings.counting.policy)
    };
    json(&evaluate(modules.map(run).into(), &config))
}

/// The aggregator has no notion of a block, so any blocking is one of these orders.
#[test]
fn the_same_results_in_any_order_give_the_same_bytes() {
    let repeats = vec(select("AEKSPG-----".chars().collect::<Vec<_>>()), 40);
    let cases = (project(), repeats).prop_flat_map(|(methods, repeats)| {
        let mut arrivals: Vec<_> = (0..methods.len()).map(Arrival::Facts).collect();
        let mutants = methods.iter().enumerate().flat_map(|(at, it)| it.0.mutants.iter().map(move |it| (at, it)));
        for ((at, mutant), &again) in mutants.zip(repeats.iter().cycle()) {
            arrivals.push(Arrival::Result(at, mutant.clone()));
            if again != '-' {
                arrivals.push(Arrival::Result(at, Mutant { outcome: outcome(again), ..mutant.clone() }));
            }
        }
        (Just(methods), Just(arrivals.clone()), Just(arrivals).prop_shuffle(), settings())
    });
    for_all(64, cases, |(methods, ordered, shuffled, settings)| {
        assert_eq!(
            report_after(&methods, &ordered, ["app", "core"], &settings),
            report_after(&methods, &shuffled, ["core", "app"], &settings)
        );
    });
}
