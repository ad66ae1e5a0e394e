package dev.mutcrap.gradle.internal;

import dev.mutcrap.gradle.MutcrapExtension;
import dev.mutcrap.gradle.MutcrapPlugin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.gradle.api.Project;
import org.gradle.api.internal.project.ProjectInternal;
import org.gradle.api.tasks.SourceSet;
import org.gradle.testfixtures.ProjectBuilder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A build in Gradle's own model: the Java projects core and web under a root that only groups them. */
abstract class BuildTestBase {
    Path folder;
    Project root;
    Project core;
    Project web;

    @BeforeEach
    void configure(@TempDir Path temporary) throws IOException {
        folder = temporary.toRealPath();
        // Gradle keeps files of its home open, so a temporary folder could not be deleted on Windows.
        root = ProjectBuilder.builder()
                .withProjectDir(folder.toFile())
                .withGradleUserHomeDir(
                        Path.of("target/gradle-home").toAbsolutePath().toFile())
                .build();
        core = java("core");
        web = java("web");
        root.getPluginManager().apply(MutcrapPlugin.class);
    }

    Project java(String name) {
        Project project =
                ProjectBuilder.builder().withParent(root).withName(name).build();
        project.getPluginManager().apply("java");
        return project;
    }

    /** Before it resolves a project or a task's path, Gradle evaluates it, which needs a whole distribution. */
    void skipEvaluation() {
        root.getAllprojects().forEach(it -> ((ProjectInternal) it).getState().configured());
    }

    static MutcrapExtension block(Project project) {
        return project.getExtensions().getByType(MutcrapExtension.class);
    }

    static SourceSet main(Project project) {
        return Layouts.sourceSets(project).getByName("main");
    }

    String path(String relative) {
        return folder.resolve(relative).toString();
    }

    void write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
    }
}
