package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.Suite;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.toolchain.DefaultToolchainManager;
import org.apache.maven.toolchain.Toolchain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TestJvmTest extends PomTestBase {
    private Suite tests(String xml, String... commandLine) throws MutcrapException {
        Pom pom = pom(xml, commandLine);
        PitBlock pit = new PitBlock(pom);
        Suite tests = new Suite();
        new TestJvm(pom, new Surefire(pom, pit), pit).addTo(tests, new DefaultToolchainManager() {
            @Override
            public Toolchain getToolchainFromBuildContext(String type, MavenSession session) {
                return null;
            }
        });
        return tests;
    }

    private List<String> options(String xml) throws MutcrapException {
        return tests(xml).jvmArgs.stream().filter(it -> !it.equals("-ea")).collect(Collectors.toList());
    }

    @Test
    void theArgLineIsSplitAtSpacesOutsideQuotesAndLosesPlaceholdersWithoutAValue() throws Exception {
        String xml = "<properties><late>-Xss1m</late></properties>"
                + build(configured(SUREFIRE, "<argLine>@{late} @{unset} ${unset}\n\t\"-javaagent:a b.jar\"</argLine>"));
        assertThat(options(xml)).containsExactly("-Xss1m", "-javaagent:a b.jar");
    }

    @Test
    void theArgLinePropertyIsUsedOnce() throws Exception {
        String property = "<properties><argLine>-javaagent:a.jar</argLine></properties>";
        assertThat(options(property)).containsExactly("-javaagent:a.jar");
        assertThat(options(property + build(configured(SUREFIRE, "<argLine>@{argLine} -Xmx1g</argLine>"))))
                .containsExactly("-javaagent:a.jar", "-Xmx1g");
    }

    @Test
    void pitsArgumentsComeLastSoThatTheyWin() throws Exception {
        String surefire = configured(SUREFIRE, "<argLine>-Xmx1g</argLine>");
        String own = "<argLine>-Xmx2g</argLine><jvmArgs><a>--add-opens m/p=ALL-UNNAMED</a></jvmArgs>";
        assertThat(options(build(surefire, configured(PIT, own))))
                .containsExactly("-Xmx1g", "-Xmx2g", "--add-opens", "m/p=ALL-UNNAMED");
    }

    @ParameterizedTest
    @ValueSource(strings = {"parseSurefireArgLine", "parseSurefireConfig"})
    void surefiresArgLineCanBeLeftOut(String option) throws Exception {
        String off = "<" + option + ">false</" + option + ">";
        assertThat(options(build(configured(SUREFIRE, "<argLine>-Xmx1g</argLine>"), configured(PIT, off))))
                .isEmpty();
    }

    @Test
    void anOpenQuoteIsRefused() {
        assertThatThrownBy(() -> tests("", "argLine='-Xmx1g")).hasMessageContaining("Close their quotes");
    }

    @Test
    void systemPropertiesFollowSurefiresOrder() throws Exception {
        write("test.properties", "a=file\nb=file\nc=file\n");
        String surefire = "<systemPropertiesFile>test.properties</systemPropertiesFile>"
                + "<systemProperties><property><name>old</name><value>form</value></property></systemProperties>"
                + "<systemPropertyVariables><b>db${surefire.forkNumber}</b><c>pom</c></systemPropertyVariables>";

        assertThat(tests(build(configured(SUREFIRE, surefire)), "c=user", "mutcrap.limit=1").systemProperties)
                .containsOnly(
                        entry("a", "file"),
                        entry("b", "db1"),
                        entry("c", "user"),
                        entry("old", "form"),
                        entry("basedir", folder.toString()),
                        entry("localRepository", path("repository")));
    }

    @Test
    void pitsEnvironmentAndJvmWinOverSurefires() throws Exception {
        Suite tests = tests(build(
                configured(SUREFIRE, "<environmentVariables><A>1</A><B>1</B></environmentVariables><jvm>one</jvm>"),
                configured(PIT, "<environmentVariables><B>2</B></environmentVariables><jvm>two</jvm>")));

        assertThat(tests.environment).containsOnly(entry("A", "1"), entry("B", "2"));
        assertThat(tests.java).isEqualTo("two");
    }

    @Test
    void anExecutionThatReplacesTheUsualOneGivesTheSettings() throws Exception {
        String test = "<goals><goal>test</goal></goals>";
        String executions = "<executions><execution><id>default-test</id><phase>none</phase>" + test + "</execution>"
                + "<execution><id>unit</id>" + test + "<configuration><argLine>-Xmx1g</argLine></configuration>"
                + "</execution></executions>";
        assertThat(options(build(plugin(SUREFIRE, executions)))).containsExactly("-Xmx1g");
    }

    @Test
    void aJvmThatIsNamedIsFoundBesideThePomOrLeftToThePath() throws Exception {
        write("jdk/java", "");

        assertThat(tests("", "jvm=jdk/java").java).isEqualTo(path("jdk/java"));
        assertThat(tests("", "jvm=java17").java).isEqualTo("java17");
    }

    @Test
    void aMissingWorkingDirectoryIsMadeAndAMissingPropertiesFileIsPassedOver() throws Exception {
        String surefire = configured(
                SUREFIRE,
                "<workingDirectory>run/here</workingDirectory><systemPropertiesFile>absent</systemPropertiesFile>");

        assertThat(tests(build(surefire)).workingDirectory).isEqualTo(path("run/here"));
        assertThat(folder.resolve("run/here")).isDirectory();
    }
}
