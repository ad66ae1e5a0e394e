package dev.mutcrap.maven;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** A plugin's {@code <configuration>}, read as Maven would hand it to that plugin. */
final class Block {
    private final Pom pom;
    private final Xpp3Dom configuration;

    /** Takes a model's configuration, which may be null. */
    Block(Pom pom, Object configuration) {
        this.pom = pom;
        this.configuration = configuration == null ? new Xpp3Dom("configuration") : (Xpp3Dom) configuration;
    }

    /** That of the first execution chosen, into which Maven has merged the plugin's own; or else the plugin's own. */
    static Block of(Pom pom, String plugin, Predicate<PluginExecution> chosen) {
        Plugin found = pom.plugin(plugin).orElseGet(Plugin::new);
        return new Block(
                pom,
                found.getExecutions().stream()
                        .filter(chosen)
                        .findFirst()
                        .map(PluginExecution::getConfiguration)
                        .orElse(found.getConfiguration()));
    }

    static List<String> split(String commaSeparated) {
        return Arrays.stream(commaSeparated.split(",", -1))
                .map(String::trim)
                .filter(item -> !item.isEmpty())
                .collect(Collectors.toList());
    }

    List<String> names() {
        return Arrays.stream(configuration.getChildren()).map(Xpp3Dom::getName).collect(Collectors.toList());
    }

    /** Whether the element is there, and not empty. */
    boolean has(String name) {
        Xpp3Dom element = configuration.getChild(name);
        return element != null
                && (element.getChildCount() > 0
                        || (element.getValue() != null && !element.getValue().isBlank()));
    }

    /** An element's children. */
    List<Block> blocks(String name) {
        return Arrays.stream(children(name)).map(child -> new Block(pom, child)).collect(Collectors.toList());
    }

    /** An element's text. An empty element is as good as none. */
    Optional<String> text(String name) {
        return Optional.ofNullable(configuration.getChild(name)).flatMap(this::text);
    }

    /** The texts of an element's children, or else the parts of its comma-separated text. */
    Optional<List<String>> list(String name) {
        Xpp3Dom[] children = children(name);
        if (children.length == 0) {
            return text(name).map(Block::split);
        }
        return Optional.of(
                Arrays.stream(children).flatMap(it -> text(it).stream()).collect(Collectors.toList()));
    }

    /** The texts of an element's children by their names; also takes Maven's {@code <property>} form. */
    Map<String, String> map(String name) {
        Map<String, String> entries = new LinkedHashMap<>();
        for (Xpp3Dom child : children(name)) {
            Block pair = new Block(pom, child);
            Optional<String> key = pair.text("name");
            Optional<String> value = key.isPresent() ? pair.text("value") : text(child);
            entries.put(key.orElse(child.getName()), value.orElse(""));
        }
        return entries;
    }

    private Xpp3Dom[] children(String name) {
        Xpp3Dom element = configuration.getChild(name);
        return element == null ? new Xpp3Dom[0] : element.getChildren();
    }

    private Optional<String> text(Xpp3Dom element) {
        return Optional.ofNullable(element.getValue())
                .flatMap(pom::evaluate)
                .map(String::trim)
                .filter(text -> !text.isEmpty());
    }
}
