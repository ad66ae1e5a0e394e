package dev.mutcrap.worker.changes;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The effects of the samples, in their order. It also ends a loop that a mutant has made endless. */
public final class Log {
    private static final int MOST = 40;

    static final List<String> entries = new ArrayList<>();

    private Log() {}

    public static void note(Object value) {
        if (entries.size() == MOST) {
            throw new StackOverflowError();
        }
        entries.add(String.valueOf(value));
    }

    public static int of(int value) {
        note(value);
        return value;
    }

    public static boolean yes(boolean value) {
        note(value);
        return value;
    }

    public static String text(String value) {
        note(value);
        return value;
    }

    public static void risk(int value) throws IOException {
        if (of(value) < 0) {
            throw new IOException();
        }
    }
}
