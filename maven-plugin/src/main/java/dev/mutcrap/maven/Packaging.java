package dev.mutcrap.maven;

import dev.mutcrap.plugin.Toolkit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;

/** Whether a module needs what only the phase {@code package} makes. Before that, Maven hands out class folders. */
final class Packaging {
    /** The plugins after which a module's jar may hold other classes than its class folder. */
    private static final Set<String> REWRITING =
            Set.of("maven-shade-plugin", "moditect-maven-plugin", "jarjar-maven-plugin", "proguard-maven-plugin");

    private final MavenProject project;

    /** The modules of this build that it depends on. */
    private final List<MavenProject> upstream;

    /** Maven with this build's profiles, which may hold the modules and plugins in question. */
    private final String maven;

    Packaging(MavenProject project, List<MavenProject> upstream, List<String> profiles) {
        this.project = project;
        this.upstream = upstream;
        this.maven = profiles.isEmpty() ? "mvn " : "mvn -P" + String.join(",", profiles) + " ";
    }

    static Packaging of(MavenSession session, MavenProject project) {
        return new Packaging(
                project,
                session.getProjectDependencyGraph().getUpstreamProjects(project, true),
                session.getRequest().getActiveProfiles());
    }

    /** The command that runs {@code goal} on packaged files, if that could make a difference. */
    Optional<String> command(String goal) {
        String plugin = Settings.PLUGIN + ":" + Toolkit.VERSION + ":";
        boolean needsOthers = upstream.stream()
                .filter(other -> !other.hasLifecyclePhase("package"))
                .anyMatch(other ->
                        isRewritten(other) || hasWantedAttachment(other) || isCopied(other) || testsNameJarOf(other));
        String packaged = maven + "package " + plugin + (goal.equals("check") ? "check-no-fork" : goal);
        if (!project.hasLifecyclePhase("package") && testsNameJarOf(project)) {
            // In one build its tests would come before its jar, and -DskipTests would skip mutcrap.
            return Optional.of(maven + "package -DskipTests && " + (needsOthers ? packaged : maven + plugin + goal));
        }
        return needsOthers ? Optional.of(packaged) : Optional.empty();
    }

    private static boolean isRewritten(MavenProject other) {
        return !Reactor.isAggregator(other)
                && (REWRITING.stream()
                                .anyMatch(plugin ->
                                        executions(other, plugin).findAny().isPresent())
                        || mentions(executions(other, "maven-assembly-plugin"), "<appendAssemblyId>false")
                        || mentions(executions(other, "maven-bundle-plugin"), "<Embed-Dependency>"));
    }

    private boolean hasWantedAttachment(MavenProject other) {
        return Stream.concat(Stream.of(project), upstream.stream())
                .flatMap(user -> user.getDependencies().stream())
                .filter(dependency -> dependency.getGroupId().equals(other.getGroupId())
                        && dependency.getArtifactId().equals(other.getArtifactId()))
                .anyMatch(dependency -> isTestJar(dependency)
                        ? isFilteredTestJar(other)
                        : dependency.getClassifier() != null
                                || !List.of("jar", "pom").contains(dependency.getType()));
    }

    private static boolean isTestJar(Dependency dependency) {
        return dependency.getClassifier() == null
                ? dependency.getType().equals("test-jar")
                : dependency.getClassifier().equals("tests");
    }

    /** Otherwise it holds the same as the folder. */
    private static boolean isFilteredTestJar(MavenProject other) {
        return mentions(
                executions(other, "maven-jar-plugin").filter(it -> it.getGoals().contains("test-jar")),
                "<includes>",
                "<excludes>",
                "<testClassesDirectory>");
    }

    /** The dependency plugin refuses a folder. Its goals default to early phases. */
    private boolean isCopied(MavenProject other) {
        String name = other.getArtifactId();
        return (!Reactor.isAggregator(other)
                        && copying("(copy|unpack)-dependencies").findAny().isPresent())
                || mentions(copying("copy|unpack"), ">" + name + "<", ":" + name + ":");
    }

    private Stream<PluginExecution> copying(String goals) {
        return executions(project, "maven-dependency-plugin")
                .filter(it -> it.getPhase() == null || Surefire.PHASES.contains(it.getPhase()))
                .filter(it -> it.getGoals().stream().anyMatch(goal -> goal.matches(goals)));
    }

    private boolean testsNameJarOf(MavenProject owner) {
        return mentions(
                executions(project, "maven-surefire-plugin"), owner.getBuild().getFinalName() + ".jar");
    }

    private static Stream<PluginExecution> executions(MavenProject of, String artifactId) {
        return of.getBuildPlugins().stream()
                .filter(plugin -> plugin.getArtifactId().equals(artifactId))
                .flatMap(plugin -> plugin.getExecutions().stream())
                .filter(execution -> !"none".equals(execution.getPhase()));
    }

    private static boolean mentions(Stream<PluginExecution> executions, String... texts) {
        String xml = executions.map(it -> String.valueOf(it.getConfiguration())).collect(Collectors.joining());
        return Stream.of(texts).anyMatch(xml::contains);
    }
}
