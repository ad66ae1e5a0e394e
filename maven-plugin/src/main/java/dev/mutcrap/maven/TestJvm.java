package dev.mutcrap.maven;

import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.SettingProperties;
import dev.mutcrap.plugin.Suite;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.util.cli.CommandLineUtils;

/** Starts the tests' JVM as Surefire would, with PIT's own options on top. */
final class TestJvm {
    /** Surefire's late {@code @{name}}, and a {@code ${name}} that Maven could not fill in. */
    private static final Pattern PLACEHOLDER = Pattern.compile("[@$]\\{([^}]+)}");

    private static final String FORK_NUMBER = "${surefire.forkNumber}";

    /** Surefire sets properties after the JVM has started, when these no longer take effect. */
    private static final Set<String> START_UP_PROPERTIES =
            Set.of("java.library.path", "file.encoding", "line.separator");

    private final Pom pom;
    private final Surefire surefire;
    private final PitBlock pit;

    TestJvm(Pom pom, Surefire surefire, PitBlock pit) {
        this.pom = pom;
        this.surefire = surefire;
        this.pit = pit;
    }

    void addTo(Suite tests, ToolchainManager toolchains) throws MutcrapException {
        List<String> surefires = pit.flag("parseSurefireArgLine", true)
                ? arguments(surefire.text("argLine", "argLine").orElse(""))
                : List.of();
        List<String> pits = arguments(pit.argLine().orElse(""));
        tests.jvmArgs.add("-ea");
        tests.jvmArgs.addAll(surefires);
        systemProperties().forEach((name, value) -> tests.systemProperties.put(name, inFirstFork(value)));
        // Both default to the argLine property, and an agent must not be loaded twice.
        if (!surefires.containsAll(pits)) {
            tests.jvmArgs.addAll(pits);
        }
        for (String item : pit.list("jvmArgs")) {
            tests.jvmArgs.addAll(arguments(item));
        }

        surefire.map("environmentVariables").forEach((name, value) -> tests.environment.put(name, inFirstFork(value)));
        tests.environment.putAll(pit.map("environmentVariables"));
        tests.workingDirectory = workingDirectory().toString();
        tests.java = java(toolchains).orElse(null);
    }

    /** A placeholder without a value is dropped: it mostly stands for a coverage agent that this build did not set up. */
    private List<String> arguments(String line) throws MutcrapException {
        String filled = PLACEHOLDER
                .matcher(inFirstFork(line))
                .replaceAll(found ->
                        Matcher.quoteReplacement(pom.property(found.group(1)).orElse("")));
        try {
            return List.of(CommandLineUtils.translateCommandline(filled.replaceAll("\\s", " ")));
        } catch (Exception e) {
            throw new MutcrapException("Cannot split the JVM arguments " + filled + ". Close their quotes.", e);
        }
    }

    private static String inFirstFork(String text) {
        return text.replace(FORK_NUMBER, "1");
    }

    private Map<String, String> systemProperties() throws MutcrapException {
        Map<String, String> all = new TreeMap<>(surefire.map("systemProperties"));
        Optional<Path> file = surefire.text("systemPropertiesFile", "surefire.systemPropertiesFile")
                .map(pom::path)
                .filter(Files::exists);
        if (file.isPresent()) {
            add(load(file.get()), all);
        }
        all.putAll(surefire.map("systemPropertyVariables"));
        add(pom.session.getUserProperties(), all);
        all.put("basedir", Reactor.folder(pom.project).toString());
        all.put("localRepository", pom.session.getLocalRepository().getBasedir());
        all.keySet().removeIf(name -> name.startsWith(SettingProperties.PREFIX) || START_UP_PROPERTIES.contains(name));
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

    private Optional<String> java(ToolchainManager toolchains) throws MutcrapException {
        Optional<String> named = pit.text("jvm").or(() -> surefire.text("jvm", "jvm"));
        if (named.isPresent()) {
            return named.map(pom::path)
                    .filter(Files::isRegularFile)
                    .map(Path::toString)
                    .or(() -> named);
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
