package dev.mutcrap.worker.execute;

/** Whoever waits for a run. */
public interface Observer {
    /** One line on what happens now. */
    void phase(String text);

    void expect(int mutants);

    /** A negative number takes back results that must be run again. */
    void advance(int mutants);
}
