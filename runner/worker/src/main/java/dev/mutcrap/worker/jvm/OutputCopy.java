package dev.mutcrap.worker.jvm;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;

/** Appends what a minion prints to a log, until it is told to drop it. */
final class OutputCopy {
    /** A process that a test has started may hold the pipe open. */
    private static final long LAST_WORDS_MILLIS = 1000;

    private final Thread thread;
    private volatile boolean dropping;

    OutputCopy(InputStream output, Path log) {
        thread = new Thread(() -> copy(output, log), "mutcrap minion output");
        thread.setDaemon(true);
        thread.start();
    }

    private void copy(InputStream output, Path log) {
        byte[] buffer = new byte[1 << 16];
        try (output;
                OutputStream file = new FileOutputStream(log.toFile(), true)) {
            for (int read = output.read(buffer); read >= 0; read = output.read(buffer)) {
                if (!dropping) {
                    file.write(buffer, 0, read);
                }
            }
        } catch (IOException e) {
            System.err.println("mutcrap: " + log + " may lack the end of the tests' output: " + e);
        }
    }

    void drop() {
        dropping = true;
    }

    /** For a minion that has ended. */
    void awaitEnd() {
        try {
            thread.join(LAST_WORDS_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
