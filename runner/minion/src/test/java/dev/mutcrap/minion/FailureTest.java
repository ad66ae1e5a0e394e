package dev.mutcrap.minion;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FailureTest {
    private static Throwable thrownIn(Throwable thrown, IntStream classes) {
        thrown.setStackTrace(classes.mapToObj(it -> new StackTraceElement("C" + it, "m", null, 1))
                .toArray(StackTraceElement[]::new));
        return thrown;
    }

    @Test
    void eachCauseArrivesWithItsTypesAndTheDistinctClassesOfItsStack() throws IOException {
        Throwable thrown = thrownIn(new AssertionError("text", new IOException()), IntStream.of(2, 2, 1, 2));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Failure.of(thrown).write(new DataOutputStream(bytes));

        Failure read = Failure.read(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())));

        assertThat(read.chain)
                .map(it -> it.types.get(0))
                .containsExactly("java.lang.AssertionError", "java.io.IOException");
        assertThat(read.chain.get(0).types)
                .containsExactly("java.lang.AssertionError", "java.lang.Error", "java.lang.Throwable");
        assertThat(read.chain.get(0).frames).containsExactly("C2", "C1");
    }

    @Test
    void aCircleOfCausesAndADeepStackAreCutOff() {
        Throwable first = new IOException();
        first.initCause(new IllegalStateException(first));

        Failure failure = Failure.of(thrownIn(first, IntStream.range(0, 100)));

        assertThat(failure.chain).hasSize(16);
        assertThat(failure.chain.get(0).frames).hasSize(24).startsWith("C0");
    }

    @Test
    void aThrowableThatFailsToNameItsCauseStillCounts() {
        Throwable mutated = new IllegalStateException() {
            private static final long serialVersionUID = 1L;

            @Override
            public synchronized Throwable getCause() {
                throw new StackOverflowError();
            }
        };

        assertThat(Failure.of(mutated).chain).hasSize(1);
    }
}
