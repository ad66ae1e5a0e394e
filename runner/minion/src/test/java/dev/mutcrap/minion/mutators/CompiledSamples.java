package dev.mutcrap.minion.mutators;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import javax.tools.ToolProvider;
import org.jetbrains.kotlin.cli.jvm.K2JVMCompiler;

/** The classes of src/test/resources/mutators. Compilers take seconds to start, so their work is kept while it holds. */
final class CompiledSamples {
    private static final Path SOURCES = Path.of("src/test/resources/mutators");
    private static final Path BUILT = Path.of("target/mutator-samples");

    private CompiledSamples() {}

    /** The folder with the classes of that source file. */
    static Path of(String file) throws Exception {
        Path source = SOURCES.resolve(file);
        String library = Path.of(kotlin.Unit.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString();
        Path folder = BUILT.resolve(Integer.toHexString(Objects.hash(
                Files.readString(source), library, Runtime.version().feature())));
        if (Files.notExists(folder.resolve("whole"))) {
            ByteArrayOutputStream log = new ByteArrayOutputStream();
            String release = Integer.toString(Runtime.version().feature());
            int exit = file.endsWith(".kt")
                    ? new K2JVMCompiler()
                            .exec(
                                    new PrintStream(log, true, UTF_8),
                                    "-no-stdlib",
                                    "-cp",
                                    library,
                                    "-d",
                                    folder.toString(),
                                    source.toString())
                            .getCode()
                    // Java 17 has switches over patterns as a preview.
                    : ToolProvider.getSystemJavaCompiler()
                            .run(
                                    null,
                                    log,
                                    log,
                                    "-g",
                                    "-proc:none",
                                    "--enable-preview",
                                    "-source",
                                    release,
                                    "-d",
                                    folder.toString(),
                                    source.toString());
            assertThat(exit).as(log.toString(UTF_8)).isZero();
            Files.createFile(folder.resolve("whole"));
        }
        return folder;
    }

    /** Without the minor version that marks a preview, so that this JVM loads it. */
    static Optional<byte[]> read(Path folder, String className) {
        Path file = folder.resolve(className + ".class");
        try {
            return Files.exists(file)
                    ? Optional.of(ByteBuffer.wrap(Files.readAllBytes(file))
                            .putShort(4, (short) 0)
                            .array())
                    : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
