package dev.mutcrap.gradle.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.gradle.api.Project;

/** The properties that a project does not inherit. Gradle's providers know the root's, but not a subproject's gradle.properties. */
final class OwnProperties {
    private OwnProperties() {}

    /** Gives those with a prefix. */
    static Function<String, Map<String, String>> of(Project project) {
        return project.getParent() == null
                ? prefix -> project.getProviders()
                        .gradlePropertiesPrefixedBy(prefix)
                        .get()
                : ofFile(project);
    }

    /** With the values that Gradle gives them, so {@code -P} wins over the file. */
    private static Function<String, Map<String, String>> ofFile(Project subproject) {
        Properties file = new Properties();
        try {
            file.load(new ByteArrayInputStream(subproject
                    .getProviders()
                    .fileContents(subproject.getLayout().getProjectDirectory().file(Project.GRADLE_PROPERTIES))
                    .getAsBytes()
                    .getOrElse(new byte[0])));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return prefix -> file.stringPropertyNames().stream()
                .filter(name -> name.startsWith(prefix))
                .collect(Collectors.toMap(
                        name -> name, name -> Objects.toString(subproject.findProperty(name), file.getProperty(name))));
    }
}
