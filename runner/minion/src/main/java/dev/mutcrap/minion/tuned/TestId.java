package dev.mutcrap.minion.tuned;

import dev.mutcrap.minion.Streams;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Objects;

/** A test, or what a class does outside its tests, or what a run does outside its classes. */
public final class TestId {
    public static final TestId OUTSIDE_CLASSES = new TestId("", "");

    /** Empty outside all classes. */
    public final String testClass;

    /** The framework's id; empty outside the class's tests. */
    public final String test;

    public TestId(String testClass, String test) {
        this.testClass = Objects.requireNonNullElse(testClass, "");
        this.test = Objects.requireNonNullElse(test, "");
    }

    void write(DataOutput out) throws IOException {
        Streams.write(out, testClass);
        Streams.write(out, test);
    }

    static TestId read(DataInput in) throws IOException {
        return new TestId(Streams.readString(in), Streams.readString(in));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TestId
                && testClass.equals(((TestId) other).testClass)
                && test.equals(((TestId) other).test);
    }

    @Override
    public int hashCode() {
        return testClass.hashCode() * 31 + test.hashCode();
    }

    @Override
    public String toString() {
        return test.isEmpty() ? testClass : testClass + "." + test;
    }
}
