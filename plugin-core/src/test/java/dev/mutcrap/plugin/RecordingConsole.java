package dev.mutcrap.plugin;

import java.util.ArrayList;
import java.util.List;

/** Keeps each line behind its level. */
class RecordingConsole implements Console {
    final List<String> lines = new ArrayList<>();
    boolean interactive;

    @Override
    public void info(String line) {
        lines.add("info " + line);
    }

    @Override
    public void warn(String line) {
        lines.add("warn " + line);
    }

    @Override
    public void error(String line) {
        lines.add("error " + line);
    }

    @Override
    public boolean isInteractive() {
        return interactive;
    }

    @Override
    public void status(String line) {
        lines.add("status " + line);
    }
}
