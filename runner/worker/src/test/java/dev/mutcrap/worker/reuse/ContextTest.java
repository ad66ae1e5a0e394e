package dev.mutcrap.worker.reuse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.Suite;
import dev.mutcrap.worker.MadeUpModule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContextTest {
    @TempDir
    Path folder;

    private MadeUpModule cloneIn(String name) throws IOException {
        MadeUpModule module = new MadeUpModule(folder.resolve(name));
        module.suite.classpath.add(module.writeJar("library.jar", Map.of("A.class", new byte[] {1})));
        module.suite.jvmArgs.addAll(List.of("-Dhome=" + module.root, "@options", "-javaagent:jacoco.jar"));
        module.suite.systemProperties.put("git.commit.id", name);
        module.suite.classpath.add(
                module.writeJar("target/own.jar", Map.of("git.properties", ("git.branch=" + name).getBytes(UTF_8))));
        module.write("options", "-ea");
        module.write("jacoco.jar", name);
        return module;
    }

    private static Map<String, String> contextOf(MadeUpModule module) throws IOException {
        List<Suite> suites = List.of(module.suite);
        return Context.of(module.job, suites, new BuildClasses(module.job, suites), new Places(module.job));
    }

    @Test
    void anotherCloneDiffersOnlyByWhatHasChanged() throws IOException {
        Map<String, String> first = contextOf(cloneIn("first"));
        MadeUpModule second = cloneIn("second");
        second.job.pit.put("threads", List.of("3"));
        assertThat(contextOf(second)).isEqualTo(first);

        second.write("options", "-da");
        second.writeJar("library.jar", Map.of("A.class", new byte[] {2}));
        Map<String, String> changed = contextOf(second);

        assertThat(first.keySet())
                .filteredOn(cause -> !first.get(cause).equals(changed.get(cause)))
                .containsExactlyInAnyOrder(
                        "the dependencies have changed", "the tests' JVM or their selection has changed");
    }
}
