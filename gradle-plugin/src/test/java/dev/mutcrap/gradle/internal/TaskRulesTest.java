package dev.mutcrap.gradle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.framework.TestRules;
import dev.mutcrap.minion.framework.TestRules.Launcher;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.gradle.util.GradleVersion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TaskRulesTest extends SuiteTestBase {
    private TestRules rules() {
        return new ProjectModel(core).job().tests.suites.get(0).rules;
    }

    @Test
    void junit4IsTheDefault() {
        assertThat(rules().launcher).isEqualTo(Launcher.JUNIT4);
        assertThat(rules().tool).isEqualTo(TestRules.Tool.GRADLE);
        assertThat(rules().toolVersion).isEqualTo(GradleVersion.current().getVersion());
        assertThat(rules().scanForTestClasses).isTrue();

        test.useJUnit(junit -> junit.includeCategories("a.Fast").excludeCategories("a.Manual"));
        test.setScanForTestClasses(false);
        assertThat(rules().includedGroups).containsExactly("a.Fast");
        assertThat(rules().excludedGroups).containsExactly("a.Manual");
        assertThat(rules().scanForTestClasses).isFalse();
    }

    @Test
    void namePatternsStayApartByTheirOrigin() {
        test.getFilter().includeTestsMatching("shop.*").excludeTest("shop.CartTest", "slow");
        test.setTestNameIncludePatterns(List.of("*Cart*"));

        assertThat(rules().includedNames).containsExactly("shop.*");
        assertThat(rules().excludedNames).containsExactly("shop.CartTest.slow");
        assertThat(rules().commandLineNames).containsExactly("*Cart*");
    }

    @Test
    void thePlatformGetsTagsAndEngines() {
        test.useJUnitPlatform(platform -> platform.includeTags("fast & !db")
                .excludeTags("manual")
                .includeEngines("junit-jupiter")
                .excludeEngines("jqwik"));

        TestRules rules = rules();
        assertThat(rules.launcher).isEqualTo(Launcher.PLATFORM);
        assertThat(rules.includedGroups).containsExactly("fast & !db");
        assertThat(rules.excludedGroups).containsExactly("manual");
        assertThat(rules.includedEngines).containsExactly("junit-jupiter");
        assertThat(rules.excludedEngines).containsExactly("jqwik");
    }

    @Test
    void testNgGetsItsSuitesListenersAndOptions() {
        test.useTestNG(testng -> {
            testng.includeGroups("fast").excludeGroups("manual").suites("all.xml");
            testng.setSuiteXmlWriter(new StringWriter().append("<suite name='made'/>"));
            testng.getListeners().add("a.Listener");
            testng.setConfigFailurePolicy("continue");
            testng.setGroupByInstances(true);
        });

        TestRules rules = rules();
        assertThat(rules.launcher).isEqualTo(Launcher.TESTNG);
        assertThat(rules.includedGroups).containsExactly("fast");
        assertThat(rules.excludedGroups).containsExactly("manual");
        assertThat(rules.suiteFiles).containsExactly(path("core/all.xml"));
        assertThat(rules.suiteXml).isEqualTo("<suite name='made'/>");
        assertThat(rules.listeners).containsExactly("a.Listener");
        assertThat(rules.parameters)
                .containsAllEntriesOf(Map.of(
                        "configfailurepolicy", "continue", "group-by-instances", "true", "preserve-order", "false"))
                .doesNotContainKeys("parallel", "threadcount");
        assertThat(TestRules.TESTNG_OPTIONS).containsAll(rules.parameters.keySet());
    }

    @ParameterizedTest
    @CsvSource({"8.11.1, false", "9.2.1, false", "9.3.1, true", "9.4.0-rc-1, true", "9.6.0-rc-1, false"})
    void someVersionsOfGradleScanWhateverTheTaskSays(String version, boolean always) {
        assertThat(TaskRules.alwaysScans(GradleVersion.version(version))).isEqualTo(always);
    }
}
