use super::*;

#[test]
fn a_loggers_arguments_count_nothing_but_those_of_its_namesakes_do() {
    assert_decisions(
        JAVA,
        &[
            ("log.debug(a ? b : c);", 0),
            ("log.atInfo().addArgument(a ? b : c).log();", 0),
            ("report.debug(a ? b : c);", 1),
            ("log.warn(m); errors.put(k, a ? b : c); Result.error(a ? b : c);", 2),
        ],
    );
    assert_decisions(KOTLIN, &[("log.debug(e) { a ?: b }", 0), ("error(run {\nlog.warn(m)\na ?: b })", 1)]);
}

#[test]
fn a_statement_that_only_leads_to_logging_counts_nothing() {
    assert_decisions(
        JAVA,
        &[
            ("if (a && b.isEmpty()) log.info(m); else log.warn(m);", 0),
            ("for (int i = 0; i < n; i++) { log.info(m); }", 0),
            ("switch (e) { case A: log.info(m); break; default: }", 0),
            ("if (a) { log.info(m); return; }", 1),
            ("if (a) log.info(m); else g();", 1),
            ("if (a) { }", 1),
        ],
    );
    assert_decisions(
        KOTLIN,
        &[
            ("when (e) { A -> log.info(m); else -> Unit }", 0),
            ("a?.let { log.info(m) }", 0),
            ("a?.let { log.info(m); g() }", 1),
            ("a ?: log.warn { m }", 0),
            ("a?.b ?: log.warn(e) { m }", 0),
            ("a ?: run { log.warn(m) }", 0),
            ("all.remove(a) ?: log.warn { m }", 0),
            ("a?.close() ?: log.warn { m }", 1),
            ("a ?: run { log.warn(m); return }", 1),
            ("val b = a ?: log.warn { m }", 1),
        ],
    );
}

#[test]
fn a_decision_on_which_an_effect_in_a_condition_depends_stays_real() {
    assert_decisions(
        JAVA,
        &[
            ("if (!file.delete()) log.warn(m);", 0),
            ("if (a && !file.delete()) log.warn(m);", 2),
            ("if (a) { if (!file.delete()) log.warn(m); }", 1),
            ("if (++seen > 9) log.warn(m);", 1),
            ("while (queue.poll() != null) log.warn(m);", 1),
        ],
    );
}

#[test]
fn only_below_a_level_guard_is_building_a_message_logging() {
    let building = "var s = new B(); for (var x : all) { s.add(x); } log.debug(s);";
    assert_decisions(
        JAVA,
        &[
            (&format!("if (log.isDebugEnabled()) {{ {building} }}"), 0),
            (&format!("if (a) {{ {building} }}"), 2),
            ("if (a && log.isDebugEnabled()) { total += 1; log.debug(m); }", 1),
        ],
    );
    assert_decisions(
        KOTLIN,
        &[
            ("if (log.isDebugEnabled) { val s = a ?: b; log.debug(s) }", 0),
            ("if (log.isDebugEnabled) { val s = a ?: return; log.debug(s) }", 1),
        ],
    );
}

#[test]
fn a_message_lambda_is_logging_but_not_a_lambda_that_logs() {
    let logs = |method| MethodFacts { logging: vec![1], ..method };
    let methods = [logs(lambda("f$lambda$0", "f", &[1])), lambda("f$lambda$1", "f", &[1])];
    let measured = measure(KOTLIN, "fun f() = later { log.debug { a ?: b }; g() }", methods);
    assert_eq!(measured.flagged(MethodFlag::Logging), ["f$lambda$1"]);
}

#[test]
fn a_line_is_logging_only_if_all_its_code_is() {
    let code = "\nif (a) {\nlog.info(m,\nb + 1); // why\n}\nlog.info(m); g();\nif (b)\nlog.info(m);\nelse g();";
    assert_eq!(body(JAVA, code).lines(LineKind::Logging), [2, 3, 4, 5, 8]);
    assert_eq!(body(KOTLIN, "return a.also {\nlog.info(m)\nlog.info(m) }").lines(LineKind::Logging), [2]);
}

#[test]
fn a_call_within_logging_is_noted_unless_it_runs_only_at_some_level() {
    for (file, code, names) in [
        (JAVA, "if (!all.add(a)) log.warn(m);", vec!["add"]),
        (JAVA, "log.info(m, all.remove(a)); all.add(b);", vec!["remove"]),
        (JAVA, "if (!all.add(a)) { log.warn(m); return; }", vec![]),
        (JAVA, "if (log.isDebugEnabled()) log.debug(m, all.poll());", vec![]),
        (JAVA, "log.atInfo().addArgument(new Json().put(a, b)).log();", vec![]),
        (KOTLIN, "all.remove(a) ?: log.warn { all.poll() }", vec!["remove"]),
    ] {
        let calls = body(file, code).source.logged_calls;
        assert_eq!(Vec::from_iter(calls.iter().map(|(_, name)| &**name)), names, "{code}");
    }
}
