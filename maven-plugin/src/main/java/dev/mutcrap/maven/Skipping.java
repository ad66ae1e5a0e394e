package dev.mutcrap.maven;

import dev.mutcrap.plugin.SettingTable;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether the user has told mutcrap, the tests or PIT to skip a module. */
final class Skipping {
    private Skipping() {}

    static Optional<String> reason(Pom pom) {
        if (SettingTable.isOn(new Settings(pom).given(), SettingTable.SKIP)) {
            return Optional.of("skip is set");
        }
        return Stream.of("skipTests", "maven.test.skip")
                .filter(name -> pom.property(name).map(Boolean::parseBoolean).orElse(false))
                .findFirst()
                .or(() -> new PitBlock(pom).skipOption())
                .map(name -> name + " is set");
    }
}
