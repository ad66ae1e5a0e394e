package dev.mutcrap.truth;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;

/** What {@code scripts/truth} passes on, and has checked. Its usage explains the names. */
final class Settings {
    private final Properties given;

    /** For every build. */
    final List<String> options;

    Settings(Properties given, List<String> options) {
        this.given = given;
        this.options = options;
    }

    Optional<String> get(String name) {
        return Optional.ofNullable(given.getProperty(name)).filter(value -> !value.isBlank());
    }

    Optional<Integer> count(String name) {
        return get(name).map(value -> value.equals("all") ? Integer.MAX_VALUE : Integer.parseInt(value));
    }

    Path path(String name) {
        return Path.of(get(name).orElseThrow()).toAbsolutePath();
    }

    List<String> tasks() {
        return List.of(get("tasks").orElse("test").strip().split("\\s+"));
    }

    boolean triesAll() {
        return get("size").equals(Optional.of("all"));
    }
}
