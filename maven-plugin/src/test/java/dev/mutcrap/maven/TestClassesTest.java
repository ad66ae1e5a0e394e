package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutcrap.minion.framework.TestRules;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.Suite;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestClassesTest extends SuiteTestBase {
    @BeforeEach
    void compile() throws Exception {
        compiled("a.CartTest", "a.CartTest$InnerTest", "a.CartIT", "a.b.TestPrices", "a.b.PriceSpec", "TopTests");
    }

    private String selected(String configuration, String... commandLine) throws Exception {
        return suite(configuration, commandLine).classes.stream().sorted().collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "3.5.3  | ''                                                   | TopTests a.CartTest a.b.TestPrices",
                "2.19.1 | ''                                                   | a.CartTest a.b.TestPrices",
                "3.5.3  | <includes><i>**/*Spec.java</i><i>*IT</i></includes>  | a.CartIT a.b.PriceSpec",
                "2.12.4 | <includes><i>**/*Spec.java</i><i>*IT.java</i></includes> | a.b.PriceSpec",
                "3.5.3  | <includes><i>%regex[a/b/.*]</i></includes>           | a.b.PriceSpec a.b.TestPrices",
                "2.12.4 | <includes><i>%regex[a/b/.*]</i></includes>           | a.b.PriceSpec a.b.TestPrices",
                "3.5.3  | <excludes><e>a/b/**</e></excludes>                   | TopTests a.CartTest a.CartTest$InnerTest",
                "3.5.3  | <excludes><e>**/*$*</e><e>a.b.TestPrices</e></excludes> | TopTests a.CartTest",
            })
    void classesAreChosenAsByThatSurefire(String surefire, String configuration, String expected) throws Exception {
        version = surefire;
        assertThat(selected(configuration)).isEqualTo(expected);
    }

    @Test
    void theTestPropertyReplacesIncludesAndExcludes() throws Exception {
        assertThat(selected("<excludes><e>*IT</e></excludes>", "test=Cart*, !*Test"))
                .isEqualTo("a.CartIT");
        assertThat(selected("", "test=Absent")).isEmpty();
    }

    @Test
    void methodPatternsGoToTheTestsJvmWithSurefiresMatcher() throws Exception {
        Suite suite = suite("", "test=CartTest#adds,TopTests");

        assertThat(suite.classes).containsExactlyInAnyOrder("a.CartTest", "TopTests");
        assertThat(suite.rules.includedNames).containsExactly("CartTest#adds", "TopTests");
        assertThat(fileNames(suite.rules.toolClasspath)).contains("surefire-api-3.5.3");
        TestRules plain = suite("", "test=CartTest").rules;
        assertThat(List.of(plain.includedNames, plain.toolClasspath)).allMatch(List::isEmpty);
    }

    @Test
    void patternsComeFromAFileToo() throws Exception {
        write("slow.txt", "# Slow tests\r\n\r\nCart*\r\nTopTests#slow\r\n");
        String file = "<excludesFile>slow.txt</excludesFile>";

        assertThat(selected(file)).isEqualTo("TopTests a.b.TestPrices");
        assertThat(suite(file).rules.excludedNames).containsExactly("Cart*", "TopTests#slow");
    }

    @Test
    void aByteOrderMarkSpoilsTheFirstPatternAsInSurefireAndIsNamed() throws Exception {
        write("slow.txt", "\uFEFFTopTests\nCart*\n");
        String file = "<excludesFile>slow.txt</excludesFile>";

        assertThat(selected(file)).isEqualTo("TopTests a.b.TestPrices");
        assertThat(unapplied(file)).singleElement().asString().contains("slow.txt", "byte order mark");
    }

    @ParameterizedTest
    @CsvSource({
        "<includesFile>absent.txt</includesFile>,   absent.txt",
        "<includes><i>CartTest#adds</i></includes>, Move it to <includesFile>",
        "<excludes><e>!CartTest</e></excludes>,     A test pattern of Surefire is wrong"
    })
    void whatSurefireRefusesIsRefused(String configuration, String message) {
        assertThatThrownBy(() -> suite(configuration)).hasMessageContaining(message);
    }

    @Test
    void scannedDependenciesComeAfterTheModulesOwnClasses() throws Exception {
        jar("tck-1", Map.of("t/ApiTest.class", "", "t/Helper.class", ""));
        jar("other-1", Map.of("o/OtherTest.class", ""));
        dependencies += " g:tck:1 g:other:1";

        assertThat(suite("<dependenciesToScan><d>g:t*</d></dependenciesToScan>").classes)
                .hasSize(4)
                .endsWith("t.ApiTest");
    }

    @Test
    void anExecutionMayHaveItsOwnClassFolders() throws Exception {
        write("target/more/MoreTest.class", "");
        Job.Tests tests = tests(build(surefire("<testClassesDirectory>target/more</testClassesDirectory>"
                + "<classesDirectory>target/woven</classesDirectory>")));

        assertThat(only(tests).classes).containsExactly("MoreTest");
        assertThat(only(tests).classpath).startsWith(path("target/more"), path("target/woven"));
        assertThat(tests.classes).contains(path("target/more"));
        assertThat(tests.unapplied).singleElement().asString().contains("classesDirectory");
    }

    @Test
    void theUsualOrderIsTheFileSystems() throws Exception {
        compiled("z.ATest", "z.BTest", "z.CTest", "z.DTest", "z.ETest");
        assertThat(suite("<includes><i>z/*</i></includes>").classes)
                .isEqualTo(Stream.of(
                                folder.resolve("target/test-classes/z").toFile().list())
                        .map(file -> "z." + file.replace(".class", ""))
                        .collect(Collectors.toList()));
    }

    @ParameterizedTest
    @CsvSource({
        "alphabetical,        TopTests a.CartTest a.b.TestPrices, 0",
        "reversealphabetical, a.b.TestPrices a.CartTest TopTests, 0",
        "random,              TopTests a.CartTest a.b.TestPrices, 1",
        "hourly,              TopTests a.CartTest a.b.TestPrices, 1"
    })
    void anOrderThatVariesIsPinnedAndNamed(String order, String expected, int warnings) throws Exception {
        String configuration = "<runOrder>" + order + "</runOrder>";

        assertThat(String.join(" ", suite(configuration).classes)).isEqualTo(expected);
        assertThat(unapplied(configuration)).hasSize(warnings);
    }

    @Test
    void suiteFilesMayNameAnyClassUnlessATestIsNamed() throws Exception {
        dependencies = TESTNG;
        String files = "<suiteXmlFiles><f>testng.xml</f></suiteXmlFiles>";

        assertThat(suite(files).rules.suiteFiles).containsExactly(path("testng.xml"));
        assertThat(suite(files).classes).hasSize(6);
        assertThat(suite(files, "test=CartIT").rules.suiteFiles).isEmpty();
    }
}
