package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.framework.TestRules.Launcher;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.Suite;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProvidersTest extends SuiteTestBase {
    private static final String VINTAGE = "org.junit.vintage:junit-vintage-engine:5.9.0";
    private static final Map<String, String> LIBRARIES = Map.of(
            "none", "",
            "api", JUPITER_API,
            "jupiter", JUPITER,
            "vintage", VINTAGE,
            "junit4", JUNIT4,
            "junit3", "junit:junit:3.8.2",
            "testng", TESTNG,
            "old-testng", "org.testng:testng:7.5",
            "runner", "org.junit.platform:junit-platform-runner:1.9.0");

    private void use(String surefire, String libraries) {
        version = surefire;
        dependencies = Stream.of(libraries.split(" ", -1)).map(LIBRARIES::get).collect(Collectors.joining(" "));
    }

    private String provider(String artifact, String className) {
        jar(
                artifact + "-1",
                Map.of(
                        "META-INF/services/org.apache.maven.surefire.api.provider.SurefireProvider",
                        "# Licence\n" + className + "\n"));
        return "org.apache.maven.surefire:" + artifact + ":1";
    }

    private static String launchers(Job.Tests tests) {
        return tests.suites.stream().map(it -> it.rules.launcher.name()).collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "2.12.4,   jupiter,               POJO",
        "2.12.4,   jupiter junit4,        JUNIT4",
        "2.22.2,   api,                   POJO",
        "2.22.2,   jupiter,               PLATFORM",
        "2.22.2,   jupiter testng,        TESTNG",
        "3.0.0-M3, api junit4,            JUNIT4",
        "3.0.0-M4, api,                   PLATFORM",
        "3.0.0-M5, jupiter testng,        PLATFORM",
        "3.5.3,    jupiter junit4 runner, JUNIT4",
        "3.5.3,    testng junit4,         TESTNG",
        "3.5.3,    junit3,                JUNIT4 POJO",
        "3.5.3,    none,                  POJO",
        "3.6.0,    jupiter junit4 testng, PLATFORM JUNIT4 TESTNG",
        "3.6.0,    jupiter vintage junit4, PLATFORM"
    })
    void theProviderIsThatOfTheBuildsSurefire(String surefire, String libraries, String expected) throws Exception {
        use(surefire, libraries);
        assertThat(launchers(tests(build(surefire(""))))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "3.5.3,    api,            true,  false",
        "3.5.3,    api junit4,     true,  true",
        "3.0.0-M4, api junit4,     true,  false",
        "3.5.3,    jupiter junit4, true,  false"
    })
    void vintageComesOnlyAlongWithAnEngineThatSurefireAdds(
            String surefire, String libraries, boolean jupiter, boolean vintage) throws Exception {
        use(surefire, libraries);
        List<String> jars = fileNames(suite("").classpath);

        assertThat(jars).containsOnlyOnce("junit-platform-launcher-1.9.0", "junit-platform-engine-1.9.0");
        assertThat(jars.contains("junit-jupiter-engine-5.9.0")).isEqualTo(jupiter);
        assertThat(jars.contains("junit-vintage-engine-5.9.0")).isEqualTo(vintage);
    }

    @Test
    void anEngineOfTheBlockDisplacesThoseThatSurefireWouldAdd() throws Exception {
        use("3.5.3", "api junit4");
        assertThat(fileNames(only(tests(build(surefire("", VINTAGE)))).classpath))
                .contains("junit-vintage-engine-5.9.0", "junit-platform-launcher-1.9.0")
                .doesNotContain("junit-jupiter-engine-5.9.0");
    }

    @ParameterizedTest
    @CsvSource({"3.0.0-M4, false", "3.0.0-M5, true"})
    void anEngineOfTheBlockJoinsTheProjectsOwnOnlyInANewerSurefire(String surefire, boolean joins) throws Exception {
        use(surefire, "jupiter junit4");
        List<String> jars = fileNames(only(tests(build(surefire("", VINTAGE)))).classpath);

        assertThat(jars.contains("junit-vintage-engine-5.9.0")).isEqualTo(joins);
    }

    @Test
    void junitsOwnProviderBringsTheEnginesOfTheBlock() throws Exception {
        use("2.21.0", "api");
        jar(
                "junit-platform-surefire-provider-1.3.2",
                Map.of(
                        "META-INF/services/org.apache.maven.surefire.providerapi.SurefireProvider",
                        "org.junit.platform.surefire.provider.JUnitPlatformProvider"));
        String block = surefire("", "org.junit.platform:junit-platform-surefire-provider:1.3.2", VINTAGE);

        assertThat(fileNames(only(tests(build(block))).classpath)).contains("junit-vintage-engine-5.9.0");
    }

    @Test
    void surefire2DoesNotSeeAnEngineOfTheBlock() throws Exception {
        use("2.22.2", "junit4");
        assertThat(launchers(tests(build(surefire("", VINTAGE))))).isEqualTo("JUNIT4");
    }

    @Test
    void everyProviderOfTheBlockRunsAndNoOther() throws Exception {
        use("3.5.3", "jupiter junit4 testng");
        Job.Tests tests = tests(build(surefire(
                "",
                provider("junit47", "a.JUnitCoreProvider"),
                provider("ng", "a.TestNGProvider"),
                provider("own", "a.Own"))));

        assertThat(tests.suites).map(it -> it.name).containsExactly("default-test (JUnit 4)", "default-test (TestNG)");
        assertThat(tests.unapplied).singleElement().asString().contains("provider a.Own");
    }

    @Test
    void onlyJUnit47sProviderKnowsCategories() throws Exception {
        use("3.5.3", "junit4");
        String groups = "<groups>a.Fast</groups>";

        assertThat(suite(groups).rules.includedGroups).containsExactly("a.Fast");
        assertThat(only(tests(build(surefire(groups, provider("junit4", "a.JUnit4Provider"))))).rules.includedGroups)
                .isEmpty();
    }

    @Test
    void junit3GetsTheLauncherOfJUnit4() throws Exception {
        use("3.5.3", "junit3");
        assertThat(fileNames(tests(build(surefire(""))).suites.get(0).classpath))
                .containsExactly("test-classes", "classes", "junit-4.13.2");
    }

    @ParameterizedTest
    @CsvSource({
        "2.12.4, jupiter,        Lorg/junit/jupiter/api/Test;,   Surefire 2.12.4 is too old",
        "2.22.2, api junit4,     Lorg/junit/jupiter/api/Test;,   set the version of maven-surefire-plugin to 3.5.3",
        "3.5.3,  jupiter junit4, Lorg/junit/Test;,               Add org.junit.vintage:junit-vintage-engine",
        "3.5.3,  jupiter testng, Lorg/testng/annotations/Test;,  Add org.junit.support:testng-engine",
        "3.5.3,  testng junit4,  Lorg/junit/Test;,               only its provider for TestNG"
    })
    void testsThatNoProviderRunsAreNamedWithTheRemedy(String surefire, String libraries, String mark, String remedy)
            throws Exception {
        use(surefire, libraries);
        compiled("a.ATest");
        assertThat(unapplied("")).isEmpty();

        write("target/test-classes/a/BTest.class", mark);

        assertThat(unapplied("")).singleElement().asString().contains("such as a.BTest", remedy);
        assertThat(unapplied("<excludes><e>BTest</e><e>**/BTest.java</e></excludes>"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"api junit4", "jupiter vintage junit4", "old-testng junit4"})
    void testsThatDoRunAreNotNamed(String libraries) throws Exception {
        use("3.5.3", libraries);
        write("target/test-classes/a/BTest.class", "Lorg/junit/Test;");
        assertThat(unapplied("")).isEmpty();
    }

    @Test
    void pitsTargetTestsStillReachJupiterUnderAnOldSurefire() throws Exception {
        use("2.12.4", "api");
        Suite suite = only(tests(build(surefire("")), "targetTests=*"));

        assertThat(suite.rules.launcher).isEqualTo(Launcher.PLATFORM);
        assertThat(suite.skipped).contains("too old");
        assertThat(fileNames(suite.classpath)).contains("junit-jupiter-engine-5.9.0", "junit-platform-launcher-1.9.0");
    }
}
