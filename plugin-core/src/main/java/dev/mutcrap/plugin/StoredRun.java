package dev.mutcrap.plugin;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;

/** A run's file, with a digest of what it held when this build vouched for it. */
public final class StoredRun {
    /** Why a module whose files are no longer this build's is broken. */
    public static final String TAKEN_AWAY =
            "Its classes or results were deleted or replaced before the verdict, by a clean or by"
                    + " another build in the same folders. Run this build again, with no other beside it.";

    private final String file;
    private final String digest;

    private StoredRun(String file, String digest) {
        this.file = file;
        this.digest = digest;
    }

    /** Vouches for what {@code file} holds now. */
    public static StoredRun of(Path file) throws IOException {
        return new StoredRun(file.toString(), copy(file, OutputStream.nullOutputStream()));
    }

    /** The same run, once its file has been moved. */
    StoredRun at(Path moved) {
        return new StoredRun(moved.toString(), digest);
    }

    boolean exists() {
        return Files.exists(Path.of(file));
    }

    /** Copies it to where no other build can change it. False if that is too late. */
    boolean copyTo(Path target) throws IOException {
        try (OutputStream out = Files.newOutputStream(target)) {
            return copy(Path.of(file), out).equals(digest);
        } catch (NoSuchFileException deleted) {
            return false;
        }
    }

    /** Returns the digest of what it copied. */
    private static String copy(Path file, OutputStream out) throws IOException {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
                in.transferTo(out);
            }
            return Base64.getEncoder().encodeToString(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
