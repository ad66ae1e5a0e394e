package dev.mutcrap.maven;

import dev.mutcrap.plugin.Console;
import org.apache.maven.plugin.logging.Log;

/** Maven's log, and on a terminal one line that is redrawn. */
final class MavenConsole implements Console {
    private final Log log;
    private final boolean interactive;
    private int shown;

    MavenConsole(Log log, boolean interactiveMode) {
        this.log = log;
        this.interactive = interactiveMode && log.isInfoEnabled() && isTerminal();
    }

    @SuppressWarnings("SystemConsoleNull") // Up to Java 21, null is the only sign.
    private static boolean isTerminal() {
        java.io.Console console = System.console();
        try {
            return console != null
                    && (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    @Override
    public void info(String line) {
        log.info(line);
    }

    @Override
    public void warn(String line) {
        log.warn(line);
    }

    @Override
    public void error(String line) {
        log.error(line);
    }

    @Override
    public boolean isInteractive() {
        return interactive;
    }

    @Override
    public void status(String line) {
        System.out.print("\r" + line + " ".repeat(Math.max(0, shown - line.length())) + "\r");
        System.out.flush();
        shown = line.length();
    }
}
