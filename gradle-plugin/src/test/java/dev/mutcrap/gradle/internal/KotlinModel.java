package dev.mutcrap.gradle.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.SourceDirectorySet;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.api.tasks.testing.Test;

/** The getters and names of the Kotlin Multiplatform plugin that mutcrap relies on. MultiplatformIT has the real one. */
public class KotlinModel implements Plugin<Project> {
    enum PlatformType {
        jvm,
        js
    }

    private final List<Target> targets = new ArrayList<>();
    private Project project;

    @Override
    public void apply(Project target) {
        project = target;
        project.getPluginManager().apply("java-base");
        project.getExtensions().add("kotlin", this);
    }

    public List<Target> getTargets() {
        return targets;
    }

    Target add(String name, PlatformType type) {
        Target target = new Target(name, type);
        targets.add(target);
        if (type == PlatformType.jvm) {
            project.getTasks()
                    .register(
                            name + "Test",
                            Test.class,
                            task -> task.setTestClassesDirs(
                                    target.compilations.get(1).getClassesDirs()));
        }
        return target;
    }

    /** A target. */
    public final class Target {
        final List<Compiled> compilations;
        private final String name;
        private final PlatformType type;

        Target(String name, PlatformType type) {
            this.name = name;
            this.type = type;
            compilations = List.of(new Compiled(name, "Main"), new Compiled(name, "Test"));
        }

        public String getName() {
            return name;
        }

        public PlatformType getPlatformType() {
            return type;
        }

        public List<Compiled> getCompilations() {
            return compilations;
        }
    }

    /** A compilation, and its output. */
    public final class Compiled {
        private final String target;
        private final String kind;
        private TaskProvider<?> javac;

        Compiled(String target, String kind) {
            this.target = target;
            this.kind = kind;
            project.getConfigurations().create(getRuntimeDependencyConfigurationName());
        }

        SourceSet withJava() {
            SourceSet set = Layouts.sourceSets(project).create(target + kind);
            javac = project.getTasks().named(set.getCompileJavaTaskName());
            return set;
        }

        public String getName() {
            return kind.toLowerCase(Locale.ROOT);
        }

        public List<Sources> getAllKotlinSourceSets() {
            return List.of(new Sources(target + kind), new Sources("common" + kind));
        }

        public Compiled getOutput() {
            return this;
        }

        public FileCollection getClassesDirs() {
            return project.files("build/classes/kotlin/" + target + "/" + getName());
        }

        public String getRuntimeDependencyConfigurationName() {
            return target + kind + "Dependencies";
        }

        public TaskProvider<?> getCompileJavaTaskProvider() {
            return javac;
        }
    }

    /** A source set, as before Kotlin 2.3, which added {@code generatedKotlin}. */
    public final class Sources {
        private final String name;

        Sources(String name) {
            this.name = name;
        }

        public SourceDirectorySet getKotlin() {
            return folder("kotlin");
        }

        public SourceDirectorySet getResources() {
            return folder("resources");
        }

        private SourceDirectorySet folder(String kind) {
            return project.getObjects().sourceDirectorySet(kind, kind).srcDir("src/" + name + "/" + kind);
        }
    }
}
