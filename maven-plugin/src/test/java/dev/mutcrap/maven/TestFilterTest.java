package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutcrap.plugin.Suite;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestFilterTest extends PomTestBase {
    private static final List<String> CLASSES =
            List.of("a.CartTest", "a.CartTest$Inner", "a.CartIT", "a.b.TestPrices", "a.b.PriceSpec", "TopTests");

    private Suite tests(String configuration, String... commandLine) throws Exception {
        for (String name : CLASSES) {
            write("target/test-classes/" + name.replace('.', '/') + ".class", "");
        }
        Pom pom = pom(build(configured(SUREFIRE, configuration)), commandLine);
        Suite tests = new Suite();
        new TestFilter(pom, new Surefire(pom, new PitBlock(pom)), console).addTo(tests);
        return tests;
    }

    private List<String> selected(String configuration, String... commandLine) throws Exception {
        return CLASSES.stream()
                .filter(name -> !name.contains("$"))
                .filter(tests(configuration, commandLine).classes::contains)
                .collect(Collectors.toList());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<forkCount>1</forkCount>                                  | a.CartTest a.b.TestPrices TopTests",
                "<includes><i>**/*Spec.java</i><i>*IT</i></includes>       | a.CartIT a.b.PriceSpec",
                "<includes><i>%regex[a/b/.*]</i></includes>                | a.b.TestPrices a.b.PriceSpec",
                "<excludes><e>a/b/**</e></excludes>                        | a.CartTest TopTests",
                "<excludes><e>**/*$*</e><e>a.b.TestPrices</e></excludes>   | a.CartTest TopTests",
            })
    void classesAreChosenAsBySurefire(String configuration, String expected) throws Exception {
        assertThat(String.join(" ", selected(configuration))).isEqualTo(expected);
        assertThat(warnings).isEmpty();
    }

    @Test
    void theTestPropertyReplacesIncludesAndExcludes() throws Exception {
        assertThat(selected("<excludes><e>*IT</e></excludes>", "test=Cart*, !CartTest"))
                .containsExactly("a.CartIT");
    }

    @Test
    void aPatternThatMatchesNothingSelectsNothing() throws Exception {
        assertThat(selected("", "test=Absent")).isEmpty();
    }

    @Test
    void aMethodPatternSelectsItsClassAndSaysSo() throws Exception {
        assertThat(selected("", "test=CartTest#adds")).containsExactly("a.CartTest");
        assertThat(warnings).singleElement().asString().contains("not to the methods");
    }

    @Test
    void patternsComeFromAFileToo() throws Exception {
        write("slow.txt", "# Slow tests\n\nCartTest\n");
        assertThat(selected("<excludesFile>slow.txt</excludesFile>")).containsExactly("a.b.TestPrices", "TopTests");
        assertThatThrownBy(() -> selected("<includesFile>absent.txt</includesFile>"))
                .hasMessageContaining("absent.txt");
    }

    @Test
    void aTagExpressionStaysWhole() throws Exception {
        Suite tests = tests("<groups>fast | unit, db</groups>", "excludedGroups=slow");
        assertThat(tests.rules.includedGroups).containsExactly("fast | unit", "db");
        assertThat(tests.rules.excludedGroups).containsExactly("slow");
    }
}
