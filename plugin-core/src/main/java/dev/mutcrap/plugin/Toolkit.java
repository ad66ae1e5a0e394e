package dev.mutcrap.plugin;

import dev.mutcrap.minion.framework.TestRules.Launcher;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The artifacts that a module's analysis needs, as {@code group:artifact:version}, each with its run-time dependencies.
 */
public final class Toolkit {
    public static final String VERSION = version("mutcrap");
    public static final String DEFAULT_PIT = version("pit");

    /** All that a {@link Verdict} needs. */
    public static final String WORKER = "dev.mutcrap:mutcrap-worker:" + VERSION;

    private static final String OLDEST_PIT = "1.22.1";
    private static final String JUNIT = "junit:junit";
    private static final String RUNS_JUNIT_3 = "4.13.2";
    private static final String PLATFORM = "org.junit.platform:junit-platform-";
    private static final String JUPITER = "org.junit.jupiter:junit-jupiter-";

    private final Map<String, String> testDependencies;

    /** Takes the versions of the tests' resolved dependencies by {@code group:artifact}. */
    public Toolkit(Map<String, String> testDependencies) {
        this.testDependencies = Map.copyOf(testDependencies);
    }

    /** Reads them from the class path itself, for jars that the build tool knows only as files. */
    public static Toolkit ofJars(Collection<File> classpath) {
        return new Toolkit(FrameworkJars.versions(classpath));
    }

    public static boolean supports(String pitVersion) {
        return !isOlder(pitVersion, OLDEST_PIT);
    }

    public static void requireSupported(String pitVersion) throws MutcrapException {
        if (!supports(pitVersion)) {
            throw new MutcrapException("mutcrap needs PIT " + OLDEST_PIT + " or later, but the build asks for "
                    + pitVersion + ". Raise that version, for example to " + DEFAULT_PIT + ".");
        }
    }

    /** The worker's class path. A PIT plugin that the user names replaces the one with its group and artifact here. */
    public List<String> worker(String pitVersion) throws MutcrapException {
        return worker(pitVersion, frameworks());
    }

    /** With PIT's adapters for these frameworks alone. */
    public static List<String> worker(String pitVersion, Collection<Launcher> frameworks) throws MutcrapException {
        requireSupported(pitVersion);
        List<String> artifacts = new ArrayList<>(List.of(
                WORKER, "org.pitest:pitest-entry:" + pitVersion, "org.pitest:pitest-html-report:" + pitVersion));
        // This adapter crashes a project that lacks the JUnit Platform.
        if (frameworks.contains(Launcher.PLATFORM)) {
            artifacts.add("org.pitest:pitest-junit5-plugin:" + version("junit5"));
        }
        if (frameworks.contains(Launcher.TESTNG)) {
            artifacts.add("org.pitest:pitest-testng-plugin:" + version("testng"));
        }
        return artifacts;
    }

    /** What Surefire would add to the tests' class path. */
    public List<String> testRuntime() {
        List<String> artifacts = new ArrayList<>();
        if (!has(JUPITER + "engine")) {
            versionOf(JUPITER + "api").ifPresent(version -> artifacts.add(JUPITER + "engine:" + version));
        }
        artifacts.addAll(launcher(Launcher.PLATFORM));
        return artifacts;
    }

    /** What the tests lack to launch a framework that they have, at the version that fits. It holds no engine. */
    public List<String> launcher(Launcher framework) {
        if (!offers(framework) || canLaunch(framework)) {
            return List.of();
        }
        if (framework == Launcher.JUNIT4) {
            return List.of(JUNIT + ":" + RUNS_JUNIT_3);
        }
        return versionOf(PLATFORM + "engine")
                .or(() -> versionOf(PLATFORM + "commons"))
                .map(version -> List.of(PLATFORM + "launcher:" + version))
                .orElse(List.of());
    }

    public boolean hasFramework() {
        return !frameworks().isEmpty();
    }

    /** Those that the tests have, the one that can run the most first. */
    public List<Launcher> frameworks() {
        return Stream.of(Launcher.PLATFORM, Launcher.TESTNG, Launcher.JUNIT4)
                .filter(this::offers)
                .collect(Collectors.toList());
    }

    /** Whether the tests have this framework, be it without its {@link #launcher}. */
    public boolean offers(Launcher framework) {
        switch (framework) {
            case PLATFORM:
                return has(PLATFORM + "engine") || has(PLATFORM + "launcher") || has(JUPITER + "api");
            case TESTNG:
                return has("org.testng:testng");
            case JUNIT4:
                return has(JUNIT);
            default:
                return false;
        }
    }

    /** Whether the tests have this framework with its launcher. */
    public boolean canLaunch(Launcher framework) {
        if (framework == Launcher.PLATFORM) {
            return has(PLATFORM + "launcher");
        }
        return offers(framework)
                && !(framework == Launcher.JUNIT4 && testDependencies.get(JUNIT).startsWith("3."));
    }

    private Optional<String> versionOf(String artifact) {
        return Optional.ofNullable(testDependencies.get(artifact)).filter(version -> !version.isEmpty());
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
