package dev.mutcrap.shim.bridge;

/** The functions of the Rust library. Every {@code byte[]} is a {@link Wire} message. A test checks them against Rust's. */
final class Native {
    private Native() {}

    static native byte[] version();

    static native long open(byte[] message);

    static native void addMethods(long handle, byte[] message);

    static native void addBlock(long handle, byte[] message);

    static native byte[] ask(long handle, byte[] message);

    static native void finish(long handle, byte[] message);

    static native void close(long handle);

    static native byte[] join(byte[] message);
}
