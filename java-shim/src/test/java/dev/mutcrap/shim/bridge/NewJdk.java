package dev.mutcrap.shim.bridge;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An installed JDK that restricts native access. */
final class NewJdk {
    private static final int FIRST = 24;

    final Path java;
    final int version;

    private NewJdk(Path home, int version) {
        this.java = home.resolve("bin").resolve("java");
        this.version = version;
    }

    /** Looks at the running JDK, those beside it, and those that a variable such as JAVA_HOME_25 names. */
    static NewJdk find() throws IOException {
        File running = new File(System.getProperty("java.home"));
        List<File> homes = new ArrayList<>(List.of(running));
        System.getenv().forEach((name, value) -> {
            if (name.startsWith("JAVA_HOME")) {
                homes.add(new File(value));
            }
        });
        homes.addAll(List.of(running.getParentFile().listFiles()));
        for (File home : homes) {
            Path release = home.toPath().resolve("release");
            Matcher version = Pattern.compile("JAVA_VERSION=\"(\\d+)")
                    .matcher(Files.isRegularFile(release) ? Files.readString(release) : "");
            if (version.find() && Integer.parseInt(version.group(1)) >= FIRST) {
                return new NewJdk(home.toPath(), Integer.parseInt(version.group(1)));
            }
        }
        throw new AssertionError("This test needs JDK " + FIRST + " or later. Set JAVA_HOME_25 to the folder of one.");
    }
}
