package dev.mutcrap.gradle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import groovy.lang.Binding;
import groovy.lang.Closure;
import groovy.lang.GroovyShell;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OnlyIfTest extends SuiteTestBase {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "return { false }                                                       | NO  | NO",
                "def on = project.provider { true }; return { on.get() }                | YES | YES",
                "def file = project.file('missing'); return { file.exists() }           | NO  | NO",
                "return { project.hasProperty('all') }                                  | NO  | UNKNOWN",
                "def held = project; return { held.hasProperty('all') }                 | NO  | UNKNOWN",
                "return { it.name == 'other' }                                          | NO  | UNKNOWN",
                "return { new File('missing').text }                                    | UNKNOWN | UNKNOWN"
            })
    void inTheConfigurationCacheAConditionHasNoTaskAndNoScript(
            String script, OnlyIf.Answer plainly, OnlyIf.Answer stored) {
        test.onlyIf((Closure<?>) new GroovyShell(new Binding(Map.of("project", core))).evaluate(script));

        assertThat(new OnlyIf(test).ask()).isEqualTo(plainly);
        assertThat(new OnlyIf(test).askStored()).isEqualTo(stored);
    }

    @Test
    void aClosureWithAReasonLosesItsScriptToo() {
        new GroovyShell(new Binding(Map.of("test", test, "all", false))).evaluate("test.onlyIf('wanted') { all }");

        assertThat(new OnlyIf(test).ask()).isEqualTo(OnlyIf.Answer.NO);
        assertThat(new OnlyIf(test).askStored()).isEqualTo(OnlyIf.Answer.UNKNOWN);
    }

    @Test
    void aFalseConditionDecidesBesideOneThatCannotBeStored() {
        test.onlyIf(task -> core.hasProperty("name"));
        assertThat(new OnlyIf(test).askStored()).isEqualTo(OnlyIf.Answer.UNKNOWN);

        test.onlyIf(task -> false);
        assertThat(new OnlyIf(test).askStored()).isEqualTo(OnlyIf.Answer.NO);
    }

    @Test
    void theAnswerIsAnInput() {
        assertThat(new ProjectModel(core).suiteInputs().get(0).getRuns()).isEqualTo("YES");

        test.onlyIf(task -> false);
        assertThat(new ProjectModel(core).suiteInputs().get(0).getRuns()).isEqualTo("NO");
    }
}
