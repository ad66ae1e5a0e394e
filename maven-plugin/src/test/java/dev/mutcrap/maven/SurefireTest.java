package dev.mutcrap.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SurefireTest extends PomTestBase {
    private static String execution(String id, String configuration) {
        return "<execution><id>" + id + "</id><goals><goal>test</goal></goals><configuration><groups>" + id
                + "</groups>" + configuration + "</configuration></execution>";
    }

    private Surefire surefire(String xml, String... commandLine) {
        Pom pom = pom(xml, commandLine);
        return new Surefire(pom, new PitBlock(pom));
    }

    private Optional<String> groups(String... executions) {
        return surefire(build(plugin(SUREFIRE, "<executions>" + String.join("", executions) + "</executions>")))
                .text("groups");
    }

    @Test
    void theUsualExecutionCountsWhereverItStandsUnlessItIsSwitchedOff() {
        assertThat(groups(execution("slow", ""), execution("default-test", ""))).contains("default-test");
        assertThat(groups(execution("default-test", "<skipTests>true</skipTests>"), execution("slow", "")))
                .contains("slow");
    }

    @Test
    void aPropertyStandsInForAParameterUnlessItIsBlank() {
        Surefire surefire = surefire("", "surefire.includes=A*,B*", "groups= ");

        assertThat(surefire.list("includes", "surefire.includes")).contains(List.of("A*", "B*"));
        assertThat(surefire.text("groups", "groups")).isEmpty();
    }
}
