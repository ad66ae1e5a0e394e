package dev.mutcrap.maven;

import dev.mutcrap.plugin.SettingProperties;
import dev.mutcrap.plugin.Toolkit;

/** The command that records the baseline afresh, with the settings that only this command line gave. */
final class BaselineCommand {
    private BaselineCommand() {}

    static String of(Pom pom) {
        String goal = "mvn " + Settings.PLUGIN + ":" + Toolkit.VERSION + ":baseline";
        return SettingProperties.renewBaseline(goal, "-D", pom::commandLine);
    }
}
