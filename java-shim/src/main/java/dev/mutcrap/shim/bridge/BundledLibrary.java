package dev.mutcrap.shim.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The libraries in our jar. A release has a folder for each platform. An everyday build has the folder {@code host},
 * with a label that says which platform that was.
 */
final class BundledLibrary {
    static final String FILE = System.mapLibraryName("mutcrap_jni");
    static final String ROOT = "dev/mutcrap/native/";
    static final String HOST_LABEL = ROOT + "host/platform";

    /** What loads an unpacked file. */
    interface Loader {
        void load(File file) throws IOException;
    }

    private final ClassLoader jar;
    private final List<String> platforms;

    /** Takes the {@link Platform#names} to try. */
    BundledLibrary(ClassLoader jar, List<String> platforms) {
        this.jar = jar;
        this.platforms = platforms;
    }

    /** Tries each folder in turn, whatever went wrong in the last: the system's error texts cannot be relied on. */
    void load(List<Path> folders, Loader loader) {
        byte[] label = read(HOST_LABEL);
        List<String> host = label == null ? List.of() : List.of(new String(label, UTF_8).split(" ", -1));
        List<String> attempts = new ArrayList<>();
        IOException first = null;
        for (String platform : platforms) {
            byte[] library = read(ROOT + (host.contains(platform) ? "host" : platform) + "/" + FILE);
            if (library == null) {
                continue;
            }
            for (Path folder : folders) {
                try (PrivateCopy copy = new PrivateCopy(folder, FILE)) {
                    loader.load(copy.write(library));
                    return;
                } catch (IOException e) {
                    first = first == null ? e : first;
                    attempts.add("  " + platform + " in " + folder + ": " + reason(e));
                }
            }
        }
        if (first == null) {
            throw missing(host);
        }
        throw new RefusedException(
                "Cannot load mutcrap's native library on " + machine() + ". It tried:\n" + String.join("\n", attempts)
                        + "\nOne of these folders must be writable, have room and not be mounted noexec."
                        + " Otherwise name a library that loads here with -Dmutcrap.library=FILE.",
                first);
    }

    private RefusedException missing(List<String> host) {
        List<String> paths = new ArrayList<>();
        platforms.forEach(platform -> paths.add(ROOT + platform + "/" + FILE));
        String why = host.isEmpty() || host.stream().anyMatch(platforms::contains)
                ? "its jar holds no " + String.join(" and no ", paths)
                : "its jar was built from source for " + String.join(" or ", host) + " alone, not for "
                        + String.join(" or ", platforms);
        return new RefusedException("mutcrap has no native library for " + machine() + ": " + why
                + ". Build mutcrap on this machine with `mvn -Dmaven.test.skip install`,"
                + " or name a library that loads here with -Dmutcrap.library=FILE.");
    }

    /** Null if the jar lacks it. */
    private byte[] read(String resource) {
        try (InputStream in = jar.getResourceAsStream(resource)) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException e) {
            throw new RefusedException(
                    "Cannot read " + jar.getResource(resource) + ": " + e + ". Delete that jar and fetch it again.", e);
        }
    }

    /** The file system's exceptions often say what happened by their type alone. */
    private static String reason(IOException e) {
        return e.getClass() == IOException.class ? e.getMessage() : e.toString();
    }

    private static String machine() {
        return System.getProperty("os.name") + " " + System.getProperty("os.arch");
    }
}
