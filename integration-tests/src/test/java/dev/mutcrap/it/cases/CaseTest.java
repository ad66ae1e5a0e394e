package dev.mutcrap.it.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Executions;
import dev.mutcrap.it.support.ModuleTests;
import dev.mutcrap.it.support.Project;
import dev.mutcrap.it.support.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The harness on a made-up report: what it accepts, and that it can fail. */
class CaseTest {
    @TempDir
    Path folder;

    private Case.Kind kind = Case.Kind.BUILD;
    private Build usual = build(0, Samples.report());

    private static Build build(int exitCode, String report) {
        return build(exitCode, report, "Some words", Map.of());
    }

    private static Build build(int exitCode, String report, String output, Map<String, ModuleTests> tests) {
        Executions executions =
                new Executions(Map.of(".", JsonNodeFactory.instance.objectNode().put("pit", 2)), tests);
        return new Build(exitCode, output, report, executions);
    }

    private void write(String file, String... lines) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.write(folder.resolve(file), List.of(lines));
    }

    private List<String> failures() {
        Build other = build(0, Samples.report().replace("\"kill\": \"assertion\"", "\"kill\": \"deadline\""));
        return new Case("sample", folder, kind, Project.filesIn(folder))
                .failures(Map.of("usual", usual, "other", other), List.of("usual", "other", "sweep"));
    }

    private List<String> beside(String comment) throws IOException {
        write("src/Cart.java", "class Cart {", "    int total(int net) { // " + comment, "        ...", "    }", "");
        return failures();
    }

    private List<String> listed(String line) throws IOException {
        write("expected.txt", "// Why.", "", line);
        return failures();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "C=4 1/2 FAIL SCORED score=6 label=\"Cart.total\"",
                "status=KILLED,SURVIVED status~SURV status!~TIMED_OUT mutants.size=2 passesOnlyBy=",
                "@usual kill=assertion | @oth* kill=deadline status=@usual | @sweep C=99",
                "Cart#total(J EXCLUDED | @usual in:. reasons=configured"
            })
    void whatHoldsOfAMethodPasses(String comment) throws IOException {
        assertThat(beside(comment)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "C=3;                 Cart.java:2: in the run usual, shop.Cart#total: expected complexity=3, but found 4",
                "2/2;                 expected detected=2, but found 1",
                "1/3;                 expected counted=3, but found 2",
                "PASS;                expected gate=PASS, but found FAIL",
                "EXCLUDED;            expected state=EXCLUDED, but found SCORED",
                "status=KILLED;       but found KILLED,SURVIVED",
                "status~TIMED_OUT;    but found KILLED,SURVIVED",
                "status!~KILLED;      but found KILLED,SURVIVED",
                "score=;              but found 6",
                "kill=@other;         expected mutants.kill=deadline, but found assertion",
                "scroe=6;             but found no such value",
                "scroe!~7;            but found no such value",
                "scroe=@other;        but found no such value",
                "#sum C=4;            matches no method",
                "art#total(I C=4;     matches no method",
                "in:core C=4;         matches no method",
                "#total C=4;          matches several methods"
            })
    void whatDoesNotHoldIsNamed(String comment, String message) throws IOException {
        assertThat(beside("@usual " + comment)).singleElement().asString().contains(message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "FAILS;         Cannot read \"FAILS\"",
                "just a remark; Cannot read \"just\"",
                "scroe=;        Cannot read \"scroe=\"",
                "status~;       Cannot read \"status~\"",
                "@usual;        checks nothing",
                "C=4 |;         checks nothing",
                "@usaul C=4;    There is no run usaul",
                "kill=@usaul;   No run usaul was made"
            })
    void aMisspeltExpectationIsRefused(String comment, String message) {
        assertThatThrownBy(() -> beside(comment))
                .hasMessageContaining("Cart.java:2")
                .hasMessageContaining(message);
    }

    @Test
    void anExpectationOnALineOfItsOwnIsRefused() throws IOException {
        write("src/Cart.java", "// C=4 1/2", "int total(int net) {");
        assertThatThrownBy(this::failures).hasMessageContaining("at the end of the line");
    }

    @Test
    void anExpectationDoesNotSlideToALaterOverload() throws IOException {
        write("src/Cart.java", "int total() { return 0; } // @usual C=4", "", "int total(int net) { ... }");
        assertThat(failures()).singleElement().asString().contains("matches no method");
    }

    @Test
    void aCaseWithoutExpectationsFails() throws IOException {
        write("src/Cart.java", "// Prose.", "String home = \"file:///\";", "int one = 1; // mutcrap:ignore -- why");
        assertThat(failures()).singleElement().asString().contains("expects nothing");
    }

    @Test
    void aListChecksTheBuild() throws IOException {
        assertThat(listed("verdict=FAILED output~\"Some words\" execution.pit=2 | #total(I C=4"))
                .isEmpty();
        assertThat(listed("verdict=PASSED execution.pit=0")).hasSize(4);
    }

    @Test
    void aBuildMustSucceedAndReportUnlessTheCaseSaysOtherwise() throws IOException {
        usual = build(1, null);
        assertThat(listed("output~words")).hasSize(2).allMatch(it -> it.matches(".*(exit=0|report=written).*"));
        assertThat(listed("@usual exit=1 report=none")).isEmpty();
    }

    @Test
    void aBrokenRunMustBeExpected() throws IOException {
        usual = build(0, Samples.report().replace("\"problems\": []", "\"problems\": [{\"message\": \"It is red\"}]"));
        assertThat(listed("verdict=FAILED")).singleElement().asString().contains("It is red");
        assertThat(listed("@usual problems.message~red")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"BUILD", "MODULE"})
    void otherTestsThanTheBuildsMustBeExpected(Case.Kind chosen) throws IOException {
        kind = chosen;
        ModuleTests differing = new ModuleTests(List.of("a.Old#one"), List.of("a.New#one"), List.of());
        String module = kind == Case.Kind.BUILD ? "." : folder.getFileName().toString();
        usual = build(0, Samples.report(), "", Map.of(module, differing, "another-case", differing));

        assertThat(listed("@usual tests.size=1"))
                .containsExactly(
                        "In the run usual, expected missedTests=, but found a.New#one",
                        "In the run usual, expected extraTests=, but found a.Old#one");
        assertThat(listed("@usual missedTests~New extraTests~Old")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"[INFO] --- mutcrap:0.1.0:report (default-cli) @ %s ---", "> Task :%s:mutcrapAnalyse"})
    void aModuleSeesItsOwnPartOfTheConsole(String heading) throws IOException {
        kind = Case.Kind.MODULE;
        String own = heading.replace("%s", folder.getFileName().toString());
        String output =
                String.join("\n", own, "Mine", heading.replace("%s", "next"), "Theirs", own, "[INFO] Scope: all");
        usual = build(0, Samples.report(), output, Map.of());

        assertThat(listed("@usual output~Mine output!~Theirs output!~Scope")).isEmpty();
        assertThat(listed("@usual output~Theirs")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"SOURCES", "MODULE"})
    void aPackedCaseSeesNeitherOtherCasesNorTheVerdict(Case.Kind packed) throws IOException {
        kind = packed;
        assertThat(listed("@usual #total(I C=4")).singleElement().asString().contains("matches no method");
        assertThat(listed("@usual verdict=FAILED")).singleElement().asString().contains("no such value");
    }
}
