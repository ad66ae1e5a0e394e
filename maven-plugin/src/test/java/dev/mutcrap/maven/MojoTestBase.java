package dev.mutcrap.maven;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.DefaultMavenExecutionResult;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;
import org.eclipse.aether.resolution.DependencyResult;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A build of a top project with the modules core and web. Its repositories hold nothing, so no worker can start. */
abstract class MojoTestBase extends PomTestBase {
    static final String NO_WORKER = "Cannot get the libraries";

    final List<DependencyRequest> requests = new ArrayList<>();

    final RepositorySystem repositories = (RepositorySystem) Proxy.newProxyInstance(
            MojoTestBase.class.getClassLoader(),
            new Class<?>[] {RepositorySystem.class},
            (proxy, method, arguments) -> {
                DependencyRequest request = (DependencyRequest) arguments[1];
                requests.add(request);
                throw new DependencyResolutionException(new DependencyResult(request), new IOException("offline"));
            });

    MavenProject top;
    MavenProject core;
    MavenProject web;
    MavenSession session;

    private MavenProject project(String name, String place) {
        MavenProject project = new MavenProject();
        project.setArtifactId(name);
        project.setFile(folder.resolve(place + "pom.xml").toFile());
        project.getBuild().setDirectory(path(place + "target"));
        project.getBuild().setOutputDirectory(path(place + "target/classes"));
        project.getBuild().setTestOutputDirectory(path(place + "target/test-classes"));
        project.addCompileSourceRoot(path(place + "src/main/java"));
        project.setPluginArtifactRepositories(List.of());
        project.setRemoteArtifactRepositories(List.of());
        return project;
    }

    @BeforeEach
    @SuppressWarnings("deprecation") // Maven has no other way to make a session.
    void start() {
        top = project("top", "");
        top.setPackaging("pom");
        top.setExecutionRoot(true);
        core = project("core", "core/");
        web = project("web", "web/");
        DefaultRepositorySystemSession repository = new DefaultRepositorySystemSession();
        repository.setArtifactTypeRegistry(type -> null);
        session = new MavenSession(
                null, repository, new DefaultMavenExecutionRequest(), new DefaultMavenExecutionResult());
        session.setProjects(List.of(top, core, web));
    }

    @AfterEach
    void end() {
        Optional.ofNullable(session.getRequest().getExecutionListener()).ifPresent(it -> it.sessionEnded(null));
        session.getRequest().setExecutionListener(null);
    }

    static MojoExecution execution(String artifactId, String goal, MojoExecution.Source source) {
        PluginDescriptor plugin = new PluginDescriptor();
        plugin.setPlugin(new Plugin());
        plugin.getPlugin().setGroupId("dev.mutcrap");
        plugin.getPlugin().setArtifactId(artifactId);
        MojoDescriptor descriptor = new MojoDescriptor();
        descriptor.setPluginDescriptor(plugin);
        descriptor.setGoal(goal);
        return new MojoExecution(descriptor, "default", source);
    }

    static MojoExecution execution(String goal, MojoExecution.Source source) {
        return execution("mutcrap-maven-plugin", goal, source);
    }

    void writeOldReport() throws IOException {
        write("target/mutcrap/report.json", "{}");
    }

    Path report() {
        return folder.resolve("target/mutcrap/report.json");
    }
}
