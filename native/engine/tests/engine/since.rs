//! `since` against the real `git` program.

use std::fs;

use mutcrap_engine::{Error, Goal, conclude_stored};
use mutcrap_rules::{
    facts::{MethodFlag, Run},
    layout::Layout,
    report::Verdict,
    since::{Covered, Reach, TestClass},
};

use crate::{project::*, repository::*, support::*};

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
        analysed_in(&project, Layout { cross_module, ..layout_among(module, &[other]) }, &cart(file))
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
    let whole = format!("the test file {TEST_FILE} was deleted or moved");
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
    assert_eq!(analysed(&project, FILE), "the git submodule or link src/ changed");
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

/// Makes today's work tree the merge base.
fn settle(project: &Project) {
    commit(project);
    git(project.top(), &["branch", "--force", "main"]);
}

#[test]
fn a_submodule_counts_although_git_is_told_to_ignore_it() {
    let project = repository("", &[("pom.xml", "")]);
    let (lib, file) = (project.root.join("lib"), format!("lib/{FILE}"));
    project.write(&file, CART);
    project.write(".gitmodules", "[submodule \"lib\"]\npath = lib\nurl = ./lib\nignore = all\n");
    [&["init"][..], &["add", "."], &["commit", "--message", "One"]].iter().for_each(|it| git(&lib, it));
    git(project.top(), &["add", "--force", "lib"]);
    settle(&project);
    git(project.top(), &["config", "diff.ignoreSubmodules", "all"]);
    let analysed = || analysed_in(&project, layout("lib"), &cart(&file));
    assert_eq!(analysed(), "");
    project.write(&file, new_price());
    assert_eq!(analysed(), "the git submodule or link lib changed");
    git(&lib, &["commit", "--all", "--message", "Two"]);
    assert_eq!(analysed(), "the git submodule or link lib changed");
}

#[test]
fn a_source_counts_although_git_is_told_to_overlook_it() {
    for flag in ["--assume-unchanged", "--skip-worktree"] {
        let project = shop();
        git(project.top(), &["update-index", flag, FILE]);
        assert_eq!(analysed(&project, FILE), "");
        project.write(FILE, new_price());
        assert_eq!(analysed(&project, FILE), "price", "{flag}");
    }
    assert_eq!(analysed(&repository("", &[(".gitignore", "target\nshop/"), (FILE, CART)]), FILE), "price total");
}

#[cfg(unix)]
fn link(project: &Project, path: &str, target: impl AsRef<std::path::Path>) {
    let path = project.root.join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    _ = fs::remove_file(&path);
    std::os::unix::fs::symlink(target, path).unwrap();
}

#[cfg(unix)]
#[test]
fn an_edit_is_followed_through_a_link_at_any_depth() {
    for path in ["src", "src/main/java", "src/main/java/shop", FILE] {
        let real = format!("../shared/{FILE}");
        let project = repository("app", &[(&real, CART)]);
        link(&project, path, format!("{}shared/{path}", "../".repeat(path.split('/').count())));
        settle(&project);
        assert_eq!(analysed(&project, FILE), "", "{path}");
        project.write(&real, new_price());
        assert_eq!(analysed(&project, FILE), "price", "{path}");
        assert_eq!(unfollowed(&project, ""), [""; 0]);
    }
}

#[cfg(unix)]
#[test]
fn a_link_that_changes_or_leaves_the_work_tree_brings_the_whole_module() {
    let project = repository("", &[("one/shop/Cart.java", CART), ("two/shop/Cart.java", CART), ("data/a.csv", "")]);
    link(&project, "src/main/java", "../../current");
    link(&project, "src/main/resources/rates", "../../../data");
    link(&project, "current", "one");
    settle(&project);
    project.write("data/a.csv", "1");
    assert_eq!(analysed(&project, FILE), "the resource src/main/resources/rates/a.csv changed");
    link(&project, "current", "two");
    assert_eq!(analysed(&project, FILE), "the git submodule or link src/main/java changed");
    let elsewhere = Project::new();
    link(&project, "current", &elsewhere.root);
    settle(&project);
    assert_eq!(analysed(&project, FILE), "src/main/java lies outside the git work tree");
}

#[test]
fn what_the_build_files_name_brings_the_whole_module_wherever_it_lies() {
    let parent = "<parent><relativePath>../parent</relativePath></parent>";
    let rows = [
        ("pom.xml", parent, "../parent/pom.xml"),
        ("pom.xml", parent, "../grand/base.xml"),
        ("pom.xml", "<suiteXmlFile>testng.xml</suiteXmlFile>", "testng.xml"),
        ("pom.xml", "<argLine>-Drows=${project.basedir}/my-rows -ea</argLine>", "my-rows/a.csv"),
        ("build.gradle", "apply from: \"$rootDir/../shared/tests.gradle\"", "../shared/tests.gradle"),
        ("build.gradle.kts", "implementation(fileTree(\"libs\"))", "libs/a.jar"),
        ("settings.gradle", "includeBuild '../plugins'", "../plugins/src/main/java/Tests.java"),
    ];
    for (build, text, file) in rows {
        let grand = ("../parent/pom.xml", "<parent><relativePath>../grand/base.xml</relativePath></parent>");
        let project = repository("app", &[(FILE, CART), (build, text), grand]);
        project.write("../other/pom.xml", "");
        assert_eq!(analysed(&project, FILE), "", "{text}");
        project.write(file, "changed");
        assert_eq!(analysed(&project, FILE), format!("{file} changed, and the build may read it"));
    }
}

#[test]
fn a_file_that_the_code_names_brings_the_whole_module_even_if_it_is_a_document() {
    let test =
        r#"class CartTest { /* "notes" */ String[] all = {"testdata/" + name, "/pages", "README.md", n + ".rst"}; }"#;
    let project = repository("", &[(FILE, CART), (TEST_FILE, test)]);
    for file in ["notes/a.csv", "src/test/resources/pages/LICENSE", "src/test/resources/other/a.md"] {
        project.write(file, "");
    }
    assert_eq!(analysed(&project, FILE), "");
    for file in ["testdata/bands.csv", "src/test/resources/pages/a.md", "README.md", "src/test/resources/1.rst"] {
        let path = project.write(file, "");
        assert_eq!(analysed(&project, FILE), format!("{file} changed, and {TEST_FILE} may read it"));
        fs::remove_file(path).unwrap();
    }
}

#[test]
fn resources_from_the_projects_own_folder_are_only_what_the_build_includes() {
    let pom = "<include>LICENSE.txt</include><include>*.properties</include>";
    let project = repository("", &[(FILE, CART), ("pom.xml", pom)]);
    let analysed = || analysed_in(&project, Layout { resources: vec![".".into()], ..layout(".") }, &cart(FILE));
    ["LICENSE.txt", ".github/workflows/ci.yml"].iter().for_each(|file| _ = project.write(file, ""));
    assert_eq!(analysed(), "");
    project.write("a.properties", "");
    assert_eq!(analysed(), "a.properties changed, and the build may read it");
}

fn unfollowed(project: &Project, settings: &str) -> Vec<String> {
    project.analyse(&cart(FILE), &format!("since=main {settings}"));
    project.report().scope.unfollowed
}

#[test]
fn the_console_and_the_report_name_what_was_not_followed_and_call_the_verdict_an_estimate() {
    let project = shop();
    for file in ["ci/run.sh", "src/main/resources/LICENSE", "build/log", "mutcrap-cache/results"] {
        project.write(file, "");
    }
    project.write(FILE, new_price());
    let lines = project.analyse(&cart(FILE), "since=main").lines;
    let named = "Estimate: since did not follow 2 changed files: ci/run.sh, src/main/resources/LICENSE";
    assert!(lines.iter().any(|line| line.text == named), "{lines:?}");
    let scope = project.report().scope;
    assert_eq!((scope.estimate, scope.unfollowed.len()), (true, 2));
    project.analyse(&cart(FILE), "");
    assert!(!project.read(REPORT).contains("estimate") && !project.read(REPORT).contains("unfollowed"));
}

#[test]
fn a_file_is_named_only_if_no_module_followed_it() {
    let project = shop();
    let of = |module: &str, files: &[&str]| Run {
        module: module.into(),
        since: Some("main".into()),
        unfollowed: files.iter().map(|file| file.to_string()).collect(),
        ..Run::default()
    };
    let runs = vec![of("core", &["a.sh", "web/B.java"]), of("web", &["a.sh", "core/A.java"]), broken("app")];
    project.conclude(Goal::Check, "since=main", runs).unwrap();
    assert_eq!(project.report().scope.unfollowed, ["a.sh"]);
}

#[test]
fn code_of_another_module_that_serves_the_tests_is_a_helper() {
    let [in_web, test] = [FILE, TEST_FILE].map(|file| format!("web/{file}"));
    let project = repository("", &[(&in_web, &format!("{CART}class Uses {{ Tax tax; }}")), (&test, "Tax Checks")]);
    let web = Layout { classpath: vec!["core/target/classes".into()], ..layout_among("web", &["core"]) };
    let rows = [("Tax", "", false), ("Checks", "", true), ("Deep", "import org.junit.Assert;\n", true)];
    for (name, imports, helps) in rows {
        let file = format!("core/src/main/java/{name}.java");
        let path = project.write(&file, format!("{imports}class {name} {{}}"));
        let expected = if helps { format!("the test helper {file} changed") } else { String::new() };
        assert_eq!(analysed_in(&project, web.clone(), &cart(&in_web)), expected);
        fs::remove_file(path).unwrap();
    }
}

#[test]
fn a_changed_test_of_another_module_brings_the_copies_of_its_inline_functions() {
    let project = repository("", &[("core/src/main/kotlin/Tax.kt", "")]);
    project.write("core/src/test/kotlin/TaxTest.kt", "");
    let [price, total] = cart(&format!("web/{FILE}"));
    let methods = [price.edit(|it| it.inlines = ["Tax.kt".into()].into()), total];
    assert_eq!(analysed_in(&project, layout_among("web", &["core"]), &methods), "price");
}

#[test]
fn a_method_that_loses_its_entry_in_the_baseline_is_analysed() {
    let project = shop();
    project.record(&cart(FILE), "").unwrap();
    assert_eq!(analysed(&project, FILE), "");
    settle(&project);
    let text = project.read(BASELINE);
    project.write(BASELINE, text.lines().filter(|line| !line.contains("price")).collect::<Vec<_>>().join("\n"));
    assert_eq!(analysed(&project, FILE), "price");
    assert_eq!(project.analyse(&cart(FILE), "since=main").verdict, Verdict::Failed);
    project.write(BASELINE, text.replace("\"complexity\":4", "\"complexity\":3"));
    assert_eq!(analysed(&project, FILE), "price total");
    fs::remove_file(project.root.join(BASELINE)).unwrap();
    assert_eq!(analysed(&project, FILE), format!("the baseline {BASELINE} was deleted or recorded in another way"));
}

#[test]
fn an_edited_lambda_or_anonymous_class_cannot_take_the_entry_of_an_unchanged_one() {
    let kinds = [
        [("shop.Cart", "lambda$rule$0"), ("shop.Cart", "lambda$rule$1")],
        [("shop.Cart$1", "run"), ("shop.Cart$2", "run")],
    ];
    for [edited, other] in kinds {
        let at = |(class, name), line, complexity| {
            method(name, complexity, "S").class(class).edit(|it| it.lines = vec![line])
        };
        let project = shop();
        project.record(&[at(edited, 3, 1), at(other, 7, 4)], "").unwrap();
        settle(&project);
        project.write(FILE, new_price());
        assert_eq!(project.analyse(&[at(edited, 3, 2), at(other, 7, 4)], "since=main").verdict, Verdict::Passed);
        assert_eq!(project.analyse(&[at(edited, 3, 4), at(other, 7, 4)], "since=main").verdict, Verdict::Failed);
    }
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
