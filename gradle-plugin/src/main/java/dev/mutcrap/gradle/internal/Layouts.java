package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.Folders;
import dev.mutcrap.plugin.Job;
import java.io.File;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.gradle.api.Project;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.compile.JavaCompile;

/** Where a project keeps its source sets and what it builds from them. */
final class Layouts {
    private Layouts() {}

    static void describe(SourceSet set, Project owner, Job.Code code) {
        code.module = module(owner);
        code.buildFolder = buildFolder(owner).getPath();
        // A module has one encoding, and its main source set is described first.
        if (code.encoding == null) {
            code.encoding = owner.getTasks()
                    .withType(JavaCompile.class)
                    .getByName(set.getCompileJavaTaskName())
                    .getOptions()
                    .getEncoding();
        }
        code.classes.addAll(paths(set.getOutput().getClassesDirs().getFiles()));
        code.sources.addAll(paths(sourceFolders(set)));
        code.generatedSources.addAll(
                paths(set.getOutput().getGeneratedSourcesDirs().getFiles()));
    }

    /** The project's name in reports. */
    static String module(Project project) {
        return Folders.name(
                project.getRootDir().toPath(), project.getProjectDir().toPath());
    }

    static List<File> sourceFolders(SourceSet set) {
        Set<File> java = set.getJava().getSrcDirs();
        Set<File> resources = set.getResources().getSrcDirs();
        return set.getAllSource().getSrcDirs().stream()
                .filter(folder -> java.contains(folder) || !resources.contains(folder))
                .collect(Collectors.toList());
    }

    static SourceSet main(Project project) {
        return sourceSets(project).getByName(SourceSet.MAIN_SOURCE_SET_NAME);
    }

    static SourceSetContainer sourceSets(Project project) {
        return project.getExtensions().getByType(SourceSetContainer.class);
    }

    static File buildFolder(Project project) {
        return project.getLayout().getBuildDirectory().get().getAsFile();
    }

    static List<String> paths(Collection<File> files) {
        return files.stream().map(File::getPath).collect(Collectors.toList());
    }
}
