package dev.mutcrap.shim.bridge;

/** Something for the user to mend; the message says what and how. The Rust library throws it by name. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public RefusedException(String message) {
        super(message);
    }

    public RefusedException(String message, Throwable cause) {
        super(message, cause);
    }
}
