package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.Folders;
import dev.mutcrap.plugin.Job;
import java.io.File;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.gradle.api.Project;
import org.gradle.api.tasks.SourceSetContainer;

/** Where a project keeps its source sets and what it builds from them. */
final class Layouts {
    private Layouts() {}

    static void describe(Compilation compilation, Job.Code code) {
        code.module = module(compilation.owner());
        code.buildFolder = buildFolder(compilation.owner()).getPath();
        // A module has one encoding, and its main source set is described first.
        if (code.encoding == null) {
            code.encoding = compilation.encoding();
        }
        code.classes.addAll(paths(compilation.classes().getFiles()));
        code.sources.addAll(paths(compilation.sourceFolders()));
        code.generatedSources.addAll(paths(compilation.generatedFolders()));
    }

    static Job.SourceSet sourceSet(Compilation compilation) {
        Job.SourceSet set = new Job.SourceSet();
        set.module = module(compilation.owner());
        set.name = compilation.name();
        set.buildFolder = buildFolder(compilation.owner()).getPath();
        try {
            set.folders.addAll(paths(compilation.resourceFolders()));
            set.folders.addAll(paths(compilation.sourceFolders()));
        } catch (RuntimeException namedByATaskThatHasNotRun) {
            // Its files then count as those of no source set, which `since` looks for in the code and the build files.
        }
        return set;
    }

    /** The project's name in reports. */
    static String module(Project project) {
        return Folders.name(
                project.getRootDir().toPath(), project.getProjectDir().toPath());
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
