package dev.mutcrap.worker.execute.result;

/** Whoever waits for a run. */
public interface Observer {
    /** One line on what happens now. */
    void phase(String text);

    void expect(int mutants);

    /** {@code share} is their part of the run's expected time. Negative numbers take back results that must be run again. */
    void advance(int mutants, double share);
}
