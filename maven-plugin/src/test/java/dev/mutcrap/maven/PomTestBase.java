package dev.mutcrap.maven;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import org.apache.maven.artifact.repository.MavenArtifactRepository;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.DefaultMavenExecutionResult;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Model;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.model.plugin.DefaultPluginConfigurationExpander;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.logging.SystemStreamLog;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.junit.jupiter.api.io.TempDir;

/** Makes a {@link Pom} from XML, with Maven's own model and session classes. */
abstract class PomTestBase {
    static final String PIT = "org.pitest:pitest-maven";
    static final String SUREFIRE = "org.apache.maven.plugins:maven-surefire-plugin";

    @TempDir
    Path folder;

    final List<String> warnings = new ArrayList<>();

    final MavenConsole console = new MavenConsole(
            new SystemStreamLog() {
                @Override
                public void warn(CharSequence line) {
                    warnings.add(line.toString());
                }
            },
            false);

    static String plugin(String key, String content) {
        String[] names = key.split(":", -1);
        return "<plugin><groupId>" + names[0] + "</groupId><artifactId>" + names[1] + "</artifactId>" + content
                + "</plugin>";
    }

    static String configured(String key, String configuration) {
        return plugin(key, "<configuration>" + configuration + "</configuration>");
    }

    static String build(String... plugins) {
        return "<build><plugins>" + String.join("", plugins) + "</plugins></build>";
    }

    /** Takes the content of {@code <project>}, and the command line's {@code name=value} properties. */
    @SuppressWarnings("deprecation") // Maven has no other way to make a session.
    Pom pom(String xml, String... commandLine) {
        Model model;
        try {
            model = new MavenXpp3Reader().read(new StringReader("<project>" + xml + "</project>"));
        } catch (IOException | XmlPullParserException e) {
            throw new IllegalArgumentException(xml, e);
        }
        new DefaultPluginConfigurationExpander().expandPluginConfiguration(model, null, null);
        MavenProject project = new MavenProject(model);
        project.setFile(folder.resolve("pom.xml").toFile());
        project.getBuild().setDirectory(path("target"));
        project.getBuild().setOutputDirectory(path("target/classes"));
        project.getBuild().setTestOutputDirectory(path("target/test-classes"));
        project.addCompileSourceRoot(path("src/main/java"));
        project.addTestCompileSourceRoot(path("src/test/java"));

        MavenExecutionRequest request = new DefaultMavenExecutionRequest()
                .setLocalRepository(new MavenArtifactRepository() {
                    @Override
                    public String getBasedir() {
                        return path("repository");
                    }
                });
        request.setStartTime(Date.from(Instant.now().minusSeconds(3600)));
        for (String property : commandLine) {
            String[] parts = property.split("=", 2);
            request.getUserProperties().setProperty(parts[0], parts[1]);
        }
        MavenSession session = new MavenSession(null, request, new DefaultMavenExecutionResult(), project);
        return new Pom(session, new MojoExecution(null, "check", "default-cli"), project);
    }

    String path(String relative) {
        return folder.resolve(relative).toString();
    }

    void write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
    }
}
