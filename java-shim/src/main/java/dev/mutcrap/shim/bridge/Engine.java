package dev.mutcrap.shim.bridge;

import java.nio.file.Path;

/** The Rust library. Holding one proves that it is loaded. */
public final class Engine {
    private Engine() {}

    /**
     * Loads the library {@code override}, or the bundled one if that is null.
     *
     * @param buildFolder where the bundled library may be unpacked
     */
    public static Engine load(String override, Path buildFolder) {
        Library.load(override, buildFolder);
        return new Engine();
    }

    public NativeRun open(Messages.Open open) {
        return new NativeRun(Native.open(Wire.encode(open)));
    }

    /** Joins finished runs, writes the reports and gates. Both types are the plugins', and only pass through. */
    public <T> T conclude(Object request, Class<T> conclusion) {
        return Wire.decode(Native.join(Wire.encode(request)), conclusion);
    }
}
