package dev.mutcrap.minion.mutators;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DroppedCallTest {
    @Test
    void aCallWhoseResultIsDroppedIsRemovedWhateverItsType() throws Exception {
        assertThat(new Sample("Plain.java").mutants(new DroppedCall(), "dropped", 7))
                .containsExactly(
                        "removed call to java/util/concurrent/atomic/AtomicLong::addAndGet: 7=[0, single, wide, array, boxed]",
                        "removed call to java/util/List::add: 7=[single, wide, array, boxed]",
                        "removed call to Plain::single: 7=[7, wide, array, boxed]",
                        "removed call to Plain::wide: 7=[7, single, array, boxed]",
                        "removed call to Plain::array: 7=[7, single, wide, boxed]",
                        "removed call to Plain::boxed: 7=[7, single, wide, array]");
    }

    @Test
    void soIsOneWhoseResultOnlyKotlinsCompilerKeeps() throws Exception {
        assertThat(new Sample("Kotlin.kt").mutants(new DroppedCall(), "kept", "a"))
                .containsExactly("removed call to java/io/StringWriter::append: a=!");
    }

    @Test
    void soIsASuspendFunctionWhoseResultIsDroppedOrUnit() throws Exception {
        Sample sample = new Sample("Kotlin.kt");

        assertThat(sample.seenFrom("suspending", sample.find(new DroppedCall(), "twice"), 0))
                .containsExactly(
                        "removed call to Kotlin::save: 0=[b1231, c]", "removed call to Kotlin::tell: 0=[a, c]");
        assertThat(sample.seenFrom("suspending", sample.find(new DroppedCall(), "last"), 0))
                .containsExactly("removed call to Kotlin::tell: 0=[a, b1231]");
    }

    @Test
    void ofThoseWhoseResultIsUsedOnlyACallThatChangesSomethingIsOffered() throws Exception {
        assertThat(new Sample("Plain.java").mutants(new LoggedCall(), "used", 7))
                .containsExactly("removed call to java/util/List::add: 7=[0]falsetrue1!");
    }
}
