package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** What each Kotlin construct gives, on really compiled code in two modules. */
class KotlinConstructsIT {
    private static Project project;
    private static Report source;
    private static Report bytecode;

    @BeforeAll
    static void analyse() {
        project = Project.copyOf("kotlin-constructs");
        source = report();
        bytecode = report("-Pmutcrap.kotlin=bytecode");
    }

    private static Report report(String... settings) {
        String[] arguments = new String[settings.length + 1];
        System.arraycopy(settings, 0, arguments, 1, settings.length);
        arguments[0] = "mutcrapReport";
        return Gradle.NEWEST.run(project, arguments).succeeded();
    }

    /** By class and JVM name. If overloaded, the start of the descriptor follows. */
    private static JsonNode method(Report report, String name) {
        String wanted = name.contains("(") ? name : name + "(";
        List<JsonNode> found = report.methods()
                .filter(it -> (it.get("class").asText() + "#" + it.get("name").asText()
                                + it.get("descriptor").asText())
                        .startsWith(wanted))
                .collect(Collectors.toList());
        assertThat(found).as(name).hasSize(1);
        return found.get(0);
    }

    private static String result(JsonNode method) {
        String state = method.get("state").asText();
        if (state.equals("SCORED")) {
            return "C " + method.get("complexity") + ", " + method.get("detected") + "/" + method.get("counted");
        }
        return state.equals("EXCLUDED") ? method.at("/reasons/0").asText() : state;
    }

    @ParameterizedTest
    @CsvFileSource(files = "../fixtures/kotlin-constructs/expected.txt", delimiter = '|')
    void eachConstructGivesItsRow(String name, String onBytecode, String onSource) {
        assertThat(result(method(bytecode, name))).as("bytecode").isEqualTo(onBytecode);
        assertThat(result(method(source, name))).as("source").isEqualTo(onSource == null ? onBytecode : onSource);
    }

    @ParameterizedTest
    @CsvSource({
        "state-machine,      core.Artefacts#stateMachine,   core.Artefacts#writtenStateMachine",
        "suspend-return,     core.Artefacts#stateMachine,   core.Artefacts#writtenStateMachine",
        "lateinit-check,     core.Artefacts#getTitle,       core.Artefacts#writtenInitCheck",
        "null-check,         core.Artefacts#nullCheck,      core.Artefacts#writtenNullCheck",
        "null-check,         core.Artefacts#platformCheck,  core.Artefacts#writtenNullCheck",
        "exhaustive-when,    core.Artefacts#exhaustiveWhen, core.Artefacts#whenWithElse",
        "compiler-generated, core.Artefacts#stringSwitch,   core.Artefacts#writtenStringSwitch",
        "inline-marker,      core.InlineKt#logged,          core.Artefacts#writtenFinally",
        "inline-template,    core.InlineKt#retried,         core.Artefacts#writtenForInline",
        "inline-return,      core.InlineKt#grade,           core.InlineKt#unused",
        "library-copy,       core.Meter#countAbove,         core.Artefacts#writtenCount"
    })
    void eachRuleDropsFromItsMatchAndNothingFromItsNearMiss(String rule, String match, String nearMiss) {
        assertThat(method(source, match).at("/rules/" + rule + "/dropped").asInt())
                .isPositive();
        assertThat(method(bytecode, match).has("rules")).isFalse();
        assertThat(method(source, nearMiss).get("counted").asInt()).isPositive();
        assertThat(method(source, nearMiss).get("mutants"))
                .isEqualTo(method(bytecode, nearMiss).get("mutants"));
    }

    @Test
    void theReportSaysWhereCopiesWent() {
        assertThat(method(source, "core.InlineKt#clamp").at("/rules/inline-copy/movedIn"))
                .isEqualTo(method(source, "core.InlineKt#percent").at("/rules/inline-copy/movedOut"))
                .hasToString("2");
        assertThat(Report.texts(method(source, "core.InlineKt#grade").get("mutants"), "/copies"))
                .containsOnly("3", "");
    }

    @ParameterizedTest
    @CsvSource({
        "core.Meter#advance$default,             Meter.advance (default arguments)",
        "core.Meter#scaler$lambda$0,             Meter.scaler (lambda)",
        "core.Meter$Companion#ofHundreds,        Meter.Companion.ofHundreds",
        "core.Scale$sample$2#invokeSuspend,      Scale.sample (lambda)",
        "core.Scale#settle$suspendImpl,          Scale.settle",
        "core.Scale#tare$kotlin_constructs_core, Scale.tare",
        "core.Scale#total$net,                   Scale.total.net",
        "core.Scale#gross weight,                Scale.gross weight",
        "core.Grams#doubled-impl,                Grams.doubled",
        "core.NamesKt#weigh-5V_X0Rk,             NamesKt.weigh",
        "core.InlineKt$deferred$1#invoke()Ljava/lang/Integer, InlineKt.deferred (lambda)"
    })
    void namesAreShownAsWritten(String name, String label) {
        assertThat(method(source, name).get("label").asText()).isEqualTo(label);
    }

    @Test
    void everyLineExistsAndNoTestIsScored() {
        for (Report report : List.of(source, bytecode)) {
            assertEveryLineExists(project, report);
            assertThat(Report.texts(report.at("/methods"), "/file")).allMatch(file -> file.contains("/src/main/"));
        }
    }

    static void assertEveryLineExists(Project project, Report report) {
        assertThat(report.methods()).isNotEmpty().allSatisfy(method -> {
            long lines = project.read(method.get("file").asText()).lines().count();
            List<JsonNode> all = method.findValues("line");
            all.add(method.get("lastLine"));
            all.removeIf(JsonNode::isNull);
            assertThat(all).as(Report.name(method)).allMatch(line -> line.asInt() >= 1 && line.asInt() <= lines);
        });
    }

    @Test
    void fastFailsTheSameMethodsAndStillRunsTheCopiesThatDecide() {
        Report fast = report("-Pmutcrap.fast");

        assertThat(fast.failing()).isNotEmpty().isEqualTo(source.failing());
        assertThat(fast.at("/totals/skipped").asInt()).isPositive();
        assertThat(method(fast, "core.InlineKt#grade").get("gate").asText()).isEqualTo("PASS");
    }

    @Test
    void mergedShardsEqualOneRunThoughCopiesAndTheirFunctionsRanApart() {
        for (String part : List.of("1", "2")) {
            project.write(
                    "shards/" + part + "/report.json",
                    report("-Pmutcrap.shard=" + part + "/2").text());
        }

        Build merge = Gradle.NEWEST.run(project, "mutcrapMerge", "-Pmutcrap.reports=shards/1/report.json,shards/2");

        assertThat(merge.failed().text()).isEqualTo(source.text());
        assertThat(merge.output()).doesNotContain(":compileKotlin");
    }
}
