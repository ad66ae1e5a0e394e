//! Baselines and suppressions.

use crate::support::*;

#[test]
fn after_a_baseline_only_new_offenders_fail_until_their_debt_is_accepted() {
    let project = Project::of(&[PRICE]);
    project.run("baseline --limit 10").exits(0).says("Commit this file");
    project.run("score --limit 10").exits(0).says("1 known");

    let grown = [PRICE, method("refund", 30, 4, "NN")];
    project.write(PIT, mutations("shop.Cart", &grown)).write(JACOCO, jacoco("shop.Cart", &grown));
    project.run("baseline --limit 10").exits(0);
    project.run("score --limit 10").exits(1);
    assert_eq!(project.methods("name gate"), ["price PASS", "refund FAIL"]);
    project.run("baseline --limit 10 --accept-debt").exits(0);
    project.run("score --limit 10").exits(0).says("2 known");
}

#[test]
fn a_named_baseline_is_used_in_place_of_the_default() {
    let project = Project::of(&[PRICE]);
    project.write("mutcrap-baseline.json", "{\n<<<<<<< HEAD\n").run("score").exits(2).says("line 2");
    project.run("baseline --limit 10 --baseline config/debt.json").exits(0);
    project.run("score --limit 10 --baseline config/debt.json").exits(0).says("1 known");
}

#[test]
fn reports_that_do_not_fit_leave_the_baseline_as_it_was() {
    let project = Project::of(&[PRICE, TAX]);
    project.run("baseline --limit 10").exits(0);
    let recorded = project.read("mutcrap-baseline.json");
    project.edit(JACOCO, "shop/Cart", "shop/Basket").run("baseline --limit 10").exits(2).says("shop.Cart");
    assert_eq!(project.read("mutcrap-baseline.json"), recorded);
}

#[test]
fn a_comment_suppresses_the_mutant_on_its_line() {
    let project = Project::of(&[PRICE]);
    let source = format!("{}a + 0; // mutcrap:ignore Math -- adds nothing{}", "\n".repeat(11), "\n".repeat(9));
    project.write("src/main/java/shop/Cart.java", source).run("score --limit 11").exits(0).says("1 suppression");
    assert_eq!(project.methods("detected counted"), ["2 5"]);
}

#[test]
fn a_plugins_baseline_serves_as_long_as_there_is_no_kotlin() {
    let project = Project::of(&[PRICE]);
    project.run("baseline --limit 10").exits(0);
    project.edit("mutcrap-baseline.json", "bytecode", "source").run("score --limit 10").exits(0).says("1 known");
    project.edit(JACOCO, "Cart.java", "Cart.kt").edit(PIT, "Cart.java", "Cart.kt");
    project.run("score --limit 10").exits(2).says("kotlin=source");
}

#[test]
fn no_baseline_judges_as_if_the_file_were_not_there() {
    let project = Project::of(&[PRICE]);
    project.run("baseline --limit 10").exits(0);
    project.run("score --limit 10 --no-baseline").exits(1);
    project.run("score --no-baseline --baseline other.json").exits(2).says("cannot be used with");
}

#[test]
fn too_complex_can_be_a_warning() {
    let project = Project::of(&[method("route", 10, 16, "KK")]);
    project.run("score").exits(1);
    project.run("score --too-complex warn").exits(0).says("1 method is too complex");
}

#[test]
fn max_undetected_gates_the_lines_that_git_calls_changed() {
    let project = Project::of(&[PRICE]);
    project.run("score --diff HEAD").exits(2).says("not in a git work tree");
    for arguments in
        ["init", "-c user.name=a -c user.email=a@example.invalid -c commit.gpgSign=false commit --allow-empty -m a"]
    {
        let output =
            std::process::Command::new("git").current_dir(project.path("")).args(arguments.split(' ')).output();
        assert!(output.unwrap().status.success());
    }
    project.write("src/main/java/shop/Cart.java", "a();\n".repeat(30));
    project.run("score --diff HEAD").exits(0).says("Undetected on changed lines (4)");
    project.run("score --diff HEAD --max-undetected 3").exits(1).says("maxUndetected is 3");
}
