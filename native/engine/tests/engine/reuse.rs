//! Which results and profiles a later run takes from the cache, driven as the worker drives it.

use std::{collections::BTreeMap, fs, path::PathBuf};

use mutcrap_engine::{Answer, CacheAnswer, CacheQuestion, Open, Question, Session, Step};
use mutcrap_rules::reuse::{
    ClassProfile, Entry, Finding, Footprint, Fork, ForkProfile, Id, News, Part, Passes, Share, Trace, Wanted,
};

use crate::{project::Project, support::raw};

/// Lists are words. A test is `Class.name: uses > leaves ! once`, and `Class` alone is its set-up.
#[derive(Clone)]
struct World {
    /// `name: needs > reads`.
    parts: Vec<&'static str>,
    edited: &'static str,
    tests: Vec<&'static str>,
    initialisers: Vec<&'static str>,
    /// `key: its tests > what else it reached`. One whose key begins with `s` survives.
    mutants: Vec<&'static str>,
    /// What each test did under a survivor, with all tests if its key has `all`: `test: uses > leaves ! how it entered`.
    shares: Vec<&'static str>,
    /// Whether stale classes that kept to themselves are profiled apart.
    spreads: bool,
    context: &'static str,
    settings: &'static str,
}

fn world(tests: &[&'static str], mutants: &[&'static str]) -> World {
    let linked = ["user: init", "lister: list", "reader: > variable", "mutated: > variable"];
    let parts = "a b c helper init list variable jdk".split(' ').chain(linked);
    let (tests, mutants) = (tests.to_vec(), mutants.to_vec());
    World {
        parts: parts.collect(),
        edited: "",
        tests,
        initialisers: vec![],
        mutants,
        shares: vec![],
        spreads: false,
        context: "",
        settings: "",
    }
}

fn fields(line: &str) -> [&str; 4] {
    let (name, rest) = line.split_once(':').unwrap_or((line, ""));
    let (rest, third) = rest.split_once('!').unwrap_or((rest, ""));
    let (first, second) = rest.split_once('>').unwrap_or((rest, ""));
    [name, first, second, third]
}

/// A `stray` class enters the mutant's code only under the mutant.
fn entry(how: &str) -> Entry {
    Entry {
        directly: ["again", "once", "stray"].contains(&how),
        by_initialiser: how == "initialiser",
        in_profile: !["", "stray"].contains(&how),
        runs_code_once: how == "once",
    }
}

fn class_of(test: &str) -> &str {
    fields(test)[0].split('.').next().unwrap()
}

#[derive(Debug, Default)]
struct Outcome {
    reused: String,
    profiled: String,
    loners: String,
    first: Vec<String>,
    spared: String,
    lines: Vec<String>,
}

impl World {
    fn editing(&self, edited: &'static str) -> Self {
        Self { edited, ..self.clone() }
    }

    fn with_tests(&self, tests: &[&'static str]) -> Self {
        Self { tests: tests.to_vec(), ..self.clone() }
    }

    fn names(&self) -> Vec<&str> {
        self.parts.iter().chain(&self.tests).map(|line| fields(line)[0]).chain([""]).collect()
    }

    fn ids(&self, words: &str) -> Vec<Id> {
        let names = self.names();
        words.split_whitespace().filter_map(|word| Some(names.iter().position(|it| *it == word)? as Id)).collect()
    }

    fn footprint(&self, line: &str) -> Footprint {
        Footprint { uses: self.ids(fields(line)[1]), leaves: self.ids(fields(line)[2]) }
    }

    fn profile(&self, classes: &[&str]) -> ForkProfile {
        let trace = |line: &str| Trace {
            part: self.names().iter().position(|name| *name == fields(line)[0]).unwrap() as Id,
            is_test: fields(line)[0].contains('.'),
            footprint: self.footprint(line),
            once: self.ids(fields(line)[3]),
            fixtures: self.ids(if fields(line)[3].contains("fixture") { "init" } else { "" }),
            changes_jdk: fields(line)[2].contains("jdk"),
        };
        let class = |name: &&str| ClassProfile {
            name: name.to_string(),
            traces: self.tests.iter().chain(&[""]).filter(|it| class_of(it) == *name).map(|it| trace(it)).collect(),
            ..ClassProfile::default()
        };
        ForkProfile { name: "fork".into(), classes: classes.iter().chain(&[""]).map(class).collect() }
    }

    fn all_parts(&self) -> Vec<Part> {
        let part = |name: &str| {
            let [_, needs, reads, _] =
                self.parts.iter().map(|it| fields(it)).find(|it| it[0] == name).unwrap_or_default();
            let digest = self.edited.split_whitespace().any(|it| it == name).to_string();
            Part { name: name.into(), digest, needs: self.ids(needs), reads: self.ids(reads) }
        };
        self.names().into_iter().map(part).collect()
    }

    fn finding(&self, line: &str) -> Finding {
        let [key, tests, reached, _] = fields(line);
        Finding {
            key: key.into(),
            detected: !key.starts_with('s'),
            unsure: key.contains("unsure"),
            tests: self.ids(tests),
            all_tests: key.contains("all"),
            footprint: Footprint { uses: self.ids(reached), leaves: vec![] },
            passes: None,
            data: key.into(),
        }
    }

    /// Of a run without the `spared` tests.
    fn shares(&self, spared: &[Id]) -> Vec<Share> {
        let share = |line: &&str| Share {
            tests: self.ids(fields(line)[0]),
            entry: entry(fields(line)[3].trim()),
            changes_jdk: fields(line)[2].contains("jdk"),
            footprint: self.footprint(line),
        };
        self.shares.iter().map(share).filter(|it| !spared.contains(&it.tests[0])).collect()
    }

    fn run(&self, project: &Project) -> Outcome {
        let open =
            Open { root: project.root.clone(), module: ".".into(), settings: raw(self.settings), ..Open::default() };
        let (mut session, mut parts, mut outcome) =
            (Session::open(open).unwrap(), self.all_parts(), Outcome::default());
        let mut ask = |step| -> CacheAnswer {
            let question = Question::Cache(CacheQuestion { parts: std::mem::take(&mut parts), step });
            let Answer::Cache(answer) = session.ask(question).unwrap() else { panic!("not about the cache") };
            outcome.lines.extend(answer.lines.clone());
            answer
        };
        let context = BTreeMap::from([("the JDK has changed".to_owned(), self.context.to_owned())]);
        ask(Step::Open { default_folder: "target/cache".into(), context });
        let mut all: Vec<_> = self.tests.iter().map(|it| class_of(it)).collect();
        all.dedup();
        let fork =
            Fork { name: "fork".into(), classes: all.iter().map(|it| it.to_string()).collect(), divisible: true };
        let known = ask(Step::Compare(vec![fork])).known.remove(0);
        let stale: Vec<_> =
            all.iter().copied().filter(|name| !known.iter().any(|it| it.kept && it.name == *name)).collect();
        let is_apart = |name: &&&str| known.iter().any(|it| it.loner && it.name == **name);
        let apart: Vec<_> = stale.iter().filter(is_apart).map(|it| it.to_string()).collect();
        let loners = apart.join(" ");
        let apart = if self.spreads { apart } else { vec![] };
        let initialisers: Vec<_> = self.initialisers.iter().map(|it| self.footprint(it)).collect();
        let rest = self.profile(&stale);
        let partly =
            !known.is_empty() && ask(Step::Suffices { rest, initialisers: initialisers.clone(), apart }).suffices;
        let ran = if partly { stale } else { all };
        let (whole, partial) =
            if partly { (vec![], vec![self.profile(&ran)]) } else { (vec![self.profile(&ran)], vec![]) };
        ask(Step::Begin { whole, partial, initialisers });
        let (mut reused, mut first, mut spared) = (Vec::new(), Vec::new(), Vec::new());
        for mut finding in self.mutants.iter().map(|it| self.finding(it)) {
            let wanted = Wanted { key: finding.key.clone(), tests: finding.tests.clone() };
            let recalled = ask(Step::Recall(vec![wanted])).recalled.remove(0);
            first.extend(recalled.first.map(|id| self.names()[id as usize].to_owned()));
            match recalled.data {
                Some(data) => reused.push(data),
                None => {
                    spared = recalled.passed;
                    if finding.all_tests {
                        let others = self.shares(&recalled.spared);
                        let holds = ask(Step::Spares { key: finding.key.clone(), others }).suffices;
                        spared = if holds { recalled.spared } else { vec![] };
                    }
                    let shares = self.shares(&spared);
                    finding.tests.extend(shares.iter().flat_map(|it| &it.tests));
                    finding.footprint.uses.extend(shares.iter().flat_map(|it| &it.footprint.uses));
                    let (covering, whole) = if finding.all_tests { (vec![], shares) } else { (shares, vec![]) };
                    let method = self.ids("mutated")[0];
                    finding.passes = Some(Passes { method, covering, whole, ..Passes::default() });
                    let reached = finding.footprint.uses.clone();
                    ask(Step::Keep(News { reached, findings: vec![finding], ..News::default() }));
                }
            }
        }
        ask(Step::Summary { reused: reused.len() as u32, total: self.mutants.len() as u32 });
        spared.sort_unstable();
        let spared = spared.iter().map(|&id| self.names()[id as usize]).collect::<Vec<_>>().join(" ");
        Outcome { reused: reused.join(" "), profiled: ran.join(" "), loners, first, spared, ..outcome }
    }

    /// What `later` reuses and profiles after a run of this one.
    fn then(&self, later: &Self) -> [String; 2] {
        let project = Project::new();
        self.run(&project);
        let outcome = later.run(&project);
        [outcome.reused, outcome.profiled]
    }

    fn after_edit(&self, edited: &'static str) -> [String; 2] {
        self.then(&self.editing(edited))
    }
}

fn three() -> World {
    world(&["A.t: a helper", "B.t: b", "C.t: c"], &["k1: A.t", "k2: B.t", "s3: B.t C.t"])
}

fn files(project: &Project) -> Vec<PathBuf> {
    fs::read_dir(project.root.join("target/cache")).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn a_result_holds_until_something_that_its_tests_ran_changes() {
    assert_eq!(three().after_edit(""), ["k1 k2 s3", ""]);
    assert_eq!(three().after_edit("helper"), ["k2 s3", "A"]);
    assert_eq!(three().after_edit("c"), ["k1 k2", "C"]);
}

#[test]
fn the_test_that_detected_a_stale_mutant_goes_first() {
    let project = Project::new();
    three().run(&project);
    assert_eq!(three().editing("b").run(&project).first, ["B.t"]);
}

#[test]
fn code_that_only_a_mutant_reached_counts_for_it_and_for_later_mutants() {
    let start = world(&["A.t: a"], &["k1: A.t", "k2: A.t > c", "k3: A.t"]);
    assert_eq!(start.after_edit("c"), ["k1", ""]);
}

#[test]
fn whoever_needs_an_initialiser_rests_on_all_that_it_ran() {
    let start =
        World { initialisers: vec![": init helper > init"], ..three().with_tests(&["A.t: a", "B.t: user", "C.t: c"]) };
    assert_eq!(start.after_edit("helper"), ["k1", "B"]);
}

#[test]
fn whoever_reads_what_an_initialiser_fills_is_stale_when_that_begins_or_ceases_to_run() {
    let start = three().with_tests(&["A.t: a", "B.t: lister", "C.t: c"]);
    let tests = ["A.t: a init", "B.t: lister", "C.t: c"];
    let filling = World { initialisers: vec![": init > init list"], ..start.with_tests(&tests) };
    assert_eq!(start.then(&filling.editing("a")), ["", "A B C"]);
    assert_eq!(filling.then(&start.editing("a")), ["", "A B C"]);
    assert_eq!(filling.after_edit("a"), ["k2 s3", "A"]);

    let last = filling.with_tests(&["A.t: a", "B.t: lister", "C.t: c init"]);
    assert_eq!(last.then(&filling.with_tests(&["A.t: a init", "B.t: lister", "C.t: c init"]).editing("a"))[0], "");
}

#[test]
fn a_stale_class_is_profiled_with_those_that_feed_it() {
    let profiled = |a, c| world(&[a, "B.t: b lister", c, "D.t"], &[]).after_edit("b")[1].clone();
    assert_eq!(profiled("A.t: a > list", "C.t: c > variable"), "A B");
    assert_eq!(profiled("A.t: reader > list", "C.t: c > variable"), "A B C");
    assert_eq!(profiled("A.t: reader > list variable", "C.t: c > variable"), "A B");
    assert_eq!(profiled("A.t: a > jdk", "C.t: c"), "A B");
    assert_eq!(world(&["A.t: a > jdk", "B.t: b"], &[]).after_edit("")[1], "");
}

#[test]
fn all_classes_are_profiled_if_a_stale_one_now_reads_what_a_kept_one_leaves() {
    let with = |b| three().with_tests(&["A.t: a > list", b, "C.t: c"]);
    assert_eq!(with("B.t: b").then(&with("B.t: b lister").editing("b")), ["k1", "A B C"]);
}

#[test]
fn a_class_that_makes_a_static_fixture_is_profiled_with_those_that_use_it() {
    let start = three().with_tests(&["A.t: a init ! fixture", "B.t: b user", "C.t: c"]);
    assert_eq!(start.after_edit("b"), ["k1", "A B"]);
    assert_eq!(start.after_edit("c"), ["k1 k2", "C"]);
}

#[test]
fn a_test_rests_on_those_that_fill_what_it_reads_unless_it_sets_that_itself() {
    let start = |a, b| three().with_tests(&[a, b, "C.t: c"]).after_edit("a");
    assert_eq!(start("A.t: a > list", "B.t: lister > list"), ["", "A B"]);
    assert_eq!(start("A.t: a > variable", "B.t: reader"), ["", "A B"]);
    assert_eq!(start("A.t: a > variable", "B.t: reader > variable"), ["k2 s3", "A"]);
}

#[test]
fn all_tests_rest_on_code_that_ran_only_once_even_after_its_test_has_stopped_running_it() {
    let start = three().with_tests(&["A.t: a helper ! helper", "B.t: b", "C.t: c"]);
    assert_eq!(start.after_edit("helper"), ["", "A B C"]);

    let (project, later) = (Project::new(), three().with_tests(&["A.t: a", "B.t: b", "C.t: c"]));
    start.run(&project);
    assert_eq!(later.editing("a").run(&project).profiled, "A");
    assert_eq!(later.editing("a helper").run(&project).reused, "");
}

#[test]
fn a_test_rests_on_the_set_up_of_its_class() {
    assert_eq!(three().with_tests(&["A.t: a", "B: helper", "B.t: b", "C.t: c"]).after_edit("helper"), ["k1", "B"]);
}

#[test]
fn a_new_test_challenges_the_survivors_that_it_covers_or_that_needed_all_tests() {
    let start = world(&["A.t: a", "B.t: b"], &["k1: A.t", "s2: A.t", "s3: B.t", "s-all: B.t"]);
    let mutants = vec!["k1: A.t N.t", "s2: A.t N.t", "s3: B.t", "s-all: B.t"];
    let later = World { mutants, ..start.with_tests(&["A.t: a", "B.t: b", "N.t: a"]) };
    assert_eq!(start.then(&later), ["k1 s3", "N"]);
}

/// What may be profiled apart after an edit of all but D, and what is profiled if it is.
fn spread(start: [&'static str; 3], later: [&'static str; 3]) -> [String; 2] {
    let of = |[a, b, c]: [&'static str; 3]| World { spreads: true, ..world(&[a, b, c, "D.t"], &[]) };
    let project = Project::new();
    of(start).run(&project);
    let outcome = of(later).editing("a b c").run(&project);
    [outcome.loners, outcome.profiled]
}

#[test]
fn a_class_may_be_profiled_apart_if_it_left_nothing_and_read_nothing_that_was_left() {
    let loners = |a, b| spread([a, b, "C.t: c"], [a, b, "C.t: c"]);
    assert_eq!(loners("A.t: a", "B.t: b lister"), ["A B C", "A B C"]);
    assert_eq!(loners("A.t: a > list", "B.t: b"), ["B C", "A B C"]);
    assert_eq!(loners("A.t: a > list", "B.t: b lister"), ["C", "A B C"]);
    assert_eq!(loners("A.t: a > variable", "B.t: b reader"), ["C", "A B C"]);
    assert_eq!(loners("A.t: a init ! fixture", "B.t: b user"), ["C", "A B C"]);
}

#[test]
fn all_classes_are_profiled_if_one_that_ran_apart_now_feeds_another_or_is_fed() {
    let profiled = |b| spread(["A.t: a > list", "B.t: b", "C.t: c"], ["A.t: a > list", b, "C.t: c"])[1].clone();
    assert_eq!(profiled("B.t: b helper"), "A B C");
    assert_eq!(profiled("B.t: b lister"), "A B C D");
    assert_eq!(profiled("B.t: b > variable"), "A B C");
    assert_eq!(
        spread(["A.t: a reader", "B.t: b", "C.t: c"], ["A.t: a reader", "B.t: b > variable", "C.t: c"])[1],
        "A B C D"
    );
}

#[test]
fn no_class_is_profiled_apart_that_reads_what_an_initialiser_fills() {
    let start = World { spreads: true, ..world(&["A.t: a init", "B.t: b lister", "C.t: c", "D.t"], &[]) };
    let filling = World { initialisers: vec![": init > init list"], ..start.clone() };
    assert_eq!(start.then(&filling.editing("a b"))[1], "A B C D");

    let project = Project::new();
    filling.run(&project);
    assert_eq!(filling.editing("a b c").run(&project).loners, "C");
}

/// A.t covers a mutant that survives all tests, which do this under it.
fn survivor(shares: &[&'static str]) -> World {
    World { shares: shares.to_vec(), ..world(&["A.t: a helper", "B.t: b", "C.t: c", "D.t: user"], &["s-all: A.t"]) }
}

fn spared(start: &World, later: &World) -> String {
    let project = Project::new();
    start.run(&project);
    later.run(&project).spared
}

#[test]
fn a_survivor_is_spared_the_covering_tests_that_would_run_as_they_did_under_it() {
    let start = World { mutants: vec!["s: A.t B.t C.t"], ..survivor(&["A.t: a", "B.t: b", "C.t: c helper"]) };
    assert_eq!(spared(&start, &start.editing("c")), "A.t B.t");
    assert_eq!(spared(&start, &start.editing("helper")), "B.t");

    let project = Project::new();
    start.run(&project);
    assert_eq!(start.editing("b").run(&project).spared, "A.t C.t");
    assert_eq!(start.editing("b").run(&project).reused, "s");
    assert_eq!(start.editing("b helper").run(&project).spared, "B.t");
}

#[test]
fn a_test_that_the_mutant_keeps_from_setting_a_variable_rests_on_those_that_set_it() {
    let start = world(&["A.t: a > variable", "B.t: reader > variable", "C.t: c"], &["s: B.t C.t"]);
    let under = |b| World { shares: vec![b, "C.t: c"], ..start.clone() };
    assert_eq!(spared(&under("B.t: reader"), &under("B.t: reader").editing("a c")), "");
    assert_eq!(spared(&under("B.t: reader > variable"), &under("B.t: reader").editing("a c")), "B.t");
}

#[test]
fn a_survivor_of_all_tests_is_spared_the_classes_that_would_run_as_they_did_under_it() {
    let start = survivor(&["A.t: a ! initialiser", "B.t: b", "C.t: c helper", "D.t: user"]);
    assert_eq!(spared(&start, &start.editing("b")), "C.t D.t");
    assert_eq!(spared(&start, &start.editing("a")), "B.t C.t D.t");
    assert_eq!(spared(&start, &start.editing("helper")), "B.t D.t");
    assert_eq!(spared(&start, &start.with_tests(&["A.t: a", "B.t: b", "C.t: c", "D.t: user", "N.t"])), "B.t C.t D.t");
}

#[test]
fn all_classes_rest_on_one_that_entered_the_mutant_in_code_that_runs_once() {
    for entering in ["B.t: b helper ! once", "B.t: b helper ! stray"] {
        let start = survivor(&["A.t: a ! again", entering, "C.t: c", "D.t: user"]);
        assert_eq!(spared(&start, &start.editing("c")), "A.t D.t");
        assert_eq!(spared(&start, &start.editing("helper")), "");
    }
}

#[test]
fn all_classes_rest_on_the_mutated_method_but_not_on_what_it_reads() {
    let start = survivor(&["A.t: mutated > variable ! again", "B.t: b > variable", "C.t: c", "D.t: user"]);
    let start = start.with_tests(&["A.t: mutated > variable", "B.t: b > variable", "C.t: c", "D.t: user"]);
    assert_eq!(spared(&start, &start.editing("b")), "C.t D.t");
    assert_eq!(spared(&start, &start.editing("mutated")), "");
}

#[test]
fn no_class_is_spared_that_leaves_something_or_reads_what_is_left() {
    let with = |b, c| {
        let start = survivor(&["A.t: a ! initialiser", b, c, "D.t: user"]);
        spared(&start, &start.editing("a"))
    };
    assert_eq!(with("B.t: b > list", "C.t: c"), "C.t D.t");
    assert_eq!(with("B.t: b > list", "C.t: lister"), "D.t");
    assert_eq!(with("B.t: b > variable", "C.t: reader"), "D.t");
    assert_eq!(with("B.t: b > jdk", "C.t: c"), "");
}

#[test]
fn all_classes_run_if_the_rest_now_leaves_something_that_a_spared_one_may_read() {
    let with = |b| survivor(&["A.t: a ! initialiser", b, "C.t: lister", "D.t: user"]);
    let after = |b| spared(&with("B.t: b"), &with(b).editing("b"));
    assert_eq!(after("B.t: b > variable"), "C.t D.t");
    assert_eq!(after("B.t: b > list"), "");
    assert_eq!(after("B.t: b > init"), "");
    assert_eq!(after("B.t: b > jdk"), "");
    assert_eq!(after("B.t: b ! once"), "");
}

#[test]
fn a_result_still_rests_on_the_classes_that_it_was_spared() {
    let start = survivor(&["A.t: a ! initialiser", "B.t: b", "C.t: helper", "D.t: user"]);
    let third = |edited| {
        let project = Project::new();
        start.run(&project);
        assert_eq!(start.editing("b").run(&project).spared, "C.t D.t");
        let outcome = start.editing(edited).run(&project);
        [outcome.reused, outcome.spared]
    };
    assert_eq!(third("b"), ["s-all", ""]);
    assert_eq!(third("b c"), ["", "B.t D.t"]);
    assert_eq!(third("b helper"), ["", "B.t D.t"]);
}

#[test]
fn a_new_test_that_leaves_something_for_old_ones_makes_all_run() {
    let with = |new| three().with_tests(&["A.t: lister", "B.t: b", "C.t: c", new]);
    let start = three().with_tests(&["A.t: lister", "B.t: b", "C.t: c"]);
    assert_eq!(start.then(&with("N.t: > list")), ["k2 s3", "A B C N"]);
    assert_eq!(start.then(&with("N.t: > jdk")), ["", "A B C N"]);
    assert_eq!(with("N.t: helper > jdk").after_edit("helper"), ["", "A B C N"]);
    assert_eq!(with("N.t: helper > jdk").after_edit("c"), ["k1 k2", "C N"]);
}

#[test]
fn a_test_that_the_build_no_longer_runs_takes_its_kills_along() {
    assert_eq!(three().then(&three().with_tests(&["B.t: b", "C.t: c"])), ["k2 s3", ""]);
}

#[test]
fn a_result_in_doubt_is_never_kept() {
    assert_eq!(world(&["A.t: a"], &["k1: A.t", "k-unsure: A.t"]).after_edit(""), ["k1", ""]);
}

#[test]
fn a_stale_result_does_not_come_back_through_a_run_that_skipped_its_mutant() {
    let project = Project::new();
    three().run(&project);
    World { mutants: vec![], ..three().editing("a") }.run(&project);
    assert_eq!(three().editing("a").run(&project).reused, "k2 s3");
}

#[test]
fn the_console_says_why_little_is_reused() {
    let project = Project::new();
    let line = |world: World| world.run(&project).lines.join("\n");
    assert_eq!(line(three()), "Reused 0 of 3 results, because the cache in target/cache has none for this module.");
    assert_eq!(line(three().editing("a")), "Reused 2 of 3 results");
    assert_eq!(
        line(three().editing("b c helper")),
        "Reused 0 of 3 results, because of changes to: a, b, c and 1 more."
    );
    assert_eq!(line(World { context: "21", ..three() }), "Reused 0 of 3 results, because the JDK has changed.");
    assert!(line(World { context: "21", settings: "policy=earned-v1", ..three() }).ends_with("settings have changed."));
}

#[test]
fn caches_of_different_states_can_be_copied_together_and_become_one() {
    let (one, other) = (Project::new(), Project::new());
    World { mutants: vec!["k1: A.t"], ..three() }.run(&one);
    World { mutants: vec!["k2: B.t", "s3: B.t C.t"], ..three().editing("c") }.run(&other);
    let copied = files(&other).remove(0);
    fs::copy(&copied, one.root.join("target/cache").join(copied.file_name().unwrap())).unwrap();
    let own = one.write("target/cache/notes.txt", "the user's");

    assert_eq!(three().run(&one).reused, "k1 k2");
    assert_eq!(files(&one).len(), 2);
    assert!(own.exists());
}

#[test]
fn a_file_that_is_cut_off_or_damaged_anywhere_gives_only_what_came_before() {
    let project = Project::new();
    three().run(&project);
    let file = files(&project).remove(0);
    let whole = fs::read(&file).unwrap();
    let mut seen = Vec::new();
    for at in (0..whole.len()).step_by(41) {
        let mut flipped = whole.clone();
        flipped[at] ^= 0x55;
        for damaged in [&whole[..at], &flipped] {
            files(&project).iter().for_each(|file| fs::remove_file(file).unwrap());
            fs::write(&file, damaged).unwrap();
            seen.push(three().editing("b").run(&project).reused);
        }
    }
    seen.sort();
    seen.dedup();
    assert_eq!(seen, ["", "k1"]);
}

#[test]
fn a_folder_that_cannot_be_written_costs_only_the_reuse() {
    let project = Project::new();
    project.write("taken", "a file");
    let outcome = World { settings: "cache=taken/cache", ..three() }.run(&project);
    assert!(outcome.lines[0].starts_with("This run's results are not kept for reuse."), "{outcome:?}");
}
