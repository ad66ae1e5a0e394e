package dev.mutcrap.gradle.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.gradle.api.file.FileTree;
import org.gradle.api.file.FileVisitDetails;
import org.gradle.api.file.ReproducibleFileVisitor;

/** Lists the classes of a file tree in the order in which a test task meets them. */
final class Candidates implements ReproducibleFileVisitor {
    private static final String SUFFIX = ".class";
    private static final Pattern NEVER_A_TEST = Pattern.compile(".*(\\$\\d+|-info)\\.class");

    private final List<String> names = new ArrayList<>();

    private Candidates() {}

    static List<String> in(FileTree files) {
        Candidates visitor = new Candidates();
        files.visit(visitor);
        return visitor.names;
    }

    @Override
    public void visitFile(FileVisitDetails file) {
        String path = file.getRelativePath().getPathString();
        if (path.endsWith(SUFFIX) && !NEVER_A_TEST.matcher(path).matches()) {
            names.add(path.substring(0, path.length() - SUFFIX.length()).replace('/', '.'));
        }
    }

    @Override
    public void visitDir(FileVisitDetails folder) {}

    @Override
    public boolean isReproducibleFileOrder() {
        return true;
    }
}
