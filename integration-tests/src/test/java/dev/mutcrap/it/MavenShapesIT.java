package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class MavenShapesIT {
    private static Build build;
    private static Report report;

    @BeforeAll
    static void report() {
        build = Project.copyOf("shapes").mutcrap("report", "-Dmutcrap.limit=5", "-Dmutcrap.exclude=*#countLong");
        report = build.report();
    }

    private static List<String> excludedAs(String reason) {
        return report.methods()
                .filter(method -> method.get("state").asText().equals("EXCLUDED"))
                .filter(method -> method.at("/reasons/0").asText().equals(reason))
                .map(Report::name)
                .collect(Collectors.toList());
    }

    @Test
    void theReportGoalSucceedsDespiteOffenders() {
        assertThat(build.succeeded().verdict()).isEqualTo("FAILED");
    }

    @Test
    void theDefaultPackageIsAnalysed() {
        assertThat(report.scores()).containsEntry("Unpackaged#twice(I)I", "C 1, 2/2, score 1.0");
    }

    @Test
    void aCrashedMinionEarnsNoDetection() {
        JsonNode guard = report.method("shapes.Guard#require");
        assertThat(guard.get("state").asText()).isEqualTo("INCONCLUSIVE");
        assertThat(Report.texts(guard.get("reasons"), "")).containsExactly("run-errors:1");
        assertThat(guard.get("detected").asInt()).isZero();
        assertThat(guard.has("score")).isFalse();
    }

    @Test
    void aMethodWithoutMutantsHasNoScoreAndFailsIfItIsTooComplex() {
        JsonNode method = report.method("shapes.Words#setDay");
        assertThat(method.get("state").asText()).isEqualTo("NO_MUTATION_RESULTS");
        assertThat(method.has("score")).isFalse();
        assertThat(method.get("gate").asText()).isEqualTo("FAIL");
        assertThat(method.at("/advice/split").asBoolean()).isTrue();
    }

    @Test
    void whatLombokWroteIsExcludedAndWhatItsUserWroteIsNot() {
        assertThat(excludedAs("jacoco-filtered:other"))
                .contains("shapes.Point#equals", "shapes.Point#hashCode", "shapes.Point#getX");
        assertThat(report.scores()).containsKey("shapes.Point#compareTo(Lshapes/Point;)I");
    }

    @Test
    void whatJacocoFiltersIsExcludedAndCounted() {
        assertThat(excludedAs("jacoco-filtered:bridge")).containsExactly("shapes.Point#compareTo");
        assertThat(excludedAs("jacoco-filtered:other")).contains("shapes.Guard#<init>");
        assertThat(build.output()).contains("Excluded: 1 method: jacoco-filtered:bridge");
    }

    @Test
    void generatedSourcesAreExcluded() {
        assertThat(excludedAs("generated")).containsExactly("shapes.Stamp#<init>", "shapes.Stamp#sign");
    }

    @Test
    void anExcludedMethodTakesItsLambdaAlongAndNoOther() {
        assertThat(excludedAs("configured"))
                .filteredOn(name -> name.startsWith("shapes.Words"))
                .containsExactly("shapes.Words#countLong", "shapes.Words#lambda$countLong$0");
        assertThat(report.namesWith("state", "SCORED")).anyMatch(name -> name.contains("lambda$countShort$"));
    }
}
