package dev.mutcrap.shim.tuned;

/** The syntax of the {@code java} launcher's argument files. */
public final class ArgumentFile {
    private ArgumentFile() {}

    /** One argument as one line. A reference to another file stays bare, for PIT to expand. */
    public static String quote(String argument) {
        if (argument.startsWith("@") || argument.matches("[^\\s\"'#]+")) {
            return argument;
        }
        return '"'
                + argument.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                + '"';
    }
}
