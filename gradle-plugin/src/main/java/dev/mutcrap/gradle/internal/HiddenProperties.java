package dev.mutcrap.gradle.internal;

import dev.mutcrap.plugin.SettingProperties;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gradle reads gradle.properties as ISO-8859-1, so a byte order mark becomes part of a property's name. */
final class HiddenProperties {
    /** The marks of UTF-8 and UTF-16 as Gradle sees them, and what begins every further line of UTF-16. */
    private static final List<String> MARKS =
            List.of("\u00ef\u00bb\u00bf", "\ufeff", "\u00ff\u00fe", "\u00fe\u00ff", "\0");

    /** After a mark and a blank, the name is the start of the value. */
    private static final Pattern NAME = Pattern.compile("[^\\w#!]*(?:systemProp\\.)?([\\w.]+).*", Pattern.DOTALL);

    private HiddenProperties() {}

    /** Takes what gives the properties with a prefix. Asking for all would tie the configuration cache to all. */
    static Optional<String> refusal(Function<String, Map<String, String>> prefixedBy) {
        return MARKS.stream()
                .flatMap(mark -> new TreeMap<>(prefixedBy.apply(mark)).entrySet().stream())
                .map(it -> NAME.matcher((it.getKey() + " " + it.getValue()).replace("\0", "")))
                .filter(Matcher::matches)
                .map(name -> name.group(1))
                .filter(SettingProperties::isSetting)
                .findFirst()
                .map(name -> "Gradle does not see the property " + name
                        + ", because its gradle.properties begins with a byte order mark or is in UTF-16."
                        + " Save that file as UTF-8 without the mark.");
    }
}
