package dev.mutcrap.maven;

import dev.mutcrap.plugin.MutcrapException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.maven.model.Build;

/** Whether a module's class folders have been filled. */
final class Compilation {
    private final Pom pom;
    private final Build build;

    Compilation(Pom pom) {
        this.pom = pom;
        this.build = pom.project.getBuild();
    }

    boolean hasCode() throws MutcrapException {
        return CodeFiles.any(pom.path(build.getOutputDirectory()), ".class");
    }

    /** The class files of its code and tests, with the times when they were written. */
    Map<Path, Long> classFiles() throws MutcrapException {
        Map<Path, Long> files = new HashMap<>();
        for (Path folder : List.of(pom.path(build.getOutputDirectory()), pom.path(build.getTestOutputDirectory()))) {
            CodeFiles.find(folder, ".class").stream()
                    .map(folder::resolve)
                    .forEach(file -> files.put(file, file.toFile().lastModified()));
        }
        return files;
    }

    /** Whether those files are all still there, and have not been written since. */
    static boolean isUntouched(Map<Path, Long> files) {
        return files.entrySet().stream().allMatch(it -> it.getKey().toFile().lastModified() == it.getValue());
    }

    /** The class folder that this build should have filled and did not, which would pass for a lack of code or tests. */
    Optional<String> uncompiled() throws MutcrapException {
        if (isUncompiled("compile", new Sources(pom).main(), build.getOutputDirectory())) {
            return Optional.of(build.getOutputDirectory());
        }
        return isUncompiled("test-compile", new Sources(pom).test(), build.getTestOutputDirectory())
                ? Optional.of(build.getTestOutputDirectory())
                : Optional.empty();
    }

    private boolean isUncompiled(String phase, List<Path> roots, String classes) throws MutcrapException {
        if (pom.compiled.hasLifecyclePhase(phase) || CodeFiles.any(pom.path(classes), ".class")) {
            return false;
        }
        for (Path root : roots) {
            if (CodeFiles.any(root, ".java", ".kt")) {
                return true;
            }
        }
        return false;
    }
}
