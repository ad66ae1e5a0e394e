package dev.mutcrap.gradle.internal;

import java.io.File;
import java.util.List;
import org.gradle.api.Project;
import org.gradle.api.file.FileCollection;

/** Sources that are compiled in one go: a source set of Gradle's, or a compilation of a Kotlin Multiplatform target. */
interface Compilation {
    String MAIN = "main";
    String TEST = "test";

    Project owner();

    /** As the build calls it, such as {@link #MAIN}. */
    String name();

    /** Its sources and resources, with the tasks that generate some. */
    FileCollection files();

    List<File> sourceFolders();

    /** Those that the build itself calls generated. */
    List<File> generatedFolders();

    List<File> resourceFolders();

    /** That of its Java sources; null if the build declares none. */
    String encoding();

    FileCollection classes();

    /** The name of the configuration with its run-time dependencies. */
    String runtimeConfiguration();
}
