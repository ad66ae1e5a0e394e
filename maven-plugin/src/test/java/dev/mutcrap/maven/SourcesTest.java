package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.apache.maven.model.Resource;
import org.junit.jupiter.api.Test;

class SourcesTest extends PomTestBase {
    @Test
    void kotlinsSourceFoldersCount() {
        String kotlin = plugin(
                "org.jetbrains.kotlin:kotlin-maven-plugin",
                "<executions><execution><goals><goal>compile</goal></goals><configuration><sourceDirs><d>kt</d>"
                        + "</sourceDirs></configuration></execution></executions>");

        assertThat(new Sources(pom(build(kotlin))).code(".").sources)
                .containsExactly(path("src/main/java"), path("kt"));
    }

    @Test
    void foldersThatAHelperAddsCountBeforeItHasRun() {
        String execution = "<execution><id>%1$s</id><goals><goal>%1$s</goal></goals><configuration><sources><s>%2$s</s>"
                + "</sources></configuration></execution>";
        Pom pom = pom(build(plugin(
                "org.codehaus.mojo:build-helper-maven-plugin",
                "<executions>" + String.format(execution, "add-source", "code")
                        + String.format(execution, "add-test-source", "checks") + "</executions>")));
        Resource data = new Resource();
        data.setDirectory("data");
        pom.project.addResource(data);

        assertThat(new Sources(pom).sets("."))
                .map(set -> List.of(set.name, set.folders, set.buildFolder))
                .containsExactly(
                        List.of("main", List.of(path("src/main/java"), path("code"), path("data")), path("target")),
                        List.of("test", List.of(path("src/test/java"), path("checks")), path("target")));
    }

    @Test
    void generatedFoldersAreFoundAlsoWhenNoPluginAnnouncedThem() throws IOException {
        write("target/generated-sources/annotations/A.java", "");
        Pom pom = pom("");
        pom.project.addCompileSourceRoot(path("target/xjc"));

        assertThat(new Sources(pom).code(".").buildFolder).isEqualTo(path("target"));
        assertThat(new Sources(pom).code(".").sources)
                .containsExactly(
                        path("src/main/java"), path("target/xjc"), path("target/generated-sources/annotations"));
    }

    @Test
    void aRootIsCalledGeneratedByMavensUsualName() {
        Pom pom = pom("");
        pom.project.addCompileSourceRoot(path("src/generated-sources/java"));
        pom.project.addCompileSourceRoot(path("src/generated-sources-old"));

        assertThat(new Sources(pom).code(".").generatedSources).containsExactly(path("src/generated-sources/java"));
    }

    @Test
    void aClassThatIsCompiledAgainIsNoLongerTheSameFile() throws Exception {
        write("target/classes/A.class", "");
        Compilation compilation = new Compilation(pom(""));
        Map<Path, Long> before = compilation.classFiles();
        assertThat(before).hasSize(1);
        assertThat(Compilation.isUntouched(before)).isTrue();

        Files.setLastModifiedTime(Path.of(path("target/classes/A.class")), FileTime.fromMillis(1000));

        assertThat(Compilation.isUntouched(before)).isFalse();
        Map<Path, Long> again = compilation.classFiles();
        Files.delete(Path.of(path("target/classes/A.class")));
        assertThat(Compilation.isUntouched(again)).isFalse();
    }

    @Test
    void theEncodingIsTheOneThatJavacIsGiven() {
        String declared = "<properties><project.build.sourceEncoding>UTF-8</project.build.sourceEncoding></properties>";
        String compiler = build(plugin(
                "org.apache.maven.plugins:maven-compiler-plugin",
                "<executions><execution><id>default-compile</id><phase>none</phase><goals><goal>compile</goal></goals>"
                        + "</execution><execution><goals><goal>compile</goal></goals>"
                        + "<configuration><encoding>GBK</encoding></configuration></execution></executions>"));

        assertThat(new Sources(pom("")).code(".").encoding).isNull();
        assertThat(new Sources(pom(declared)).code(".").encoding).isEqualTo("UTF-8");
        assertThat(new Sources(pom(declared, "encoding=Cp1252")).code(".").encoding)
                .isEqualTo("Cp1252");
        assertThat(new Sources(pom(declared + compiler, "encoding=Cp1252")).code(".").encoding)
                .isEqualTo("GBK");
    }

    @Test
    void aModuleDescriptorAloneIsNoCode() throws Exception {
        write("src/main/java/module-info.java", "");
        write("target/classes/module-info.class", "");
        Compilation compilation = new Compilation(pom(""));

        assertThat(compilation.hasCode()).isFalse();
        assertThat(compilation.uncompiled()).isEmpty();
    }

    @Test
    void testsAreUncompiledUntilTheirPhaseHasRun() throws Exception {
        write("src/test/java/ATest.kt", "");
        Pom pom = pom("");
        assertThat(new Compilation(pom).uncompiled()).contains(path("target/test-classes"));

        pom.project.addLifecyclePhase("test-compile");
        assertThat(new Compilation(pom).uncompiled()).isEmpty();
    }
}
