package dev.mutcrap.maven;

import dev.mutcrap.plugin.Console;
import dev.mutcrap.plugin.Job;
import dev.mutcrap.plugin.PitOption;
import dev.mutcrap.plugin.Toolkit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;

/** What the user has told pitest-maven, in its block or through its properties. The command line wins. */
final class PitBlock {
    private static final String PLUGIN = "org.pitest:pitest-maven";

    /** The options whose property has another name. */
    private static final Map<String, String> PROPERTIES = Map.of(
            "skip", "skipPitest",
            "dryRun", "pit.dryRun",
            "inputEncoding", "pit.inputEncoding",
            "outputEncoding", "pit.outputEncoding",
            "additionalSources", "pit.additionalSources",
            "additionalTestSources", "pit.additionalTestSources");

    private static final Set<String> WITHOUT_PROPERTY =
            Set.of("jvm", "skipFailingTests", "parseSurefireConfig", "parseSurefireArgLine");

    /** The properties that no other tool would read. Others, such as {@code features}, may well be meant for one. */
    private static final Pattern ONLY_PITS = Pattern.compile(
            "pit\\..*|skipPitest|.*[mM]utat.*|crossModule|avoidCallsTo|maxSurviving|testStrengthThreshold|detectInlinedCode");

    private static final Set<PitOption> FILES = Set.of(
            PitOption.reportsDirectory,
            PitOption.configDirectory,
            PitOption.historyInputFile,
            PitOption.historyOutputFile);

    /** The options beyond {@link PitOption} that this plugin applies. */
    private static final Set<String> APPLIED_HERE = Set.of(
            "additionalClasspathElements",
            "additionalSources",
            "additionalTestSources",
            "argLine",
            "classpathDependencyExcludes",
            "crossModule",
            "environmentVariables",
            "extraFeatures",
            "jvm",
            "jvmArgs",
            "parseSurefireArgLine",
            "parseSurefireConfig",
            "pluginConfiguration",
            "skip",
            "skipTests",
            "withHistory");

    /** These change nothing here: one empty module never fails a build, and PIT's log goes to a file. */
    private static final Set<String> MOOT = Set.of("failWhenNoMutations", "projectBase", "useClasspathJar", "useSlf4j");

    private final Pom pom;
    private final Block block;

    PitBlock(Pom pom) {
        this.pom = pom;
        this.block = Block.of(
                pom,
                PLUGIN,
                execution -> execution.getGoals().contains("mutationCoverage")
                        || execution.getId().equals("default-cli"));
    }

    /** The block whose version and dependencies count. Many parents manage an old PIT that the project never asked for. */
    private Optional<Plugin> release() {
        boolean used = pom.project.getPlugin(PLUGIN) != null;
        return pom.plugin(PLUGIN)
                .filter(plugin -> used || plugin.getVersion() == null || Toolkit.supports(plugin.getVersion()));
    }

    String version() {
        return release().map(Plugin::getVersion).orElse(Toolkit.DEFAULT_PIT);
    }

    List<Dependency> dependencies() {
        return release().map(Plugin::getDependencies).orElse(List.of());
    }

    /** The name of the option that tells PIT to skip this module. */
    Optional<String> skipOption() {
        if (flag("skip", false)) {
            return Optional.of("skipPitest");
        }
        return Optional.of("skipTests").filter(name -> flag(name, false));
    }

    /** The block's own. The property of that name is Surefire's. */
    Optional<String> argLine() {
        return block.text("argLine");
    }

    /**
     * PIT's groups displace all of Surefire's, but this property is as much Surefire's as PIT's. Unless PIT has groups of
     * its own, it replaces only the excluded ones.
     */
    Optional<List<String>> excludedGroupsOfTheCommandLine() {
        return pom.commandLine("excludedGroups").map(Block::split).filter(groups -> !groups.isEmpty());
    }

    private boolean hasOwnGroups() {
        return !list("includedGroups").isEmpty() || block.has("excludedGroups");
    }

    /** A pom without PIT may mean something else by a name such as {@code threads}. */
    private Optional<String> value(String property) {
        return pom.plugin(PLUGIN).isPresent() || ONLY_PITS.matcher(property).matches()
                ? pom.property(property)
                : pom.given(property);
    }

    Optional<String> text(String option) {
        Optional<String> property = property(option);
        return property.flatMap(pom::commandLine)
                .or(() -> block.text(option))
                .or(() -> property.flatMap(this::value))
                .filter(text -> !text.isBlank());
    }

    List<String> list(String option) {
        Optional<String> property = property(option);
        return property.flatMap(pom::commandLine)
                .map(Block::split)
                .or(() -> block.list(option))
                .or(() -> property.flatMap(this::value).map(Block::split))
                .orElse(List.of());
    }

    Map<String, String> map(String option) {
        return block.map(option);
    }

    boolean flag(String option, boolean otherwise) {
        return text(option).map(Boolean::parseBoolean).orElse(otherwise);
    }

    private static Optional<String> property(String option) {
        return WITHOUT_PROPERTY.contains(option)
                ? Optional.empty()
                : Optional.of(PROPERTIES.getOrDefault(option, option));
    }

    /** Fills in the job's options for PIT itself, and warns of those that are lost. */
    void addTo(Job job, Console console) {
        job.pitVersion = version();
        pom.plugin(PLUGIN)
                .filter(managed -> release().isEmpty())
                .ifPresent(managed -> console.warn(
                        "The managed pitest-maven " + managed.getVersion() + " is too old for mutcrap, so PIT "
                                + version() + " runs, without that block's dependencies."));
        job.pitReports =
                Path.of(pom.project.getBuild().getDirectory(), "pit-reports").toString();
        job.pluginConfiguration.putAll(map("pluginConfiguration"));
        pom.property("project.build.sourceEncoding").ifPresent(it -> put(job, PitOption.inputEncoding, List.of(it)));
        pom.property("project.reporting.outputEncoding")
                .ifPresent(it -> put(job, PitOption.outputEncoding, List.of(it)));
        for (PitOption option : PitOption.values()) {
            put(job, option, values(option));
        }
        if (!hasOwnGroups()) {
            job.pit.remove(PitOption.excludedGroups.name());
        }
        tellOfUnusedProperties(console);
        // Whoever has set PIT up expects its HTML. Others are spared the seconds that it takes.
        if (pom.plugin(PLUGIN).isPresent()) {
            job.pit.putIfAbsent(PitOption.outputFormats.name(), List.of("HTML", "XML"));
        }
        if (flag("withHistory", false)) {
            put(job, PitOption.historyInputFile, List.of(temporaryHistory()));
            put(job, PitOption.historyOutputFile, List.of(temporaryHistory()));
        }
        for (String name : block.names()) {
            if (PitOption.named(name).isEmpty() && !APPLIED_HERE.contains(name) && !MOOT.contains(name)) {
                console.warn("mutcrap cannot apply <" + name + "> of the pitest-maven block, and runs PIT without it.");
            }
        }
    }

    private void tellOfUnusedProperties(Console console) {
        List<String> unused = Stream.of(PitOption.values())
                .filter(option -> option != PitOption.excludedGroups)
                .flatMap(option -> property(option.name()).stream())
                .filter(name -> pom.own(name).isPresent() && value(name).isEmpty())
                .collect(Collectors.toList());
        if (!unused.isEmpty()) {
            console.info("The pom has no pitest-maven block, so these properties of it are not taken for PIT's: "
                    + String.join(", ", unused) + ".");
        }
    }

    private List<String> values(PitOption option) {
        if (!option.isList()) {
            return text(option.name())
                    .map(text -> List.of(FILES.contains(option) ? pom.path(text).toString() : text))
                    .orElse(List.of());
        }
        List<String> values = new ArrayList<>(list(option.name()));
        if (option == PitOption.features) {
            values.addAll(list("extraFeatures"));
        }
        return values;
    }

    private static void put(Job job, PitOption option, List<String> values) {
        if (!values.isEmpty()) {
            job.pit.put(option.name(), values);
        }
    }

    /** The file that pitest-maven uses, so that both share one history. */
    private String temporaryHistory() {
        MavenProject project = pom.project;
        String name = String.join(".", project.getGroupId(), project.getArtifactId(), project.getVersion());
        return Path.of(System.getProperty("java.io.tmpdir"), name + "_pitest_history.bin")
                .toString();
    }
}
