package dev.mutcrap.minion.framework;

import java.util.function.Supplier;

/** Hears what a {@link Framework} does. It may be called from any thread. */
public interface Reporter {
    /**
     * From now on, what runs belongs to this test, its own set-up and tear-down included. A test is the smallest part of a
     * class that an id selects in every JVM, so all cases of a parameterized one are one test.
     *
     * @param testClass the class to give to {@link Framework#runClasses} for it; null outside all classes, as in discovery
     * @param id null for what belongs to the class as a whole: its set-up, its tear-down, and tests that have no such id
     */
    void enter(String testClass, String id);

    /** One entry of the build's own test report has run to its end, or to a failed assumption. */
    void ran(String className, String name);

    /** One case of a parameterized test has passed. {@code name} gives what {@link #failed} would have been told. */
    default void passedCase(Supplier<String> name) {}

    /** What was entered last has failed, so the build would. {@code name} is for people, as in {@code a.FeeTest > all()}. */
    void failed(String name, Throwable failure);
}
