package dev.mutcrap.worker.pit;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The syntax of the {@code java} launcher's argument files. */
public final class ArgumentFile {
    private ArgumentFile() {}

    /** One argument as one line. A reference to another file stays bare, for PIT to expand. */
    public static String quote(String argument) {
        if (argument.startsWith("@") || argument.matches("[^\\s\"'#]+")) {
            return argument;
        }
        return '"'
                + argument.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                + '"';
    }

    /** In the launcher's own charset if that can hold the lines, and else in UTF-8, as PIT writes them. */
    public static void write(Path file, List<String> lines, Charset launcher) throws IOException {
        boolean fits = lines.stream().allMatch(launcher.newEncoder()::canEncode);
        Files.write(file, lines, fits ? launcher : StandardCharsets.UTF_8);
    }
}
