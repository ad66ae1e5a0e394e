package dev.mutcrap.shim.bridge;

import static dev.mutcrap.shim.bridge.LoadProbe.BUNDLED;
import static dev.mutcrap.shim.bridge.LoadProbe.LOADED;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Loads the real library in forked JVMs. A test that expects exact lines also shows that -Xcheck:jni is silent. */
class LibraryTest {
    private static final String HOST_LIBRARY = BundledLibrary.ROOT + "host/" + BundledLibrary.FILE;

    private final List<String> wrapper = new ArrayList<>();
    private final List<String> flags = new ArrayList<>(List.of("--enable-native-access=ALL-UNNAMED"));
    private Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    private Path folder;
    private Path temp;
    private Path build;

    /** Comes first on the class path, so its files replace those of our jars. */
    private Path patch;

    @BeforeEach
    void prepare(@TempDir Path given) throws IOException {
        folder = given;
        temp = Files.createDirectory(folder.resolve("temp dir"));
        build = folder.resolve("build");
        patch = Files.createDirectory(folder.resolve("patch"));
        if (Runtime.version().feature() < 22) {
            flags.clear();
        }
    }

    @Test
    void manyClassLoadersLoadAtOnceAndLeaveNoFile() throws Exception {
        assertThat(probe(12, BUNDLED, BUNDLED)).hasSize(24).containsOnly(LOADED);

        // Windows locks a loaded DLL. PrivateCopyTest shows how those are swept.
        assertThat(temp.toFile().list()).hasSize(OS.WINDOWS.isCurrentOs() ? 12 : 0);
        assertThat(build).doesNotExist();
    }

    @Test
    void aMissingTempFolderIsCreated() throws Exception {
        temp = folder.resolve("not/yet/there");

        // JDK 20 and later warn of it themselves.
        assertThat(probe(1, BUNDLED)).endsWith(LOADED);
        assertThat(temp).isDirectory();
    }

    @ParameterizedTest
    @CsvSource({"noexec", "ro", "size=64k"})
    void anUnusableTempFolderGivesWayToTheBuildFolder(String mountOption) throws Exception {
        spoil(temp, mountOption);

        assertThat(probe(1, BUNDLED)).endsWith(LOADED);
        assertThat(build.toFile().list()).hasSize(OS.WINDOWS.isCurrentOs() ? 1 : 0);
    }

    @Test
    void withNoUsableFolderBothAreNamed() throws Exception {
        spoil(temp, "noexec");
        spoil(Files.createDirectory(build), "noexec");

        assertThat(probe(1, BUNDLED))
                .last()
                .asString()
                .contains(" in " + temp + ": ", " in " + build + ": ", "noexec", "-Dmutcrap.library=FILE");
    }

    @Test
    void aReleaseJarIsFoundByThePlatformsName() throws Exception {
        write(patch.resolve(BundledLibrary.HOST_LABEL), new byte[] {'?'});
        write(patch.resolve(BundledLibrary.ROOT + Platform.current().get(0) + "/" + BundledLibrary.FILE), library());

        assertThat(probe(1, BUNDLED)).containsExactly(LOADED);
    }

    @Test
    void anEverydayJarOnAnotherPlatformSaysWhatItWasBuiltFor() throws Exception {
        flags.add("-Dos.arch=sparcv9");

        assertThat(probe(1, BUNDLED).get(0))
                .contains(
                        "sparcv9", "built from source for " + Platform.current().get(0), "-Dmutcrap.library=FILE");
    }

    @Test
    void theOverrideIsLoadedInPlaceOnAnyPlatform() throws Exception {
        flags.add("-Dos.arch=sparcv9");
        write(folder.resolve("my " + BundledLibrary.FILE), library());

        assertThat(probe(1, "my " + BundledLibrary.FILE)).containsExactly(LOADED);
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void aMissingOverrideHasNoFallbackAndItsErrorIsRemembered() throws Exception {
        Path missing = folder.resolve("missing");

        assertThat(probe(1, missing.toString(), BUNDLED))
                .hasSize(2)
                .allSatisfy(
                        line -> assertThat(line).contains(missing + ", which mutcrap.library names", "no such file"));
    }

    @Test
    void anOverrideThatAnotherClassLoaderHoldsIsRefused() throws Exception {
        Path file = write(folder.resolve(BundledLibrary.FILE), library());

        assertThat(probe(2, file.toString()))
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line).isEqualTo(LOADED),
                        line -> assertThat(line).contains("cannot be loaded", "another classloader"));
    }

    @Test
    void aTruncatedLibraryIsRefusedWithoutACrash() throws Exception {
        Path file = write(patch.resolve(HOST_LIBRARY), Arrays.copyOf(library(), 100_000));

        assertThat(probe(1, file.toString())).last().asString().contains("cannot be loaded");
        assertThat(probe(1, BUNDLED)).last().asString().contains("Cannot load");
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Only Linux has several libcs")
    void aLibraryForAnotherLibcIsRefusedWithTheSystemsReason() throws Exception {
        String bytes = new String(library(), ISO_8859_1);
        Path file = folder.resolve(BundledLibrary.FILE);
        Files.writeString(file, bytes.replace("\0libc.", "\0libq."), ISO_8859_1);

        assertThat(probe(1, file.toString())).last().asString().contains("cannot be loaded", "libq.");
    }

    @Test
    void someoneElsesLibraryFailsTheHandshake() throws Exception {
        Path jdk = Path.of(System.getProperty("java.home"), OS.WINDOWS.isCurrentOs() ? "bin" : "lib");

        assertThat(probe(1, jdk.resolve(System.mapLibraryName("rmi")).toString()))
                .singleElement()
                .asString()
                .contains("does not answer as mutcrap's does");
    }

    @Test
    void aLibraryOfAnotherVersionFailsTheHandshake() throws Exception {
        Path versions = Files.createDirectories(patch.resolve("dev/mutcrap/shim"));
        Files.writeString(versions.resolve("build.properties"), "version=99.0.0");

        assertThat(probe(1, BUNDLED).get(0)).contains("has version " + Library.VERSION + ", but mutcrap is 99.0.0");
    }

    @Test
    void aJvmThatDeniesNativeAccessIsToldTheFlag() throws Exception {
        java = NewJdk.find().java;
        flags.clear();
        flags.add("--illegal-native-access=deny");

        assertThat(probe(1, BUNDLED).get(0)).contains("--enable-native-access=ALL-UNNAMED");
        assertThat(temp).isEmptyDirectory();
    }

    /** Mounts over the folder, for the probe alone. Where we may not mount, a file in the folder's place spoils it. */
    private void spoil(Path spoilt, String mountOption) throws Exception {
        String script = "mount -t tmpfs -o \"$1\" none \"$2\" && shift 2 && exec \"$@\"";
        List<String> mount = List.of("unshare", "-rm", "sh", "-c", script, "sh", mountOption, spoilt.toString());
        if (succeeds(Stream.concat(mount.stream(), Stream.of("true")).collect(Collectors.toList()))) {
            wrapper.addAll(mount);
        } else {
            System.err.println("No mount namespace: testing with a file in place of a " + mountOption + " folder.");
            Files.delete(spoilt);
            Files.createFile(spoilt);
        }
    }

    private static boolean succeeds(List<String> command) throws InterruptedException {
        try {
            return new ProcessBuilder(command).start().waitFor() == 0;
        } catch (IOException notInstalled) {
            return false;
        }
    }

    private List<String> probe(int classLoaders, String... libraries) throws Exception {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(List.of(java.toString(), "-Xcheck:jni", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
        command.addAll(flags);
        command.addAll(List.of("-Djava.io.tmpdir=" + temp, "-cp", classpath(), LoadProbe.class.getName()));
        command.addAll(List.of(String.valueOf(classLoaders), build.toString()));
        command.addAll(List.of(libraries));
        Path output = folder.resolve("output");
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        // The JVM announces these.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process process = builder.redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroyForcibly();
        }
        List<String> lines = Files.readAllLines(output, ISO_8859_1);
        assertThat(process.exitValue()).as("%s", lines).isZero();
        return lines;
    }

    private String classpath() {
        return patch + File.pathSeparator + System.getProperty("java.class.path");
    }

    private static byte[] library() throws IOException {
        try (InputStream in = Library.class.getClassLoader().getResourceAsStream(HOST_LIBRARY)) {
            return in.readAllBytes();
        }
    }

    private static Path write(Path file, byte[] content) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.write(file, content);
    }
}
