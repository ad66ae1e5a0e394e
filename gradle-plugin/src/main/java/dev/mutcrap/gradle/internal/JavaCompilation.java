package dev.mutcrap.gradle.internal;

import java.io.File;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.gradle.api.Project;
import org.gradle.api.file.FileCollection;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.compile.JavaCompile;

/** A source set of Gradle's. The plugins for Kotlin/JVM, Groovy and Scala add their folders to it. */
final class JavaCompilation implements Compilation {
    private final Project owner;
    private final SourceSet set;

    JavaCompilation(Project owner, SourceSet set) {
        this.owner = owner;
        this.set = set;
    }

    @Override
    public Project owner() {
        return owner;
    }

    @Override
    public String name() {
        return set.getName();
    }

    @Override
    public FileCollection files() {
        return set.getAllSource();
    }

    @Override
    public List<File> sourceFolders() {
        Set<File> java = set.getJava().getSrcDirs();
        List<File> resources = resourceFolders();
        return set.getAllSource().getSrcDirs().stream()
                .filter(folder -> java.contains(folder) || !resources.contains(folder))
                .collect(Collectors.toList());
    }

    @Override
    public List<File> generatedFolders() {
        return List.copyOf(set.getOutput().getGeneratedSourcesDirs().getFiles());
    }

    @Override
    public List<File> resourceFolders() {
        return List.copyOf(set.getResources().getSrcDirs());
    }

    @Override
    public String encoding() {
        return owner.getTasks()
                .withType(JavaCompile.class)
                .getByName(set.getCompileJavaTaskName())
                .getOptions()
                .getEncoding();
    }

    @Override
    public FileCollection classes() {
        return set.getOutput().getClassesDirs();
    }

    @Override
    public String runtimeConfiguration() {
        return set.getRuntimeClasspathConfigurationName();
    }
}
