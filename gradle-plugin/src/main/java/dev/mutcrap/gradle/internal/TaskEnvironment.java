package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.Suite;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.gradle.api.tasks.testing.Test;

/** What a build has changed in a test task's environment. The rest is no input of the analysis or the configuration cache. */
final class TaskEnvironment {
    /** Gradle hands these macOS variables to no JVM. They differ from one start to the next, and so are no input. */
    private static final Pattern NEVER_INHERITED = Pattern.compile("(APP_NAME|JAVA_MAIN_CLASS)_\\d+|I?TERM_SESSION_ID");

    private final Map<String, String> declared = new TreeMap<>();
    private final Set<String> visible = new TreeSet<>();
    private final Set<String> hidden = new TreeSet<>();

    TaskEnvironment(Test task) {
        if (isTouched(task)) {
            // System.getenv() would make the configuration cache depend on every variable.
            Map<String, String> inherited = new ProcessBuilder().environment();
            task.getEnvironment().forEach((name, value) -> add(name, value, inherited.get(name)));
            hidden.addAll(hiddenAmong(inherited.keySet()));
        }
    }

    /**
     * A task copies the environment when it is first asked for it, and the configuration cache would then give that copy to
     * the tests of every later build. No public API says whether it has been asked.
     */
    private static boolean isTouched(Test task) {
        return Fields.inherited(Fields.inherited(task, "forkOptions"), "environment") != null;
    }

    /** What the task has copied is the very same object. A value that only equals it today is the build's own. */
    @SuppressWarnings("ReferenceEquality")
    private void add(String name, Object value, Object inherited) {
        visible.add(name);
        if (value != inherited) {
            declared.put(name, String.valueOf(value));
        }
    }

    void describe(Suite suite) {
        suite.environment.putAll(declared);
        suite.hiddenEnvironment.addAll(hidden);
    }

    /** A task that hides variables also hides those that have come since the build was configured. */
    void complete(Suite suite, Set<String> current) {
        if (!hidden.isEmpty()) {
            hiddenAmong(current).stream().filter(name -> !hidden.contains(name)).forEach(suite.hiddenEnvironment::add);
        }
    }

    private List<String> hiddenAmong(Set<String> names) {
        return names.stream()
                .filter(name -> !visible.contains(name))
                .filter(NEVER_INHERITED.asMatchPredicate().negate())
                .collect(Collectors.toList());
    }
}
