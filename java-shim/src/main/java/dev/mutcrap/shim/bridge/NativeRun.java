package dev.mutcrap.shim.bridge;

import dev.mutcrap.shim.bridge.Messages.Candidate;
import dev.mutcrap.shim.bridge.Messages.Covered;
import dev.mutcrap.shim.bridge.Messages.Evidence;
import dev.mutcrap.shim.bridge.Messages.Layout;
import dev.mutcrap.shim.bridge.Messages.MethodFacts;
import dev.mutcrap.shim.bridge.Messages.Observation;
import dev.mutcrap.shim.bridge.Messages.TestClass;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/** One module's run in the Rust library. After a failed call it refuses all others, so it can never be stored in part. */
public final class NativeRun implements AutoCloseable {
    private static final Cleaner cleaner = Cleaner.create();

    private final Cleaner.Cleanable release;

    /** 0 once closed, which Rust refuses. */
    private long handle;

    private RuntimeException fault;

    NativeRun(long handle) {
        this.handle = handle;
        this.release = cleaner.register(this, () -> Native.close(handle));
    }

    public void addMethods(List<MethodFacts> methods) {
        send(Native::addMethods, methods);
    }

    public void addBlock(List<Observation> block) {
        send(Native::addBlock, block);
    }

    public Messages.Setup setup() {
        return plan("setup", Map.of(), Messages.Setup.class);
    }

    public Messages.Reach reach(Layout layout, List<TestClass> tests) {
        return plan("reach", Map.of("layout", layout, "tests", tests), Messages.Reach.class);
    }

    public Messages.Plan mutants(List<Candidate> candidates, Covered covered) {
        return plan("mutants", Map.of("candidates", candidates, "covered", covered), Messages.Plan.class);
    }

    public Messages.Next next(Evidence evidence) {
        return plan("next", evidence, Messages.NextAnswer.class).next;
    }

    /** Stores the run. */
    public void finish(Messages.Finish finish) {
        send(Native::finish, finish);
    }

    /** Throws the failure of an earlier call again, if there was one. PIT wraps what its listeners throw. */
    public synchronized void rethrowFault() {
        if (fault != null) {
            throw fault;
        }
    }

    private <T> T plan(String question, Object facts, Class<T> answer) {
        return Wire.decode(call(Native::plan, Map.of(question, facts)), answer);
    }

    private void send(BiConsumer<Long, byte[]> operation, Object value) {
        call(
                (open, message) -> {
                    operation.accept(open, message);
                    return message;
                },
                value);
    }

    private synchronized byte[] call(BiFunction<Long, byte[], byte[]> operation, Object value) {
        rethrowFault();
        try {
            return operation.apply(handle, Wire.encode(value));
        } catch (RuntimeException e) {
            fault = e;
            throw e;
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    @Override
    public synchronized void close() {
        handle = 0;
        release.clean();
    }
}
