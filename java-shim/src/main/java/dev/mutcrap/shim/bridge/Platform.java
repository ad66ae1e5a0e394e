package dev.mutcrap.shim.bridge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Names the platform of a JVM, as the folders under {@code dev/mutcrap/native} do. */
final class Platform {
    // Debian calls musl's file libc.so.
    private static final Pattern MUSL = mapped("ld-musl-[^/\\s]+|libc\\.musl-[^/\\s]+|libc\\.so");
    private static final Pattern GLIBC = mapped("libc\\.so\\.6|libc-2\\.\\d+\\.so");

    private Platform() {}

    /** Writes this JVM's names to the given file. The build labels the host's library with them. */
    public static void main(String[] arguments) throws IOException {
        Path label = Path.of(arguments[0]);
        Files.createDirectories(label.getParent());
        Files.writeString(label, String.join(" ", current()));
    }

    static List<String> current() {
        return names(System.getProperty("os.name"), System.getProperty("os.arch"), memoryMaps());
    }

    /** One name, or those to try in order when {@code maps}, the text of {@code /proc/self/maps}, shows no libc. */
    static List<String> names(String osName, String osArch, String maps) {
        String system = system(plain(osName));
        String name = system + "-" + architecture(plain(osArch));
        if (!system.equals("linux")) {
            return List.of(name);
        }
        // musl comes first: Alpine may also map a stand-in for glibc.
        if (MUSL.matcher(maps).find()) {
            return List.of(name + "-musl");
        }
        if (GLIBC.matcher(maps).find()) {
            return List.of(name + "-glibc");
        }
        // glibc refuses musl's library, whereas musl may take glibc's and crash later.
        return List.of(name + "-musl", name + "-glibc");
    }

    private static String system(String name) {
        if (name.startsWith("windows")) {
            return "windows";
        }
        return name.startsWith("mac") || name.equals("darwin") ? "macos" : name;
    }

    private static String architecture(String name) {
        if (name.equals("amd64")) {
            return "x86_64";
        }
        return name.equals("arm64") ? "aarch64" : name;
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("\\W", "");
    }

    private static Pattern mapped(String fileNames) {
        return Pattern.compile("/(" + fileNames + ")( \\(deleted\\))?$", Pattern.MULTILINE);
    }

    private static String memoryMaps() {
        try {
            // The paths in it may have any encoding.
            return Files.readString(Path.of("/proc/self/maps"), ISO_8859_1);
        } catch (IOException noProc) {
            return "";
        }
    }
}
