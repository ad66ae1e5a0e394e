package dev.mutcrap.gradle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.framework.TestRules.Launcher;
import dev.mutcrap.plugin.Suite;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class SuiteInputsTest extends SuiteTestBase {
    @Test
    void theCandidatesAreTheNamedClassesThatThePathPatternsLeaveInGradlesOrder() throws IOException {
        compiled("b/Top.class", "b/Top$Inner.class", "b/Top$1.class", "b/package-info.class", "b/data.txt");
        compiled("b/a/Deep.class", "b/SlowTest.class", "a/First.class");
        test.exclude("**/Slow*");

        assertThat(suite().classes).containsExactly("a.First", "b.Top$Inner", "b.Top", "b.a.Deep");
    }

    @Test
    void aClassThatTheNamePatternsRuleOutIsNoCandidate() throws IOException {
        compiled("shop/CartTest.class", "shop/SlowTest.class", "bank/LoanTest.class");
        test.getFilter()
                .includeTestsMatching("shop.*")
                .excludeTestsMatching("Slow*")
                .excludeTestsMatching("*.total");

        assertThat(suite().classes).containsExactly("shop.CartTest");
    }

    @Test
    void aTaskWhoseFrameworkIsMissingRunsNothingAndSaysSoIfItHasClasses() throws IOException {
        assertThat(suite().rules.launcher).isEqualTo(Launcher.JUNIT4);

        test.useTestNG();
        assertThat(suite().rules.launcher).isEqualTo(Launcher.NONE);
        assertThat(suite().skipped).isNull();

        compiled("CartTest.class");
        assertThat(suite().skipped).isEqualTo(":core:test uses TestNG, which is not on its class path");
    }

    @Test
    void testsThatSeeTheirProjectAsAJarGetItsClassFolderFirst() {
        test.setClasspath(core.files(path(CLASSES), path("core.jar"), path("junit")));

        assertThat(suite().classpath)
                .containsExactly(path("core/build/classes/java/main"), path(CLASSES), path("core.jar"), path("junit"));
    }

    @Test
    void onlyTestsInAModuleRunOnTheModulePath() throws IOException {
        write("core/build/classes/java/main/module-info.class", "");
        assertThat(suite().moduleArgs).isEmpty();

        compiled("module-info.class");
        Suite modular = suite();
        assertThat(modular.moduleArgs)
                .containsExactly(
                        "--module-path",
                        paths(CLASSES, "core/build/classes/java/main"),
                        "--add-modules",
                        "ALL-MODULE-PATH");
        assertThat(modular.classpath).containsExactly(path("junit"));

        test.getModularity().getInferModulePath().set(false);
        assertThat(suite().moduleArgs).isEmpty();
    }
}
