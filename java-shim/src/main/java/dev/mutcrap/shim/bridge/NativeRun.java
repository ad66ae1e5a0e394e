package dev.mutcrap.shim.bridge;

import dev.mutcrap.shim.bridge.Messages.MethodFacts;
import dev.mutcrap.shim.bridge.Messages.Observation;
import dev.mutcrap.shim.bridge.Messages.TestClass;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;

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
        return ask(question -> question.setup = new Messages.Nothing(), Messages.Setup.class);
    }

    /** Takes a source file relative to the top project. */
    public String packageOf(String module, String file) {
        Messages.SourceFile source = new Messages.SourceFile();
        source.module = module;
        source.file = file;
        return ask(question -> question.packageOf = source, String.class);
    }

    /** Which of these source files, relative to the top project, the class was compiled from. */
    public String homeOf(String module, String className, List<String> files) {
        Messages.Namesakes namesakes = new Messages.Namesakes();
        namesakes.module = module;
        namesakes.className = className;
        namesakes.files = files;
        return ask(question -> question.home = namesakes, String.class);
    }

    public Messages.Reach reach(List<TestClass> tests) {
        return ask(question -> question.reach = tests, Messages.Reach.class);
    }

    public void outline(List<Messages.Outline> methods) {
        ask(question -> question.outline = methods, Messages.Nothing.class);
    }

    public Messages.Plan plan(Messages.Candidates candidates) {
        return ask(question -> question.plan = candidates, Messages.Plan.class);
    }

    public String explain(Messages.RedSuite suite) {
        return ask(question -> question.explain = suite, String.class);
    }

    public Messages.Weight weigh(Messages.Series series) {
        return ask(question -> question.weigh = series, Messages.Weight.class);
    }

    public Messages.Ruling judge(Messages.TestRuns runs) {
        return ask(question -> question.judge = runs, Messages.Ruling.class);
    }

    /** Before the first block whose sightings name them. */
    public void addTests(List<TestMessages.TestFacts> tests) {
        ask(question -> question.tests = tests, Messages.Nothing.class);
    }

    public void withdraw(List<Messages.Withdrawn> mutants) {
        ask(question -> question.withdraw = mutants, Messages.Nothing.class);
    }

    public CacheMessages.Answer cache(CacheMessages.Question about) {
        return ask(question -> question.cache = about, CacheMessages.Answer.class);
    }

    /** Stores the run. */
    public void finish(Messages.Finish finish) {
        send(Native::finish, finish);
    }

    /** Throws the failure of an earlier call again, if there was one. A thread may have wrapped it. */
    public synchronized void rethrowFault() {
        if (fault != null) {
            throw fault;
        }
    }

    private <T> T ask(Consumer<Messages.Question> fill, Class<T> answer) {
        Messages.Question question = new Messages.Question();
        fill.accept(question);
        return Wire.decode(call(Native::ask, question), answer);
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
