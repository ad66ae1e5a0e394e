package dev.mutcrap.gradle.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gradle.api.Project;

/** A project with Gradle's plugin {@code java}, on which those for Kotlin/JVM and other languages build. */
final class JavaProject implements JvmProject {
    private final Project project;

    JavaProject(Project project) {
        this.project = project;
    }

    @Override
    public List<Compilation> compilations() {
        return Layouts.sourceSets(project).stream()
                .map(set -> new JavaCompilation(project, set))
                .collect(Collectors.toList());
    }

    @Override
    public String usualTask() {
        return Compilation.TEST;
    }

    @Override
    public boolean isForeign(String task) {
        return false;
    }

    @Override
    public Optional<String> leftOut() {
        return Optional.empty();
    }
}
