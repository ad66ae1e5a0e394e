package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutcrap.minion.framework.TestRules.Launcher;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.Suite;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurefireTest extends SuiteTestBase {
    private static String executions(String... executions) {
        return plugin(SUREFIRE, "<executions>" + String.join("", executions) + "</executions>");
    }

    private static String groups(String name) {
        return "<configuration><groups>" + name + "</groups></configuration>";
    }

    @Test
    void eachExecutionIsASuiteWithItsOwnSettingsInMavensOrder() throws Exception {
        List<Suite> suites = tests(build(executions(
                        execution("second", groups("b")),
                        execution("default-test", groups("a")),
                        execution("early", "<phase>test-compile</phase>" + groups("c")),
                        "<execution><id>default-cli</id></execution>")))
                .suites;

        assertThat(suites)
                .map(suite -> suite.name + suite.rules.includedGroups + suite.skipped)
                .containsExactly("early[c]null", "default-test[a]null", "second[b]null");
    }

    @Test
    void theSameConfigurationRunsOnce() throws Exception {
        String xml = build(executions(execution("default-test", groups("a")), execution("again", groups("a"))));
        assertThat(only(tests(xml)).name).isEqualTo("default-test");
    }

    @ParameterizedTest
    @CsvSource({
        "<phase/>,                                                 it is bound to no phase",
        "<phase>none</phase>,                                      it is bound to no phase",
        "<phase>never</phase>,                                     'does not reach its phase, never'",
        "<phase>integration-test</phase>,                          'does not reach its phase, integration-test'",
        "<configuration><skip>true</skip></configuration>,           Surefire's skip is set",
        "<configuration><skipTests>true</skipTests></configuration>, Surefire's skipTests is set",
        "<configuration><skipExec>true</skipExec></configuration>,   Surefire's skipExec is set"
    })
    void anExecutionThatIsSwitchedOffSaysWhy(String content, String why) throws Exception {
        compiled("ATest");
        Suite suite = only(tests(build(executions(execution("default-test", content)))));

        assertThat(suite.skipped).endsWith(why);
        assertThat(suite.classes).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"skipTests", "maven.test.skip"})
    void aPropertyThatSkipsTheTestsSkipsMutcrapToo(String name) throws Exception {
        assertThat(Skipping.reason(pom("<properties><" + name + ">true</" + name + "></properties>")))
                .contains(name + " is set");
        assertThat(Skipping.reason(pom("", name + "=true"))).contains(name + " is set");
    }

    @Test
    void aPropertyThatSkipsOnlySurefireIsNamed() throws Exception {
        String xml = "<properties><maven.test.skip.exec>true</maven.test.skip.exec></properties>" + build(surefire(""));

        assertThat(only(tests(xml)).skipped).isEqualTo("the property maven.test.skip.exec is set");
        assertThat(Skipping.reason(pom(xml))).isEmpty();
    }

    @Test
    void theBlockWinsOverAPropertyUnlessItIsEmpty() throws Exception {
        assertThat(suite("<groups>a</groups>", "groups=b").rules.includedGroups).containsExactly("a");
        assertThat(suite("<groups/>", "groups=b").rules.includedGroups).containsExactly("b");
        assertThat(suite("<groups>${unknown}</groups>", "groups=b").rules.includedGroups)
                .isEmpty();
        assertThat(suite("", "groups= ").rules.includedGroups).isEmpty();
    }

    @Test
    void aParameterThatThisVersionLacksHasNoEffect() throws Exception {
        descriptor = descriptor();
        descriptor.getParameters().removeIf(parameter -> parameter.getName().equals("reuseForks"));

        assertThat(suite("<reuseForks>false</reuseForks>").forkEvery).isZero();
        assertThat(suite("", "reuseForks=false").forkEvery).isZero();
    }

    @Test
    void aSkippedExecutionIsDescribedOnlyForPitsTargetTests() throws Exception {
        String xml = build(surefire("<skip>true</skip><argLine>-Xss2m</argLine>"));

        assertThat(only(tests(xml)).rules.launcher).isEqualTo(Launcher.NONE);
        assertThat(only(tests(xml, "targetTests=*")).jvmArgs).contains("-Xss2m");
    }

    @Test
    void withoutParseSurefireConfigOnlyPropertiesCount() throws Exception {
        String xml = build(
                surefire("<skip>true</skip><groups>a</groups>"),
                configured(PIT, "<parseSurefireConfig>false</parseSurefireConfig>"));

        Suite suite = only(tests(xml, "groups=b"));

        assertThat(suite.skipped).isNull();
        assertThat(suite.rules.includedGroups).containsExactly("b");
    }

    @Test
    void redTestsAreLeftOutOnlyIfTheBlockIgnoresThem() throws Exception {
        Job ignoring = job(pom(build(surefire("<testFailureIgnore>true</testFailureIgnore>"))));

        assertThat(ignoring.pit).containsEntry("skipFailingTests", List.of("true"));
        assertThat(job(pom(build(surefire("")), "maven.test.failure.ignore=true")).pit)
                .isEmpty();
    }

    @Test
    void anotherTestRunnerIsNamed() throws Exception {
        assertThat(tests(build(surefire(""), plugin("org.scalatest:scalatest-maven-plugin", ""))).unapplied)
                .singleElement()
                .asString()
                .contains("scalatest-maven-plugin");
    }

    @Test
    void aNumberThatIsNoneIsRefused() {
        assertThatThrownBy(() -> suite("<rerunFailingTestsCount>few</rerunFailingTestsCount>"))
                .hasMessageContaining("rerunFailingTestsCount is few");
    }
}
