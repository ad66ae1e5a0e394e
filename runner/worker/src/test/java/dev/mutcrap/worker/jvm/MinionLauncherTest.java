package dev.mutcrap.worker.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.framework.TestRules;
import dev.mutcrap.minion.tuned.Stretch;
import dev.mutcrap.minion.tuned.Trial;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.Suite;
import dev.mutcrap.worker.pit.TestJvm;
import dev.mutcrap.worker.scan.Codebase;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MinionLauncherTest {
    /** Writes in each way that the JDK offers, and reads one file. */
    public static final class Writes {
        public void testWrites() throws IOException {
            new FileOutputStream("stream").close();
            new RandomAccessFile("random", "rw").close();
            Files.writeString(Path.of("string"), "");
            FileChannel.open(Path.of("channel"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)
                    .close();
            Files.copy(Path.of("given"), Path.of("copy"));
            new RandomAccessFile("given", "r").close();
            Files.readAllBytes(Path.of("given"));
        }
    }

    /** Jenkins names the folders of a matrix build like this. */
    @Test
    void aMinionStartsFromAPathWithAnEqualsSignAndSeesTheFilesThatATestWrites(@TempDir Path folder) throws IOException {
        Job job = new Job();
        job.work = Files.createDirectory(folder.resolve("jdk=17 it's #1")).toString();
        Files.createFile(Path.of(job.work, "given"));
        Suite suite = new Suite();
        suite.workingDirectory = job.work;
        suite.rules.launcher = TestRules.Launcher.POJO;
        suite.classpath.add(TestJvm.jarOf(Writes.class));
        Codebase codebase = new Codebase(job);
        Trial trial = new Trial();
        trial.classes = List.of(Writes.class.getName());
        List<Stretch> stretches = new ArrayList<>();

        MinionProcess minion = new MinionLauncher(
                        job, List.of(suite), codebase, new Probes(codebase, Set.of()), Optional.empty(), false)
                .start(suite, MinionLauncher.Form.PROBES);
        try {
            minion.profile(trial, 60_000, begun -> {}, stretches::add);
        } finally {
            minion.end();
        }

        assertThat(stretches).flatMap(it -> it.failures).isEmpty();
        assertThat(stretches.stream().flatMap(it -> it.writtenFiles.stream()).map(it -> new File(it).getName()))
                .containsExactlyInAnyOrder("stream", "random", "string", "channel", "copy");
    }
}
