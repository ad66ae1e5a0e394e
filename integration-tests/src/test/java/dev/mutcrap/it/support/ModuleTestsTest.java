package dev.mutcrap.it.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModuleTestsTest {
    private static List<String> list(String tests) {
        return tests == null ? List.of() : List.of(tests.split(" "));
    }

    @ParameterizedTest
    @CsvSource({
        // found, ran, skipped, missed, extra
        "A#one() A#all(int)[1], A#all{int}[1] A#one,  ,       ,       ",
        "A#all(int)[1] A#one(), A#[1]-5 A#one(),      ,       ,       ",
        "A#[1]-5 A#one(),       A#one A#all(int)[1],  ,       ,       ",
        "A#assumes,             ,             A#assumes A#off, ,      ",
        "A#one,                 A#two,                ,       A#two,  A#one",
        "A#one,                 A$In#one,             ,       A$In#one, A#one",
        "A#one,                 A#one A#one,          ,       A#one,  ",
        "A#one A#one,           A#one,                A#off,  ,       A#one",
    })
    void onlyTheSpellingOfNamesMayDiffer(String found, String ran, String skipped, String missed, String extra) {
        ModuleTests tests = new ModuleTests(list(found), list(ran), list(skipped));

        assertThat(tests.missed).isEqualTo(list(missed));
        assertThat(tests.extra).isEqualTo(list(extra));
    }

    @Test
    void everyExecutionsFreshReportsCountAndNoOthers() {
        Project project = Project.empty("tests", "tests");
        String report = "<testsuite><testcase classname='a.A%s' name='one'/>"
                + "<testcase classname='a.A' name='off'><skipped/></testcase></testsuite>";
        project.write("target/surefire-reports/TEST-a.A.xml", String.format(report, ""));
        project.write("target/second/TEST-a.A-again.xml", String.format(report, "(again)"));
        project.write("target/surefire-reports/junitreports/TEST-a.A.xml", String.format(report, ""));
        project.write("target/failsafe-reports/TEST-a.AIT.xml", String.format(report, "IT"));
        project.write("target/mutcrap-work/tests.json", "[{\"class\": \"a.A\", \"name\": \"one()\"}]");
        Path work = project.path("target/mutcrap-work");

        assertThat(ModuleTests.read(project.folder(), work, Instant.EPOCH).missed)
                .containsExactly("a.A#one");
        assertThat(ModuleTests.read(project.folder(), work, Instant.now().plusSeconds(60)).extra)
                .containsExactly("a.A#one()");
    }
}
