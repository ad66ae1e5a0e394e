package dev.mutcrap.worker;

import dev.mutcrap.plugin.Folders;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.PitOption;
import dev.mutcrap.shim.bridge.Messages;
import dev.mutcrap.shim.bridge.Messages.Goal;
import dev.mutcrap.shim.bridge.Messages.Layout;
import dev.mutcrap.shim.bridge.Messages.Open;
import dev.mutcrap.worker.pit.Options;
import dev.mutcrap.worker.scan.Complexities;
import dev.mutcrap.worker.scan.Sources;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Describes a job to Rust. Paths become relative to the top project, so that a stored run holds no absolute one. */
final class Opening {
    private final Path root;

    private Opening(Path root) {
        this.root = root;
    }

    static Open of(Job job, Options options) {
        Open open = new Open();
        open.root = job.root;
        open.module = job.code.get(0).module;
        open.settings = job.settings;
        open.goal = job.goal == null ? null : Goal.valueOf(job.goal.name());
        open.renewBaseline = job.renewBaseline;
        open.pit = job.pitVersion;
        open.jacoco = Complexities.jacocoVersion();
        open.targets = options.list(PitOption.targetClasses);
        open.pitThreshold = job.pitThreshold;
        open.otherSuites = job.tests.otherSuites;
        open.layout = new Opening(Path.of(job.root)).layout(job);
        return open;
    }

    private Layout layout(Job job) {
        Layout layout = new Layout();
        job.code.forEach(module -> layout.code.add(code(module)));
        layout.tests = relative(job.tests.sources);
        layout.resources = relative(job.resources);
        layout.otherModules = job.otherModules;
        job.sourceSets.forEach(set -> layout.sourceSets.add(sourceSet(set)));
        layout.crossModule = job.crossModule;
        // No relative path leads to another drive.
        layout.classpath = relative(job.tests.classpath.stream()
                .filter(entry -> Path.of(entry).startsWith(root.toAbsolutePath().getRoot()))
                .collect(Collectors.toList()));
        return layout;
    }

    private Messages.Code code(Job.Code module) {
        Messages.Code code = new Messages.Code();
        code.module = module.module;
        code.sources = relative(module.sources);
        code.generatedSources = relative(module.generatedSources);
        code.buildFolder = Folders.name(root, Path.of(module.buildFolder));
        // Rust knows a charset by its standard name, and not by Java's aliases, such as Cp1252.
        code.encoding = Sources.charset(module).map(Charset::name).orElse(module.encoding);
        return code;
    }

    private Messages.SourceSet sourceSet(Job.SourceSet given) {
        Messages.SourceSet set = new Messages.SourceSet();
        set.module = given.module;
        set.name = given.name;
        set.folders = relative(given.folders);
        set.buildFolder = Folders.name(root, Path.of(given.buildFolder));
        return set;
    }

    private List<String> relative(List<String> folders) {
        return folders.stream()
                .map(folder -> Folders.name(root, Path.of(folder)))
                .collect(Collectors.toList());
    }
}
