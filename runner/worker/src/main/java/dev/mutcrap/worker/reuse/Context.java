package dev.mutcrap.worker.reuse;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.PitOption;
import dev.mutcrap.plugin.Suite;
import dev.mutcrap.worker.pit.TestJvm;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** Digests what every result rests on, each under the words for the console. */
final class Context {
    /** These say how results are shown or judged, or which mutants are wanted. */
    private static final Set<PitOption> HARMLESS = EnumSet.of(
            PitOption.threads,
            PitOption.outputFormats,
            PitOption.reportsDirectory,
            PitOption.timestampedReports,
            PitOption.exportLineCoverage,
            PitOption.verbose,
            PitOption.verbosity,
            PitOption.mutationThreshold,
            PitOption.coverageThreshold,
            PitOption.testStrengthThreshold,
            PitOption.maxSurviving,
            PitOption.thresholdPrecision);

    private static final Pattern NAMED_FILE =
            Pattern.compile("(?:@|-javaagent:|-agentpath:|-XX:(?:Flags|VMOptionsFile)=)([^=]+).*");

    private final Places places;

    private Context(Places places) {
        this.places = places;
    }

    static Map<String, String> of(Job job, List<Suite> suites, BuildClasses build, Places places) {
        Context context = new Context(places);
        Map<String, List<String>> pit = new TreeMap<>(job.pit);
        HARMLESS.forEach(option -> pit.remove(option.name()));
        List<String> own = List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1));
        return Map.of(
                "the dependencies have changed",
                ofJars(build.libraries),
                "a resource or a second form of a class has changed in a module of the build",
                Digest.of(build.unwatched),
                "the JDK, the system or its locale has changed",
                ofJdks(suites),
                "the tests' JVM or their selection has changed",
                context.ofSuites(job, suites, build),
                "PIT's options have changed",
                Digest.of(List.of(places.without(pit + " " + job.pluginConfiguration))),
                "mutcrap, PIT or one of its plugins has changed",
                ofJars(own));
    }

    /** By the checksums that a jar holds, which its time of packing does not change. */
    private static String ofJars(Collection<String> files) {
        Digest digest = new Digest();
        for (String file : files) {
            try (ZipFile jar = new ZipFile(file)) {
                ByteBuffer sums = ByteBuffer.allocate(jar.size() * (Long.BYTES + Integer.BYTES));
                jar.stream()
                        .forEach(entry -> sums.putLong(entry.getCrc())
                                .putInt(entry.getName().hashCode()));
                digest.add(sums.array());
            } catch (IOException noJar) {
                digest.add(Surroundings.contentOf(new File(file)));
            }
        }
        return digest.end();
    }

    private static String ofJdks(List<Suite> suites) {
        Digest digest = new Digest();
        Stream.of("java.vendor", "java.runtime.version", "os.name", "os.arch", "file.encoding", "sun.jnu.encoding")
                .forEach(name -> digest.add(System.getProperty(name)));
        digest.add(Locale.getDefault())
                .add(Locale.getDefault(Locale.Category.FORMAT))
                .add(ZoneId.systemDefault());
        suites.stream().map(suite -> suite.java).filter(Objects::nonNull).forEach(java -> {
            File program = new File(Places.real(java));
            digest.add(Surroundings.contentOf(program));
            digest.add(Surroundings.contentOf(new File(Places.real(program.getParent() + "/../release"))));
        });
        return digest.end();
    }

    private String ofSuites(Job job, List<Suite> suites, BuildClasses build) {
        Digest digest = new Digest();
        job.code.forEach(code -> digest.add(code.module));
        JsonSerializer<String> relocate = (text, type, unused) -> new JsonPrimitive(places.without(text));
        Gson json =
                new GsonBuilder().registerTypeAdapter(String.class, relocate).create();
        List<String> libraries = List.copyOf(build.libraries);
        for (Suite suite : suites) {
            JsonObject settings = json.toJsonTree(suite).getAsJsonObject();
            // A build that hides variables hides whatever the machine has.
            Stream.of("classes", "classpath", "java", "hiddenEnvironment").forEach(settings::remove);
            settings.getAsJsonObject("systemProperties").keySet().removeIf(Stamps::isProperty);
            digest.add(settings)
                    .add(places.without(TestJvm.optionsIn(suite.environment)))
                    .add(suite.hiddenEnvironment.isEmpty());
            for (String entry : suite.classpath) {
                digest.add(build.entries.contains(entry) ? places.shorten(entry) : libraries.indexOf(entry));
            }
            for (String argument : suite.jvmArgs) {
                Matcher named = NAMED_FILE.matcher(argument);
                if (named.matches() && !TestJvm.isCoverageAgent(argument)) {
                    digest.add(Surroundings.contentOf(Path.of(suite.workingDirectory)
                            .resolve(named.group(1))
                            .toFile()));
                }
            }
        }
        return digest.end();
    }
}
