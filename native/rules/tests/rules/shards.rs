use mutcrap_rules::{
    evaluate,
    facts::Run,
    merge,
    report::{ShardFacts, State, Verdict},
};
use proptest::{collection::vec, prelude::*};

use crate::{projects::*, support::*};

type Named = (String, ShardFacts);

fn shard(methods: &[Draft], settings: &str, part: u32, of: u32) -> Named {
    let runs = execute(methods, &config(&format!("{settings} shard={part}/{of}")));
    (format!("{part}.json"), ShardFacts { runs, ..ShardFacts::default() })
}

/// How many mutants a shard ran.
fn load(shard: &Named) -> u32 {
    evaluate(shard.1.runs.clone(), &config("")).totals.statuses.values().sum()
}

#[test]
fn merged_shards_give_the_bytes_of_a_single_run_and_ran_each_mutant_once() {
    for_all(64, (project(), settings(), any::<bool>(), 1..5u32), |(methods, settings, fast, of)| {
        let settings = format!("{settings} fast={fast}");
        let config = config(&settings);
        let single = evaluate(execute(&methods, &config), &config);
        let shards: Vec<_> = (1..=of).rev().map(|part| shard(&methods, &settings, part, of)).collect();
        assert_eq!(shards.iter().map(load).sum::<u32>(), single.totals.statuses.values().sum::<u32>());
        let stored = shards.into_iter().map(|(name, facts)| (name, serde_json::to_string(&facts).unwrap()));
        let merged = merge(stored.map(|(name, text)| (name, serde_json::from_str(&text).unwrap())).collect()).unwrap();
        assert_eq!(json(&evaluate(merged.runs, &config)), json(&single));
    });
}

#[test]
fn shards_differ_by_at_most_one_method_whatever_the_order_and_coverage() {
    for_all(32, (vec(1..12usize, 1..25), 2..5u32), |(sizes, of)| {
        let methods = |letter: &str| {
            let sized = sizes.iter().enumerate().map(|(at, size)| method(&format!("m{at}"), 4, &letter.repeat(*size)));
            sized.collect::<Vec<_>>()
        };
        let loads = |methods: &[Draft]| (1..=of).map(|part| load(&shard(methods, "", part, of))).collect::<Vec<_>>();
        let covered = loads(&methods("A"));
        assert_eq!(covered, loads(&methods("N").into_iter().rev().collect::<Vec<_>>()));
        let spread = covered.iter().max().unwrap() - covered.iter().min().unwrap();
        assert!(spread as usize <= *sizes.iter().max().unwrap(), "{covered:?}");
    });
}

#[test]
fn small_modules_do_not_pile_up_on_one_shard() {
    let methods: Vec<_> = (0..40).map(|at| method("price", 4, "A").module(&format!("module-{at}"))).collect();
    let loads = [1, 2, 3, 4].map(|part| load(&shard(&methods, "", part, 4)));
    assert!(loads.iter().all(|load| (5..=15).contains(load)), "{loads:?}");
}

#[test]
fn a_shard_scores_whole_methods_with_their_lambdas_and_leaves_the_verdict_open() {
    let price = method("price", 4, "SS");
    let methods = [method("lambda$price$0", 4, "SS").within(&price), price, method("total", 4, "SSS")];
    let mut taken = [1, 2].map(|part| {
        let report = evaluate(shard(&methods, "", part, 2).1.runs, &config(""));
        let (others, own): (Vec<_>, Vec<_>) = report.methods.iter().partition(|it| it.state == State::Excluded);
        assert!(others.iter().all(|it| reasons(it) == ["out-of-scope"] && it.mutants.is_empty()));
        assert_eq!(report.verdict, Verdict::Partial);
        own.iter().map(|it| it.name.to_string()).collect::<Vec<_>>().join(" ")
    });
    taken.sort();
    assert_eq!(taken, ["lambda$price$0 price", "total"]);
}

fn part(part: u32, of: u32) -> Named {
    shard(&[method("price", 4, "AS"), method("total", 4, "AS")], "", part, of)
}

fn refusal(shards: Vec<Named>) -> String {
    merge(shards).unwrap_err().to_string()
}

#[test]
fn missing_repeated_and_unsharded_reports_are_refused() {
    assert!(refusal(vec![]).starts_with("There are no shard reports"));
    assert!(refusal(vec![part(2, 4), part(3, 4)]).starts_with("Missing shards: 1/4, 4/4."));
    assert!(refusal(vec![part(1, 2), part(2, 2), part(1, 2)]).starts_with("Shard 1/2 is repeated"));
    assert!(refusal(vec![part(1, 2), part(2, 3)]).contains("they differ in the number of shards"));
    assert!(refusal(vec![("full.json".into(), ShardFacts::default())]).starts_with("full.json is not a shard's"));
}

#[test]
fn shards_of_different_analyses_are_refused() {
    type Change = fn(&mut ShardFacts);
    let rows: [(Change, _); 13] = [
        (|it| it.settings = raw("limit=10"), "their settings"),
        (|it| it.modules = [(".".into(), raw("limit=10"))].into(), "their settings"),
        (|it| it.baseline = Some(String::new()), "their baselines"),
        (|it| it.runs.push(run_of("web", &[])), "their modules"),
        (|it| it.runs[0].pit = Some("1.22.1".into()), "PIT's version"),
        (|it| it.runs[0].fast = true, "since or fast"),
        (|it| it.runs[0].methods.truncate(1), "the code of module ."),
        (|it| it.runs[0].methods[0].facts.complexity = Some(5), "the code"),
        (|it| it.runs[0].methods[0].mutants.truncate(1), "the code"),
        (|it| it.runs[0].methods[0].mutants[1].mutation.indexes = vec![9], "the code"),
        (|it| it.runs[0].methods[0].mutants[1].mutation.description = "Replaced more".into(), "the code"),
        (|it| it.runs[0].sources.clear(), "the code"),
        (|it| it.runs[0].tests = Some(7), "the tests of module ."),
    ];
    for (change, what) in rows {
        let mut second = part(2, 2);
        change(&mut second.1);
        let message = refusal(vec![part(1, 2), second]);
        assert!(message.starts_with("1.json and 2.json do not belong together") && message.contains(what), "{message}");
    }
}

#[test]
fn one_broken_shard_leaves_the_merged_verdict_undecided() {
    for at in [0, 1] {
        let mut shards = vec![part(1, 2), part(2, 2)];
        shards[at].1.runs[0] = Run { shard: shards[at].1.runs[0].shard, ..broken(".") };
        let report = evaluate(merge(shards).unwrap().runs, &config(""));
        assert_eq!((report.verdict, report.methods.len(), report.problems.len()), (Verdict::Undecided, 0, 1));
    }
}
