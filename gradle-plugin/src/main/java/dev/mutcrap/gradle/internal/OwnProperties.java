package dev.mutcrap.gradle.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Collectors;
import org.gradle.api.Project;

/** The properties that a subproject's own gradle.properties names. Gradle's providers know only those of the whole build. */
final class OwnProperties {
    private OwnProperties() {}

    /** With the values that Gradle gives them, so {@code -P} wins over the file. */
    static Map<String, String> prefixedBy(Project subproject, String prefix) {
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
        return file.stringPropertyNames().stream()
                .filter(name -> name.startsWith(prefix))
                .collect(Collectors.toMap(
                        name -> name, name -> Objects.toString(subproject.findProperty(name), file.getProperty(name))));
    }
}
