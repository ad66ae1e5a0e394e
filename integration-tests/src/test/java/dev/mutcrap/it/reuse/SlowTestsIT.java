package dev.mutcrap.it.reuse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Stale classes that keep to themselves are profiled in several JVMs at once. */
class SlowTestsIT {
    private static final Pattern SPREAD = Pattern.compile("profiling the stale classes .* in (\\d+) JVMs");

    private static List<String> spreads(Project project) {
        return SPREAD.matcher(project.read("target/mutcrap-work/pit.log"))
                .results()
                .map(it -> it.group(1))
                .collect(Collectors.toList());
    }

    @Test
    void theNumbersStayThoughTheClassesGetInEachOthersWay(@TempDir Path locks) {
        Project project = Project.copyOf("slow-tests");
        String[] options = {"-Dmutcrap.threads=2", "-DargLine=-Djava.io.tmpdir=" + locks};
        Numbers cold = new Numbers(project.mutcrap("report", options).succeeded());
        assertThat(spreads(project)).isEmpty();

        project.replace("src/main/java/slow/Steps.java", "from - 1", "from + -1");
        project.replace("src/main/java/slow/Steps.java", "from + 1", "1 + from");
        Build apart = project.mutcrap("report", options);
        assertThat(spreads(project)).containsExactly("2");
        assertThat(apart.executions().total()).containsEntry("profiled", 2).containsEntry("tuned", 4);
        assertThat(new Numbers(apart.succeeded()).differencesFrom(cold)).isEmpty();

        project.replace("src/test/java/slow/Pause.java", "folder, name", "folder, \"one\"");
        Build colliding = project.mutcrap("report", options);
        assertThat(colliding.executions().total()).containsEntry("profiled", 3);
        assertThat(new Numbers(colliding.succeeded()).differencesFrom(cold)).isEmpty();
    }
}
