package dev.mutcrap.plugin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** mutcrap's report folder. */
public final class Reports {
    private Reports() {}

    /** Deletes what an earlier verdict wrote, so that it cannot pass for this build's. A build that merges must not. */
    public static void clear(Path out) throws MutcrapException {
        try {
            for (String name : SettingTable.reportFiles()) {
                Path file = out.resolve(name);
                if (Files.isDirectory(out) && !Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException e) {
            throw new MutcrapException(
                    "Cannot delete the old reports in " + out + ": " + e + ". Make that folder writable.", e);
        }
    }
}
