package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.Suite;
import java.util.List;
import javax.inject.Inject;
import org.gradle.api.file.FileCollection;
import org.gradle.internal.jvm.JavaModuleDetector;

/** Splits a class path with Gradle's own detector. That is internal, so only tests in a module load this class. */
public abstract class ModulePath {
    @Inject
    @SuppressWarnings("JavaxInjectOnAbstractMethod") // Gradle implements it.
    protected abstract JavaModuleDetector getDetector();

    void split(FileCollection all, Suite suite) {
        suite.classpath.addAll(
                Layouts.paths(getDetector().inferClasspath(true, all).getFiles()));
        FileCollection modules = getDetector().inferModulePath(true, all);
        if (!modules.isEmpty()) {
            suite.moduleArgs.addAll(List.of("--module-path", modules.getAsPath(), "--add-modules", "ALL-MODULE-PATH"));
        }
    }
}
