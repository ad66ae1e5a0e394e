package dev.mutcrap.gradle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HiddenPropertiesTest {
    /** Reads the file as Gradle does. A bar stands for the end of a line. */
    private static Optional<String> refusal(String charset, String text) throws IOException {
        Properties all = new Properties();
        all.load(new ByteArrayInputStream(("\ufeff" + text.replace("|", "\r\n")).getBytes(Charset.forName(charset))));
        return HiddenProperties.refusal(prefix -> all.stringPropertyNames().stream()
                .filter(name -> name.startsWith(prefix))
                .collect(Collectors.toMap(name -> name, all::getProperty)));
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, mutcrap.limit=5, mutcrap.limit",
        "UTF-8, '  mutcrap.pit.threads = 1', mutcrap.pit.threads",
        "UTF-8, mutcrap.fast, mutcrap.fast",
        "UTF-8, systemProp.mutcrap.library=a.so, mutcrap.library",
        "UTF-16LE, mutcrap.limit=5, mutcrap.limit",
        "UTF-16BE, mutcrap.limit=5, mutcrap.limit",
        "UTF-16LE, a=b|mutcrap.limit=5, mutcrap.limit",
        "UTF-16BE, a=b|mutcrap.limit=5, mutcrap.limit"
    })
    void aHiddenSettingIsNamed(String charset, String text, String name) throws IOException {
        assertThat(refusal(charset, text).orElseThrow()).contains("property " + name + ",", "byte order mark");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "|mutcrap.limit=5", "# mutcrap.limit=5", "group=mutcrap.limit", "mutcrap.version=1"})
    void aMarkThatHidesNoSettingDoesNoHarm(String text) throws IOException {
        assertThat(refusal("UTF-8", text)).isEmpty();
    }
}
