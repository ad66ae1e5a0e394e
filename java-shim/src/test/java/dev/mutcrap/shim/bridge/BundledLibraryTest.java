package dev.mutcrap.shim.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which file is tried where, with a stand-in for the system's loader. {@link LibraryTest} uses the real one. */
class BundledLibraryTest {
    private static final String GLIBC = "linux-x86_64-glibc";
    private static final String MUSL = "linux-x86_64-musl";

    private final Map<String, String> jar = new HashMap<>();
    private final List<String> tried = new ArrayList<>();
    private Predicate<String> refused = attempt -> false;
    private Path temp;
    private Path build;

    @BeforeEach
    void nameFolders(@TempDir Path folder) {
        temp = folder.resolve("temp");
        build = folder.resolve("build");
    }

    @Test
    void aReleaseGivesEachPlatformItsOwnLibrary() {
        bundle(GLIBC, MUSL);

        load(MUSL);

        assertThat(tried).containsExactly(MUSL + " in temp");
        assertThat(temp).isEmptyDirectory();
        assertThat(build).doesNotExist();
    }

    @Test
    void triesEachLibcWhenThePlatformIsUnsure() {
        bundle(GLIBC, MUSL);
        refused = attempt -> attempt.startsWith(MUSL);

        load(MUSL, GLIBC);

        assertThat(tried).containsExactly(MUSL + " in temp", MUSL + " in build", GLIBC + " in temp");
    }

    @Test
    void movesOnToTheBuildFolderWhateverTheErrorSays() {
        bundle(GLIBC);
        refused = attempt -> attempt.endsWith("temp");

        load(GLIBC);

        assertThat(tried).containsExactly(GLIBC + " in temp", GLIBC + " in build");
        assertThat(List.of(temp, build)).allSatisfy(folder -> assertThat(folder).isEmptyDirectory());
    }

    @Test
    void reportsEveryAttemptAndKeepsTheFirstCause() throws IOException {
        bundle(GLIBC);
        Files.createFile(temp);
        refused = attempt -> true;

        assertThatThrownBy(() -> load(GLIBC))
                .isInstanceOf(RefusedException.class)
                .hasMessageContainingAll(
                        GLIBC + " in " + temp + ": java.nio.file.FileAlreadyExistsException",
                        GLIBC + " in " + build + ": Vorgang nicht zulässig",
                        "-Dmutcrap.library=FILE")
                .cause()
                .hasMessage(temp.toString());
        assertThat(build).isEmptyDirectory();
    }

    @Test
    void anEverydayBuildServesItsOwnPlatformAlone() {
        bundle("host");
        jar.put(BundledLibrary.HOST_LABEL, GLIBC);

        assertThatThrownBy(() -> load(MUSL))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("built from source for " + GLIBC + " alone, not for " + MUSL);
        load(GLIBC);

        assertThat(tried).containsExactly("host in temp");
    }

    @Test
    void anUnsupportedPlatformIsNamedWithThePathAndTheOverride() {
        bundle(GLIBC);

        assertThatThrownBy(() -> load("aix-ppc64"))
                .isInstanceOf(RefusedException.class)
                .hasMessageContainingAll(
                        System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                        "dev/mutcrap/native/aix-ppc64/" + BundledLibrary.FILE,
                        "-Dmutcrap.library=FILE");
    }

    @Test
    void aLabelWithoutALibraryIsNotBlamedOnThePlatform() {
        jar.put(BundledLibrary.HOST_LABEL, GLIBC);

        assertThatThrownBy(() -> load(GLIBC)).hasMessageContaining("its jar holds no ");
    }

    /** Each library's content is its folder's name. */
    private void bundle(String... folders) {
        for (String folder : folders) {
            jar.put(BundledLibrary.ROOT + folder + "/" + BundledLibrary.FILE, folder);
        }
    }

    private void load(String... platforms) {
        ClassLoader resources = new ClassLoader(null) {
            @Override
            public InputStream getResourceAsStream(String name) {
                return jar.containsKey(name)
                        ? new ByteArrayInputStream(jar.get(name).getBytes(UTF_8))
                        : null;
            }
        };
        new BundledLibrary(resources, List.of(platforms)).load(List.of(temp, build), this::attempt);
    }

    private void attempt(File file) throws IOException {
        String attempt =
                Files.readString(file.toPath()) + " in " + (file.toPath().startsWith(temp) ? "temp" : "build");
        tried.add(attempt);
        if (refused.test(attempt)) {
            throw new IOException("Vorgang nicht zulässig");
        }
    }
}
