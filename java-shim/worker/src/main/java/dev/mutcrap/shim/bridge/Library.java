package dev.mutcrap.shim.bridge;

import dev.mutcrap.launch.Toolkit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Loads the native library, once for each class loader. */
final class Library {
    private static boolean loaded;

    private Library() {}

    /** Loads {@code override} if it is not null, with no fallback; else a private copy of the bundled library. */
    static synchronized void load(String override, Path buildFolder) {
        if (loaded) {
            return;
        }
        try {
            if (override != null) {
                System.load(Path.of(override).toAbsolutePath().toString());
            } else {
                loadBundled(buildFolder);
            }
            String version = Wire.decode(Native.version(), String.class);
            if (!version.equals(Toolkit.VERSION)) {
                throw new RefusedException("The native library has version " + version + ", but mutcrap is "
                        + Toolkit.VERSION + ". Use a library of the same version.");
            }
            loaded = true;
        } catch (IOException | UnsatisfiedLinkError e) {
            throw new RefusedException(
                    "Cannot load mutcrap's native library: " + e + ". Name a working one with -Dmutcrap.library=FILE.",
                    e);
        }
    }

    private static void loadBundled(Path buildFolder) throws IOException {
        String name = System.mapLibraryName("mutcrap_jni");
        Path folder = Files.createTempDirectory(Files.createDirectories(buildFolder), "mutcrap-");
        Path copy = folder.resolve(name);
        try (InputStream in = Library.class.getResourceAsStream("/dev/mutcrap/native/host/" + name)) {
            if (in == null) {
                throw new IOException("the jar holds no " + name);
            }
            Files.copy(in, copy);
            System.load(copy.toString());
        } finally {
            if (!copy.toFile().delete() || !folder.toFile().delete()) {
                folder.toFile().deleteOnExit();
            }
        }
    }
}
