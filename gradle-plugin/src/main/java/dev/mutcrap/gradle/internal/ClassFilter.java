package dev.mutcrap.gradle.internal;

import java.util.Set;
import java.util.TreeSet;
import org.gradle.api.file.FileTree;
import org.gradle.api.tasks.IgnoreEmptyDirectories;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;

/** Which classes a test task takes its tests from. */
public final class ClassFilter {
    private static final String SUFFIX = ".class";

    private final FileTree candidates;
    final NamePatterns patterns;

    ClassFilter(FileTree candidates, NamePatterns patterns) {
        this.candidates = candidates;
        this.patterns = patterns;
    }

    /** The class files that the task's {@code include} and {@code exclude} leave. */
    @InputFiles
    @IgnoreEmptyDirectories
    @PathSensitive(PathSensitivity.RELATIVE)
    public FileTree getCandidates() {
        return candidates;
    }

    @Input
    public String getPatternText() {
        return patterns.toString();
    }

    Set<String> selected() {
        Set<String> selected = topLevelClasses(candidates);
        selected.removeIf(name -> !patterns.selects(name));
        return selected;
    }

    static Set<String> topLevelClasses(FileTree files) {
        Set<String> names = new TreeSet<>();
        files.visit(file -> {
            String path = file.getRelativePath().getPathString();
            if (path.endsWith(SUFFIX) && !path.contains("$") && !path.endsWith("-info" + SUFFIX)) {
                names.add(path.substring(0, path.length() - SUFFIX.length()).replace('/', '.'));
            }
        });
        return names;
    }
}
