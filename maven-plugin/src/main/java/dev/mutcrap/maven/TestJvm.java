package dev.mutcrap.maven;

import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.SettingProperties;
import dev.mutcrap.plugin.Suite;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.util.cli.CommandLineUtils;

/** Starts the tests' JVM as Surefire would, with PIT's own options on top. */
final class TestJvm {
    /** Surefire's late {@code @{name}}, and a {@code ${name}} that Maven could not fill in. */
    private static final Pattern PLACEHOLDER = Pattern.compile("[@$]\\{([^}]+)}");

    private static final Pattern FORK_NUMBER = Pattern.compile("\\$\\{surefire\\.(fork|thread)Number}");

    /** The options of Maven's own JVM that tests could notice. A debugger's or monitor's port can be opened only once. */
    private static final Pattern INHERITED =
            Pattern.compile("(-D(?!com\\.sun\\.management)|--add-|--enable-|-Xss|-Xmx|-ea:|-da:).*", Pattern.DOTALL);

    /** These versions open java.lang to the tests, which may rely on that. The agent itself is dropped. */
    private static final Pattern OPENING_JACOCO =
            Pattern.compile("-javaagent:.*org\\.jacoco\\.agent-0\\.8\\.[3-8]-runtime\\.jar");

    private static final Set<String> ASSERTIONS_OFF = Set.of("-da", "-disableassertions");
    private static final Set<String> ASSERTIONS_ON = Set.of("-ea", "-enableassertions");

    private final Pom pom;
    private final Surefire surefire;
    private final PitBlock pit;

    TestJvm(Pom pom, Surefire surefire, PitBlock pit) {
        this.pom = pom;
        this.surefire = surefire;
        this.pit = pit;
    }

    void addTo(Suite suite, ToolchainManager toolchains, Collection<String> unapplied) throws MutcrapException {
        systemProperties().forEach((name, value) -> suite.systemProperties.put(name, inFirstFork(value)));
        List<String> line = pit.flag("parseSurefireArgLine", true)
                ? arguments(surefire.text("argLine").orElse(""))
                : arguments(
                        pit.argLine().isPresent() ? "" : pom.property("argLine").orElse(""));
        // Surefire has the last word on assertions, through the class loader.
        boolean assertions =
                surefire.flag("enableAssertions", true) && line.stream().noneMatch(ASSERTIONS_OFF::contains);
        suite.jvmArgs.add(assertions ? "-ea" : "-da");
        List<String> surefires = surefire.forks() ? line : mavensArguments();
        // On the command line it is PIT's as well. As in PIT, it then comes before a line in Surefire's block.
        if (pit.argLine().isEmpty()) {
            addOnce(arguments(pom.commandLine("argLine").orElse("")), surefires, suite);
        }
        surefires.stream().filter(it -> !ASSERTIONS_ON.contains(it)).forEach(suite.jvmArgs::add);
        if (surefires.stream().anyMatch(OPENING_JACOCO.asPredicate())) {
            suite.jvmArgs.add("--add-opens=java.base/java.lang=ALL-UNNAMED");
        }
        addOnce(arguments(pit.argLine().orElse("")), surefires, suite);
        for (String item : pit.list("jvmArgs")) {
            suite.jvmArgs.addAll(arguments(item));
        }

        if (surefire.forks()) {
            fork(suite, toolchains, unapplied);
        } else {
            suite.workingDirectory = Path.of("").toAbsolutePath().toString();
            suite.systemProperties.put("user.dir", workingDirectory().toString());
        }
        suite.environment.putAll(pit.map("environmentVariables"));
        pit.text("jvm").ifPresent(java -> suite.java = program(java));
        if (surefire.flag("childDelegation", false)) {
            unapplied.add(
                    "mutcrap does not apply Surefire's childDelegation: the tests' class loader asks its parent first.");
        }
    }

    private void fork(Suite suite, ToolchainManager toolchains, Collection<String> unapplied) throws MutcrapException {
        suite.workingDirectory = workingDirectory().toString();
        suite.forkEvery = surefire.forksForEachClass() ? 1 : 0;
        suite.hiddenEnvironment.addAll(surefire.list("excludedEnvironmentVariables"));
        surefire.map("environmentVariables").forEach((name, value) -> suite.environment.put(name, inFirstFork(value)));
        if (pit.text("jvm").isEmpty()) {
            suite.java = java(toolchains).orElse(null);
        }
        Path bin = suite.java == null ? null : Path.of(suite.java).getParent();
        if (bin != null && bin.endsWith("bin") && bin.isAbsolute() && surefire.release.isAtLeast("3.0.0-M5")) {
            suite.environment.putIfAbsent("JAVA_HOME", bin.getParent().toString());
        }
        if (!surefire.flag("useSystemClassLoader", true)) {
            unapplied.add(
                    "Surefire's useSystemClassLoader is false, but mutcrap loads the tests with the system class loader.");
        }
    }

    /** A line may repeat Surefire's, through the property, and an agent must not be loaded twice. */
    private static void addOnce(List<String> arguments, List<String> surefires, Suite suite) {
        if (!surefires.containsAll(arguments)) {
            suite.jvmArgs.addAll(arguments);
        }
    }

    private static List<String> mavensArguments() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(INHERITED.asMatchPredicate())
                .collect(Collectors.toList());
    }

    /** A placeholder without a value is dropped: it mostly stands for a coverage agent that this build did not set up. */
    private List<String> arguments(String line) throws MutcrapException {
        String filled = PLACEHOLDER
                .matcher(inFirstFork(line))
                .replaceAll(found -> Matcher.quoteReplacement(pom.own(found.group(1))
                        .or(() -> pom.given(found.group(1)))
                        .orElse("")));
        try {
            return List.of(CommandLineUtils.translateCommandline(filled.replaceAll("\\s", " ")));
        } catch (Exception e) {
            throw new MutcrapException("Cannot split the JVM arguments " + filled + ". Close their quotes.", e);
        }
    }

    private static String inFirstFork(String text) {
        return FORK_NUMBER.matcher(text).replaceAll("1");
    }

    private Map<String, String> systemProperties() throws MutcrapException {
        Map<String, String> all = new TreeMap<>(surefire.map("systemProperties"));
        Optional<Path> file =
                surefire.text("systemPropertiesFile").map(pom::path).filter(Files::exists);
        if (file.isPresent()) {
            add(load(file.get()), all);
        }
        all.putAll(surefire.map("systemPropertyVariables"));
        if (surefire.flag("promoteUserPropertiesToSystemProperties", true)) {
            add(pom.session.getUserProperties(), all);
        }
        all.put("basedir", Reactor.folder(pom.project).toString());
        all.put("localRepository", pom.session.getLocalRepository().getBasedir());
        all.keySet().removeIf(name -> name.startsWith(SettingProperties.PREFIX));
        return all;
    }

    private static void add(Properties properties, Map<String, String> to) {
        properties.stringPropertyNames().forEach(name -> to.put(name, properties.getProperty(name)));
    }

    private static Properties load(Path file) throws MutcrapException {
        try (InputStream in = Files.newInputStream(file)) {
            Properties properties = new Properties();
            properties.load(in);
            return properties;
        } catch (IOException | IllegalArgumentException e) {
            throw new MutcrapException("Cannot read Surefire's systemPropertiesFile " + file + ": " + e, e);
        }
    }

    private Path workingDirectory() throws MutcrapException {
        Path folder = pom.path(inFirstFork(surefire.text("workingDirectory").orElse("")));
        try {
            return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
        } catch (IOException e) {
            throw new MutcrapException("Cannot create Surefire's workingDirectory " + folder + ": " + e, e);
        }
    }

    /** Beside the pom, or else on the path. */
    private String program(String name) {
        return Files.isRegularFile(pom.path(name)) ? pom.path(name).toString() : name;
    }

    private Optional<String> java(ToolchainManager toolchains) throws MutcrapException {
        Optional<String> named = surefire.text("jvm");
        if (named.isPresent()) {
            return named.map(this::program);
        }
        Map<String, String> wanted = surefire.map("jdkToolchain");
        if (wanted.isEmpty()) {
            return Optional.ofNullable(toolchains.getToolchainFromBuildContext("jdk", pom.session))
                    .map(toolchain -> toolchain.findTool("java"));
        }
        List<Toolchain> found = toolchains.getToolchains(pom.session, "jdk", wanted);
        if (found.isEmpty()) {
            throw new MutcrapException(
                    "No JDK matches Surefire's jdkToolchain " + wanted + ". Add one to toolchains.xml.");
        }
        return Optional.ofNullable(found.get(0).findTool("java"));
    }
}
