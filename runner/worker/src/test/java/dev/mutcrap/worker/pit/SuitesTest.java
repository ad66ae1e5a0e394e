package dev.mutcrap.worker.pit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.framework.TestRules;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.Suite;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class SuitesTest {
    private final Job job = new Job();

    private Suite suite(String name, String... classes) {
        Suite suite = new Suite();
        suite.name = name;
        suite.rules.launcher = TestRules.Launcher.PLATFORM;
        suite.classes.addAll(List.of(classes));
        suite.classpath.add(name);
        job.tests.suites.add(suite);
        return suite;
    }

    private List<Suite> selected() {
        Map<String, Path> files = new TreeMap<>(Map.of(
                "a.ATest", Path.of("unit/a"),
                "a.ATest$Sample", Path.of("unit/a"),
                "a.BCheck", Path.of("slow/b"),
                "a.CTest", Path.of("slow/c")));
        return new Suites(job, new Options(job)).select(files);
    }

    @Test
    void aSuiteThatIsSkippedOrHasNoFrameworkDoesNotRun() {
        suite("unit", "a.ATest").skipped = "it is off";
        suite("bare", "a.ATest").rules.launcher = TestRules.Launcher.NONE;
        suite("slow", "a.CTest");

        assertThat(selected()).extracting(it -> it.name).containsExactly("slow");
    }

    @Test
    void pitsTargetsReplaceTheBuildsChoiceAndGoToTheSuiteThatCanLoadThem() {
        suite("unit", "a.ATest").rules.excludedNames.add("*#slow");
        suite("slow", "a.CTest");
        job.pit.put("targetTests", List.of("a.A*", "a.B*"));

        assertThat(selected()).extracting(it -> it.classes).containsExactly(List.of("a.ATest"), List.of("a.BCheck"));
        assertThat(selected().get(0).rules.excludedNames).isEmpty();
    }

    @Test
    void pitsTargetsRunEvenIfTheBuildSkipsAllTests() {
        suite("unit", "a.ATest").skipped = "it is off";
        job.pit.put("targetTests", List.of("a.ATest"));

        assertThat(selected()).hasSize(1);
    }

    @Test
    void pitsExclusionsAndGroupsComeOnTop() {
        suite("unit", "a.ATest", "a.ATest$Sample", "a.CTest")
                .rules
                .excludedGroups
                .add("slow");
        job.pit.put("excludedTestClasses", List.of("a.ATest"));
        job.pit.put("includedGroups", List.of("quick"));
        Suite suite = selected().get(0);

        assertThat(suite.classes).containsExactly("a.CTest");
        assertThat(suite.rules.includedGroups).containsExactly("quick");
        assertThat(suite.rules.excludedGroups).isEmpty();
    }
}
