package dev.mutcrap.gradle.internal;

import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.testing.Test;

/** What a test task has told the test-retry plugin, or Develocity's copy of it. It is read by reflection. */
final class TaskRetries {
    private final Optional<Object> block;

    TaskRetries(Test task) {
        block = Optional.ofNullable(task.getExtensions().findByName("develocity"))
                .flatMap(develocity -> Blocks.inner(develocity, "getTestRetry"))
                .filter(retry -> properties(retry).get("maxRetries").isPresent())
                .or(() -> Optional.ofNullable(task.getExtensions().findByName("retry")));
    }

    /** How often a failed test may run again without failing the build. */
    int count() {
        return value("failOnPassedAfterRetry").equals(Optional.of(true))
                ? 0
                : value("maxRetries").map(Integer.class::cast).orElse(0);
    }

    /** Whether some failed tests are not tried again. */
    boolean isLimited() {
        boolean filtered = block.flatMap(retry -> Blocks.inner(retry, "getFilter")).stream()
                .flatMap(filter -> properties(filter).values().stream())
                .map(Provider::getOrNull)
                .anyMatch(names -> names instanceof Collection && !((Collection<?>) names).isEmpty());
        return count() > 0 && filtered;
    }

    private Optional<Object> value(String name) {
        return block.map(retry -> properties(retry).get(name)).map(Provider::getOrNull);
    }

    private static Map<String, Provider<?>> properties(Object block) {
        return Blocks.properties(block.getClass(), block);
    }
}
