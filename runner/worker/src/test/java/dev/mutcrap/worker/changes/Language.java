package dev.mutcrap.worker.changes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.jetbrains.kotlin.cli.jvm.K2JVMCompiler;

/** A language, with its samples and its compiler. */
enum Language {
    JAVA("Samples.java"),
    KOTLIN("Samples.kt");

    final String file;

    Language(String file) {
        this.file = file;
    }

    static List<String> libraries() throws URISyntaxException {
        List<String> found = new ArrayList<>();
        for (Class<?> type : List.of(kotlin.Unit.class, Log.class)) {
            found.add(Path.of(type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString());
        }
        return found;
    }

    void compile(List<Path> sources, Path classes) throws URISyntaxException {
        List<String> arguments = new ArrayList<>(
                List.of("-nowarn", "-cp", String.join(File.pathSeparator, libraries()), "-d", classes.toString()));
        arguments.addAll(this == JAVA ? List.of("-g", "-proc:none", "-encoding", "UTF-8") : List.of("-no-stdlib"));
        sources.forEach(source -> arguments.add(source.toString()));
        String[] all = arguments.toArray(String[]::new);
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        int exit = this == JAVA
                ? ToolProvider.getSystemJavaCompiler().run(null, log, log, all)
                : new K2JVMCompiler()
                        .exec(new PrintStream(log, true, UTF_8), all)
                        .getCode();
        assertThat(exit).as(log.toString(UTF_8)).isZero();
    }
}
