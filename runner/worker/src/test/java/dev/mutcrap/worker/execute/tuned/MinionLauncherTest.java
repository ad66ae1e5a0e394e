package dev.mutcrap.worker.execute.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.tuned.Minion;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.worker.scan.Codebase;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.testapi.TestGroupConfig;

class MinionLauncherTest {
    private static String homeOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI())
                .toString();
    }

    /** Jenkins names the folders of a matrix build like this. */
    @Test
    void aMinionStartsFromAPathWithAnEqualsSign(@TempDir Path folder) throws IOException, URISyntaxException {
        Job job = new Job();
        job.work = Files.createDirectory(folder.resolve("jdk=17 it's")).toString();
        job.tests.workingDirectory = job.work;
        ReportOptions pit = new ReportOptions();
        pit.setGroupConfig(new TestGroupConfig());
        pit.setIncludedTestMethods(List.of());
        pit.setClassPathElements(List.of(homeOf(Minion.class), homeOf(TestGroupConfig.class)));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();

        Connection minion = new MinionProcess(new MinionLauncher(job, pit, java, new Codebase(job), Set.of()));
        try {
            assertThat(minion.define("no.Such", new byte[0], 60_000))
                    .as("it answers, and refuses the class")
                    .isFalse();
        } finally {
            minion.end(0);
        }
    }
}
