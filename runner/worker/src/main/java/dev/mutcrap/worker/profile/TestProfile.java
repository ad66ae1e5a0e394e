package dev.mutcrap.worker.profile;

import dev.mutcrap.shim.bridge.Messages.MethodId;
import java.util.Optional;
import java.util.Set;

/** One test's run on unmutated code. */
public final class TestProfile {
    /** PIT's qualified name for it. */
    public final String name;

    /** Null if its framework does not say. */
    public final String testClass;

    public final boolean passed;

    /** The methods that it ran. Kept only for the scan's changed tests, since those of all would fill the memory. */
    public final Optional<Set<MethodId>> methods;

    TestProfile(String name, String testClass, boolean passed, Optional<Set<MethodId>> methods) {
        this.name = name;
        this.testClass = testClass;
        this.passed = passed;
        this.methods = methods;
    }
}
