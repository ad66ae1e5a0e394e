package dev.mutcrap.maven;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;

/** Surefire's parameters, as Surefire gets them: its block wins over their properties. */
final class Surefire {
    private static final String PLUGIN = "org.apache.maven.plugins:maven-surefire-plugin";

    private final Pom pom;
    private final Block block;

    /** With {@code parseSurefireConfig} off, the block is not read. */
    Surefire(Pom pom, PitBlock pit) {
        this.pom = pom;
        boolean usual = pom.plugin(PLUGIN).stream()
                .flatMap(plugin -> plugin.getExecutions().stream())
                .anyMatch(execution -> isUsual(execution) && runsTests(execution));
        this.block = pit.flag("parseSurefireConfig", true)
                ? Block.of(pom, PLUGIN, execution -> usual ? isUsual(execution) : runsTests(execution))
                : new Block(pom, null);
    }

    private static boolean isUsual(PluginExecution execution) {
        return execution.getId().equals("default-test");
    }

    /** Some builds switch the usual execution off, and declare their own. */
    private boolean runsTests(PluginExecution execution) {
        Block own = new Block(pom, execution.getConfiguration());
        return execution.getGoals().contains("test")
                && !"none".equals(execution.getPhase())
                && !own.text("skip").map(Boolean::parseBoolean).orElse(false)
                && !own.text("skipTests").map(Boolean::parseBoolean).orElse(false);
    }

    Optional<String> text(String parameter) {
        return block.text(parameter);
    }

    Optional<String> text(String parameter, String property) {
        return block.text(parameter).or(() -> pom.property(property)).filter(text -> !text.isBlank());
    }

    Optional<List<String>> list(String parameter, String property) {
        return block.list(parameter).or(() -> pom.property(property).map(Block::split));
    }

    Map<String, String> map(String parameter) {
        return block.map(parameter);
    }

    /** The JUnit engines that Surefire's block brings in place of the project. */
    List<Dependency> engines() {
        return pom.plugin(PLUGIN).map(Plugin::getDependencies).orElse(List.of()).stream()
                .filter(dependency -> dependency.getArtifactId().endsWith("-engine"))
                .collect(Collectors.toList());
    }
}
