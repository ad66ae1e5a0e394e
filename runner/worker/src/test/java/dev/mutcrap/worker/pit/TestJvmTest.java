package dev.mutcrap.worker.pit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.Suite;
import dev.mutcrap.shim.bridge.RefusedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pitest.mutationtest.config.PluginServices;
import org.pitest.mutationtest.config.ReportOptions;

class TestJvmTest {
    private static final String C1 = "-XX:TieredStopAtLevel=1";
    private static final String SERIAL = "-XX:+UseSerialGC";

    private final Job job = new Job();
    private final Suite suite = new Suite();

    @TempDir
    Path folder;

    @BeforeEach
    void describeModule() {
        job.tests.suites.add(suite);
        job.code.add(new Job.Code());
        List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
                .forEach(name -> suite.environment.put(name, ""));
    }

    private String entry(String name) throws IOException {
        return Files.createDirectories(folder.resolve(name)).toString();
    }

    private ReportOptions configured(boolean tuned) {
        ReportOptions pit = new ReportOptions();
        TestJvm.configure(pit, job, PluginServices.makeForContextLoader(), folder, tuned, false);
        return pit;
    }

    @ParameterizedTest
    @CsvSource({
        "-Xmx1g,true,true",
        "-XX:+UseG1GC,true,false",
        "-Xint,false,true",
        "@flags,false,false",
        "-XX:Flags=f,false,false",
        "-XX:VMOptionsFile=f,false,false"
    })
    void theUsersFlagsWinOverTuning(String flag, boolean c1, boolean serial) {
        suite.jvmArgs.add(flag);
        List<String> arguments = configured(true).getJvmArgs();

        assertThat(arguments).endsWith(flag);
        assertThat(arguments.contains(C1)).isEqualTo(c1);
        assertThat(arguments.contains(SERIAL)).isEqualTo(serial);
    }

    @Test
    void soDoFlagsInTheEnvironment() {
        suite.environment.put("JAVA_TOOL_OPTIONS", "-XX:+UseZGC");

        assertThat(configured(true).getJvmArgs()).contains(C1).doesNotContain(SERIAL);
    }

    @Test
    void theStockRunnerIsNotTuned() {
        assertThat(configured(false).getJvmArgs()).doesNotContain(C1, SERIAL, "-classpath");
    }

    @Test
    void ofAllAgentsOnlyThoseForCoverageAreLeftOut() {
        suite.jvmArgs.addAll(List.of("-javaagent:jacoco.jar", "-javaagent:mockito.jar", "-Dtool=jacoco"));

        assertThat(configured(true).getJvmArgs())
                .endsWith("-javaagent:mockito.jar", "-Dtool=jacoco")
                .doesNotContain("-javaagent:jacoco.jar");
    }

    @Test
    void aCoverageAgentIsKnownByTheNameOfItsJar() {
        assertThat(List.of(
                        "-javaagent:/m2/org.jacoco.agent-0.8.12-runtime.jar=destfile=/shop/target/jacoco.exec",
                        "-javaagent:C:\\shop\\build\\jacocoagent.jar",
                        "-javaagent:/m2/kover-jvm-agent-0.9.1.jar=file:/shop/target/tmp/kover/test.agent.args",
                        "-javaagent:/m2/intellij-coverage-agent-1.0.706.jar=/shop/target/agent.args"))
                .allMatch(TestJvm::isCoverageAgent);
        assertThat(List.of(
                        "-javaagent:/jacoco-demo/lib/aspectjweaver.jar",
                        "-javaagent:C:\\jacoco-demo\\aspectjweaver.jar",
                        "-javaagent:/lib/tracer.jar=exclude=org.jacoco"))
                .noneMatch(TestJvm::isCoverageAgent);
    }

    @Test
    void aSiblingsClassesComeFirstAndUselessEntriesAreLeftOut() throws IOException {
        job.code.get(0).classes.add(entry("own"));
        job.code.add(new Job.Code());
        job.code.get(1).classes.add(entry("sibling"));
        job.tests.classpath.addAll(List.of(
                entry("library"), entry("parent.pom"), folder.resolve("missing").toString()));

        assertThat(configured(true).getClassPathElements())
                .startsWith(entry("sibling"), entry("library"), entry("own"))
                .anyMatch(it -> it.contains("pitest"));
    }

    @Test
    void aClassPathWithAnApostropheIsGivenAgainInQuotes() throws IOException {
        job.tests.classpath.add(entry("it's"));

        assertThat(configured(true).getJvmArgs())
                .contains("-classpath")
                .last()
                .asString()
                .startsWith("\"")
                .contains("it's");
    }

    @Test
    void aClassPathThatPitWouldCutOffIsRefused() throws IOException {
        job.tests.classpath.add(entry("issue#7"));

        assertThatThrownBy(() -> configured(true))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("issue#7");
    }
}
