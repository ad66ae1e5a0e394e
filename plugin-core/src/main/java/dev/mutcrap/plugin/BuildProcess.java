package dev.mutcrap.plugin;

import java.time.Instant;
import java.util.Objects;
import java.util.stream.Stream;

/** Names the JVM that runs a build, so that a build which its tests start can recognise it. */
final class BuildProcess {
    /** Tells the tests which build runs them. A Gradle daemon that they use need not descend from it. */
    static final String VARIABLE = "MUTCRAP_BUILD";

    static final String THIS = name(ProcessHandle.current());

    private BuildProcess() {}

    /** Whether the process of that name is this one, or has started it. */
    static boolean enclosesThis(String name) {
        return name.equals(System.getenv(VARIABLE))
                || Stream.iterate(
                                ProcessHandle.current(),
                                Objects::nonNull,
                                it -> it.parent().orElse(null))
                        .anyMatch(process -> name(process).equals(name));
    }

    /** Containers that share a folder can have equal process ids, hence the time. */
    private static String name(ProcessHandle process) {
        Instant start = process.info().startInstant().orElse(Instant.EPOCH);
        return "process " + process.pid() + ", started " + start;
    }
}
