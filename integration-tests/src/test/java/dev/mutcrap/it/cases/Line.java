package dev.mutcrap.it.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A line of a fixture's file, without its indentation. It knows its place, for messages. */
final class Line {
    final Path file;
    final int number;
    final String text;

    private Line(Path file, int number, String text) {
        this.file = file;
        this.number = number;
        this.text = text;
    }

    /** Bytes that are not UTF-8 do no harm, because some cases are in other encodings on purpose. */
    static List<Line> all(Path file) {
        List<Line> lines = new ArrayList<>();
        try {
            new String(Files.readAllBytes(file), UTF_8)
                    .lines()
                    .forEach(text -> lines.add(new Line(file, lines.size() + 1, text.strip())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return lines;
    }

    /** Without empty lines, and those that start with {@code //}. */
    static List<Line> withoutComments(Path file) {
        List<Line> lines = all(file);
        lines.removeIf(line -> line.text.isEmpty() || line.text.startsWith("//"));
        return lines;
    }

    String say(String message) {
        return file + ":" + number + ": " + message;
    }

    AssertionError error(String message) {
        return new AssertionError(say(message));
    }
}
