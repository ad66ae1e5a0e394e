package dev.mutcrap.maven;

import dev.mutcrap.plugin.Folders;
import dev.mutcrap.plugin.Job;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.model.Build;

/** Where a module's sources and classes are. */
final class Sources {
    private static final String KOTLIN = "org.jetbrains.kotlin:kotlin-maven-plugin";
    private static final String COMPILER = "org.apache.maven.plugins:maven-compiler-plugin";
    private static final String GENERATED = "generated-sources";

    private final Pom pom;
    private final Build build;

    Sources(Pom pom) {
        this.pom = pom;
        this.build = pom.project.getBuild();
    }

    Job.Code code(String module) {
        Job.Code code = new Job.Code();
        code.module = module;
        code.classes.add(pom.path(build.getOutputDirectory()).toString());
        code.buildFolder = pom.path(build.getDirectory()).toString();
        code.encoding = encoding().orElse(null);
        for (Path root : main()) {
            code.sources.add(root.toString());
            // Maven has no mark for a generated root but this name.
            if (List.of(Folders.name(pom.path(""), root).split("/", -1)).contains(GENERATED)) {
                code.generatedSources.add(root.toString());
            }
        }
        return code;
    }

    void addTestsAndResources(Job job) {
        job.tests.classes.add(pom.path(build.getTestOutputDirectory()).toString());
        test().forEach(root -> job.tests.sources.add(root.toString()));
        Stream.concat(pom.compiled.getResources().stream(), pom.compiled.getTestResources().stream())
                .filter(resource -> resource.getDirectory() != null)
                .map(resource -> pom.path(resource.getDirectory()).toString())
                .distinct()
                .forEach(job.resources::add);
    }

    /** As the compiler plugin finds it. Kotlin builds switch its default execution off and add one of their own. */
    private Optional<String> encoding() {
        return Block.of(pom, COMPILER, it -> it.getGoals().contains("compile") && !"none".equals(it.getPhase()))
                .text("encoding")
                .or(() -> pom.property("encoding"))
                .or(() -> pom.property("project.build.sourceEncoding"))
                .filter(name -> !name.isBlank());
    }

    List<Path> main() {
        List<String> roots = roots(pom.compiled.getCompileSourceRoots(), "compile", "additionalSources");
        roots.add("src/main/kotlin");
        // A multi-release build has an execution with roots of its own for each version.
        pom.plugin(COMPILER).stream()
                .flatMap(plugin -> plugin.getExecutions().stream())
                .filter(execution -> execution.getGoals().contains("compile"))
                .forEach(execution -> new Block(pom, execution.getConfiguration())
                        .list("compileSourceRoots")
                        .ifPresent(roots::addAll));
        // After an earlier build has compiled, no generator has announced its folder in this one.
        File[] generated = new File(build.getDirectory(), GENERATED).listFiles(File::isDirectory);
        Stream.ofNullable(generated)
                .flatMap(Arrays::stream)
                .map(File::getPath)
                .sorted()
                .forEach(roots::add);
        return paths(roots);
    }

    List<Path> test() {
        List<String> roots = roots(pom.compiled.getTestCompileSourceRoots(), "test-compile", "additionalTestSources");
        roots.add("src/test/kotlin");
        return paths(roots);
    }

    /** Maven's roots, with those that only Kotlin's plugin or PIT has been told of. */
    private List<String> roots(List<String> mavens, String kotlinGoal, String pitOption) {
        List<String> roots = new ArrayList<>(mavens);
        Block.of(pom, KOTLIN, execution -> execution.getGoals().contains(kotlinGoal))
                .list("sourceDirs")
                .ifPresent(roots::addAll);
        roots.addAll(new PitBlock(pom).list(pitOption));
        return roots;
    }

    private List<Path> paths(List<String> roots) {
        return roots.stream().map(pom::path).distinct().collect(Collectors.toList());
    }
}
