package dev.mutcrap.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** The body of a method in a Java source, which can be given a statement that changes its bytecode and nothing else. */
final class Body {
    private static final String STATEMENT = "\nint editedByTheBenchmark = 1;";

    final String label;

    private final Path file;

    /** The file before any edit, with one character for each byte. */
    private final String original;

    private final int offset;

    private Body(String label, Path file, String original, int offset) {
        this.label = label;
        this.file = file;
        this.original = original;
        this.offset = offset;
    }

    /** Those that hold one of the lines. */
    static List<Body> in(Path file, Set<Long> lines) throws IOException {
        String text = Files.readString(file, ISO_8859_1);
        List<Body> found = new ArrayList<>();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, ISO_8859_1)) {
            JavacTask task = (JavacTask)
                    compiler.getTask(null, files, ignored -> {}, null, null, files.getJavaFileObjects(file));
            SourcePositions positions = Trees.instance(task).getSourcePositions();
            CompilationUnitTree unit = task.parse().iterator().next();
            new TreeScanner<Void, Void>() {
                @Override
                public Void visitMethod(MethodTree method, Void unused) {
                    if (method.getBody() == null
                            || method.getBody().getStatements().isEmpty()) {
                        return null;
                    }
                    long start = positions.getStartPosition(unit, method.getBody());
                    long first = unit.getLineMap().getLineNumber(start);
                    long last = unit.getLineMap().getLineNumber(positions.getEndPosition(unit, method));
                    if (lines.stream().anyMatch(line -> first <= line && line <= last)) {
                        // A constructor's call of another must stay first.
                        StatementTree opening = method.getBody().getStatements().get(0);
                        boolean delegates = opening.toString().matches("(?s)(this|super)\\(.*");
                        long offset = delegates ? positions.getEndPosition(unit, opening) : start + 1;
                        String label = file.getFileName() + ":" + first + " " + method.getName();
                        found.add(new Body(label, file, text, (int) offset));
                    }
                    return null;
                }
            }.scan(unit, null);
        }
        return found;
    }

    /** Writes this one's file with the statement in each of those bodies, so that the next build compiles it. */
    void write(Collection<Body> edited) throws IOException {
        StringBuilder text = new StringBuilder(original);
        edited.stream()
                .filter(body -> body.file.equals(file))
                .map(body -> body.offset)
                .sorted(Comparator.reverseOrder())
                .forEach(place -> text.insert(place, STATEMENT));
        Files.writeString(file, text, ISO_8859_1);
    }
}
