package dev.mutcrap.plugin;

/** A failure whose message says all that the user needs: the cause and the fix. */
public final class MutcrapException extends Exception {
    private static final long serialVersionUID = 1L;

    public MutcrapException(String message) {
        super(message);
    }

    public MutcrapException(String message, Throwable cause) {
        super(message, cause);
    }
}
