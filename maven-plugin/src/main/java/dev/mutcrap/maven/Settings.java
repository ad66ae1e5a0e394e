package dev.mutcrap.maven;

import static dev.mutcrap.plugin.SettingProperties.PREFIX;

import dev.mutcrap.plugin.SettingProperties;
import dev.mutcrap.plugin.Toolkit;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** mutcrap's settings for one project, as the user wrote them. The Rust library checks their names and values. */
final class Settings {
    static final String PLUGIN = "dev.mutcrap:mutcrap-maven-plugin";

    private static final String REPORTS = "reports";

    private final Pom pom;
    private final Map<String, String> all = new TreeMap<>();

    /** The command line wins over the plugin block, and that over other properties. */
    Settings(Pom pom) {
        this.pom = pom;
        List<String> properties = pom.propertyNames().stream()
                .filter(SettingProperties::isSetting)
                .map(property -> property.substring(PREFIX.length()))
                .collect(Collectors.toList());
        properties.forEach(name -> pom.property(PREFIX + name).ifPresent(value -> all.put(name, value)));
        Block block = Block.of(pom, PLUGIN, execution -> execution.getId().equals(pom.executionId()));
        for (String name : block.names()) {
            block.text(name)
                    .or(() -> block.list(name).map(items -> String.join(",", items)))
                    .ifPresent(value -> all.put(name, value));
        }
        properties.forEach(name -> pom.commandLine(PREFIX + name).ifPresent(value -> all.put(name, value)));
    }

    Map<String, String> given() {
        Map<String, String> given = new TreeMap<>(all);
        given.remove(REPORTS);
        return given;
    }

    /** Where {@code merge} looks for shards. */
    List<Path> reports() {
        return Block.split(all.getOrDefault(REPORTS, "")).stream()
                .map(pom::path)
                .collect(Collectors.toList());
    }

    Optional<String> skipReason() {
        if (Boolean.parseBoolean(all.getOrDefault("skip", "").trim())) {
            return Optional.of("skip is set");
        }
        return Stream.of("skipTests", "maven.test.skip")
                .filter(name -> pom.property(name).map(Boolean::parseBoolean).orElse(false))
                .findFirst()
                .or(() -> new PitBlock(pom).skipOption())
                .map(name -> name + " is set");
    }

    /** The command that records the baseline afresh, with the settings that only this command line gave. */
    String renewBaseline() {
        String goal = "mvn " + PLUGIN + ":" + Toolkit.VERSION + ":baseline";
        return SettingProperties.renewBaseline(goal, "-D", pom::commandLine);
    }
}
