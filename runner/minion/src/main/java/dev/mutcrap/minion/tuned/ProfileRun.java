package dev.mutcrap.minion.tuned;

import dev.mutcrap.minion.Failure;
import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.minion.boot.Samples;
import dev.mutcrap.minion.boot.StepCounter;
import dev.mutcrap.minion.boot.WrittenFiles;
import dev.mutcrap.minion.framework.Reporter;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Runs tests on unmutated code, and sends the worker each {@link Stretch} as it ends. */
final class ProfileRun implements Reporter {
    private static final long LOOK_MILLIS = 200;

    private final DataOutputStream out;
    private final Watch watch;
    private final Trial trial;
    private final long firstNanos = System.nanoTime();
    private final int[] probes = new int[Hits.counts.length];
    private final int[] hits = new int[Hits.counts.length];
    private Stretch stretch;
    private long startNanos;

    ProfileRun(DataOutputStream out, Watch watch, Trial trial) {
        this.trial = trial;
        this.watch = watch;
        this.out = out;
    }

    /** {@code tests} runs them, and reports to its argument. */
    void run(Consumer<Reporter> tests) throws IOException {
        begin(TestId.OUTSIDE_CLASSES);
        if (trial.tellsOfLongTest) {
            Thread lookout = new Thread(this::awaitLongTest, "mutcrap lookout");
            lookout.setDaemon(true);
            lookout.start();
        }
        try {
            tests.accept(this);
        } catch (Throwable escaped) {
            failed(stretch.test.equals(TestId.OUTSIDE_CLASSES) ? "The launcher" : stretch.test.toString(), escaped);
        }
        Thread.interrupted();
        endLast();
    }

    private synchronized void endLast() throws IOException {
        end();
        stretch = null;
        out.writeBoolean(false);
    }

    private synchronized void awaitLongTest() {
        try {
            while (stretch != null && !isLong()) {
                wait(LOOK_MILLIS);
            }
            if (stretch != null) {
                stretch.cutOff = true;
                stretch.write(out);
                out.flush();
            }
        } catch (InterruptedException | IOException ended) {
            // The profile goes on as it is, or the worker is gone.
        }
    }

    private boolean isLong() {
        return StepCounter.steps() >= StepCounter.LONG_STEPS
                && System.nanoTime() - startNanos > startNanos - firstNanos;
    }

    private synchronized void begin(TestId test) throws IOException {
        if (stretch == null || !stretch.test.testClass.equals(test.testClass)) {
            Samples.beginTestClass();
        }
        stretch = new Stretch(test);
        stretch.announce(out);
        out.flush();
        StepCounter.begin(trial.stepLimit, 0);
        startNanos = System.nanoTime();
    }

    private synchronized void end() throws IOException {
        stretch.nanos = System.nanoTime() - startNanos;
        stretch.steps = StepCounter.steps();
        stretch.cutOff = StepCounter.wasStopped();
        StepCounter.begin(Long.MAX_VALUE, 0);
        stretch.samples = Samples.take();
        int[] counts = Hits.counts;
        int found = 0;
        IntStream.Builder initialising = IntStream.builder();
        for (int probe = 0; probe < counts.length; probe++) {
            if (counts[probe] != 0) {
                probes[found] = probe;
                hits[found++] = counts[probe];
                if (Hits.inInitialisers[probe] != 0) {
                    initialising.add(probe).add(Hits.inInitialisers[probe]);
                }
                counts[probe] = 0;
                Hits.inInitialisers[probe] = 0;
            }
        }
        stretch.probes = Arrays.copyOf(probes, found);
        stretch.hits = Arrays.copyOf(hits, found);
        stretch.inInitialisers = initialising.build().toArray();
        Hits.initialisers = 0;
        stretch.writtenFiles = WrittenFiles.take();
        stretch.touches = watch.take(stretch.writtenFiles);
        stretch.touches.defaults = watch.takeDefaults();
        stretch.write(out);
    }

    @Override
    public synchronized void enter(String testClass, String id) {
        try {
            end();
            begin(new TestId(testClass, id));
        } catch (IOException workerIsGone) {
            throw new UncheckedIOException(workerIsGone);
        }
    }

    @Override
    public synchronized void ran(String className, String name) {
        stretch.ran.add(className);
        stretch.ran.add(name);
    }

    @Override
    public synchronized void failed(String name, Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        stretch.failures.add(new TestFailure(stretch.test, name, Failure.of(failure), trace.toString()));
    }
}
