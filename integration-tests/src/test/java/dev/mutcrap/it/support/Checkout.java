package dev.mutcrap.it.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The mutcrap under test, as the outer build describes it. */
public final class Checkout {
    public static final Path ROOT = Path.of(property("it.checkout")).normalize();
    public static final String VERSION = property("it.version");

    public static final Path FIXTURES = ROOT.resolve("fixtures");

    /** Whether the slow sweeps run too, as under {@code scripts/test --all}. */
    public static final boolean SWEEPS = Boolean.getBoolean("it.all");

    /** The outer build's local Maven repository, which the builds under test must use. */
    public static final Path REPOSITORY = Path.of(property("it.repository"));

    private Checkout() {}

    public static String property(String name) {
        return Objects.requireNonNull(System.getProperty(name), "Run these tests through Maven, which sets " + name);
    }

    /** Guards against testing an older mutcrap after {@code mvn verify}, which installs nothing. */
    public static void assertInstalled(String folder, String artifact) {
        String jar = artifact + "-" + VERSION + ".jar";
        Path built = ROOT.resolve(folder).resolve("target").resolve(jar);
        Path installed = REPOSITORY.resolve(Path.of("dev", "mutcrap", artifact, VERSION, jar));
        assertThat(installed).as("run mvn install").exists();
        if (Files.exists(built)) {
            assertThat(installed).as("run mvn install, not mvn verify").hasSameBinaryContentAs(built);
        }
    }

    /** The program of the Maven under test. */
    public static String maven() {
        return Path.of(property("it.maven"), "bin", File.separatorChar == '/' ? "mvn" : "mvn.cmd")
                .toString();
    }

    /** The command line of the {@code mutcrap} binary. */
    public static List<String> cli(String... arguments) {
        String given = System.getProperty("it.cli", "");
        String manifest = ROOT.resolve("Cargo.toml").toString();
        List<String> command = new ArrayList<>(
                given.isEmpty()
                        ? List.of(
                                "cargo",
                                "run",
                                "--locked",
                                "--quiet",
                                "--manifest-path",
                                manifest,
                                "--bin",
                                "mutcrap",
                                "--")
                        : List.of(given));
        command.addAll(List.of(arguments));
        return command;
    }
}
