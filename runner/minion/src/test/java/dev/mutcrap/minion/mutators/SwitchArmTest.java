package dev.mutcrap.minion.mutators;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.pitest.mutationtest.engine.MutationDetails;

class SwitchArmTest {
    private static List<String> mutants(String file, String method, Object... inputs) throws Exception {
        return new Sample(file).mutants(new SwitchArm(), method, inputs);
    }

    @Test
    void theDefaultStandsInForEachArmAndTheFirstArmForTheDefault() throws Exception {
        assertThat(mutants("Plain.java", "dense", 1, 2, 3, 4, 5))
                .containsExactly(
                        "replaced this arm with the default: 1=many",
                                "replaced this arm with the default: 2=many 3=many",
                        "replaced this arm with the default: 4=many", "replaced this arm with another: 5=one");
    }

    @Test
    void anArmThatThrowsIsTheLastChoice() throws Exception {
        assertThat(mutants("Plain.java", "throwingDefault", 1, 1000, 5))
                .containsExactly(
                        "replaced this arm with another: 1=many",
                        "replaced this arm with another: 1000=one",
                        "replaced this arm with another: 5=one");
    }

    @Test
    void aDefaultThatIsNotWrittenOrCannotBeReachedHasNoMutant() throws Exception {
        assertThat(mutants("Plain.java", "withoutDefault", 1, 2, 3))
                .containsExactly("replaced this arm with the default: 1=0", "replaced this arm with the default: 2=0");
        assertThat(mutants("Plain.java", "everyConstant", "S", "M", "L"))
                .containsExactly(
                        "replaced this arm with the default: S=4",
                        "replaced this arm with the default: M=4",
                        "replaced this arm with the default: L=4");
        assertThat(mutants("Plain.java", "exhaustive", "S", "M", "L"))
                .containsExactly("replaced this arm with another: S=2", "replaced this arm with another: M=1 L=1");
    }

    @Test
    void stringsWithOneHashAreArmsOfTheirOwn() throws Exception {
        assertThat(mutants("Plain.java", "text", "Aa", "BB", "C#", "x"))
                .containsExactly(
                        "replaced this arm with the default: Aa=3",
                        "replaced this arm with the default: BB=3",
                        "replaced this arm with another: C#=1 x=1");
        assertThat(mutants("Kotlin.kt", "text", "a", "Aa", "BB", "b", "c", null, "C#", "x"))
                .containsExactly(
                        "replaced this arm with the default: a=6",
                        "replaced this arm with the default: Aa=6",
                        "replaced this arm with the default: BB=6",
                        "replaced this arm with the default: b=6 c=6",
                        "replaced this arm with the default: null=6",
                        "replaced this arm with another: C#=1 x=1");
    }

    @Test
    void anyOperandTellsAnArmFromTheDefault() throws Exception {
        List<String> arms = mutants("Plain.java", "alike");

        assertThat(arms.get(0)).as("the arm that is the same as the default").endsWith("another:");
        assertThat(arms.subList(1, 9)).containsOnly("replaced this arm with the default:");
    }

    @Test
    void aCoroutinesStateMachineIsNoSwitch() throws Exception {
        assertThat(new Sample("Kotlin.kt").find(new SwitchArm(), "twice")).isEmpty();
    }

    @Test
    void theArmsOfAChainOfTestsGiveOtherValues() throws Exception {
        assertThat(mutants("Kotlin.kt", "chain", 1L, 2L, 3L))
                .containsExactly(
                        "replaced the value of this arm: 1=11",
                        "replaced the value of this arm: 2=21",
                        "replaced the value of this arm: 3=31");
    }

    @Test
    void soDoThoseOverPatterns() throws Exception {
        assertThat(mutants("Patterns.java", "number", "ab", 4, 5L))
                .containsExactly(
                        "replaced the value of this arm: ab=3",
                        "replaced the value of this arm: 4=5",
                        "replaced the value of this arm: 5=9");
    }

    @Test
    void anArmThatEndsInAStoreStoresAnotherValueOfItsType() throws Exception {
        assertThat(mutants("Patterns.java", "stores", "a", 4, 5L, 1.5, (short) 6, false, 'c', 0f))
                .map(it -> it.replace("replaced the value of this arm: ", ""))
                .containsExactly(
                        "a=83,0,null,0.0,0,null,null",
                        "4=,5,null,0.0,0,null,null",
                        "5=,0,M,0.0,0,null,null",
                        "1.5=,0,null,2.5,0,null,null",
                        "6=,0,null,0.0,7,null,null",
                        "false=,0,null,0.0,0,false,null",
                        "c=,0,null,0.0,0,null,[]");
    }

    @Test
    void theDefaultStandsInForAPatternsArmThatHasNoOtherMutant() throws Exception {
        assertThat(mutants("Patterns.java", "effects", "a", 4, 5L, 1.5, 0f))
                .containsExactly(
                        "replaced this arm with the default: 4=[other]",
                        "replaced this arm with the default: 5=[other]");
        assertThat(mutants("Patterns.java", "returns", "a", 4, 5L))
                .containsExactly(
                        "replaced this arm with the default: 4=IllegalStateException",
                        "replaced this arm with another: 5=ClassCastException");
    }

    @Test
    void aPatternsArmThatThrowsAsTheDefaultDoesHasNoMutant() throws Exception {
        assertThat(mutants("Patterns.java", "throwsAlike", "a", 4, 5L))
                .containsExactly("replaced this arm with another: 5=ClassCastException");
    }

    @Test
    void patternsInAConditionGiveTheOtherAnswer() throws Exception {
        assertThat(mutants("Patterns.java", "condition", "a", 4, 5L))
                .containsExactly("replaced this arm with the default: a=no", "replaced this arm with another: 5=yes");
    }

    @Test
    void aReportLearnsTheLineOfEachStandIn() throws Exception {
        Sample sample = new Sample("Plain.java");
        List<MutationDetails> arms = sample.find(new SwitchArm(), "throwingDefault");
        int first = arms.get(0).getLineNumber();

        assertThat(new StandIns(sample.bytes()).of("throwingDefault", "(I)Ljava/lang/String;"))
                .isEqualTo(Map.of(
                        arms.get(0).getFirstIndex(),
                        first + 1,
                        arms.get(1).getFirstIndex(),
                        first,
                        arms.get(2).getFirstIndex(),
                        first));
    }
}
