package dev.mutcrap.worker.pit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** The files for diagnosis that lie beside PIT's log. */
public final class JsonFiles {
    private JsonFiles() {}

    /** Atomically. Half a surrogate pair, as a test's name may hold, becomes a question mark. */
    public static void write(Path file, Object value) {
        try {
            Path whole =
                    Files.write(Path.of(file + ".tmp"), new Gson().toJson(value).getBytes(UTF_8));
            Files.move(whole, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
