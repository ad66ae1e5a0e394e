package dev.mutcrap.worker.scan;

import dev.mutcrap.plugin.Job;
import java.util.Set;
import java.util.stream.Collectors;

/** The compiled code and tests that one job is about. */
public final class Codebase {
    public final ClassFiles code;
    public final ClassFiles tests;

    /** The production classes of the whole build, as far as this module sees them. */
    public final Set<String> production;

    /** Whether the measure is {@code written}, which needs more facts. */
    public final boolean written;

    public final LoggingCalls logging;

    /** For the measure {@code classic}. */
    public Codebase(Job job) {
        this(job, false, "");
    }

    Codebase(Job job, boolean written, String loggingCalls) {
        this.written = written;
        code = new ClassFiles(
                job.code.stream().flatMap(it -> it.classes.stream()).collect(Collectors.toList()), written);
        tests = new ClassFiles(job.tests.classes);
        production = ClassFiles.namesIn(job.otherClasses);
        production.addAll(code.names());
        logging = new LoggingCalls(written ? loggingCalls : "", production);
    }

    public boolean isTest(String className) {
        return !code.names().contains(className) && tests.names().contains(className);
    }

    public byte[] bytes(String className) {
        return (isTest(className) ? tests : code).bytes(className);
    }
}
