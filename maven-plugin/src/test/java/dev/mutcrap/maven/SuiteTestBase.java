package dev.mutcrap.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.Suite;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.DefaultArtifact;
import org.apache.maven.artifact.handler.DefaultArtifactHandler;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Dependency;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.descriptor.PluginDescriptorBuilder;
import org.apache.maven.plugin.surefire.SurefireMojo;
import org.apache.maven.toolchain.DefaultToolchainManager;
import org.apache.maven.toolchain.Toolchain;
import org.codehaus.plexus.configuration.PlexusConfigurationException;

/** Describes a made-up module's tests, with Surefire's real descriptor and a repository of empty jars. */
abstract class SuiteTestBase extends PomTestBase {
    static final String JUNIT4 = "junit:junit:4.13.2";
    static final String TESTNG = "org.testng:testng:7.11.0";
    static final String JUPITER_API =
            "org.junit.jupiter:junit-jupiter-api:5.9.0 org.junit.platform:junit-platform-commons:1.9.0";
    static final String JUPITER = JUPITER_API
            + " org.junit.jupiter:junit-jupiter-engine:5.9.0 org.junit.platform:junit-platform-engine:1.9.0";

    private static final MojoDescriptor CURRENT = descriptor();

    String version = SurefireRelease.CURRENT;
    MojoDescriptor descriptor = CURRENT;

    /** The project's, resolved, with spaces between them. A fourth part is the scope. */
    String dependencies = JUPITER;

    static MojoDescriptor descriptor() {
        URL jar = SurefireMojo.class.getProtectionDomain().getCodeSource().getLocation();
        try (InputStream in = new URL("jar:" + jar + "!/META-INF/maven/plugin.xml").openStream()) {
            return new PluginDescriptorBuilder()
                    .build(new InputStreamReader(in, UTF_8))
                    .getMojo("test");
        } catch (IOException | PlexusConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    static String execution(String id, String content) {
        return "<execution><id>" + id + "</id><goals><goal>test</goal></goals>" + content + "</execution>";
    }

    /** With the execution that Maven adds to every module. */
    static String surefire(String configuration, String... dependencies) {
        StringBuilder declared = new StringBuilder();
        for (String coordinates : dependencies) {
            declared.append("<dependency>").append(coordinates(coordinates)).append("</dependency>");
        }
        return plugin(
                SUREFIRE,
                "<configuration>" + configuration + "</configuration><dependencies>" + declared + "</dependencies>"
                        + "<executions>" + execution(Surefire.USUAL, "") + "</executions>");
    }

    static String coordinates(String coordinates) {
        String[] parts = coordinates.split(":", -1);
        return "<groupId>" + parts[0] + "</groupId><artifactId>" + parts[1] + "</artifactId><version>" + parts[2]
                + "</version>";
    }

    /** The one suite of a build with that configuration of Surefire. */
    Suite suite(String configuration, String... commandLine) throws MutcrapException {
        return only(tests(build(surefire(configuration)), commandLine));
    }

    static Suite only(Job.Tests tests) {
        if (tests.suites.size() != 1) {
            throw new AssertionError("There are " + tests.suites.size() + " suites.");
        }
        return tests.suites.get(0);
    }

    List<String> unapplied(String configuration) throws MutcrapException {
        return tests(build(surefire(configuration))).unapplied;
    }

    Job.Tests tests(String xml, String... commandLine) throws MutcrapException {
        return job(pom(xml, commandLine)).tests;
    }

    Job job(Pom pom) throws MutcrapException {
        Set<Artifact> artifacts = new LinkedHashSet<>();
        for (String coordinates : Block.split(dependencies.replace(' ', ','))) {
            String[] parts = (coordinates + ":test").split(":", -1);
            DefaultArtifactHandler handler = new DefaultArtifactHandler("jar");
            handler.setAddedToClasspath(true);
            Artifact artifact = new DefaultArtifact(parts[0], parts[1], parts[2], parts[3], "jar", null, handler);
            artifact.setFile(jar(parts[1] + "-" + parts[2], Map.of()));
            artifacts.add(artifact);
        }
        pom.project.setArtifacts(artifacts);
        Job job = new Job();
        new PitBlock(pom).addTo(job, console);
        DefaultToolchainManager none = new DefaultToolchainManager() {
            @Override
            public Toolchain getToolchainFromBuildContext(String type, MavenSession session) {
                return null;
            }
        };
        new Suites(pom, this::resolve, none)
                .addTo(job, Surefire.executions(pom, new SurefireRelease(version, descriptor)));
        return job;
    }

    /** Each engine brings the engines' API. */
    private List<org.eclipse.aether.artifact.Artifact> resolve(List<String> ours, List<Dependency> users) {
        List<String> all = new ArrayList<>(ours);
        users.forEach(it -> all.add(it.getGroupId() + ":" + it.getArtifactId() + ":" + it.getVersion()));
        for (String each : List.copyOf(all)) {
            if (each.matches(".*(jupiter|vintage)-engine:.*")) {
                all.add(each.replaceFirst(".*:5", "org.junit.platform:junit-platform-engine:1"));
            }
        }
        return all.stream()
                .map(org.eclipse.aether.artifact.DefaultArtifact::new)
                .map(it -> it.setFile(jar(it.getArtifactId() + "-" + it.getVersion(), Map.of())))
                .collect(Collectors.toList());
    }

    /** Makes it in the repository, unless it is there. */
    File jar(String name, Map<String, String> entries) {
        Path file = folder.resolve("repository/" + name + ".jar");
        if (Files.notExists(file)) {
            file.getParent().toFile().mkdirs();
            try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(file))) {
                for (Map.Entry<String, String> entry : entries.entrySet()) {
                    out.putNextEntry(new JarEntry(entry.getKey()));
                    out.write(entry.getValue().getBytes(UTF_8));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return file.toFile();
    }

    /** Test classes that this build has just compiled. */
    void compiled(String... classes) throws IOException {
        for (String name : classes) {
            write("target/test-classes/" + name.replace('.', '/') + ".class", "");
        }
    }

    static List<String> fileNames(List<String> paths) {
        return paths.stream()
                .map(path -> Path.of(path).getFileName().toString().replace(".jar", ""))
                .collect(Collectors.toList());
    }
}
