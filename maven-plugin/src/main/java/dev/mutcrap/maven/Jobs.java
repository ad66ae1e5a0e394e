package dev.mutcrap.maven;

import dev.mutcrap.plugin.Console;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.SettingTable;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.BuildPluginManager;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;

/** Describes a Maven module to the worker. */
final class Jobs {
    private final Pom pom;
    private final Reactor reactor;
    private final Function<MavenProject, Pom> poms;
    private final Console console;
    private final PitBlock pit;
    private final Resolver resolver;

    /** This module, then those that {@code crossModule} adds. */
    private final List<Pom> mutated = new ArrayList<>();

    Jobs(Pom pom, Reactor reactor, Function<MavenProject, Pom> poms, Resolver resolver, Console console) {
        this.pom = pom;
        this.reactor = reactor;
        this.poms = poms;
        this.console = console;
        this.pit = new PitBlock(pom);
        this.resolver = resolver;
        mutated.add(pom);
        if (pit.flag("crossModule", false)) {
            Set<String> reached = pom.project.getArtifacts().stream()
                    .filter(Classpaths::isOnClasspath)
                    .map(artifact -> Classpaths.key(artifact) + ":" + artifact.getBaseVersion())
                    .collect(Collectors.toSet());
            others(reactor.selected()).stream()
                    .filter(other -> reached.contains(key(other) + ":" + other.getVersion()))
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
        return new Classpaths(pom, pit, resolver).worker();
    }

    /** All but mutcrap's own settings and files. */
    Job describe(BuildPluginManager plugins, ToolchainManager toolchains) throws MutcrapException {
        Job job = new Job();
        job.root = reactor.root().toString();
        job.cache = reactor.cache().toString();
        job.crossModule = pit.flag("crossModule", false);
        mutated.forEach(module -> job.code.add(new Sources(module).code(reactor.name(module.project))));
        new Sources(pom).addTestsAndResources(job);
        addOtherModules(job);
        job.sourceSets.addAll(sourceSets());
        pit.addTo(job, console);
        Plugin surefire = pom.project.getPlugin(Surefire.PLUGIN);
        new Suites(pom, resolver, toolchains)
                .addTo(
                        job,
                        surefire == null
                                ? List.of()
                                : Surefire.executions(pom, SurefireRelease.of(surefire, pom, plugins)));
        return job;
    }

    /** Only {@code since} needs them, and a build may have hundreds of modules. */
    List<Job.SourceSet> sourceSets() {
        if (!SettingTable.dependOnGit(new Settings(pom).given())) {
            return List.of();
        }
        return Stream.concat(Stream.of(pom), others(reactor.all()).stream().map(poms))
                .flatMap(module -> new Sources(module).sets(reactor.name(module.project)).stream())
                .collect(Collectors.toList());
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
