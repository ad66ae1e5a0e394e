package dev.mutcrap.maven;

import dev.mutcrap.plugin.MutcrapException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.maven.artifact.versioning.ComparableVersion;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.BuildPluginManager;
import org.apache.maven.plugin.InvalidPluginDescriptorException;
import org.apache.maven.plugin.MojoNotFoundException;
import org.apache.maven.plugin.PluginDescriptorParsingException;
import org.apache.maven.plugin.PluginNotFoundException;
import org.apache.maven.plugin.PluginResolutionException;
import org.apache.maven.plugin.descriptor.MojoDescriptor;

/** The build's version of Surefire. Its own descriptor says which parameters it has, and which properties set them. */
final class SurefireRelease {
    /** The version that this plugin takes Surefire's classes from, and recommends. */
    static final String CURRENT = "3.5.3";

    final String version;

    /** Each parameter's expression, such as <code>${skipTests}</code>; empty if it has none. */
    private final Map<String, String> expressions = new HashMap<>();

    SurefireRelease(String version, MojoDescriptor test) {
        this.version = version;
        test.getParameters()
                .forEach(parameter -> expressions.put(
                        parameter.getName(),
                        Optional.ofNullable(parameter.getExpression()).orElse("")));
    }

    static SurefireRelease of(Plugin surefire, Pom pom, BuildPluginManager plugins) throws MutcrapException {
        try {
            MojoDescriptor test = plugins.getMojoDescriptor(
                    surefire, "test", pom.project.getRemotePluginRepositories(), pom.session.getRepositorySession());
            return new SurefireRelease(test.getPluginDescriptor().getVersion(), test);
        } catch (PluginNotFoundException
                | PluginResolutionException
                | PluginDescriptorParsingException
                | MojoNotFoundException
                | InvalidPluginDescriptorException e) {
            throw new MutcrapException(
                    "Cannot get maven-surefire-plugin " + surefire.getVersion() + ", which says what the tests are."
                            + " Check its version and the build's repositories, and run once without --offline",
                    e);
        }
    }

    boolean isAtLeast(String other) {
        return new ComparableVersion(version).compareTo(new ComparableVersion(other)) >= 0;
    }

    boolean has(String parameter) {
        return expressions.containsKey(parameter);
    }

    Optional<String> property(String parameter) {
        return Optional.ofNullable(expressions.get(parameter))
                .filter(expression -> expression.startsWith("${"))
                .map(expression -> expression.substring(2, expression.length() - 1));
    }
}
