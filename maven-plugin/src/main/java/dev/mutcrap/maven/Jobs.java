package dev.mutcrap.maven;

import dev.mutcrap.plugin.Console;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.PitOption;
import dev.mutcrap.plugin.Suite;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;

/** Describes a Maven module to the worker. */
final class Jobs {
    private final Pom pom;
    private final Reactor reactor;
    private final Console console;
    private final PitBlock pit;
    private final Surefire surefire;
    private final Classpaths classpaths;

    /** This module, then those that {@code crossModule} adds. */
    private final List<Pom> mutated = new ArrayList<>();

    Jobs(Pom pom, Reactor reactor, Function<MavenProject, Pom> poms, Artifacts artifacts, Console console) {
        this.pom = pom;
        this.reactor = reactor;
        this.console = console;
        this.pit = new PitBlock(pom);
        this.surefire = new Surefire(pom, pit);
        this.classpaths = new Classpaths(pom, surefire, pit, artifacts);
        mutated.add(pom);
        if (pit.flag("crossModule", false)) {
            Set<String> declared = pom.project.getDependencies().stream()
                    .map(dependency -> dependency.getGroupId() + ":" + dependency.getArtifactId())
                    .collect(Collectors.toSet());
            others(reactor.selected()).stream()
                    .filter(other -> declared.contains(key(other)))
                    .map(poms)
                    .filter(other -> Skipping.reason(other).isEmpty())
                    .forEach(mutated::add);
        }
    }

    boolean hasCode() throws MutcrapException {
        for (Pom module : mutated) {
            if (new Compilation(module).hasCode()) {
                return true;
            }
        }
        return false;
    }

    List<File> workerClasspath() throws MutcrapException {
        return classpaths.worker();
    }

    /** All but mutcrap's own settings and files. */
    Job describe(ToolchainManager toolchains) throws MutcrapException {
        Job job = new Job();
        job.root = reactor.root().toString();
        job.crossModule = pit.flag("crossModule", false);
        mutated.forEach(module -> job.code.add(new Sources(module).code(reactor.name(module.project))));
        new Sources(pom).addTestsAndResources(job);
        Suite suite = new Suite();
        suite.name = "default-test";
        job.tests.suites.add(suite);
        classpaths.addTo(job, suite);
        addOtherModules(job);
        new TestFilter(pom, surefire, console).addTo(suite);
        new TestJvm(pom, surefire, pit).addTo(suite, toolchains);
        surefire.text("testFailureIgnore")
                .ifPresent(ignore -> job.pit.put(PitOption.skipFailingTests.name(), List.of(ignore)));
        pit.addTo(job, console);
        return job;
    }

    private void addOtherModules(Job job) {
        List<MavenProject> others = others(reactor.all());
        others.forEach(other -> job.otherModules.add(reactor.name(other)));
        Set<String> keys = others.stream().map(Jobs::key).collect(Collectors.toSet());
        pom.project.getArtifacts().stream()
                .filter(artifact ->
                        keys.contains(Classpaths.key(artifact)) && !"tests".equals(artifact.getClassifier()))
                .filter(Classpaths::isOnClasspath)
                .forEach(artifact -> job.otherClasses.add(artifact.getFile().getPath()));
    }

    private List<MavenProject> others(List<MavenProject> projects) {
        return projects.stream()
                .filter(other -> !Reactor.isAggregator(other) && !other.getId().equals(pom.project.getId()))
                .collect(Collectors.toList());
    }

    private static String key(MavenProject project) {
        return project.getGroupId() + ":" + project.getArtifactId();
    }
}
