package dev.mutcrap.plugin;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/**
 * The artifacts that a module's analysis needs, as {@code group:artifact:version}, each with its run-time dependencies.
 */
public final class Toolkit {
    public static final String VERSION = version("mutcrap");
    public static final String DEFAULT_PIT = version("pit");

    /** All that a {@link Verdict} needs. */
    public static final String WORKER = "dev.mutcrap:mutcrap-worker:" + VERSION;

    private static final String OLDEST_PIT = "1.22.1";
    private static final String PLATFORM = "org.junit.platform:junit-platform-";
    private static final String JUPITER = "org.junit.jupiter:junit-jupiter-";

    private final Map<String, String> testDependencies;

    /** Takes the versions of the tests' resolved dependencies by {@code group:artifact}. */
    public Toolkit(Map<String, String> testDependencies) {
        this.testDependencies = Map.copyOf(testDependencies);
    }

    public static boolean supports(String pitVersion) {
        return !isOlder(pitVersion, OLDEST_PIT);
    }

    /** The worker's class path. A PIT plugin that the user names replaces the one with its group and artifact here. */
    public List<String> worker(String pitVersion) throws MutcrapException {
        if (!supports(pitVersion)) {
            throw new MutcrapException("mutcrap needs PIT " + OLDEST_PIT + " or later, but the build asks for "
                    + pitVersion + ". Raise that version, for example to " + DEFAULT_PIT + ".");
        }
        List<String> artifacts = new ArrayList<>(List.of(
                WORKER, "org.pitest:pitest-entry:" + pitVersion, "org.pitest:pitest-html-report:" + pitVersion));
        // This adapter crashes a project that lacks the JUnit Platform.
        if (hasPlatform()) {
            artifacts.add("org.pitest:pitest-junit5-plugin:" + version("junit5"));
        }
        if (has("org.testng:testng")) {
            artifacts.add("org.pitest:pitest-testng-plugin:" + version("testng"));
        }
        return artifacts;
    }

    /** What the build tool's own test runner would add to the tests' class path. */
    public List<String> testRuntime() {
        List<String> artifacts = new ArrayList<>();
        if (has(JUPITER + "api") && !has(JUPITER + "engine")) {
            artifacts.add(JUPITER + "engine:" + testDependencies.get(JUPITER + "api"));
        }
        String platform =
                testDependencies.getOrDefault(PLATFORM + "engine", testDependencies.get(PLATFORM + "commons"));
        if (hasPlatform() && platform != null && !has(PLATFORM + "launcher")) {
            artifacts.add(PLATFORM + "launcher:" + platform);
        }
        return artifacts;
    }

    public boolean hasFramework() {
        return hasPlatform() || has("junit:junit") || has("org.testng:testng");
    }

    private boolean hasPlatform() {
        return has(PLATFORM + "engine") || has(JUPITER + "api");
    }

    private boolean has(String artifact) {
        return testDependencies.containsKey(artifact);
    }

    private static boolean isOlder(String version, String than) {
        try {
            return Runtime.Version.parse(plain(version)).compareTo(Runtime.Version.parse(than)) < 0;
        } catch (IllegalArgumentException notAJavaStyleVersion) {
            return version.startsWith("0.");
        }
    }

    /** Without a qualifier and trailing zeros, which {@link Runtime.Version} refuses. */
    private static String plain(String version) {
        return version.replaceFirst("-.*", "").replaceFirst("(\\.0)+$", "");
    }

    private static String version(String of) {
        try (InputStream in = Toolkit.class.getResourceAsStream("versions.properties")) {
            Properties versions = new Properties();
            versions.load(in);
            return versions.getProperty(of);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
