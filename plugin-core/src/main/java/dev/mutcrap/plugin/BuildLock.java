package dev.mutcrap.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Makes builds take turns at the files that they share. It is the operating system's lock, so a killed build leaves none
 * behind. The holder must not open the file again: on Unix, closing it would give the lock up.
 */
public final class BuildLock implements AutoCloseable {
    /** It ends the wait of a nested build that {@link BuildProcess} cannot recognise. */
    private static final Duration PATIENCE = Duration.ofMinutes(30);

    private static final Duration POLL = Duration.ofMillis(200);

    /** The file holds its holder's name. Windows lets nobody read locked bytes, so the lock lies behind that. */
    private static final int NAME_LENGTH = 256;

    private final Path file;
    private final Console console;
    private final Duration patience;

    /** While it is held: the open file and its {@link #identity}. */
    private final AtomicReference<Map.Entry<FileChannel, Object>> held;

    public BuildLock(Path file, Console console) {
        this(file, console, new AtomicReference<>());
    }

    /** Locks with the same {@code state} are one lock, even if different class loaders have made them. */
    public BuildLock(Path file, Console console, AtomicReference<Map.Entry<FileChannel, Object>> state) {
        this(file, console, state, PATIENCE);
    }

    BuildLock(Path file, Console console, AtomicReference<Map.Entry<FileChannel, Object>> state, Duration patience) {
        this.file = file;
        this.console = console;
        this.held = state;
        this.patience = patience;
    }

    /** Waits for this build's turn. Call it before each step, because a clean deletes the file with its lock. */
    public void hold() throws MutcrapException {
        synchronized (held) {
            long start = System.nanoTime();
            boolean announced = false;
            for (Optional<String> other = attempt(); other.isPresent(); other = attempt()) {
                String holder = "another mutcrap build" + (other.get().isEmpty() ? "" : " (" + other.get() + ")");
                if (BuildProcess.enclosesThis(other.get())) {
                    throw new MutcrapException("This build runs inside " + holder + ", which holds " + file
                            + ", so neither could finish. Run it on a copy of the project, or with mutcrap.skip.");
                }
                if (!announced) {
                    console.info("Waiting for " + holder + ", which holds " + file + ".");
                    announced = true;
                }
                if (System.nanoTime() - start >= patience.toNanos()) {
                    throw new MutcrapException("After " + patience.toMinutes() + " minutes, " + holder + " still holds "
                            + file + ". Run this build when that one has ended, or on a copy of the project.");
                }
                pause();
            }
        }
    }

    /** Whether it is this build's turn now. */
    public boolean tryHold() {
        synchronized (held) {
            return attempt().isEmpty();
        }
    }

    /** The name of the build that is in the way, if any. That name is empty until its owner has written it. */
    private Optional<String> attempt() {
        if (held.get() != null && identity().equals(Optional.of(held.get().getValue()))) {
            return Optional.empty();
        }
        close();
        try {
            Files.createDirectories(file.getParent());
            FileChannel channel = FileChannel.open(file, CREATE, READ, WRITE);
            held.set(Map.entry(channel, identity().orElse("deleted at once")));
            if (channel.tryLock(NAME_LENGTH, 1, false) == null) {
                ByteBuffer name = ByteBuffer.allocate(NAME_LENGTH);
                channel.read(name);
                close();
                return Optional.of(UTF_8.decode(name.flip()).toString());
            }
            channel.truncate(0).write(UTF_8.encode(BuildProcess.THIS));
        } catch (OverlappingFileLockException anotherBuildInThisJvm) {
            close();
            return Optional.of(BuildProcess.THIS);
        } catch (IOException e) {
            // Some network file systems have no locks. The verdict still takes only this build's own runs.
            console.warn("Cannot lock " + file + ": " + e + ". Do not start another mutcrap build here meanwhile.");
        }
        return Optional.empty();
    }

    /** What tells the file from a later one of the same name; empty if there is none. */
    private Optional<Object> identity() {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return Optional.of(Objects.requireNonNullElse(attributes.fileKey(), attributes.creationTime()));
        } catch (IOException missing) {
            return Optional.empty();
        }
    }

    private static void pause() throws MutcrapException {
        try {
            Thread.sleep(POLL.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MutcrapException(
                    "The wait for another mutcrap build was interrupted, so there is no verdict.", e);
        }
    }

    /** Gives the turn up. It can be taken again. */
    @Override
    public void close() {
        synchronized (held) {
            Map.Entry<FileChannel, Object> open = held.getAndSet(null);
            try {
                if (open != null) {
                    open.getKey().close();
                }
            } catch (IOException e) {
                throw new UncheckedIOException("Cannot close " + file, e);
            }
        }
    }
}
