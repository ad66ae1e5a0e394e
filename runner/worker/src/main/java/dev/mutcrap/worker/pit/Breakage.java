package dev.mutcrap.worker.pit;

import dev.mutcrap.plugin.Worker;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;

/** Says why PIT's run broke, and what to do. */
public final class Breakage {
    private static final int MAX_TESTS = 20;

    private Breakage() {}

    /** For tests that pass, or do not run at all, when the build runs them. */
    public static String redOnlyInPit(Set<String> failed, Path log) {
        String names = failed.stream()
                .limit(MAX_TESTS)
                .map(test -> "  " + readable(test))
                .collect(Collectors.joining("\n"));
        String more = failed.size() > MAX_TESTS ? "\n  and " + (failed.size() - MAX_TESTS) + " more" : "";
        String count = failed.size() == 1 ? "1 test fails" : failed.size() + " tests fail";
        return count + " without any mutant, so nothing can be measured:\n" + names + more
                + "\nThey fail only in PIT's own minions, which do not find and run tests as the build does. "
                + "Leave them out with PIT's excludedTestClasses, or, if you chose runner = stock, use the tuned one. "
                + "PIT's option verbose writes their stack traces to "
                + log;
    }

    public static String crash(Throwable failure, Path log) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        // PIT appends a long request for a bug report to its own errors.
        String message = String.valueOf(cause.getMessage() != null ? cause.getMessage() : cause)
                .strip()
                .split("\\R\\R|\\RSee http", 0)[0];
        return "PIT could not finish: " + message + "\nCheck PIT's options and the tests' JVM arguments. "
                + Worker.tail(log);
    }

    /** Turns {@code a.B.[engine:junit-jupiter]/[class:a.B]/[method:c()]} into {@code a.B > c()}. */
    public static String readable(String test) {
        return test.replaceFirst("\\.\\[engine:[^\\]]*\\](/\\[(class|runner|spec):[^\\]]*\\])?", "")
                .replaceAll("/\\[[\\w-]+:([^\\]]*)\\]", " > $1");
    }
}
