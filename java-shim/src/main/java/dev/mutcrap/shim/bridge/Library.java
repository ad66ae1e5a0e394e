package dev.mutcrap.shim.bridge;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.ResourceBundle;

/** Loads the native library, once for each class loader. */
final class Library {
    static final String VERSION =
            ResourceBundle.getBundle("dev.mutcrap.shim.build").getString("version");

    private static boolean loaded;

    /** A wrong library cannot be unloaded, so a second attempt would only hide the cause. */
    private static String failure;

    private Library() {}

    /** Loads {@code override} if it is not null, with no fallback; else a private copy of the bundled library. */
    static synchronized void load(String override, Path buildFolder) {
        if (failure != null) {
            throw new RefusedException(failure);
        }
        if (loaded) {
            return;
        }
        try {
            link(override, buildFolder);
            loaded = true;
        } catch (RefusedException e) {
            failure = e.getMessage();
            throw e;
        }
    }

    private static void link(String override, Path buildFolder) {
        if (override == null) {
            List<Path> folders = List.of(Path.of(System.getProperty("java.io.tmpdir")), buildFolder);
            new BundledLibrary(Library.class.getClassLoader(), Platform.current()).load(folders, LibraryFile::load);
            shakeHands("The bundled native library", "Delete mutcrap from the build tool's cache and fetch it again.");
            return;
        }
        File file = new File(override).getAbsoluteFile();
        String named = "The native library " + file + ", which mutcrap.library names,";
        String fix = "Name the library of mutcrap " + VERSION + " for " + String.join(" or ", Platform.current())
                + ", or remove the setting to use the bundled one.";
        try {
            LibraryFile.load(file);
        } catch (IOException e) {
            throw new RefusedException(named + " cannot be loaded: " + e.getMessage() + ". " + fix, e);
        }
        shakeHands(named, fix);
    }

    private static void shakeHands(String library, String fix) {
        String version;
        try {
            version = Wire.decode(Native.version(), String.class);
        } catch (UnsatisfiedLinkError | IllegalStateException e) {
            throw new RefusedException(library + " does not answer as mutcrap's does. " + fix, e);
        }
        if (!version.equals(VERSION)) {
            throw new RefusedException(
                    library + " has version " + version + ", but mutcrap is " + VERSION + ". " + fix);
        }
    }
}
