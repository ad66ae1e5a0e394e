package dev.mutcrap.minion.tuned;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.minion.boot.Marks;
import dev.mutcrap.minion.boot.Reads;
import dev.mutcrap.minion.boot.Samples;
import dev.mutcrap.minion.boot.StepCounter;
import dev.mutcrap.minion.framework.Reporter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ProfileRunTest {
    @BeforeEach
    void prepare() {
        Arrays.fill(Hits.counts, 0);
        Samples.prepare(6);
        Marks.prepare(2);
    }

    /** As the worker receives them. */
    private static List<Stretch> profile(Consumer<Reporter> tests) throws IOException {
        Greeting greeting = new Greeting();
        greeting.marks = 2;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ProfileRun(new DataOutputStream(bytes), new Watch(greeting, name -> true), new Trial()).run(tests);

        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        List<Stretch> stretches = new ArrayList<>();
        for (Optional<Stretch> next = Stretch.readAnnouncement(in);
                next.isPresent();
                next = Stretch.readAnnouncement(in)) {
            next.get().read(in);
            stretches.add(next.get());
        }
        assertThat(in.read()).isEqualTo(-1);
        return stretches;
    }

    @Test
    void eachStretchHasItsOwnHits() throws IOException {
        List<Stretch> stretches = profile(reporter -> {
            reporter.enter("A", "one");
            IntStream.of(2, 5, 5).forEach(Hits::hit);
            Hits.beginInitialiser();
            IntStream.of(2, 3).forEach(Hits::hit);
            reporter.enter("A", "two");
            Hits.hit(3);
        });

        assertThat(stretches).map(it -> it.test.toString()).containsExactly("", "A.one", "A.two");
        assertThat(stretches.get(1).probes).containsExactly(2, 3, 5);
        assertThat(stretches.get(1).hits).containsExactly(2, 1, 2);
        assertThat(stretches.get(1).inInitialisers).containsExactly(2, 1, 3, 1);
        assertThat(stretches.get(2).hits).containsExactly(1);
        assertThat(stretches.get(2).inInitialisers).isEmpty();
    }

    @Test
    void whatATestTouchesReachesTheWorker() throws IOException {
        Touches touches = profile(reporter -> {
                    reporter.enter("A", "one");
                    Marks.beginInitialiser(1);
                    Marks.mark(0);
                    Reads.variable("HOME");
                })
                .get(1)
                .touches;

        assertThat(touches.parts).containsExactly(1);
        assertThat(touches.initialisers).containsExactly(new int[] {1, 0});
        assertThat(touches.others).isEqualTo(Map.of(Touches.Way.VARIABLE, List.of("HOME")));
    }

    @Test
    void whatEscapesOutsideAllClassesIsTheLaunchersFailure() throws IOException {
        List<Stretch> stretches = profile(reporter -> {
            throw new IllegalStateException("no engine");
        });

        assertThat(stretches.get(0).failures).singleElement().satisfies(failure -> {
            assertThat(failure.name).isEqualTo("The launcher");
            assertThat(failure.stackTrace).contains("no engine");
        });
    }

    @Test
    void aTestThatComputesForLongIsSentWhileItRuns() throws IOException {
        Trial trial = new Trial();
        trial.tellsOfLongTest = true;
        Semaphore flushes = new Semaphore(0);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream() {
            @Override
            public void flush() {
                flushes.release();
            }
        };

        new ProfileRun(new DataOutputStream(bytes), new Watch(new Greeting(), name -> true), trial).run(reporter -> {
            reporter.enter("A", "long");
            flushes.drainPermits();
            LongStream.range(0, StepCounter.LONG_STEPS + 100_000).forEach(step -> StepCounter.step());
            assertThatCode(() -> flushes.tryAcquire(30, TimeUnit.SECONDS)).doesNotThrowAnyException();
        });

        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        Stretch.readAnnouncement(in).orElseThrow().read(in);
        Stretch sent = Stretch.readAnnouncement(in).orElseThrow();
        sent.read(in);
        assertThat(sent.test).hasToString("A.long");
        assertThat(sent.cutOff).isTrue();
    }
}
