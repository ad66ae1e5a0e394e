package dev.mutcrap.minion.stock;

import dev.mutcrap.minion.Failure;
import dev.mutcrap.minion.Streams;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pitest.mutationtest.engine.MutationIdentifier;

/** What one of PIT's minions saw: PIT itself discards the throwables. It is a file, because a minion can die at any time. */
public final class Journal {
    /** The system property that holds the journals' folder, as a URI. */
    public static final String FOLDER = "mutcrap.journals";

    private static final int MUTANT = 1;
    private static final int FAILURE = 2;

    /** The tests that failed before any mutant was inserted. */
    public final List<String> failedUnmutated = new ArrayList<>();

    private final Map<String, List<Failure>> failures = new HashMap<>();

    /** The folder for the journals of minions that mutate this class. */
    public static Path folderOf(Path journals, MutationIdentifier mutant) {
        return journals.resolve(
                Integer.toHexString(mutant.getClassName().asJavaName().hashCode()));
    }

    /** The failures under {@code mutant}; null if it did not run in this minion. */
    public List<Failure> failuresOf(MutationIdentifier mutant) {
        return failures.get(mutant.toString());
    }

    /** Reads as far as the file goes. */
    public static Journal read(Path file) throws IOException {
        Journal journal = new Journal();
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            journal.failedUnmutated.addAll(Streams.readStrings(in));
            List<Failure> current = new ArrayList<>();
            for (int tag = in.read(); tag >= 0; tag = in.read()) {
                if (tag == MUTANT) {
                    current = new ArrayList<>();
                    journal.failures.put(Streams.readString(in), current);
                } else {
                    current.add(Failure.read(in));
                }
            }
        } catch (EOFException cutOff) {
            // The minion died while it wrote, or is still writing.
        }
        return journal;
    }

    /** This JVM's journal. PIT creates the two plugins that feed it apart, so it is static. */
    static final class Writer {
        private static final String folder = System.getProperty(FOLDER);
        private static final List<String> failedUnmutated = new ArrayList<>();
        private static DataOutputStream out;

        private Writer() {}

        /** Whether this is a minion of PIT that runs mutants for mutcrap. */
        static boolean isWanted() {
            return folder != null && System.getProperty("sun.java.command", "").contains("MutationTestMinion");
        }

        static synchronized void failedUnmutated(String test) {
            failedUnmutated.add(test);
        }

        static synchronized void begin(MutationIdentifier mutant) {
            try {
                if (out == null) {
                    Path own = Files.createDirectories(folderOf(Path.of(URI.create(folder)), mutant));
                    Path file = own.resolve(ProcessHandle.current().pid() + "-" + System.nanoTime());
                    out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
                    Streams.write(out, failedUnmutated);
                }
                out.write(MUTANT);
                Streams.write(out, mutant.toString());
                out.flush();
            } catch (IOException e) {
                // The minion ends, and its mutants are run errors rather than kills that nobody can vouch for.
                throw new UncheckedIOException(e);
            }
        }

        static synchronized void failed(Throwable throwable) {
            try {
                if (out != null) {
                    out.write(FAILURE);
                    Failure.of(throwable).write(out);
                    out.flush();
                }
            } catch (IOException lost) {
                // The kill stands, and its reason is unknown.
            }
        }
    }
}
