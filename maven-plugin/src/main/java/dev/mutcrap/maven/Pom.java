package dev.mutcrap.maven;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginManagement;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;

/** A project as its plugins see it: plugin blocks, properties and expressions. */
final class Pom {
    final MavenSession session;
    final MavenProject project;

    /** The project with the source roots and properties that compiling it added. */
    final MavenProject compiled;

    private final MojoExecution execution;
    private final PluginParameterExpressionEvaluator evaluator;

    Pom(MavenSession session, MojoExecution execution, MavenProject project) {
        this(session, execution, project, project);
    }

    Pom(MavenSession session, MojoExecution execution, MavenProject project, MavenProject compiled) {
        this.session = session;
        this.execution = execution;
        this.project = project;
        this.compiled = compiled;
        MavenSession own = session.clone();
        own.setCurrentProject(compiled);
        this.evaluator = new PluginParameterExpressionEvaluator(own, execution);
    }

    String executionId() {
        return execution.getExecutionId();
    }

    /** The block for {@code group:artifact}, from the build's plugins or else from their management. */
    Optional<Plugin> plugin(String key) {
        Optional<PluginManagement> management = Optional.ofNullable(project.getPluginManagement());
        return project.getBuildPlugins().stream()
                .filter(plugin -> plugin.getKey().equals(key))
                .findFirst()
                .or(() -> management.flatMap(it -> it.getPlugins().stream()
                        .filter(plugin -> plugin.getKey().equals(key))
                        .findFirst()));
    }

    Optional<String> commandLine(String property) {
        return Optional.ofNullable(session.getUserProperties().getProperty(property));
    }

    /** From the command line or the JVM: given to this build, and not written in the pom. */
    Optional<String> given(String property) {
        return commandLine(property)
                .or(() -> Optional.ofNullable(session.getSystemProperties().getProperty(property)));
    }

    /** From the pom, or from a plugin that has run. */
    Optional<String> own(String property) {
        return Optional.ofNullable(compiled.getProperties().getProperty(property))
                .flatMap(this::evaluate);
    }

    /** From the command line, the JVM or the pom, in that order. */
    Optional<String> property(String name) {
        return given(name).or(() -> own(name));
    }

    Set<String> propertyNames() {
        Set<String> names = new TreeSet<>();
        for (Properties source :
                new Properties[] {session.getUserProperties(), session.getSystemProperties(), compiled.getProperties()
                }) {
            names.addAll(source.stringPropertyNames());
        }
        return names;
    }

    /** Fills in what was not known when the pom was read. Empty if the whole text is an unknown property. */
    Optional<String> evaluate(String text) {
        try {
            return Optional.ofNullable(evaluator.evaluate(text)).map(Object::toString);
        } catch (ExpressionEvaluationException notAnExpression) {
            return Optional.of(text);
        }
    }

    /** An absolute path for one that may be relative to the project. */
    Path path(String path) {
        return Reactor.folder(project).resolve(path).normalize();
    }
}
