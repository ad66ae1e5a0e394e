package dev.mutcrap.shim.bridge;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;

/** A file in a new folder of its own, which no other process or class loader can overwrite or load first. */
final class PrivateCopy implements AutoCloseable {
    static final String PREFIX = "mutcrap-native-";

    /** A younger copy may be about to be loaded by another build. */
    static final Duration SWEEP_AFTER = Duration.ofMinutes(10);

    private final Path file;

    PrivateCopy(Path parent, String name) throws IOException {
        // Before JDK 19, createDirectories refuses a link to a folder, such as /tmp on macOS.
        if (!Files.isDirectory(parent)) {
            Files.createDirectories(parent);
        }
        file = Files.createTempDirectory(parent.toAbsolutePath(), PREFIX).resolve(name);
    }

    /** Reads the file back, because a damaged library crashes the JVM. */
    File write(byte[] content) throws IOException {
        Files.write(file, content);
        if (!Arrays.equals(Files.readAllBytes(file), content)) {
            throw new IOException("the copy differs from what was written");
        }
        return file.toFile();
    }

    /** Unix keeps a loaded library without its file. Windows locks the file, so there each run removes older ones. */
    @Override
    public void close() {
        if (!delete(file.getParent())) {
            sweep();
        }
    }

    private void sweep() {
        Instant before = Instant.now().minus(SWEEP_AFTER);
        try (DirectoryStream<Path> folders =
                Files.newDirectoryStream(file.getParent().getParent(), PREFIX + "*")) {
            for (Path folder : folders) {
                if (isFolderFrom(before, folder)) {
                    delete(folder);
                }
            }
        } catch (IOException | DirectoryIteratorException unreadable) {
            // Tidying up must not fail a build.
        }
    }

    private static boolean isFolderFrom(Instant before, Path path) {
        try {
            BasicFileAttributes facts = Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
            return facts.isDirectory() && facts.lastModifiedTime().toInstant().isBefore(before);
        } catch (IOException sweptByAnother) {
            return false;
        }
    }

    /** Deletes nothing but our file, and its folder if that is then empty. */
    private boolean delete(Path folder) {
        try {
            Files.deleteIfExists(folder.resolve(file.getFileName()));
            Files.deleteIfExists(folder);
            return true;
        } catch (IOException inUse) {
            return false;
        }
    }
}
