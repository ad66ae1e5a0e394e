package dev.mutcrap.maven;

import static dev.mutcrap.plugin.SettingProperties.PREFIX;

import dev.mutcrap.plugin.Setting;
import dev.mutcrap.plugin.SettingProperties;
import dev.mutcrap.plugin.SettingTable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** mutcrap's settings for one project, as the user wrote them. The Rust library checks their names and values. */
final class Settings {
    static final String PLUGIN = "dev.mutcrap:mutcrap-maven-plugin";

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

    /** All but those that this plugin reads itself. */
    Map<String, String> given() {
        return SettingTable.forWorker(all, Setting.Reader.PLUGINS);
    }

    /** Where {@code merge} looks for shards. */
    List<Path> reports() {
        return Block.split(all.getOrDefault(SettingTable.REPORTS, "")).stream()
                .map(pom::path)
                .collect(Collectors.toList());
    }
}
