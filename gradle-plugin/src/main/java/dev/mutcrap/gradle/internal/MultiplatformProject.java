package dev.mutcrap.gradle.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.gradle.api.Project;

/** One JVM target of a Kotlin Multiplatform project. Several compile the same classes, so one analysis can hold only one. */
final class MultiplatformProject implements JvmProject {
    private static final String JVM = "jvm";

    /** Android's tasks, and the one that {@code withJava()} leaves disabled. */
    private static final Pattern NEVER_OF_A_TARGET = Pattern.compile("test(.+UnitTest|Android.*)?");

    private final Project project;
    private final Map<String, KotlinObject> targets;

    /** The names of the targets that should be analysed. The first is. */
    private final List<String> wanted;

    private MultiplatformProject(Project project, Map<String, KotlinObject> targets) {
        this.project = project;
        this.targets = targets;
        List<String> named = new Settings(project)
                .list(Settings.TEST_TASKS).stream()
                        .filter(task -> project.getTasks().getNames().contains(task))
                        .flatMap(task -> targetOf(task).stream())
                        .distinct()
                        .collect(Collectors.toList());
        this.wanted = named.isEmpty() ? List.copyOf(targets.keySet()) : named;
    }

    /** Empty if it has no JVM target. */
    static Optional<JvmProject> of(Project project) {
        Map<String, KotlinObject> targets = new TreeMap<>(
                Comparator.comparing((String name) -> !name.equals(JVM)).thenComparing(Comparator.naturalOrder()));
        new KotlinObject(project.getExtensions().getByName("kotlin"))
                .parts("getTargets").stream()
                        .filter(target ->
                                target.get("getPlatformType", Enum.class).name().equals(JVM))
                        .forEach(target -> targets.put(target.name(), target));
        return targets.isEmpty() ? Optional.empty() : Optional.of(new MultiplatformProject(project, targets));
    }

    @Override
    public List<Compilation> compilations() {
        return targets.get(wanted.get(0)).parts("getCompilations").stream()
                .map(compilation -> new KotlinCompilation(project, compilation))
                .collect(Collectors.toList());
    }

    @Override
    public String usualTask() {
        return wanted.get(0) + "Test";
    }

    @Override
    public boolean isForeign(String task) {
        return targetOf(task)
                .map(target -> !target.equals(wanted.get(0)))
                .orElseGet(() -> NEVER_OF_A_TARGET.matcher(task).matches());
    }

    @Override
    public Optional<String> leftOut() {
        return wanted.size() == 1
                ? Optional.empty()
                : Optional.of("of its JVM targets " + String.join(", ", wanted) + ", only " + wanted.get(0)
                        + " is analysed. To choose one on purpose, name only its tasks in testTasks, such as "
                        + usualTask());
    }

    /** Kotlin's plugin begins the name of a test task with that of its target. */
    private Optional<String> targetOf(String task) {
        return targets.keySet().stream().filter(task::startsWith).max(Comparator.comparingInt(String::length));
    }
}
