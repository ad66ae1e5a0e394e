//! `since` against the real `git` program.

use std::{fs, path::Path, process::Command};

use mutcrap_engine::{Error, Goal, conclude_stored};
use mutcrap_rules::{
    facts::{MethodFlag, Run},
    layout::Layout,
    report::Verdict,
    since::{Covered, Reach, TestClass},
};

use crate::{project::*, support::*};

const CART: &str = "class Cart {
    int price() {
        return 1;
    }

    int total() {
        return 2;
    }
}
";
const TEST_FILE: &str = "src/test/java/shop/CartTest.java";
const TEST: &str = "class CartTest {\n    @Test void totals() { assertEquals(2, cart.total()); }\n}\n";

fn git(folder: &Path, arguments: &[&str]) {
    let mut command = Command::new("git");
    command.current_dir(folder).env("GIT_CONFIG_NOSYSTEM", "1").env("GIT_CONFIG_GLOBAL", folder.join("no-config"));
    command.args(["-c", "user.name=mutcrap", "-c", "user.email=mutcrap@example.invalid"]).args(arguments);
    let output = command.output().expect("these tests need git");
    assert!(output.status.success(), "git {arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
}

fn commit(project: &Project) {
    git(project.top(), &["add", "--all"]);
    git(project.top(), &["commit", "--allow-empty", "--message", "Change"]);
}

/// A repository whose top project, in `folder`, has `files` on `main`. The branch `topic` is checked out.
fn repository(folder: &str, files: &[(&str, &str)]) -> Project {
    let mut project = Project::new();
    project.write(".gitignore", "target/\n");
    project.root.push(folder);
    files.iter().for_each(|(file, text)| _ = project.write(file, text));
    git(project.top(), &["init", "--initial-branch=main"]);
    commit(&project);
    git(project.top(), &["checkout", "-b", "topic"]);
    project
}

fn shop() -> Project {
    repository("", &[(FILE, CART), (TEST_FILE, TEST)])
}

/// The methods of [`CART`], which both fail.
fn cart(file: &str) -> [Draft; 2] {
    [("price", 3), ("total", 7)]
        .map(|(name, line)| method(name, 4, "S").at(line).file(file).edit(|it| it.lines = vec![line]))
}

fn test_classes() -> Vec<TestClass> {
    vec![TestClass { name: "shop.CartTest".into(), file: Some(TEST_FILE.into()), used_by_others: false }]
}

fn reach(project: &Project, revision: &str) -> Result<Reach, Error> {
    let mut open = project.open(".", "");
    open.settings.insert("since".into(), revision.into());
    project.begin(open, &cart(FILE), layout("."), test_classes()).map(|(_, reach)| reach)
}

/// The methods that are analysed, or why the whole module is. A changed test covers `total`.
fn analysed_in(project: &Project, layout: Layout, methods: &[Draft]) -> String {
    let (session, _) =
        project.begin(project.open(layout.module(), "since=main"), methods, layout, test_classes()).unwrap();
    let covered = Covered { tests: ["shop.CartTest".into()].into(), methods: vec![method("total", 1, "").0.facts.id] };
    let run: Run = serde_json::from_slice(&fs::read(project.end(session, methods, covered)).unwrap()).unwrap();
    let touched = run.methods.iter().filter(|it| it.facts.is(MethodFlag::Touched)).map(|it| &*it.facts.id.name);
    run.whole_because.clone().unwrap_or(touched.collect::<Vec<_>>().join(" "))
}

fn analysed(project: &Project, file: &str) -> String {
    analysed_in(project, layout("."), &cart(file))
}

fn new_price() -> String {
    CART.replace("return 1", "return 5")
}

#[test]
fn an_edit_counts_whether_it_is_unstaged_staged_or_committed() {
    let project = shop();
    project.write(FILE, new_price());
    assert_eq!(analysed(&project, FILE), "price");
    git(project.top(), &["add", "--all"]);
    assert_eq!(analysed(&project, FILE), "price");
    commit(&project);
    assert_eq!(analysed(&project, FILE), "price");
}

#[test]
fn a_new_file_counts_whether_it_is_untracked_or_added() {
    let project = repository("", &[(TEST_FILE, TEST)]);
    project.write(FILE, CART);
    assert_eq!(analysed(&project, FILE), "price total");
    commit(&project);
    assert_eq!(analysed(&project, FILE), "price total");
}

#[test]
fn what_main_did_after_the_branch_left_it_does_not_count() {
    let project = shop();
    git(project.top(), &["checkout", "main"]);
    project.write(FILE, CART.replace("return 2", "return 6"));
    commit(&project);
    git(project.top(), &["checkout", "topic"]);
    project.write(FILE, new_price());
    assert_eq!(analysed(&project, FILE), "price");
}

#[test]
fn a_change_with_nothing_to_analyse_passes_without_running_tests() {
    let project = repository("", &[(FILE, CART), ("pom.xml", "<project/>")]);
    project.write("README.md", "Hello");
    project.write("pom.xml", "<project/>");
    project.write(FILE, CART.replace("}\n\n", "}\n    /** The total. */\n"));
    let (session, reach) = project.begin(project.open(".", "since=main"), &cart(FILE), layout("."), vec![]).unwrap();
    assert_eq!(reach, Reach { classes: Some([].into()), changed_tests: [].into() });
    let stored = project.end(session, &[], Covered::default());
    let conclusion = conclude_stored(&project.request(Goal::Check, "since=main"), &[stored], vec![]).unwrap();
    assert_eq!(conclusion.message, "PASSED: the change leaves nothing to analyse.");
}

#[test]
fn a_project_in_a_subfolder_sees_its_own_changes_and_its_parents_build() {
    let project = repository("apps/my shop", &[(FILE, CART), ("../other/pom.xml", "<project/>")]);
    git(project.top(), &["config", "diff.relative", "true"]);
    project.write(FILE, new_price());
    project.write("../other/pom.xml", "<project></project>");
    project.write(&format!("../../{FILE}"), CART);
    assert_eq!(analysed(&project, FILE), "price");
    project.write("../pom.xml", "<project/>");
    assert_eq!(analysed(&project, FILE), "the build file ../pom.xml changed");
}

#[test]
fn each_module_sees_its_own_changes() {
    let [in_core, in_web] = ["core", "web"].map(|module| format!("{module}/{FILE}"));
    let project = repository("", &[(&in_core, CART), (&in_web, CART)]);
    let of = |module: &str, other: &str, cross_module, file| {
        analysed_in(&project, Layout { other_modules: vec![other.into()], cross_module, ..layout(module) }, &cart(file))
    };
    project.write(&in_core, new_price());
    assert_eq!([of("core", "web", false, &in_core), of("web", "core", false, &in_web)], ["price", ""]);
    assert_eq!(of("web", "core", true, &in_core), "price");
    project.write("web/pom.xml", "<project/>");
    assert_eq!(of("core", "web", false, &in_core), "price");
    assert_eq!(of("web", "core", false, &in_web), "the build file web/pom.xml changed");
}

#[test]
fn a_renamed_file_counts_only_for_what_changed_in_it() {
    let project = repository("", &[("src/main/java/Basket.java", CART), ("drafts/Draft.java", &CART.repeat(9))]);
    fs::remove_file(project.root.join("src/main/java/Basket.java")).unwrap();
    project.write(FILE, new_price());
    git(project.top(), &["mv", "drafts/Draft.java", "src/main/java/Draft.java"]);
    commit(&project);
    assert_eq!(analysed(&project, FILE), "price");
    assert_eq!(analysed(&project, "src/main/java/Draft.java"), "price total");
}

#[test]
fn line_endings_and_a_byte_order_mark_are_no_change() {
    let text = CART.replace("return 2;", "return 2; // café");
    let project = repository("", &[(FILE, &text)]);
    project.write(FILE, format!("\u{feff}{}", text.replace("return 1", "return 5").replace('\n', "\r\n")));
    assert_eq!(analysed(&project, FILE), "price");
}

#[test]
fn a_change_of_one_accent_is_seen_whether_or_not_the_encoding_is_declared() {
    let cart = |word: &str| latin1(&CART.replace("return 1", &format!("return {word:?}")).replace('2', "\"ß\""));
    let project = shop();
    project.write(FILE, cart("é"));
    commit(&project);
    git(project.top(), &["branch", "--force", "main"]);
    project.write(FILE, cart("è"));
    for encoding in [None, Some("ISO-8859-1")] {
        assert_eq!(analysed_in(&project, encoded(encoding), &self::cart(FILE)), "price", "{encoding:?}");
    }
}

#[test]
fn unusual_file_names_are_followed() {
    let portable = ["Größe und 価格", "-n $(x) [a] 'b'"];
    let names = portable.into_iter().chain(cfg!(unix).then_some("tab\t\"line\"\n*:\\"));
    let files: Vec<_> = names.map(|name| format!("src/main/java/{name}.java")).collect();
    let project = repository("", &files.iter().map(|file| (file.as_str(), CART)).collect::<Vec<_>>());
    for file in &files {
        project.write(file, new_price());
        assert_eq!(analysed(&project, file), "price", "{file}");
    }
}

#[test]
fn a_weakened_test_is_caught_though_no_production_line_changed() {
    let project = shop();
    project.write(TEST_FILE, TEST.replace("assertEquals(2, cart.total())", "cart.total()"));
    assert_eq!(analysed(&project, FILE), "total");
}

#[test]
fn a_deleted_or_departed_test_and_a_helper_bring_the_whole_module() {
    let project = shop();
    let helper = project.write("src/test/java/shop/Carts.java", "class Carts {}");
    assert_eq!(analysed(&project, FILE), "the test helper src/test/java/shop/Carts.java changed");
    fs::remove_file(helper).unwrap();
    let whole = format!("a test was deleted or disabled when {TEST_FILE} changed");
    git(project.top(), &["mv", TEST_FILE, "Parked.java"]);
    assert_eq!(analysed(&project, FILE), whole);
    git(project.top(), &["rm", "--force", "Parked.java"]);
    assert_eq!(analysed(&project, FILE), whole);
}

#[test]
fn code_in_a_nested_repository_is_analysed_whole() {
    let project = repository("", &[("pom.xml", "")]);
    project.write(FILE, CART);
    git(&project.root.join("src"), &["init"]);
    assert_eq!(analysed(&project, FILE), "the git submodule src/ changed");
}

#[test]
fn since_works_with_a_baseline_and_fast() {
    let project = shop();
    project.record(&cart(FILE), "").unwrap();
    project.write(FILE, new_price());
    let [mut price, total] = cart(FILE);
    assert_eq!(project.analyse(&[price.clone(), total.clone()], "since=main fast=true").verdict, Verdict::Passed);
    price.0.facts.complexity = Some(5);
    assert_eq!(project.analyse(&[price, total], "since=main fast=true").verdict, Verdict::Failed);
    let debt = project.report().baseline.unwrap();
    assert_eq!((debt.worse, debt.known, debt.gone), (1, 0, 0));
}

#[test]
fn a_revision_is_never_read_as_an_option() {
    let project = shop();
    assert_refused(reach(&project, "--output=written"), &["cannot begin with \"-\""]);
    assert!(!project.root.join("written").exists());
    for unknown in ["origin/main", "main --stat", "^main", "main..topic", FILE] {
        assert_refused(reach(&project, unknown), &[unknown, "does not know this revision", "git fetch"]);
    }
}

#[test]
fn a_clone_without_the_merge_base_is_told_how_to_get_it() {
    let origin = shop();
    commit(&origin);
    let clone = Project::new();
    git(&clone.root, &["clone", "--no-local", "--depth=1", origin.root.to_str().unwrap(), "."]);
    assert_refused(reach(&clone, "origin/main"), &["does not know", "shallow", "fetch-depth: 0"]);
    git(&clone.root, &["fetch", "--depth=1", "origin", "main:refs/remotes/origin/main"]);
    assert_refused(reach(&clone, "origin/main"), &["no merge base", "git fetch --unshallow"]);
    git(&clone.root, &["fetch", "--unshallow"]);
    assert_eq!(reach(&clone, "origin/main").unwrap().classes, Some([].into()));

    git(&origin.root, &["checkout", "--orphan", "unrelated"]);
    origin.write("README.md", "Another history");
    commit(&origin);
    assert_refused(reach(&origin, "main"), &["no merge base", "shares history"]);
}

#[test]
fn a_project_that_git_cannot_see_is_never_a_pass() {
    assert_refused(reach(&Project::new(), "main"), &["is not in a git work tree"]);
    assert_refused(reach(&repository("target/shop", &[(FILE, CART)]), "main"), &["git ignores"]);
    let forced = repository("target/shop", &[(FILE, CART)]);
    git(&forced.root, &["add", "--force", FILE]);
    assert_eq!(analysed(&forced, FILE), "price total");
}
