package dev.mutcrap.shim.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PrivateCopyTest {
    private static final byte[] CONTENT = {1, 2, 3};

    private final FileTime longAgo =
            FileTime.from(Instant.now().minus(PrivateCopy.SWEEP_AFTER).minusSeconds(60));

    @TempDir
    Path parent;

    @Test
    void twoCopiesShareNoFileAndLeaveNothing() throws IOException {
        try (PrivateCopy one = new PrivateCopy(parent, "lib");
                PrivateCopy other = new PrivateCopy(parent, "lib")) {
            assertThat(one.write(CONTENT)).hasBinaryContent(CONTENT).isNotEqualTo(other.write(CONTENT));
        }

        assertThat(parent).isEmptyDirectory();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no POSIX permissions")
    void otherUsersCannotReachIt() throws IOException {
        try (PrivateCopy copy = new PrivateCopy(parent, "lib")) {
            assertThat(Files.getPosixFilePermissions(
                            copy.write(CONTENT).toPath().getParent()))
                    .isEqualTo(PosixFilePermissions.fromString("rwx------"));
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no /dev/null")
    void refusesACopyThatWasNotStored() throws IOException {
        try (PrivateCopy copy = new PrivateCopy(parent, "lib")) {
            Path file = copy.write(CONTENT).toPath();
            Files.delete(file);
            Files.createSymbolicLink(file, Path.of("/dev/null"));

            assertThatIOException().isThrownBy(() -> copy.write(CONTENT)).withMessageContaining("differs");
        }
    }

    @Test
    void aCopyThatCannotBeDeletedSweepsOurOldOnesAndNothingElse() throws IOException {
        Path old = Files.setLastModifiedTime(folder(PrivateCopy.PREFIX + "1", "lib"), longAgo);
        Path recent = folder(PrivateCopy.PREFIX + "2", "lib");
        Path otherFile = Files.setLastModifiedTime(folder(PrivateCopy.PREFIX + "3", "notes"), longAgo);
        Path otherFolder = Files.setLastModifiedTime(folder("mutcrap-4", "lib"), longAgo);

        closeUndeletableCopy();

        assertThat(old).doesNotExist();
        assertThat(recent.resolve("lib")).exists();
        assertThat(otherFile.resolve("notes")).exists();
        assertThat(otherFolder.resolve("lib")).exists();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
    void theSweepFollowsNoLink() throws IOException {
        Path target = Files.setLastModifiedTime(folder("elsewhere", "lib"), longAgo);
        Files.createSymbolicLink(parent.resolve(PrivateCopy.PREFIX + "1"), target);

        closeUndeletableCopy();

        assertThat(target.resolve("lib")).exists();
    }

    /** A second file holds the folder, as the lock on a loaded DLL does. */
    private void closeUndeletableCopy() throws IOException {
        try (PrivateCopy copy = new PrivateCopy(parent, "lib")) {
            Files.createFile(copy.write(CONTENT).toPath().resolveSibling("in use"));
        }
    }

    private Path folder(String name, String file) throws IOException {
        return Files.createFile(Files.createDirectory(parent.resolve(name)).resolve(file))
                .getParent();
    }
}
