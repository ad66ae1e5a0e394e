package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.Console;
import org.gradle.api.logging.Logger;

/** Gradle's log as the worker's console. */
final class Log implements Console {
    private final Logger logger;

    Log(Logger logger) {
        this.logger = logger;
    }

    @Override
    public void info(String line) {
        logger.lifecycle(line);
    }

    @Override
    public void warn(String line) {
        logger.warn(line);
    }

    @Override
    public void error(String line) {
        logger.error(line);
    }
}
