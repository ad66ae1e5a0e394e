package dev.mutcrap.plugin;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Settings as a build's properties give them, such as {@code mutcrap.limit}. */
public final class SettingProperties {
    public static final String PREFIX = "mutcrap.";

    private SettingProperties() {}

    /** Builds commonly keep a plugin's version in a property such as {@code mutcrap.version}, which is no setting. */
    public static boolean isSetting(String property) {
        return property.startsWith(PREFIX) && !property.toLowerCase(Locale.ROOT).endsWith("version");
    }

    /**
     * The command that records the baseline afresh, for {@link Job#renewBaseline}.
     *
     * @param option what sets a property on the command line, such as {@code -D}
     * @param given the value that a property has in this build, and may not have in the next
     */
    public static String renewBaseline(String goal, String option, Function<String, Optional<String>> given) {
        StringBuilder command = new StringBuilder(goal);
        for (String name : SettingTable.ofBaseline()) {
            given.apply(PREFIX + name)
                    .ifPresent(value -> command.append(" " + option + PREFIX + name + "=" + quoted(value)));
        }
        return command + " " + option + PREFIX + "acceptDebt";
    }

    private static String quoted(String value) {
        return value.matches("[\\w./,-]+") ? value : "'" + value.replace("'", "'\\''") + "'";
    }
}
