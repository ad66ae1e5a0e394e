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
import org.apache.maven.model.Resource;

/** Where a module's sources and classes are. */
final class Sources {
    private static final String KOTLIN = "org.jetbrains.kotlin:kotlin-maven-plugin";
    private static final String COMPILER = "org.apache.maven.plugins:maven-compiler-plugin";
    private static final String HELPER = "org.codehaus.mojo:build-helper-maven-plugin";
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
        Stream.concat(folders(pom.compiled.getResources()), folders(pom.compiled.getTestResources()))
                .distinct()
                .forEach(job.resources::add);
    }

    List<Job.SourceSet> sets(String module) {
        return List.of(
                set(module, "main", main(), pom.compiled.getResources()),
                set(module, "test", test(), pom.compiled.getTestResources()));
    }

    private Job.SourceSet set(String module, String name, List<Path> sources, List<Resource> resources) {
        Job.SourceSet set = new Job.SourceSet();
        set.module = module;
        set.name = name;
        set.buildFolder = pom.path(build.getDirectory()).toString();
        sources.forEach(root -> set.folders.add(root.toString()));
        folders(resources).forEach(set.folders::add);
        return set;
    }

    private Stream<String> folders(List<Resource> resources) {
        return resources.stream()
                .filter(resource -> resource.getDirectory() != null)
                .map(resource -> pom.path(resource.getDirectory()).toString());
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
        List<String> roots = roots(pom.compiled.getCompileSourceRoots(), "compile", "add-source", "additionalSources");
        // A multi-release build has an execution with roots of its own for each version.
        roots.addAll(ofExecutions(COMPILER, "compile", "compileSourceRoots"));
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
        return paths(roots(
                pom.compiled.getTestCompileSourceRoots(), "test-compile", "add-test-source", "additionalTestSources"));
    }

    /** Maven's roots, with those that only Kotlin's plugin or PIT has been told of, or that a helper has yet to add. */
    private List<String> roots(List<String> mavens, String kotlinGoal, String helperGoal, String pitOption) {
        List<String> roots = new ArrayList<>(mavens);
        Block.of(pom, KOTLIN, execution -> execution.getGoals().contains(kotlinGoal))
                .list("sourceDirs")
                .ifPresent(roots::addAll);
        roots.addAll(ofExecutions(KOTLIN, kotlinGoal, "sourceDirs"));
        roots.addAll(ofExecutions(HELPER, helperGoal, "sources"));
        roots.addAll(new PitBlock(pom).list(pitOption));
        return roots;
    }

    private List<String> ofExecutions(String plugin, String goal, String list) {
        return pom.plugin(plugin).stream()
                .flatMap(it -> it.getExecutions().stream())
                .filter(execution -> execution.getGoals().contains(goal))
                .flatMap(execution -> new Block(pom, execution.getConfiguration()).list(list).stream())
                .flatMap(List::stream)
                .collect(Collectors.toList());
    }

    private List<Path> paths(List<String> roots) {
        return roots.stream().map(pom::path).distinct().collect(Collectors.toList());
    }
}
