package dev.mutcrap.plugin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One module's analysis. Paths are absolute, and those that do not exist are ignored. */
public final class Job {
    /** The name of the cache's folder within the top project's build folder. */
    public static final String CACHE = "mutcrap-cache";

    /** The top project's folder. */
    public String root = "";

    /** The module's own code first, then that of the modules which {@code crossModule} adds. */
    public final List<Code> code = new ArrayList<>();

    /** Whether tests count for the code of the modules that they depend on. */
    public boolean crossModule;

    public final Tests tests = new Tests();

    /** The resource folders of main and test code, before processing. */
    public final List<String> resources = new ArrayList<>();

    /** The names, as in {@link Code#module}, of the build's other modules that hold code. */
    public final List<String> otherModules = new ArrayList<>();

    /** Those of all the build's modules, this one's too. Only {@code since} needs them. */
    public final List<SourceSet> sourceSets = new ArrayList<>();

    /** The class folders or jars of the other modules, as far as this one depends on them. */
    public final List<String> otherClasses = new ArrayList<>();

    /** The settings that the user gave, by name and unchecked. Lists are comma-separated. */
    public final Map<String, String> settings = new TreeMap<>();

    /** If known, a baseline that this goal would refuse is refused before PIT runs. */
    public VerdictRequest.Goal goal;

    /** The command that records the baseline afresh, for messages. */
    public String renewBaseline = "";

    /** Whether any module of the build sets one of PIT's thresholds; see {@link PitOption#setsThreshold}. */
    public boolean pitThreshold;

    public String pitVersion = Toolkit.DEFAULT_PIT;

    /** PIT's options that the user gave, under their names in pitest-maven. See {@link PitOption}. */
    public final Map<String, List<String>> pit = new TreeMap<>();

    public final Map<String, String> pluginConfiguration = new TreeMap<>();

    /** Where PIT's own reports go unless {@code reportsDirectory} is given. */
    public String pitReports = "";

    /** A folder for PIT's log and scratch files, which is emptied first. */
    public String work = "";

    /** The file for the module's facts. It holds no absolute path unless the run broke, so it can be cached. */
    public String run = "";

    /** The cache's folder, unless the setting names another. */
    public String cache = "";

    /** A module's production code. */
    public static final class Code {
        /** Its folder relative to the top project; see {@link Folders#name}. */
        public String module = ".";

        public final List<String> classes = new ArrayList<>();
        public final List<String> sources = new ArrayList<>();

        /** Source folders that the build tool itself calls generated. The rules find the others among {@link #sources}. */
        public final List<String> generatedSources = new ArrayList<>();

        /** Where the build puts its output, such as {@code target}. */
        public String buildFolder = "";

        /** The charset that the build declares for its Java sources; null if it declares none. */
        public String encoding;
    }

    /** What a build compiles in one go. */
    public static final class SourceSet {
        public String module = ".";

        /** As the build calls it: {@code main} for the production code. */
        public String name = "";

        /** Those of its sources and its resources. */
        public final List<String> folders = new ArrayList<>();

        public String buildFolder = "";
    }

    /** The module's tests. */
    public static final class Tests {
        /** The class folders. */
        public final List<String> classes = new ArrayList<>();

        public final List<String> sources = new ArrayList<>();

        /** All that the code and its tests need, with {@link Toolkit#testRuntime}: PIT's class path. */
        public final List<String> classpath = new ArrayList<>();

        /** In the build's order, those that it skips included. */
        public final List<Suite> suites = new ArrayList<>();

        /** The names of the module's test tasks that are not among the {@link #suites}. */
        public final List<String> otherSuites = new ArrayList<>();

        /** One sentence for each setting of the build that could change a result and is not applied. */
        public final List<String> unapplied = new ArrayList<>();

        /** The command that packages first, if the tests would get other files from that than they get now. */
        public String packageFirst;
    }
}
