package dev.mutcrap.worker.pit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutcrap.minion.framework.TestRules;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.PitOption;
import dev.mutcrap.plugin.Suite;
import dev.mutcrap.shim.bridge.RefusedException;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pitest.mutationtest.config.ExecutionMode;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.util.Verbosity;

class OptionsTest {
    private final Job job = new Job();
    private final Suite suite = new Suite();

    @BeforeEach
    void addSuite() {
        job.tests.suites.add(suite);
    }

    private void set(PitOption option, String... values) {
        job.pit.put(option.name(), List.of(values));
    }

    private ReportOptions pit() {
        return new Options(job).toReportOptions();
    }

    private Stream<String> testsThatRun() {
        return Stream.of("a.ATest", "a.ATest$In", "a.BTest", "a.Helper").filter(pit().getTargetTestsFilter());
    }

    @Test
    void withoutOptionsPitGetsTheDefaultsOfItsMavenGoal() {
        job.pitReports = "reports";
        ReportOptions pit = pit();

        assertThat(pit.getMutationEngine()).isEqualTo("gregor");
        assertThat(pit.isDetectInlinedCode()).isTrue();
        assertThat(pit.getTimeoutConstant()).isEqualTo(3000);
        assertThat(pit.getOutputFormats()).containsExactly("XML");
        assertThat(pit.getReportDir()).isEqualTo("reports");
        assertThat(pit.shouldCreateTimeStampedReports()).isFalse();
        assertThat(pit.skipFailingTests()).isFalse();
        assertThat(pit.mode()).isEqualTo(ExecutionMode.NORMAL);
        assertThat(pit.getVerbosity()).isEqualTo(Verbosity.NO_SPINNER);
    }

    @Test
    void optionsForMutantsReachPit() {
        set(PitOption.excludedClasses, "a.*");
        set(PitOption.excludedMethods, "toString");
        set(PitOption.mutators, "MATH");
        set(PitOption.features, "-FLOGCALL");
        set(PitOption.avoidCallsTo, "a.Log");
        set(PitOption.mutationEngine, "descartes");
        set(PitOption.mutationUnitSize, " 5 ");
        set(PitOption.dryRun, "true");
        set(PitOption.historyInputFile, "in");
        set(PitOption.historyOutputFile, "out");
        job.pluginConfiguration.put("key", "value");
        ReportOptions pit = pit();

        assertThat(pit.getExcludedClasses()).containsExactly("a.*");
        assertThat(pit.getExcludedMethods()).containsExactly("toString");
        assertThat(pit.getMutators()).containsExactly("MATH");
        assertThat(pit.getFeatures()).containsExactly("-FLOGCALL");
        assertThat(pit.getLoggingClasses()).containsExactly("a.Log");
        assertThat(pit.getMutationEngine()).isEqualTo("descartes");
        assertThat(pit.getMutationUnitSize()).isEqualTo(5);
        assertThat(pit.mode()).isEqualTo(ExecutionMode.DRY_RUN);
        assertThat(pit.getHistoryInputLocation()).isEqualTo(new File("in"));
        assertThat(pit.getHistoryOutputLocation()).isEqualTo(new File("out"));
        assertThat(pit.getFreeFormProperties()).containsEntry("key", "value");
    }

    @Test
    void optionsForTestsReachPit() {
        set(PitOption.excludedRunners, "a.Runner");
        set(PitOption.includedTestMethods, "adds");
        set(PitOption.skipFailingTests, "true");
        set(PitOption.timeoutFactor, "2.5");
        suite.java = "other/java";
        suite.environment.put("STAGE", "test");
        ReportOptions pit = pit();

        assertThat(pit.getExcludedRunners()).containsExactly("a.Runner");
        assertThat(pit.getIncludedTestMethods()).containsExactly("adds");
        assertThat(pit.skipFailingTests()).isTrue();
        assertThat(pit.getTimeoutFactor()).isEqualTo(2.5f);
        assertThat(pit.getJavaExecutable()).isEqualTo("other/java");
        assertThat(pit.getEnvironmentVariables()).containsEntry("STAGE", "test");
    }

    @Test
    void optionsForReportsReachPit(@TempDir Path sources) {
        set(PitOption.outputFormats, "HTML");
        set(PitOption.timestampedReports, "true");
        set(PitOption.fullMutationMatrix, "true");
        set(PitOption.exportLineCoverage, "true");
        set(PitOption.inputEncoding, "ISO-8859-1");
        set(PitOption.outputEncoding, "UTF-16");
        set(PitOption.verbosity, "VERBOSE");
        job.tests.sources.addAll(
                List.of(sources.toString(), sources.resolve("missing").toString()));
        ReportOptions pit = pit();

        assertThat(pit.getOutputFormats()).containsExactly("HTML");
        assertThat(pit.shouldCreateTimeStampedReports()).isTrue();
        assertThat(pit.isFullMutationMatrix()).isTrue();
        assertThat(pit.shouldExportLineCoverage()).isTrue();
        assertThat(pit.getInputEncoding()).isEqualTo(StandardCharsets.ISO_8859_1);
        assertThat(pit.getOutputEncoding()).isEqualTo(StandardCharsets.UTF_16);
        assertThat(pit.getVerbosity()).isEqualTo(Verbosity.VERBOSE_NO_SPINNER);
        assertThat(pit.getSourcePaths()).containsExactly(sources);
    }

    @Test
    void pitsGroupsReplaceThoseOfTheBuild() {
        suite.rules.excludedGroups.add("slow");
        assertThat(pit().getGroupConfig().getExcludedGroups()).containsExactly("slow");

        set(PitOption.includedGroups, "unit");
        assertThat(pit().getGroupConfig().getExcludedGroups()).isEmpty();
        assertThat(pit().getGroupConfig().getIncludedGroups()).containsExactly("unit");
    }

    @Test
    void theBuildsFiltersTakeNestedClassesAlongAndPitsTargetsWin() {
        suite.classes.add("a.ATest");
        assertThat(testsThatRun()).as("without a test framework").isEmpty();
        suite.rules.launcher = TestRules.Launcher.JUNIT4;
        assertThat(testsThatRun()).containsExactly("a.ATest", "a.ATest$In");
        set(PitOption.targetTests, "a.*");
        set(PitOption.excludedTestClasses, "a.A*");
        assertThat(testsThatRun()).containsExactly("a.BTest", "a.Helper");
    }

    @Test
    void aWrongValueIsRefusedByName() {
        set(PitOption.timeoutConstant, "soon");

        assertThatThrownBy(this::pit)
                .isInstanceOf(RefusedException.class)
                .hasMessageContainingAll("timeoutConstant", "soon");
    }
}
