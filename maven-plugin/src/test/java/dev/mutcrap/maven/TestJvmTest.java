package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.mutcrap.plugin.MutcrapException;
import dev.mutcrap.plugin.Suite;
import java.io.File;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.maven.plugin.descriptor.Parameter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TestJvmTest extends SuiteTestBase {
    private Suite jvm(String xml, String... commandLine) throws MutcrapException {
        return only(tests(xml.contains("<build>") ? xml : xml + build(surefire("")), commandLine));
    }

    private List<String> options(String xml) throws MutcrapException {
        return jvm(xml).jvmArgs.stream().filter(it -> !it.equals("-ea")).collect(Collectors.toList());
    }

    @Test
    void theArgLineIsSplitAtSpacesOutsideQuotesAndLosesPlaceholdersWithoutAValue() throws Exception {
        String xml = "<properties><late>-Xss1m</late></properties>"
                + build(surefire("<argLine>@{late} @{unset} ${unset}\n\t\"-javaagent:a b.jar\"</argLine>"));
        assertThat(options(xml)).containsExactly("-Xss1m", "-javaagent:a b.jar");
    }

    @Test
    void theArgLinePropertyIsUsedOnce() throws Exception {
        String property = "<properties><argLine>-javaagent:a.jar</argLine></properties>";
        assertThat(options(property)).containsExactly("-javaagent:a.jar");
        assertThat(options(property + build(surefire("<argLine>@{argLine} -Xmx1g</argLine>"))))
                .containsExactly("-javaagent:a.jar", "-Xmx1g");
    }

    @Test
    void pitsArgumentsComeLastSoThatTheyWin() throws Exception {
        String surefire = surefire("<argLine>-Xmx1g</argLine>");
        String own = "<argLine>-Xmx2g</argLine><jvmArgs><a>--add-opens m/p=ALL-UNNAMED</a></jvmArgs>";
        assertThat(options(build(surefire, configured(PIT, own))))
                .containsExactly("-Xmx1g", "-Xmx2g", "--add-opens", "m/p=ALL-UNNAMED");
    }

    @ParameterizedTest
    @ValueSource(strings = {"parseSurefireArgLine", "parseSurefireConfig"})
    void surefiresArgLineCanBeLeftOut(String option) throws Exception {
        String off = "<" + option + ">false</" + option + ">";
        assertThat(options(build(surefire("<argLine>-Xmx1g</argLine>"), configured(PIT, off))))
                .isEmpty();
    }

    @Test
    void anOpenQuoteIsRefused() {
        assertThatThrownBy(() -> jvm("", "argLine='-Xmx1g")).hasMessageContaining("Close their quotes");
    }

    @Test
    void systemPropertiesFollowSurefiresOrder() throws Exception {
        write("test.properties", "a=file\nb=file\nc=file\n");
        String surefire = "<systemPropertiesFile>test.properties</systemPropertiesFile>"
                + "<systemProperties><property><name>old</name><value>form</value></property></systemProperties>"
                + "<systemPropertyVariables><b>db${surefire.forkNumber}</b><c>pom</c></systemPropertyVariables>";

        assertThat(jvm(build(surefire(surefire)), "c=user", "mutcrap.limit=1").systemProperties)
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
        Suite suite = jvm(build(
                surefire("<environmentVariables><A>1</A><B>1</B></environmentVariables><jvm>one</jvm>"),
                configured(PIT, "<environmentVariables><B>2</B></environmentVariables><jvm>two</jvm>")));

        assertThat(suite.environment).containsOnly(entry("A", "1"), entry("B", "2"));
        assertThat(suite.java).isEqualTo("two");
    }

    @Test
    void theBlocksArgLineDisplacesThePropertyAndWinsOverTheCommandLines() throws Exception {
        String block = build(surefire("<argLine>-Dmode=block</argLine>"));

        assertThat(options("<properties><argLine>-Dmode=pom</argLine></properties>" + block))
                .containsExactly("-Dmode=block");
        assertThat(jvm(block, "argLine=-Dmode=given").jvmArgs).endsWith("-Dmode=given", "-Dmode=block");
        assertThat(jvm("", "argLine=-javaagent:a.jar").jvmArgs).containsOnlyOnce("-javaagent:a.jar");
    }

    @ParameterizedTest
    @CsvSource({
        "'',                                                               -ea",
        "<argLine>-da:a.B</argLine>,                                       -ea -da:a.B",
        "<argLine>-da</argLine>,                                           -da -da",
        "<enableAssertions>false</enableAssertions><argLine>-ea</argLine>, -da"
    })
    void surefireHasTheLastWordOnAssertions(String configuration, String expected) throws Exception {
        assertThat(String.join(" ", suite(configuration).jvmArgs)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"0.8.2, false", "0.8.3, true", "0.8.8, true", "0.8.9, false", "0.8.13, false"})
    void whatJacocosAgentOpensStaysOpen(String jacoco, boolean opens) throws Exception {
        Suite suite = suite("", "argLine=-javaagent:/r/org.jacoco.agent-" + jacoco + "-runtime.jar=destfile=a.exec");
        assertThat(suite.jvmArgs.contains("--add-opens=java.base/java.lang=ALL-UNNAMED"))
                .isEqualTo(opens);
    }

    @Test
    void aForkHasItsOwnEnvironmentAndMayServeOneClass() throws Exception {
        Suite suite = suite(
                "<reuseForks>false</reuseForks><excludedEnvironmentVariables><v>CI</v></excludedEnvironmentVariables>",
                "jvm=" + path("jdk/bin/java"));

        assertThat(suite.forkEvery).isEqualTo(1);
        assertThat(suite.hiddenEnvironment).containsExactly("CI");
        assertThat(suite.environment).containsOnly(entry("JAVA_HOME", path("jdk")));
        assertThat(suite("").forkEvery).isZero();
    }

    @ParameterizedTest
    @CsvSource({"always, 1", "pertest, 1", "once, 0"})
    void anOlderSurefireHasAForkMode(String mode, int forkEvery) throws Exception {
        descriptor = descriptor();
        Parameter forkMode = new Parameter();
        forkMode.setName("forkMode");
        descriptor.addParameter(forkMode);

        assertThat(suite("<forkMode>" + mode + "</forkMode>").forkEvery).isEqualTo(forkEvery);
    }

    @Test
    void withoutAForkTheTestsGetMavensJvm() throws Exception {
        Suite suite = suite("<forkCount>0</forkCount><reuseForks>false</reuseForks><argLine>-Dforked</argLine>"
                + "<jvm>other</jvm><environmentVariables><A>1</A></environmentVariables>");

        assertThat(suite.jvmArgs).doesNotContain("-Dforked");
        assertThat(suite.environment).isEmpty();
        assertThat(suite.java).isNull();
        assertThat(suite.forkEvery).isZero();
        assertThat(suite.workingDirectory).isEqualTo(new File("").getAbsolutePath());
        assertThat(suite.systemProperties).containsEntry("user.dir", folder.toString());
    }

    @Test
    void theCommandLinesPropertiesCanBeKeptFromTheTests() throws Exception {
        String off = "<promoteUserPropertiesToSystemProperties>false</promoteUserPropertiesToSystemProperties>";
        assertThat(suite(off, "a=1").systemProperties).containsOnlyKeys("basedir", "localRepository");
    }

    @ParameterizedTest
    @CsvSource({"useSystemClassLoader, false", "childDelegation, true"})
    void anotherClassLoaderIsNamed(String name, boolean value) throws Exception {
        assertThat(unapplied("<" + name + ">" + value + "</" + name + ">"))
                .singleElement()
                .asString()
                .contains(name);
    }

    @Test
    void aJvmThatIsNamedIsFoundBesideThePomOrLeftToThePath() throws Exception {
        write("jdk/java", "");

        assertThat(jvm("", "jvm=jdk/java").java).isEqualTo(path("jdk/java"));
        assertThat(jvm("", "jvm=java17").java).isEqualTo("java17");
    }

    @Test
    void aMissingWorkingDirectoryIsMadeAndAMissingPropertiesFileIsPassedOver() throws Exception {
        String surefire = surefire(
                "<workingDirectory>run/here</workingDirectory><systemPropertiesFile>absent</systemPropertiesFile>");

        assertThat(jvm(build(surefire)).workingDirectory).isEqualTo(path("run/here"));
        assertThat(folder.resolve("run/here")).isDirectory();
    }
}
