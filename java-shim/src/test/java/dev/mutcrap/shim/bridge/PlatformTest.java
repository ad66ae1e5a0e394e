package dev.mutcrap.shim.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformTest {
    @ParameterizedTest
    @CsvSource({
        "Mac OS X, aarch64, macos-aarch64",
        "Mac OS X, x86_64, macos-x86_64",
        "Darwin, arm64, macos-aarch64",
        "Windows 11, amd64, windows-x86_64",
        "Windows Server 2022, aarch64, windows-aarch64",
        "FreeBSD, amd64, freebsd-x86_64",
        "z/OS, s390x, zos-s390x"
    })
    void namesTheJvmsSystemAndArchitecture(String system, String architecture, String name) {
        assertThat(Platform.names(system, architecture, "")).containsExactly(name);
    }

    @ParameterizedTest
    @CsvSource({
        "/usr/lib/x86_64-linux-gnu/libc.so.6, glibc",
        "/usr/lib64/libc-2.17.so, glibc",
        "/usr/lib64/libc.so.6 (deleted), glibc",
        "/lib/ld-musl-x86_64.so.1, musl",
        "/usr/lib/x86_64-linux-musl/libc.so, musl",
        "/lib/libc.so.6;/lib/ld-musl-x86_64.so.1, musl",
        "/home/ld-musl-fan/jdk/libjli.so;/opt/musl/libc.so.6, glibc"
    })
    void takesTheLibcThatTheJvmHasMapped(String files, String libc) {
        String maps = Stream.of(files.split(";", -1))
                .map(file -> "7f3c1a200000-7f3c1a226000 r--p 00000000 fe:00 1835    " + file + "\n")
                .collect(Collectors.joining());

        assertThat(Platform.names("Linux", "amd64", maps)).containsExactly("linux-x86_64-" + libc);
    }

    @Test
    void offersBothLibcsWhenItCannotTell() {
        assertThat(Platform.names("Linux", "aarch64", "")).containsExactly("linux-aarch64-musl", "linux-aarch64-glibc");
    }

    @Test
    void theReleaseScriptUsesTheSameNames() throws IOException {
        List<String> names = new ArrayList<>(Platform.names("Windows 10", "amd64", ""));
        for (String architecture : List.of("amd64", "aarch64")) {
            names.addAll(Platform.names("Linux", architecture, ""));
            names.addAll(Platform.names("Mac OS X", architecture, ""));
        }

        assertThat(Pattern.compile("(?m)^  \\[(\\S+)]=")
                        .matcher(Files.readString(Path.of("../scripts/release")))
                        .results()
                        .map(entry -> entry.group(1)))
                .containsExactlyInAnyOrderElementsOf(names);
    }
}
