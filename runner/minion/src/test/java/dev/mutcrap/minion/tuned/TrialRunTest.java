package dev.mutcrap.minion.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.minion.boot.Marks;
import dev.mutcrap.minion.boot.Searches;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TrialRunTest {
    private static final int PROBE = 3;

    @AfterEach
    void searchAgain() {
        Searches.areKept = false;
    }

    /** As the worker receives it. Class A hits the probe in an initialiser that throws, B twice by itself and C not at all. */
    private static Result run(boolean byClass) throws IOException {
        Marks.prepare(3);
        Greeting greeting = new Greeting();
        greeting.marks = 3;
        Trial trial = new Trial();
        trial.probe = PROBE;
        trial.byClass = byClass;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new TrialRun(trial, new Watch(greeting, name -> true))
                .run(reporter -> {
                    reporter.enter("A", "one");
                    Hits.beginInitialiser();
                    Hits.hit(PROBE);
                    Marks.mark(0);
                    reporter.enter("A", "two");
                    Marks.mark(1);
                    reporter.enter("B", "one");
                    Hits.hit(PROBE);
                    Hits.hit(PROBE);
                    reporter.enter("C", "one");
                    Marks.mark(2);
                })
                .write(new DataOutputStream(bytes));
        return Result.read(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())));
    }

    @Test
    void eachClassHasItsOwnHitsAndTouches() throws IOException {
        Result result = run(true);

        assertThat(result.shares)
                .map(it -> it.testClass + " " + it.hits + " " + it.inInitialisers + Arrays.toString(it.touches.parts))
                .containsExactly(" 0 0[]", "A 1 1[0, 1]", "B 2 0[]", "C 0 0[2]");
        assertThat(result.hits).isEqualTo(3);
        assertThat(result.touches.parts).isEmpty();
    }

    @Test
    void unlessAskedItDoesNotDivideThem() throws IOException {
        Result result = run(false);

        assertThat(result.shares).isEmpty();
        assertThat(result.touches.parts).containsExactly(0, 1, 2);
    }
}
