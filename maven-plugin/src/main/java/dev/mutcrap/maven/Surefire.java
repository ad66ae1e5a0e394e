package dev.mutcrap.maven;

import dev.mutcrap.plugin.MutcrapException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;

/** One execution of Surefire, with its parameters as Surefire gets them: its block wins over their properties. */
final class Surefire {
    static final String PLUGIN = "org.apache.maven.plugins:maven-surefire-plugin";
    static final String USUAL = "default-test";

    /** The phases of {@code mvn test}. */
    static final List<String> PHASES = List.of(
            "validate",
            "initialize",
            "generate-sources",
            "process-sources",
            "generate-resources",
            "process-resources",
            "compile",
            "process-classes",
            "generate-test-sources",
            "process-test-sources",
            "generate-test-resources",
            "process-test-resources",
            "test-compile",
            "process-test-classes",
            "test");

    final String id;
    final SurefireRelease release;

    private final Pom pom;
    private final String phase;
    private final Block block;

    private Surefire(Pom pom, SurefireRelease release, PluginExecution execution) {
        this.pom = pom;
        this.release = release;
        this.id = execution.getId();
        this.phase = execution.getPhase() == null ? "test" : execution.getPhase();
        this.block = new Block(pom, execution.getConfiguration());
    }

    /** In the order in which Maven runs them. With {@code parseSurefireConfig} off, one without a block. */
    static List<Surefire> executions(Pom pom, SurefireRelease release) {
        if (!new PitBlock(pom).flag("parseSurefireConfig", true)) {
            PluginExecution usual = new PluginExecution();
            usual.setId(USUAL);
            return List.of(new Surefire(pom, release, usual));
        }
        List<Surefire> all = new ArrayList<>();
        // Surefire does not run the same configuration twice.
        Set<Optional<Object>> done = new HashSet<>();
        for (PluginExecution execution : pom.project.getPlugin(PLUGIN).getExecutions()) {
            Surefire surefire = new Surefire(pom, release, execution);
            if (execution.getGoals().contains("test")
                    && (surefire.skipped().isPresent()
                            || done.add(Optional.ofNullable(execution.getConfiguration())))) {
                all.add(surefire);
            }
        }
        all.sort(Comparator.comparing(
                        (Surefire it) -> PHASES.contains(it.phase) ? PHASES.indexOf(it.phase) : PHASES.size())
                .thenComparing(it -> !it.id.equals(USUAL)));
        return all;
    }

    /** Why {@code mvn test} does not run it. */
    Optional<String> skipped() {
        if (!PHASES.contains(phase)) {
            return Optional.of(
                    phase.isEmpty() || phase.equals("none")
                            ? "it is bound to no phase"
                            : "mvn test does not reach its phase, " + phase);
        }
        return Stream.of("skip", "skipTests", "skipExec")
                .filter(parameter -> flag(parameter, false))
                .findFirst()
                .map(parameter -> block.has(parameter)
                        ? "Surefire's " + parameter + " is set"
                        : "the property " + release.property(parameter).orElseThrow() + " is set");
    }

    /** What the block says, whatever the parameter's property does. */
    Optional<String> configured(String parameter) {
        return block.text(parameter);
    }

    Optional<String> text(String parameter) {
        return inBlock(parameter) ? block.text(parameter) : property(parameter);
    }

    boolean flag(String parameter, boolean otherwise) {
        return text(parameter).map(Boolean::parseBoolean).orElse(otherwise);
    }

    /** 0 unless given. */
    long number(String parameter) throws MutcrapException {
        String text = text(parameter).orElse("0");
        try {
            return Long.decode(text);
        } catch (NumberFormatException e) {
            throw new MutcrapException("Surefire's " + parameter + " is " + text + ". Make it a whole number.", e);
        }
    }

    List<String> list(String parameter) {
        return (inBlock(parameter) ? block.list(parameter) : property(parameter).map(Block::split)).orElse(List.of());
    }

    Map<String, String> map(String parameter) {
        return inBlock(parameter) ? block.map(parameter) : Map.of();
    }

    List<Block> blocks(String parameter) {
        return inBlock(parameter) ? block.blocks(parameter) : List.of();
    }

    /** Without a fork the tests run in Maven's own JVM. */
    boolean forks() {
        return !text("forkCount").orElse("1").matches("0+(\\.0*)?C?") && !hasForkMode("never", "none");
    }

    boolean forksForEachClass() {
        return forks()
                && (!flag("reuseForks", true)
                        || hasForkMode("always", "pertest")
                        || (hasForkMode("perthread") && !release.has("reuseForks")));
    }

    /** The providers and engines that the block brings. */
    List<Dependency> dependencies() {
        return pom.plugin(PLUGIN).map(Plugin::getDependencies).orElse(List.of());
    }

    private boolean hasForkMode(String... modes) {
        return Stream.of(modes).anyMatch(text("forkMode").orElse("")::equalsIgnoreCase);
    }

    private boolean inBlock(String parameter) {
        return release.has(parameter) && block.has(parameter);
    }

    private Optional<String> property(String parameter) {
        return release.property(parameter)
                .flatMap(pom::property)
                .map(String::trim)
                .filter(text -> !text.isEmpty());
    }
}
