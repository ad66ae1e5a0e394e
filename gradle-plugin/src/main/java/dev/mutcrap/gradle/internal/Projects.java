package dev.mutcrap.gradle.internal;

import java.util.Optional;
import java.util.stream.Stream;
import org.gradle.api.Project;

/** Tells the kinds of project apart. */
final class Projects {
    static final String SUPPORTED = "mutcrap supports Java, Kotlin/JVM and the JVM target of Kotlin Multiplatform";

    private static final String MULTIPLATFORM = "org.jetbrains.kotlin.multiplatform";

    private Projects() {}

    /** Empty if it has no code that can be analysed. */
    static Optional<JvmProject> jvm(Project project) {
        if (applies(project, MULTIPLATFORM)) {
            return MultiplatformProject.of(project);
        }
        return applies(project, "java") && !isAndroid(project)
                ? Optional.of(new JavaProject(project))
                : Optional.empty();
    }

    /** What it is, if it has code and none of that can be analysed. */
    static Optional<String> unsupported(Project project) {
        if (jvm(project).isPresent()) {
            return Optional.empty();
        }
        if (applies(project, MULTIPLATFORM)) {
            return Optional.of("it is a Kotlin Multiplatform project without a JVM target");
        }
        if (applies(project, "org.jetbrains.kotlin.js")) {
            return Optional.of("it is a Kotlin/JS project");
        }
        return isAndroid(project) ? Optional.of("it is an Android project") : Optional.empty();
    }

    /** Whether the report must account for this project. One that only groups others is not a module. */
    static boolean isModule(Project project) {
        return jvm(project).isPresent() || unsupported(project).isPresent();
    }

    private static boolean isAndroid(Project project) {
        return Stream.of("base", "application", "library", "dynamic-feature", "test")
                .anyMatch(kind -> applies(project, "com.android." + kind));
    }

    private static boolean applies(Project project, String plugin) {
        return project.getPluginManager().hasPlugin(plugin);
    }
}
