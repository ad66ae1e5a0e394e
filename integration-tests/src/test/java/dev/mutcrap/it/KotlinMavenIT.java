package dev.mutcrap.it;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class KotlinMavenIT {
    @Test
    void javaAndKotlinInOneModuleAreScoredByKotestAndMockkTests() {
        Project project = Project.copyOf("kotlin-mixed");

        Report report = project.mutcrap("check", "-Dmutcrap.policy=earned-v1").succeeded();

        assertThat(report.scores())
                .containsEntry("shop.Prices#gross(I)I", "C 1, 3/3, score 1.0")
                .containsEntry("shop.Checkout#pay(I)V", "C 2, 3/3, score 2.0")
                // Java runs its own body, so its return counts.
                .containsEntry("shop.CheckoutKt#atLeastOne(I)I", "C 2, 2/2, score 2.0")
                .containsEntry("shop.CheckoutKt#discounted(I)I", "C 2, 3/3, score 2.0");
        assertThat(report.at("/totals/kills").fieldNames()).toIterable().containsExactly("assertion");
        assertThat(report.method("shop.Checkout#pay").get("file").asText())
                .isEqualTo("src/main/kotlin/elsewhere/Checkout.kt");
        KotlinConstructsIT.assertEveryLineExists(project, report);
    }
}
