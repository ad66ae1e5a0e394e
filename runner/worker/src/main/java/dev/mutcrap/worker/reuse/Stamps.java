package dev.mutcrap.worker.reuse;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What says when and from which commit something was built. It changes every time, like the clock, so no result rests on it. */
final class Stamps {
    private static final Pattern ATTRIBUTE = Pattern.compile("(?i)time|date|buil[dt]|modified|revision|commit|scm");

    /** Those of Spring Boot's build information, and of the git plugins for Maven and Gradle. */
    private static final Pattern PROPERTY = Pattern.compile(
            "build\\.time|git\\.(branch|dirty|tags?|remote\\.origin\\.url"
                    + "|build\\.(time|host|number.*|user\\..*)|(closest\\.tag|commit|local\\.branch|total\\.commit)\\..*)");

    private static final Pattern FILE = Pattern.compile("(.*[/\\\\])?(git|build-info)\\.properties");

    private Stamps() {}

    /** Of a jar's manifest. */
    static boolean isAttribute(String name) {
        return ATTRIBUTE.matcher(name).find();
    }

    static boolean isProperty(String name) {
        return PROPERTY.matcher(name).matches();
    }

    static boolean areIn(String path) {
        return FILE.matcher(path).matches();
    }

    /** The digest of the other lines of such a file. A comment may hold the date. */
    static String digestOfRest(byte[] file) {
        return Digest.of(new String(file, ISO_8859_1)
                .lines()
                .filter(line -> !line.startsWith("#") && !isProperty(line.split("=", 2)[0]))
                .sorted()
                .collect(Collectors.toList()));
    }
}
