package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.mutcrap.minion.framework.TestRules;
import dev.mutcrap.plugin.Job;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProviderOptionsTest extends SuiteTestBase {
    private static String property(String name, String value) {
        return "<property><name>" + name + "</name><value>" + value + "</value></property>";
    }

    @Test
    void aTagExpressionStaysWhole() throws Exception {
        TestRules rules = suite("<groups>fast | unit, db</groups><excludedGroups>slow</excludedGroups>").rules;

        assertThat(rules.includedGroups).containsExactly("fast | unit", "db");
        assertThat(rules.excludedGroups).containsExactly("slow");
        assertThat(fileNames(rules.toolClasspath)).contains("surefire-grouper-3.5.3");
    }

    @Test
    void excludedGroupsOnTheCommandLineKeepSurefiresGroups() throws Exception {
        Job job = job(pom(
                build(surefire("<groups>unit</groups><excludedGroups>db</excludedGroups>")), "excludedGroups=slow"));

        assertThat(only(job.tests).rules.includedGroups).containsExactly("unit");
        assertThat(only(job.tests).rules.excludedGroups).containsExactly("slow");
        assertThat(job.pit).isEmpty();
    }

    @Test
    void excludedGroupsArePitsWhereItHasGroupsOfItsOwn() throws Exception {
        assertThat(job(pom(build(surefire("")), "excludedGroups=slow", "includedGroups=unit")).pit)
                .containsOnly(entry("includedGroups", List.of("unit")), entry("excludedGroups", List.of("slow")));
    }

    @Test
    void thePlatformGetsItsEnginesAndParameters() throws Exception {
        TestRules rules = suite(
                        "<includeJUnit5Engines><e>a</e><e>b</e></includeJUnit5Engines>"
                                + "<properties><configurationParameters>\n  one = 1\n  two: a b\n</configurationParameters>"
                                + property("listener", "a.Unused") + "</properties>",
                        "surefire.excludeJUnit5Engines=c")
                .rules;

        assertThat(rules.includedEngines).containsExactly("a", "b");
        assertThat(rules.excludedEngines).containsExactly("c");
        assertThat(rules.parameters).containsOnly(entry("one", "1"), entry("two", "a b"));
        assertThat(rules.listeners).isEmpty();
    }

    @Test
    void testNgGetsItsListenersAndOptionsAndTheRestIsNamed() throws Exception {
        dependencies = TESTNG;
        Job.Tests tests = tests(build(surefire("<objectFactory>a.Factory</objectFactory><parallel>methods</parallel>"
                + "<properties>" + property("listener", "a.One, a.Two") + property("configfailurepolicy", "continue")
                + property("excludegroups", "slow") + property("mixed", "true") + "</properties>")));
        TestRules rules = only(tests).rules;

        assertThat(rules.listeners).containsExactly("a.One", "a.Two");
        assertThat(rules.excludedGroups).containsExactly("slow");
        assertThat(rules.parameters)
                .containsOnly(entry("configfailurepolicy", "continue"), entry("objectfactory", "a.Factory"));
        assertThat(tests.unapplied).hasSize(2);
        assertThat(String.join(" ", tests.unapplied)).contains("property mixed", "parallel is methods");
    }

    @Test
    void aFailedTestIsTriedAgainWhereSurefireWould() throws Exception {
        String twice = "<rerunFailingTestsCount>2</rerunFailingTestsCount>";

        assertThat(suite(twice).reruns).isEqualTo(2);
        assertThat(suite(twice + "<failOnFlakeCount>1</failOnFlakeCount>").reruns)
                .isZero();
        assertThat(unapplied(twice + "<failOnFlakeCount>2</failOnFlakeCount>"))
                .singleElement()
                .asString()
                .contains("failOnFlakeCount");
        version = "2.22.2";
        assertThat(suite(twice).reruns).isZero();
        dependencies = JUNIT4;
        assertThat(suite(twice).reruns).isEqualTo(2);
        dependencies = TESTNG;
        assertThat(suite(twice).reruns).isZero();
    }
}
