package dev.mutcrap.gradle.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.List;
import java.util.concurrent.Callable;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Nested;
import org.junit.jupiter.api.Test;

class InputPropertyTest extends SuiteTestBase {
    /** A build's own kind of test task. */
    public abstract static class DatabaseTask extends org.gradle.api.tasks.testing.Test {
        @Input
        public abstract Property<String> getDialect();

        @Nested
        public abstract Server getServer();
    }

    /** Its nested values. */
    public interface Server {
        @Input
        Property<Integer> getRelease();
    }

    @Test
    void declaredValuesAreReadWhenTheAnalysisRuns() {
        Property<String> database = core.getObjects().property(String.class);
        test.getInputs().property("database", database);
        test.getInputs().property("debug", (Callable<?>) () -> new int[] {1, 2});
        List<InputProperty> properties =
                new ProjectModel(core).suiteInputs().get(0).getInputProperties();
        database.set("yes");

        assertThat(properties.get(0).getValue().get()).isEqualTo("yes");
        assertThat(suite().inputs).containsOnly(entry("database", "[yes]"), entry("debug", "[[1, 2]]"));
    }

    @Test
    void aDisabledTaskHasNone() {
        test.getInputs().property("database", "yes");
        test.setEnabled(false);

        assertThat(suite().inputs).isEmpty();
    }

    @Test
    void thoseOfASubclassCountAndGradlesOwnDoNot() {
        DatabaseTask task =
                core.getTasks().register("database", DatabaseTask.class).get();
        task.getDialect().set("h2");
        task.getServer().getRelease().set(2);

        assertThat(InputProperty.of(task))
                .map(it -> it.getName() + it.text())
                .containsExactly("dialect[h2]", "server.release[2]");
    }
}
