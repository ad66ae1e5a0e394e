package dev.mutcrap.minion.tuned;

import dev.mutcrap.minion.Failure;
import dev.mutcrap.minion.Orphan;
import dev.mutcrap.minion.Streams;
import dev.mutcrap.minion.boot.ActiveMutant;
import dev.mutcrap.minion.boot.StepCounter;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.pitest.mutationtest.config.TestPluginArguments;
import org.pitest.testapi.TestGroupConfig;

/**
 * The tuned runner's test JVM. It obeys one command at a time and decides nothing. After connecting it reads the archive
 * of instrumented classes, then four lists: excluded groups, included groups, excluded runners and included methods.
 */
public final class Minion {
    /** A class's internal name and bytes follow. Answered by whether it could be redefined. */
    public static final int DEFINE = 1;

    /** A {@link Trial} follows. Answered by a {@link Result}. */
    public static final int RUN = 2;

    /** A test class's name follows, to be run whole on unmutated code, as PIT's minions do first. Answered by true. */
    public static final int REHEARSE = 3;

    private final DataInputStream in;
    private final DataOutputStream out;
    private final Classes classes;
    private final Tests tests;

    private Minion(Socket socket) throws IOException {
        socket.setTcpNoDelay(true);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
        classes = Classes.install(Streams.readString(in));
        TestGroupConfig groups = new TestGroupConfig(Streams.readStrings(in), Streams.readStrings(in));
        tests = new Tests(new TestPluginArguments(groups, Streams.readStrings(in), Streams.readStrings(in), false));
    }

    /** Takes the worker's loopback address and port. */
    public static void main(String[] arguments) {
        Orphan.watch();
        try (Socket socket = new Socket(InetAddress.getByName(arguments[0]), Integer.parseInt(arguments[1]))) {
            new Minion(socket).serve();
        } catch (Throwable fatal) {
            System.err.println("mutcrap's minion ends: " + fatal);
        } finally {
            // Tests' shutdown hooks clean up after them. The worker ends a minion in which they hang.
            System.exit(0);
        }
    }

    private void serve() throws IOException {
        for (int command = in.read(); command >= 0; command = in.read()) {
            if (command == RUN) {
                run(Trial.read(in)).write(out);
            } else if (command == DEFINE) {
                out.writeBoolean(classes.define(Streams.readString(in), in.readNBytes(in.readInt())));
            } else {
                tests.rehearse(Streams.readString(in));
                out.writeBoolean(true);
            }
            out.flush();
        }
    }

    private Result run(Trial trial) {
        // A new minion spends a good part of its time on finding the test.
        long start = System.nanoTime();
        Tests.Test test = tests.find(trial.testClass, trial.tests);
        List<String> failed = new CopyOnWriteArrayList<>();
        List<Throwable> failures = new CopyOnWriteArrayList<>();
        boolean started = true;
        StepCounter.begin(trial.stepLimit, trial.graceNanos);
        ActiveMutant.number = trial.mutant;
        try {
            started = test.run((id, failure) -> {
                failed.add(trial.testClass + "." + id);
                failures.add(failure);
            });
        } catch (Throwable escaped) {
            failures.add(escaped);
        }
        long nanos = System.nanoTime() - start;
        long steps = StepCounter.steps();
        boolean stopped = StepCounter.wasStopped();
        StepCounter.begin(Long.MAX_VALUE, 0);
        ActiveMutant.number = 0;
        // A test may leave the flag set, which would fail the next one.
        Thread.interrupted();
        Result.Kind quiet = started ? Result.Kind.PASSED : Result.Kind.MISSING;
        Result result = new Result(
                stopped ? Result.Kind.RUNAWAY : failures.isEmpty() ? quiet : Result.Kind.FAILED, steps, nanos);
        result.failed.addAll(failed);
        if (!stopped && trial.tests.size() == 1) {
            failures.forEach(failure -> result.failures.add(Failure.of(failure)));
        }
        return result;
    }
}
