package dev.mutcrap.worker.scan;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What the class files hold. Rust has the facts of each method. */
public final class Scan {
    public final Codebase codebase;

    /** The classes in which to look for mutants. */
    public final Set<String> mutable;

    /** The test classes whose reach Rust wants to know, for {@code since}. */
    public final Set<String> changedTests;

    Scan(Codebase codebase, Set<String> mutable, Set<String> changedTests) {
        this.codebase = codebase;
        this.mutable = mutable;
        this.changedTests = changedTests;
    }

    /** The classes to mutate that another version hides from the tests; see {@link Versions}. */
    public Map<String, byte[]> hidden() {
        return mutable.stream().filter(Versions::isHidden).collect(Collectors.toMap(name -> name, codebase::bytes));
    }
}
