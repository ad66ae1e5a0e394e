package dev.mutcrap.gradle.internal;

import java.util.List;
import java.util.Optional;

/** The JVM code of a project, whichever plugin builds it. */
interface JvmProject {
    List<Compilation> compilations();

    /** The test task that runs unless others are named, and for which the name {@code test} stands. */
    String usualTask();

    /** Whether the test task of this name is known to test other code. */
    boolean isForeign(String task);

    /** Why some of the project's JVM code is not among the compilations. */
    Optional<String> leftOut();

    default Compilation compilation(String name) {
        return compilations().stream()
                .filter(it -> it.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
