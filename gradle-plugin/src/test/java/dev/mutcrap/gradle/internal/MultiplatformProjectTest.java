package dev.mutcrap.gradle.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutcrap.gradle.MutcrapPlugin;
import dev.mutcrap.gradle.internal.KotlinModel.PlatformType;
import dev.mutcrap.plugin.Job;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gradle.api.Project;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.compile.JavaCompile;
import org.gradle.testfixtures.ProjectBuilder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MultiplatformProjectTest extends BuildTestBase {
    private Project shared;
    private KotlinModel kotlin;

    @BeforeEach
    void addShared() {
        shared = applying("shared", "org.jetbrains.kotlin.multiplatform");
        kotlin = (KotlinModel) shared.getExtensions().getByName("kotlin");
        kotlin.add("browser", PlatformType.js);
    }

    private Project applying(String name, String plugin) {
        Project project =
                ProjectBuilder.builder().withParent(root).withName(name).build();
        project.getPluginManager().apply(plugin);
        project.getPluginManager().apply(MutcrapPlugin.class);
        return project;
    }

    private void addTestTasks(String... names) {
        for (String name : names) {
            shared.getTasks().register(name, org.gradle.api.tasks.testing.Test.class);
        }
    }

    private List<String> suites() {
        return new ProjectModel(shared).suites().stream().map(TestRun::name).collect(Collectors.toList());
    }

    @Test
    void theJvmTargetIsDescribedWhateverItsName() throws IOException {
        kotlin.add("desktop", PlatformType.jvm);
        write("shared/src/commonMain/kotlin/Fee.kt", "");
        write("shared/src/browserMain/kotlin/Page.kt", "");

        ProjectModel model = new ProjectModel(shared);
        Job job = model.job();

        assertThat(job.code).singleElement().satisfies(code -> {
            assertThat(code.classes).containsExactly(path("shared/build/classes/kotlin/desktop/main"));
            assertThat(code.sources)
                    .containsExactly(path("shared/src/desktopMain/kotlin"), path("shared/src/commonMain/kotlin"));
            assertThat(code.generatedSources).isEmpty();
            assertThat(code.encoding).isNull();
        });
        assertThat(job.tests.sources)
                .containsExactly(path("shared/src/desktopTest/kotlin"), path("shared/src/commonTest/kotlin"));
        assertThat(job.resources).hasSize(4).contains(path("shared/src/commonTest/resources"));
        assertThat(model.ofCode(Compilation::files).get(0)).map(File::getName).containsExactly("Fee.kt");
        assertThat(suites()).containsExactly("desktopTest");
        assertThat(model.unanalysed()).isNull();
        assertThat(model.exemption()).isNull();
        assertThat(new ProjectModel(core).job().otherModules).containsExactly("shared", "web");
    }

    @Test
    void itsJavaSourcesCountWithTheirEncoding() {
        SourceSet java = kotlin.add("jvm", PlatformType.jvm).compilations.get(0).withJava();
        java.getJava().setSrcDirs(List.of("old"));
        shared.getTasks().withType(JavaCompile.class, task -> task.getOptions().setEncoding("GBK"));

        Job.Code code = new ProjectModel(shared).job().code.get(0);

        assertThat(code.sources).hasSize(3).contains(path("shared/old"));
        assertThat(code.generatedSources).singleElement().asString().contains("annotationProcessor");
        assertThat(code.encoding).isEqualTo("GBK");
    }

    @Test
    void theNameTestStandsForTheTargetsTask() {
        kotlin.add("jvm", PlatformType.jvm);
        addTestTasks("test", "testDebugUnitTest", "slowTest");

        assertThat(new ProjectModel(shared).job().tests.otherSuites).containsExactly("slowTest");

        block(root).getTestTasks().set(List.of("test", "slowTest", "jvmTest"));

        assertThat(suites()).containsExactly("jvmTest", "slowTest");
        assertThat(new ProjectModel(shared).job().tests.otherSuites).isEmpty();
    }

    @Test
    void ofSeveralJvmTargetsOneIsAnalysedAndTheOthersAreNamedUntilOneIsChosen() {
        Stream.of("desktop", "jvm", "jvm8").forEach(name -> kotlin.add(name, PlatformType.jvm));

        assertThat(suites()).containsExactly("jvmTest");
        assertThat(new ProjectModel(shared).unanalysed())
                .contains("jvm, desktop, jvm8, only jvm is analysed", "testTasks");
        assertThat(new ProjectModel(shared).job().tests.otherSuites).isEmpty();

        block(shared).getTestTasks().set(List.of("jvm8Test", "desktopTest"));

        assertThat(suites()).containsExactly("jvm8Test");
        assertThat(new ProjectModel(shared).unanalysed()).contains("jvm8, desktop, only jvm8 is analysed");

        block(shared).getTestTasks().set(List.of("jvm8Test"));

        assertThat(new ProjectModel(shared).job().code.get(0).classes)
                .containsExactly(path("shared/build/classes/kotlin/jvm8/main"));
        assertThat(new ProjectModel(shared).unanalysed()).isNull();
    }

    @Test
    void aProjectThatCannotBeAnalysedIsNamedUntilItIsSkipped() {
        Map<Project, String> kinds = Map.of(
                shared,
                "a Kotlin Multiplatform project without a JVM target",
                applying("phone", "com.android.library"),
                "an Android project",
                applying("page", "org.jetbrains.kotlin.js"),
                "a Kotlin/JS project");

        kinds.forEach((project, kind) -> {
            ProjectModel model = new ProjectModel(project);
            assertThat(model.isAnalysed()).isFalse();
            assertThat(model.unanalysed()).contains(kind, "set skip");
            assertThat(model.exemption().reason()).contains(model.unanalysed());

            block(project).getSkip().set(true);

            assertThat(new ProjectModel(project).unanalysed()).isNull();
        });
        skipEvaluation();
        assertThat(Wiring.allModules(root)).containsExactly("core", "page", "phone", "shared", "web");
    }

    @Test
    void aMissingGetterIsNamed() {
        assertThatThrownBy(() -> new KotlinObject("a target").name())
                .hasMessageContainingAll("a target lacks getName", "set skip");
    }
}
