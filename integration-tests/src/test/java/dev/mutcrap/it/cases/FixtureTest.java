package dev.mutcrap.it.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutcrap.it.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FixtureTest {
    @TempDir
    Path folder;

    private Fixture packOf(String... files) throws IOException {
        for (String file : files) {
            Path path = folder.resolve("pack").resolve(file);
            Files.createDirectories(path.getParent());
            Files.writeString(path, "<modules />");
        }
        return Fixture.pack(folder.resolve("pack"));
    }

    @Test
    void casesWithoutABuildFileShareTheTopProject() throws IOException {
        Fixture pack = packOf("pom.xml", "a/src/A.java", "a/expected.txt", "b/src/B.java", "b/expected.txt");
        assertThat(Project.filesIn(pack.layOut().folder())).containsExactly("pom.xml", "src/A.java", "src/B.java");
    }

    @Test
    void twoCasesCannotBringTheSameFile() throws IOException {
        Fixture pack = packOf("a/src/A.java", "b/src/A.java");
        assertThatThrownBy(pack::layOut).hasMessageContaining("A.java").hasMessageContaining("not to exist");
    }

    @Test
    void casesWithAPomBecomeModules() throws IOException {
        Project project =
                packOf("pom.xml", "a/pom.xml", "b/pom.xml", "target/left.txt").layOut();
        assertThat(project.read("pom.xml")).isEqualTo("<modules><module>a</module><module>b</module></modules>");
        assertThat(Project.filesIn(project.folder())).containsExactly("a/pom.xml", "b/pom.xml", "pom.xml");
    }

    @Test
    void oneCaseRunsWithoutTheOthersAndWithoutWhatThePackExpects() throws IOException {
        Fixture pack = packOf("expected.txt", "a/src/A.java", "b/src/B.java");
        assertThat(pack.cases()).extracting(each -> each.name).containsExactly("pack/a", "pack/b", "pack");
        assertThat(pack.only("pack/b").cases()).extracting(each -> each.name).containsExactly("pack/b");
        assertThat(pack.only("pack/b").layOut().path("src/A.java")).doesNotExist();
        assertThatThrownBy(() -> pack.only("pack/c")).hasMessageContaining("has no case pack/c");
    }

    @Test
    void runsThatWouldBeIgnoredOrCannotBeReadAreRefused() throws IOException {
        Fixture pack = packOf("runs.txt", "a/runs.txt");
        assertThatThrownBy(pack::runs).hasMessageContaining("runs.txt:1: Write NAME: mvn");
        assertThatThrownBy(pack::layOut).hasMessageContaining("runs as its pack does");
    }
}
