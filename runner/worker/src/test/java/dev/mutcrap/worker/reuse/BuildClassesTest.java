package dev.mutcrap.worker.reuse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.worker.MadeUpModule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuildClassesTest {
    private MadeUpModule module;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        module = new MadeUpModule(folder);
    }

    private BuildClasses read() throws IOException {
        return new BuildClasses(module.job, List.of(module.suite));
    }

    @Test
    void foldersAndTheJarsOfTheBuildAreItsOwnAndOtherJarsAreLibraries() throws IOException {
        module.job.otherModules.add("core");
        module.job.otherClasses.add(module.write("web/build/web.jar", ""));
        List<String> own = List.of(
                module.classes.toString(),
                module.path("web/build/web.jar"),
                module.write("core/target/core-tests.jar", ""),
                module.write("target/fixtures.jar", ""),
                module.path("resources-to-come"));
        module.suite.classpath.addAll(own);
        module.suite.classpath.add(module.write("repository/library.jar", ""));

        assertThat(read().entries).containsExactlyElementsOf(own);
        assertThat(read().libraries).containsExactly(module.path("repository/library.jar"));
    }

    @Test
    void aFolderHoldsClassesAndResources() throws IOException {
        module.write("target/classes/shop/A.class", "a");
        module.write("target/classes/shop/a.txt", "");

        assertThat(read().classes).containsOnlyKeys("shop/A");
        assertThat(read().resources).containsExactly(module.classes.resolve("shop/a.txt"));
        assertThat(read().unwatched).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "shop/A.class, a, 0", "shop/B.class, b, 0", "shop/A.class, another form, 1", "module-info.class, m, 1",
        "META-INF/versions/17/shop/A.class, a, 1", "shop/a.txt, text, 1", "shop/, '', 0",
                "META-INF/maven/pom.properties, p, 0",
        "META-INF/MANIFEST.MF, Build-Time: now, 0", "META-INF/MANIFEST.MF, Multi-Release: true, 1"
    })
    void whatAJarHoldsBeyondClassesThatLoadByNameAndStampsIsUnwatched(String entry, String content, int unwatched)
            throws IOException {
        module.write("target/classes/shop/A.class", "a\n");
        module.suite.classpath.add(module.writeJar("target/own.jar", Map.of(entry, (content + "\n").getBytes(UTF_8))));

        BuildClasses build = read();

        assertThat(build.unwatched).hasSize(unwatched);
        assertThat(build.classes.get("shop/A")).asString(UTF_8).isEqualTo("a\n");
        assertThat(build.classes.containsKey("shop/B")).isEqualTo(entry.equals("shop/B.class"));
    }
}
