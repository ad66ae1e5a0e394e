package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.plugin.Job;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

class StaleClassesTest extends SuiteTestBase {
    private void compiledEarlier(String name, String source) throws IOException {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V11, Opcodes.ACC_PUBLIC, name, null, "java/lang/Object", null);
        writer.visitSource(source, null);
        Path file = folder.resolve("target/test-classes/" + name + ".class");
        Files.createDirectories(file.getParent());
        Files.setLastModifiedTime(Files.write(file, writer.toByteArray()), FileTime.fromMillis(1000));
    }

    @ParameterizedTest
    @CsvSource({
        "ATest.java,   src/test/java/p/ATest.java,                         '',          false",
        "Other.java,   src/test/java/p/Other.java,                         '',          false",
        "ATest.java,   src/test/java/misplaced/ATest.java,                 package p;,  false",
        "Tests.kt,     src/test/kotlin/Tests.kt,                           package `p`, false",
        "ATest.groovy, src/test/groovy/p/ATest.groovy,                     '',          false",
        "ATest.java,   target/generated-test-sources/contracts/p/ATest.java, '',        false",
        "a_test.clj,   README,                                             '',          false",
        ",             README,                                             '',          false",
        "ATest.java,   README,                                             '',          true",
        "ATest.java,   src/test/java/p/q/ATest.java,                       package p.q;, true",
        "Tests.kt,     src/test/kotlin/p/Others.kt,                        package p,   true"
    })
    void aClassIsStaleOnlyIfItsSourceIsNowhere(String compiledFrom, String file, String text, boolean stale)
            throws Exception {
        compiledEarlier("p/ATest", compiledFrom);
        write(file, text);
        assertThat(new StaleClasses(pom("")).find()).isEqualTo(stale ? Set.of("p.ATest") : Set.of());
    }

    @Test
    void aClassThatThisBuildWroteIsNotStale() throws Exception {
        compiledEarlier("p/ATest", "ATest.java");
        Pom pom = pom("");
        pom.session.getRequest().setStartTime(Date.from(Instant.EPOCH));
        assertThat(new StaleClasses(pom).find()).isEmpty();
    }

    @Test
    void aSourceThatOnlyTheCompilerKnowsOfCounts() throws Exception {
        compiledEarlier("p/ATest", "ATest.java");
        write(
                "target/maven-status/maven-compiler-plugin/testCompile/id/inputFiles.lst",
                path("shared/p/ATest.java") + "\n");
        assertThat(new StaleClasses(pom("")).find()).containsExactly("p.ATest");

        write("shared/p/ATest.java", "");

        assertThat(new StaleClasses(pom("")).find()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"target/test-classes, 0", "target/test-classes/data, 1", "target/other, 1"})
    void classesThatTheBuildUnpacksHaveNoSources(String to, int stale) throws Exception {
        compiledEarlier("p/ATest", "ATest.java");
        String unpack = "<executions><execution><configuration><outputDirectory>" + to
                + "</outputDirectory></configuration></execution></executions>";

        assertThat(new StaleClasses(pom(build(plugin("org.apache.maven.plugins:maven-dependency-plugin", unpack))))
                        .find())
                .hasSize(stale);
    }

    @Test
    void aStaleTestIsLeftOutAndNamedEvenIfPitTargetsIt() throws Exception {
        compiledEarlier("p/ATest", "ATest.java");
        compiledEarlier("p/BTest", "BTest.java");
        write("src/test/java/p/BTest.java", "");

        Job job = job(pom(build(surefire("")), "targetTests=*", "excludedTestClasses=*IT"));

        assertThat(only(job.tests).classes).containsExactly("p.BTest");
        assertThat(job.tests.unapplied).singleElement().asString().contains("p.ATest has no source", "mvn clean");
        assertThat(job.pit).containsEntry("excludedTestClasses", List.of("p.ATest", "*IT"));
    }
}
