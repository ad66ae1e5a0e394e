package dev.mutcrap.worker.pit;

/** Nothing can be measured in this module. The message says why, and what to do. */
public final class BrokenRunException extends Exception {
    private static final long serialVersionUID = 1L;

    public BrokenRunException(String message, Throwable cause) {
        super(message, cause);
    }
}
