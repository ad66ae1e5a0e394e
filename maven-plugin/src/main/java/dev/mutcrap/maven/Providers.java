package dev.mutcrap.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mutcrap.plugin.MutcrapException;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.maven.artifact.versioning.ComparableVersion;
import org.eclipse.aether.artifact.Artifact;

/** Chooses an execution's providers, and the JUnit jars that come with them, as the build's version of Surefire does. */
final class Providers {
    static final String JUNIT = "junit:junit";
    static final String JUPITER_API = "org.junit.jupiter:junit-jupiter-api";
    static final String JUPITER = "org.junit.jupiter:junit-jupiter-engine";
    static final String VINTAGE = "org.junit.vintage:junit-vintage-engine";
    static final String TESTNG = "org.testng:testng";
    static final String TESTNG_ENGINE = "org.junit.support:testng-engine";

    /** The first Surefire that has a provider for the JUnit Platform. */
    static final String WITH_PLATFORM = "2.22.0";

    private static final String PLATFORM = "org.junit.platform:junit-platform-";
    private static final List<String> SERVICES = List.of(
            "META-INF/services/org.apache.maven.surefire.api.provider.SurefireProvider",
            "META-INF/services/org.apache.maven.surefire.providerapi.SurefireProvider");

    private final Surefire surefire;
    private final SurefireRelease release;
    private final Resolver resolver;

    /** The versions of the project's dependencies by {@code group:artifact}, and of those that reach the tests. */
    private final Map<String, String> declared;

    private final Map<String, String> onClasspath;

    /** The dependencies of Surefire's block, with theirs. */
    private final Map<String, Artifact> plugins = new LinkedHashMap<>();

    /** The classes of the providers among those. */
    private final List<String> configured = new ArrayList<>();

    Providers(Pom pom, Surefire surefire, Map<String, String> onClasspath, Resolver resolver) throws MutcrapException {
        this.surefire = surefire;
        this.release = surefire.release;
        this.resolver = resolver;
        this.declared = Classpaths.versions(pom.project.getArtifacts());
        this.onClasspath = onClasspath;
        for (Artifact artifact : resolver.resolve(List.of(), surefire.dependencies())) {
            plugins.put(Artifacts.key(artifact), artifact);
            configured.addAll(providersIn(artifact.getFile()));
        }
    }

    /** Surefire runs all that its block brings, or else the first that fits the project. */
    List<Provider> chosen(Collection<String> unapplied) {
        Set<Provider> chosen = new LinkedHashSet<>();
        if (configured.isEmpty()) {
            chosen.addAll(release.isAtLeast("3.6.0-M1") ? everyFramework() : firstThatFits());
        }
        for (String name : configured) {
            chosen.addAll(Provider.named(name));
            if (Provider.named(name).isEmpty()) {
                unapplied.add("mutcrap cannot run Surefire's provider " + name
                        + ", so the tests that only it runs detect no mutant.");
            }
        }
        if (!hasJUnit("0")) {
            chosen.remove(Provider.JUNIT3);
        }
        if (chosen.contains(Provider.JUNIT3) && hasJUnit("4.0")) {
            unapplied.add("Surefire's provider for JUnit 3 passes over JUnit 4's tests, but mutcrap runs them.");
        }
        return List.copyOf(chosen);
    }

    /** Whether a newer Surefire would run Jupiter's tests, where this one runs no framework at all. */
    boolean isTooOldForJupiter() {
        return configured.isEmpty()
                && !release.isAtLeast("3.0.0-M4")
                && declared.containsKey(JUPITER_API)
                && firstThatFits().contains(Provider.POJO)
                && !hasJUnit("0");
    }

    private List<Provider> firstThatFits() {
        if (fitsPlatform() && (release.isAtLeast("3.0.0-M5") || !hasTestNg())) {
            return List.of(Provider.PLATFORM);
        }
        if (hasTestNg()) {
            return List.of(Provider.TESTNG);
        }
        boolean needsCore = Stream.of("groups", "excludedGroups", "parallel")
                .anyMatch(parameter -> surefire.text(parameter).isPresent());
        if (needsCore && hasJUnit("4.7")) {
            return List.of(Provider.JUNIT47);
        }
        return hasJUnit("4.0") ? List.of(Provider.JUNIT4) : List.of(Provider.JUNIT3, Provider.POJO);
    }

    /** From 3.6 on, Surefire adds the engines for JUnit 4 and TestNG. Their own launchers find the same tests. */
    private List<Provider> everyFramework() {
        List<Provider> all = new ArrayList<>();
        if (fitsPlatform()) {
            all.add(Provider.PLATFORM);
        }
        if (hasJUnit("4.0")
                && !has(VINTAGE)
                && !"false".equals(surefire.map("properties").get("junit"))) {
            all.add(Provider.JUNIT47);
        }
        if (hasTestNg() && !has(TESTNG_ENGINE)) {
            all.add(Provider.TESTNG);
        }
        return all;
    }

    private boolean fitsPlatform() {
        if (!release.isAtLeast("3.0.0-M4")) {
            return release.isAtLeast(WITH_PLATFORM) && declared.containsKey(PLATFORM + "engine");
        }
        boolean throughJUnit4 = release.isAtLeast("3.0.0-M5") && declared.containsKey(PLATFORM + "runner");
        return !throughJUnit4
                && (declared.containsKey(PLATFORM + "commons") || plugins.containsKey(PLATFORM + "engine"));
    }

    private boolean hasTestNg() {
        return declared.containsKey(surefire.text("testNGArtifactName").orElse(TESTNG));
    }

    private boolean hasJUnit(String oldest) {
        return Stream.of(surefire.text("junitArtifactName").orElse(JUNIT), "junit:junit-dep")
                .flatMap(key -> Stream.ofNullable(declared.get(key)))
                .anyMatch(version -> new ComparableVersion(version).compareTo(new ComparableVersion(oldest)) >= 0);
    }

    private boolean has(String key) {
        return onClasspath.containsKey(key) || plugins.containsKey(key);
    }

    /** What the provider adds to the tests' class path, by {@code group:artifact}. */
    Map<String, File> jars(Provider provider) throws MutcrapException {
        if (provider == Provider.JUNIT3 && !hasJUnit("4.0")) {
            // JUnit 4 holds JUnit 3's classes, and a launcher for them.
            return byKey(resolver.resolve(List.of(JUNIT + ":4.13.2"), List.of()));
        }
        if (provider != Provider.PLATFORM) {
            return Map.of();
        }
        List<Artifact> brought = new ArrayList<>(engines());
        // The launcher must be of the version of the engines' API, wherever that comes from.
        Optional<String> version = Optional.ofNullable(onClasspath.get(PLATFORM + "engine"))
                .or(() -> brought.stream()
                        .filter(artifact -> Artifacts.key(artifact).equals(PLATFORM + "engine"))
                        .map(Artifact::getBaseVersion)
                        .findFirst())
                .or(() -> Optional.ofNullable(declared.get(PLATFORM + "commons")));
        if (version.isPresent() && !onClasspath.containsKey(PLATFORM + "launcher")) {
            brought.addAll(0, resolver.resolve(List.of(PLATFORM + "launcher:" + version.get()), List.of()));
        }
        Map<String, File> jars = byKey(brought);
        jars.keySet().removeIf(key -> onClasspath.containsKey(key) || key.startsWith("org.apache.maven.surefire:"));
        return jars;
    }

    private Collection<Artifact> engines() throws MutcrapException {
        boolean old = !release.isAtLeast("3.0.0-M4");
        if (old && plugins.containsKey(PLATFORM + "surefire-provider")) {
            return plugins.values();
        }
        boolean oneSource = !release.isAtLeast("3.0.0-M5");
        if (oneSource && onClasspath.containsKey(PLATFORM + "engine")) {
            return List.of();
        }
        if (!old && plugins.containsKey(PLATFORM + "engine")) {
            return plugins.values();
        }
        String api = onClasspath.get(JUPITER_API);
        if (api == null || onClasspath.containsKey(JUPITER) || (old && !configured.isEmpty())) {
            return List.of();
        }
        // An older Surefire does not get here by itself, but with PIT's targetTests.
        List<String> engines = new ArrayList<>(List.of(JUPITER + ":" + api));
        if (addsVintage()) {
            engines.add(VINTAGE + ":" + api);
        }
        return resolver.resolve(engines, List.of());
    }

    /** Whether Vintage comes along where Surefire adds Jupiter's engine. */
    private boolean addsVintage() {
        return release.isAtLeast("3.0.0-M5")
                && !release.isAtLeast("3.6.0-M1")
                && (onClasspath.containsKey(JUNIT) || onClasspath.containsKey("junit:junit-dep"));
    }

    private static Map<String, File> byKey(List<Artifact> artifacts) {
        Map<String, File> files = new LinkedHashMap<>();
        artifacts.forEach(artifact -> files.putIfAbsent(Artifacts.key(artifact), artifact.getFile()));
        return files;
    }

    private static List<String> providersIn(File jar) throws MutcrapException {
        List<String> names = new ArrayList<>();
        if (!jar.getName().endsWith(".jar")) {
            return names;
        }
        try (ZipFile zip = new ZipFile(jar)) {
            for (String service : SERVICES) {
                ZipEntry entry = zip.getEntry(service);
                if (entry != null) {
                    new String(zip.getInputStream(entry).readAllBytes(), UTF_8)
                            .lines()
                            .map(line -> line.replaceFirst("#.*", "").trim())
                            .filter(line -> !line.isEmpty())
                            .forEach(names::add);
                }
            }
            return names;
        } catch (IOException e) {
            throw new MutcrapException(
                    "Cannot read Surefire's dependency " + jar + ": " + e + ". Delete it, so that Maven gets it again.",
                    e);
        }
    }
}
