package dev.mutcrap.gradle.internal;

import java.util.function.Supplier;

/** A value that is computed once, when it is first needed. */
final class Lazy<T> {
    private final Supplier<T> source;
    private T value;

    Lazy(Supplier<T> source) {
        this.source = source;
    }

    synchronized T get() {
        if (value == null) {
            value = source.get();
        }
        return value;
    }
}
