package dev.mutcrap.worker.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VersionsTest {
    private static final String NAME = "shop.Tax";

    @TempDir
    Path classes;

    /** Each class by its name, with the file that it comes from. */
    private List<String> classesFor(String... classpath) throws IOException {
        for (String folder : List.of("", "META-INF/versions/17")) {
            Files.write(
                    Files.createDirectories(classes.resolve(folder).resolve("shop"))
                            .resolve("Tax.class"),
                    new byte[0]);
        }
        Job job = new Job();
        job.code.add(new Job.Code());
        job.code.get(0).classes.add(classes.toString());
        job.tests.suites.add(new Suite());
        Stream.of(classpath)
                .forEach(it -> job.tests
                        .suites
                        .get(0)
                        .classpath
                        .add(classes.resolve(it).toString()));

        Versions.addFolders(job);

        return new Codebase(job, true, "")
                .code.files().entrySet().stream()
                        .map(it -> it.getKey() + " "
                                + Versions.release(it.getValue()).orElse("base"))
                        .collect(Collectors.toList());
    }

    @Test
    void aVersionIsHiddenUnlessItComesFirstForTheTests() throws IOException {
        List<String> hidden = List.of("META-INF.versions.17." + NAME + " 17", NAME + " base");
        assertThat(classesFor("")).isEqualTo(hidden);
        assertThat(classesFor("", "META-INF/versions/17")).isEqualTo(hidden);
        assertThat(classesFor("META-INF/versions/17", ""))
                .containsExactly("META-INF.versions.base." + NAME + " base", NAME + " 17");
    }
}
