package dev.mutcrap.gradle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.gradle.MutcrapPlugin;
import dev.mutcrap.plugin.Job;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.gradle.api.Project;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.compile.JavaCompile;
import org.junit.jupiter.api.Test;

class ProjectModelTest extends BuildTestBase {
    @Test
    void aJobNamesTheProjectsFoldersAndItsSiblings() {
        main(core).getJava().srcDir("build/generated/parser");
        block(core).getPit().getHistoryInputFile().set(core.file("history"));

        Job job = new ProjectModel(core).job();

        assertThat(job.code).singleElement().satisfies(code -> {
            assertThat(code.module).isEqualTo("core");
            assertThat(code.buildFolder).isEqualTo(path("core/build"));
            assertThat(code.classes).containsExactly(path("core/build/classes/java/main"));
            assertThat(code.sources).containsExactly(path("core/src/main/java"), path("core/build/generated/parser"));
            assertThat(code.generatedSources)
                    .containsExactly(path("core/build/generated/sources/annotationProcessor/java/main"));
        });
        assertThat(job.tests.classes).containsExactly(path("core/build/classes/java/test"));
        assertThat(job.tests.sources).containsExactly(path("core/src/test/java"));
        assertThat(job.resources).containsExactly(path("core/src/main/resources"), path("core/src/test/resources"));
        assertThat(job.otherModules).containsExactly("web");
        assertThat(job.pit).isEqualTo(Map.of("historyInputFile", List.of(path("core/history"))));
        assertThat(job.crossModule).isFalse();
        assertThat(job.sourceSets).isEmpty();
        assertThat(job.tests.otherSuites).isEmpty();
    }

    @Test
    void theEncodingIsTheOneThatJavacIsGiven() {
        core.getTasks()
                .named(
                        "compileJava",
                        JavaCompile.class,
                        task -> task.getOptions().setEncoding("GBK"));

        assertThat(new ProjectModel(core).job().code.get(0).encoding).isEqualTo("GBK");
        assertThat(new ProjectModel(web).job().code.get(0).encoding).isNull();
    }

    @Test
    void onlyAShardDependsOnTheTextOfTheTests() {
        assertThat(new ProjectModel(core).digestedTestSources()).isEmpty();

        block(root).getShard().set("1/2");
        assertThat(new ProjectModel(core).digestedTestSources())
                .singleElement()
                .isSameAs(Layouts.sourceSets(core).getByName("test").getAllSource());
    }

    @Test
    void underSinceEveryProjectLearnsThatAnothersTestsMayCoverIt() {
        block(web).getPit().getCrossModule().set(true);
        assertThat(new ProjectModel(core).job().crossModule).isFalse();

        block(root).getSince().set("main");
        assertThat(new ProjectModel(core).job().crossModule).isTrue();
    }

    @Test
    void underSinceEveryProjectLearnsOfAllSourceSetsThatCanBeRead() {
        block(root).getSince().set("main");
        main(web).getJava().setSrcDirs(List.of("code"));
        Layouts.sourceSets(web).getByName("test").getJava().srcDir((Callable<?>) () -> {
            throw new IllegalStateException("Its task has not run");
        });

        List<Job.SourceSet> sets = new ProjectModel(core).job().sourceSets;

        assertThat(sets)
                .map(it -> it.module + " " + it.name)
                .containsExactly("core main", "core test", "web main", "web test");
        assertThat(sets.get(2).folders).containsExactly(path("web/src/main/resources"), path("web/code"));
        assertThat(sets.get(2).buildFolder).isEqualTo(path("web/build"));
    }

    @Test
    void otherTestTasksAreNamedWithoutBeingConfigured() {
        core.getTasks().register("slowTest", org.gradle.api.tasks.testing.Test.class, task -> {
            throw new IllegalStateException("It needs a database");
        });

        assertThat(new ProjectModel(core).job().tests.otherSuites).containsExactly("slowTest");
    }

    @Test
    void aRefusalNamesItsProject() {
        block(web).getPit().getVersion().set("1.15.0");

        assertThat(Wiring.refusalIn(core)).isEmpty();
        assertThat(Wiring.refusalIn(web).orElseThrow()).startsWith("In :web: mutcrap needs PIT");
    }

    @Test
    void crossModuleFollowsDependenciesThroughOtherProjects() {
        Project app = java("app");
        java("unrelated");
        app.getDependencies().add("testImplementation", web);
        web.getDependencies().add("implementation", core);
        app.getPluginManager().apply(MutcrapPlugin.class);
        block(root).getPit().getCrossModule().set(true);
        skipEvaluation();

        assertThat(new ProjectModel(app).job().code).map(it -> it.module).containsExactly("app", "core", "web");
    }

    @Test
    void aProjectRunsThoseOfTheNamedTestTasksThatItHas() {
        SourceSet slow = Layouts.sourceSets(core).create("slow");
        core.getTasks().register("slowTest", org.gradle.api.tasks.testing.Test.class, task -> {
            task.setTestClassesDirs(slow.getOutput().getClassesDirs());
            task.setClasspath(slow.getRuntimeClasspath());
        });
        block(root).getTestTasks().set(List.of("slowTest", "test"));

        assertThat(new ProjectModel(core).job().tests.sources)
                .containsExactly(path("core/src/slow/java"), path("core/src/test/java"));
        assertThat(new ProjectModel(core).leadingTest().getName()).isEqualTo("slowTest");
        assertThat(new ProjectModel(web).suites()).map(it -> it.task.getName()).containsExactly("test");
    }

    @Test
    void aGroupASkippedProjectAndAMisconfiguredOneAreNotAnalysed() {
        assertThat(new ProjectModel(core).isAnalysed()).isTrue();
        block(core).getSkip().set(true);
        block(web).getTestTasks().set(List.of("tset"));

        assertThat(List.of(root, core, web)).noneMatch(it -> new ProjectModel(it).isAnalysed());
        assertThat(new ProjectModel(core).exemption().reason()).contains("skip is set");
        assertThat(new ProjectModel(web).refusal()).contains("\"tset\"", "Give some of: test.");
    }

    @Test
    void theBaselineIsAnInputOnlyWhereItDecidesWhatRuns() {
        block(core).getFast().set(true);

        assertThat(new ProjectModel(core).decidingFiles()).containsExactly(new File(path("mutcrap-baseline.json")));
        assertThat(new ProjectModel(web).decidingFiles()).isEmpty();
    }
}
