package dev.mutcrap.truth;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What the builds of one project have answered, in one small file for each question. */
final class Ledger {
    private final Path folder;

    Ledger(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
    }

    /** The oldest first. */
    List<String> read(String key) throws IOException {
        Path file = folder.resolve(key);
        return Files.exists(file) ? Files.readAllLines(file) : List.of();
    }

    void add(String key, String answer) throws IOException {
        List<String> answers = new ArrayList<>(read(key));
        answers.add(answer);
        Path draft = Files.write(Files.createTempFile(folder, key, ".tmp"), answers);
        Files.move(draft, folder.resolve(key), ATOMIC_MOVE);
    }
}
