package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.Suite;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ModuleVisitor;
import org.objectweb.asm.Opcodes;

class ClasspathsTest extends SuiteTestBase {
    private void module(String classes, String name, String... required) throws IOException {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V11, Opcodes.ACC_MODULE, "module-info", null, null, null);
        ModuleVisitor module = writer.visitModule(name, 0, null);
        module.visitRequire("java.base", Opcodes.ACC_MANDATED, null);
        List.of(required).forEach(other -> module.visitRequire(other, 0, null));
        Path file = folder.resolve(classes).resolve("module-info.class");
        Files.createDirectories(file.getParent());
        Files.write(file, writer.toByteArray());
    }

    private String arguments(Suite suite) {
        return String.join(" ", suite.moduleArgs)
                .replace(folder + File.separator, "")
                .replace(File.pathSeparator, ":")
                .replace(File.separator, "/");
    }

    @Test
    void additionsComeLastAndExclusionsGoByPatternAndScope() throws Exception {
        dependencies = JUNIT4 + " g:kept:1:provided g:gone:1 h:kept:2 g:runtime:1:runtime";
        Job.Tests tests = tests(
                build(surefire("<classpathDependencyExcludes><e>g:gone:jar</e><e>h:*</e></classpathDependencyExcludes>"
                        + "<classpathDependencyScopeExclude>runtime</classpathDependencyScopeExclude>"
                        + "<additionalClasspathElements><e>one,two</e></additionalClasspathElements>"
                        + "<additionalClasspathDependencies><d>" + coordinates("g:extra:3")
                        + "</d></additionalClasspathDependencies>")));

        assertThat(fileNames(only(tests).classpath))
                .containsExactly("test-classes", "classes", "junit-4.13.2", "kept-1", "one", "two", "extra-3");
        assertThat(tests.classpath).isEqualTo(only(tests).classpath);
    }

    @Test
    void anAdditionalDependencyNeedsItsVersion() {
        assertThatThrownBy(() -> suite("<additionalClasspathDependencies><d><groupId>g</groupId>"
                        + "<artifactId>a</artifactId></d></additionalClasspathDependencies>"))
                .hasMessageContaining("Give all three");
    }

    @Test
    void testsArePatchedIntoTheCodesModuleWithWhatItRequires() throws Exception {
        dependencies = JUNIT4 + " g:needed:1";
        module("target/classes", "shop", "needed");
        compiled("a.ATest", "a.BTest", "b.ATest");

        Suite suite = suite("");

        assertThat(arguments(suite))
                .isEqualTo("--module-path target/classes:repository/needed-1.jar --add-modules ALL-MODULE-PATH"
                        + " --patch-module shop=target/test-classes --add-opens shop/a=ALL-UNNAMED"
                        + " --add-opens shop/b=ALL-UNNAMED --add-reads shop=ALL-UNNAMED");
        assertThat(fileNames(suite.classpath)).containsExactly("test-classes", "junit-4.13.2");
        version = "2.22.2";
        assertThat(arguments(suite(""))).contains("--add-modules shop ", "--add-exports shop/a=");
    }

    @Test
    void pitsTargetTestsMayLieInAnyPackage() throws Exception {
        module("target/classes", "shop");
        compiled("a.ATest", "it.AllIT");

        assertThat(suite("").moduleArgs).doesNotContain("shop/it=ALL-UNNAMED");
        assertThat(suite("", "targetTests=it.*").moduleArgs).contains("shop/it=ALL-UNNAMED");
    }

    @Test
    void testsWithTheirOwnModuleLeaveOnlyTheLauncherOnTheClassPath() throws Exception {
        module("target/test-classes", "shop.test");

        Job.Tests tests = tests(build(surefire("")));

        assertThat(fileNames(only(tests).classpath)).containsExactly("junit-platform-launcher-1.9.0");
        assertThat(arguments(only(tests)))
                .startsWith("--module-path target/test-classes:target/classes:repository/junit-jupiter-api")
                .contains("--add-opens org.junit.platform.commons/org.junit.platform.commons.util=ALL-UNNAMED")
                .doesNotContain("--patch-module");
        assertThat(fileNames(tests.classpath)).contains("classes", "junit-jupiter-api-5.9.0");
    }

    @Test
    void aModuleStaysOnTheClassPathWhereSurefireLeavesIt() throws Exception {
        module("target/classes", "shop");

        assertThat(suite("<useModulePath>false</useModulePath>").moduleArgs).isEmpty();
        assertThat(suite("<forkCount>0</forkCount>").moduleArgs).isEmpty();
        version = "2.20.1";
        assertThat(suite("").moduleArgs).isEmpty();
    }
}
