package dev.mutcrap.gradle.internal;

import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gradle.api.Project;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.SourceDirectorySet;
import org.gradle.api.tasks.TaskProvider;

/** A compilation of a multiplatform project's JVM target: its own source set and all that this depends on. */
final class KotlinCompilation implements Compilation {
    private final Project owner;
    private final KotlinObject compilation;

    KotlinCompilation(Project owner, KotlinObject compilation) {
        this.owner = owner;
        this.compilation = compilation;
    }

    @Override
    public Project owner() {
        return owner;
    }

    @Override
    public String name() {
        return compilation.name();
    }

    @Override
    public FileCollection files() {
        return owner.files(
                sets("getKotlin"),
                sets("getGeneratedKotlin"),
                sets("getResources"),
                java().map(Compilation::files).stream().collect(Collectors.toList()));
    }

    @Override
    public List<File> sourceFolders() {
        return folders("getKotlin", Compilation::sourceFolders);
    }

    @Override
    public List<File> generatedFolders() {
        return folders("getGeneratedKotlin", Compilation::generatedFolders);
    }

    @Override
    public List<File> resourceFolders() {
        return folders("getResources", Compilation::resourceFolders);
    }

    @Override
    public String encoding() {
        return java().map(Compilation::encoding).orElse(null);
    }

    @Override
    public FileCollection classes() {
        return compilation.part("getOutput").get("getClassesDirs", FileCollection.class);
    }

    @Override
    public String runtimeConfiguration() {
        return compilation.get("getRuntimeDependencyConfigurationName", String.class);
    }

    private List<File> folders(String getter, Function<Compilation, List<File>> ofJava) {
        Stream<File> own = sets(getter).stream().flatMap(set -> set.getSrcDirs().stream());
        return Stream.concat(own, java().map(ofJava).stream().flatMap(List::stream))
                .distinct()
                .collect(Collectors.toList());
    }

    /** None, if this version of Kotlin's plugin lacks the getter. */
    private List<SourceDirectorySet> sets(String getter) {
        return compilation.parts("getAllKotlinSourceSets").stream()
                .flatMap(set -> set.find(getter, SourceDirectorySet.class).stream())
                .collect(Collectors.toList());
    }

    /** The source set of its Java code. Older versions of Kotlin's plugin make one only for {@code withJava()}. */
    private Optional<Compilation> java() {
        return compilation
                .find("getCompileJavaTaskProvider", TaskProvider.class)
                .flatMap(task -> Layouts.sourceSets(owner).stream()
                        .filter(set -> set.getCompileJavaTaskName().equals(task.getName()))
                        .findFirst()
                        .map(set -> new JavaCompilation(owner, set)));
    }
}
