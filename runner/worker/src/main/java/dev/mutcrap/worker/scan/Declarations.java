package dev.mutcrap.worker.scan;

import dev.mutcrap.plugin.Folders;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.shim.bridge.NativeRun;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Asks Rust what source files declare. */
final class Declarations implements Sources.Packages {
    private final Path root;
    private final NativeRun run;

    Declarations(Path root, NativeRun run) {
        this.root = root;
        this.run = run;
    }

    @Override
    public String of(Job.Code module, Path file) {
        return run.packageOf(module.module, Folders.name(root, file));
    }

    @Override
    public Path homeOf(Job.Code module, String className, List<Path> files) {
        List<String> names =
                files.stream().map(file -> Folders.name(root, file)).collect(Collectors.toList());
        return files.get(names.indexOf(run.homeOf(module.module, className, names)));
    }
}
