package dev.mutcrap.shim.bridge;

import com.google.gson.annotations.SerializedName;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/**
 * What crosses the bridge. Each class mirrors a Rust type, where its fields are described, and
 * {@code java-shim/wire.txt} holds both to one form.
 */
public final class Messages {
    private Messages() {}

    public enum Goal {
        @SerializedName("check")
        CHECK,
        @SerializedName("report")
        REPORT,
        @SerializedName("baseline")
        BASELINE
    }

    public static final class Open {
        public String root = "";
        public String module = ".";
        public Map<String, String> settings = Map.of();
        public Goal goal;
        public String renewBaseline = "";
        public String pit;
        public String jacoco;
        public List<String> targets = List.of();
        public boolean pitThreshold;
        public List<String> otherSuites = List.of();
        public Layout layout = new Layout();
    }

    public enum Runner {
        @SerializedName("tuned")
        TUNED,
        @SerializedName("stock")
        STOCK
    }

    public enum Measure {
        @SerializedName("classic")
        CLASSIC,
        @SerializedName("written")
        WRITTEN
    }

    public static final class Setup {
        public Measure measure;
        public String loggingCalls;
        public Runner runner;
        public Integer threads;
        public boolean allTests;
        public boolean testCopies;
        public boolean followsChanges;
        public boolean reuse;
    }

    public static final class MethodId {
        @SerializedName("class")
        public final String className;

        public final String name;
        public final String descriptor;

        public MethodId(String className, String name, String descriptor) {
            this.className = className.replace('/', '.');
            this.name = name;
            this.descriptor = descriptor;
        }

        @Override
        public boolean equals(Object other) {
            if (!(other instanceof MethodId)) {
                return false;
            }
            MethodId that = (MethodId) other;
            return className.equals(that.className) && name.equals(that.name) && descriptor.equals(that.descriptor);
        }

        @Override
        public int hashCode() {
            return Objects.hash(className, name, descriptor);
        }
    }

    public enum MethodFlag {
        @SerializedName("bridge")
        BRIDGE,
        @SerializedName("synthetic")
        SYNTHETIC,
        @SerializedName("filtered")
        FILTERED,
        @SerializedName("pit-excluded")
        PIT_EXCLUDED,
        @SerializedName("marked-generated")
        MARKED_GENERATED,
        @SerializedName("untargeted")
        UNTARGETED,
        @SerializedName("kotlin")
        KOTLIN,
        @SerializedName("inline")
        INLINE,
        @SerializedName("suspend")
        SUSPEND,
        @SerializedName("test")
        TEST,
        @SerializedName("groovy")
        GROOVY
    }

    public static final class MethodFacts {
        public String module = ".";
        public MethodId id;
        public String file;
        public Integer line;
        public final Set<Integer> lines = new TreeSet<>();
        public Integer complexity;

        @SerializedName("traits")
        public final Set<MethodFlag> flags = EnumSet.noneOf(MethodFlag.class);

        public MethodId owner;
        public final Set<String> inlines = new TreeSet<>();
        public String property;
        public final Set<Integer> logging = new TreeSet<>();
    }

    public static final class Mutation {
        public String mutator = "";
        public List<Integer> indexes = List.of();
        public int line;
        public String description = "";
        public Site site;
    }

    public static final class Site {
        public int opcode;
        public int ordinal;
        public String ignoredBy;
        public String calls;
        public String callee;
        public Origin origin;
        public boolean logging;

        @SerializedName("finally")
        public Integer inFinally;
    }

    public static final class Origin {
        @SerializedName("class")
        public String className = "";

        public int line;
        public boolean project;
    }

    public static final class Outline {
        public MethodId method;
        public boolean nullable;
        public final List<Step> steps = new ArrayList<>();
        public final List<StandIn> standIns = new ArrayList<>();
    }

    public static final class StandIn {
        public int index;
        public int line;
    }

    public static final class Step {
        public int index;
        public int line;
        public int opcode;
        public String name;
        public String gives;
        public int previous;
        public String takes;
        public boolean ignored;
        public boolean copied;

        @SerializedName("finally")
        public Integer inFinally;
    }

    public static final class Thrown {
        public List<String> types = List.of();
        public String thrower = "";
        public boolean inProduction;
    }

    public static final class Evidence {
        public String status = "";
        public final List<List<Thrown>> failures = new ArrayList<>();
        public boolean failedUnmutated;
        public boolean crowded;
    }

    public static final class Observation {
        public MethodId method;
        public Mutation mutation;
        public Evidence evidence;
        public TestMessages.Sighting sighting;
    }

    public static final class Layout {
        public final List<Code> code = new ArrayList<>();
        public List<String> tests = List.of();
        public List<String> resources = List.of();
        public List<String> otherModules = List.of();
        public final List<SourceSet> sourceSets = new ArrayList<>();
        public boolean crossModule;
        public List<String> classpath = List.of();
    }

    public static final class SourceSet {
        public String module = ".";
        public String name = "";
        public List<String> folders = List.of();
        public String buildFolder = "";
    }

    public static final class Code {
        public String module = ".";
        public List<String> sources = List.of();
        public List<String> generatedSources = List.of();
        public String buildFolder = "";
        public String encoding;
    }

    public static final class TestClass {
        public String name = "";
        public String file;
        public boolean usedByOthers;
    }

    public static final class Reach {
        public Set<String> classes;
        public Set<String> changedTests = Set.of();
    }

    public static final class Covered {
        public final Set<String> tests = new HashSet<>();
        public final Set<MethodId> methods = new HashSet<>();
    }

    public static final class Candidate {
        public MethodId method;
        public Mutation mutation;
        public boolean covered;
        public String remembered;
        public boolean forThreshold;
    }

    public static final class Candidates {
        public List<Candidate> candidates = List.of();
        public Set<MethodId> thinned = Set.of();
        public Covered covered = new Covered();
        public boolean dryRun;
    }

    public static final class Plan {
        public List<Decision> decisions;
        public List<Integer> quotas;
        public List<Integer> recorded;
    }

    @OneOf
    public static final class Decision {
        public Run run;
        public String known;
        public Skip skip;
    }

    public static final class Run {
        public Integer quota;
        public Integer recorded;
    }

    public enum Skip {
        @SerializedName("test-code")
        TEST_CODE,
        @SerializedName("uncounted")
        UNCOUNTED,
        @SerializedName("since")
        SINCE,
        @SerializedName("shard")
        SHARD,
        @SerializedName("fast")
        FAST
    }

    public enum Ending {
        @SerializedName("passed")
        PASSED,
        @SerializedName("failed")
        FAILED,
        @SerializedName("missing")
        MISSING,
        @SerializedName("runaway")
        RUNAWAY,
        @SerializedName("timed-out")
        TIMED_OUT,
        @SerializedName("died")
        DIED,
        @SerializedName("unusable")
        UNUSABLE
    }

    public static final class Attempt {
        public boolean mutated;
        public Ending ending;
        public long hits;
        public long changes;
        public long nanos;
    }

    public static final class Series {
        public final List<Attempt> attempts = new ArrayList<>();
        public long profileHits;
        public boolean runsCodeOnce;
        public boolean changesState;
        public Standing standing;
        public boolean screening;
        public boolean crowded;
    }

    public enum Standing {
        @SerializedName("untried")
        UNTRIED,
        @SerializedName("steady")
        STEADY,
        @SerializedName("doubted")
        DOUBTED,
        @SerializedName("steady-after-doubt")
        STEADY_AFTER_DOUBT,
        @SerializedName("flaky")
        FLAKY
    }

    public enum Weight {
        @SerializedName("run-unmutated")
        RUN_UNMUTATED,
        @SerializedName("run-mutated")
        RUN_MUTATED,
        @SerializedName("passed")
        PASSED,
        @SerializedName("inconclusive")
        INCONCLUSIVE,
        @SerializedName("narrow")
        NARROW,
        @SerializedName("stands")
        STANDS,
        @SerializedName("stands-at-times")
        STANDS_AT_TIMES,
        @SerializedName("failed-once")
        FAILED_ONCE,
        @SerializedName("unproven")
        UNPROVEN,
        @SerializedName("alone")
        ALONE,
        @SerializedName("unreliable")
        UNRELIABLE
    }

    public static final class RedTest {
        public String name = "";
        public String testClass = "";
        public String stackTrace = "";
        public final List<String> types = new ArrayList<>();
    }

    public static final class RedSuite {
        public final List<RedTest> tests = new ArrayList<>();
        public boolean passesAlone;
        public boolean passesWithoutProbes;
        public List<String> unapplied = List.of();
        public String packageFirst;
        public String log = "";
    }

    public static final class TestRun {
        public Ending ending;
        public List<List<Thrown>> failures = List.of();
    }

    public static final class TestRuns {
        public final List<TestRun> runs = new ArrayList<>();
        public boolean crowded;
    }

    public enum Next {
        @SerializedName("stop")
        STOP,
        @SerializedName("continue")
        CONTINUE,
        @SerializedName("alone")
        ALONE
    }

    public static final class Ruling {
        public Next next;
        public String status;
        public boolean detected;
        public boolean failedUnmutated;
    }

    public static final class Withdrawn {
        public MethodId method;
        public Mutation mutation;
    }

    @OneOf
    public static final class Question {
        Nothing setup;

        @SerializedName("package")
        SourceFile packageOf;

        Namesakes home;
        List<TestClass> reach;
        List<Outline> outline;
        Candidates plan;
        RedSuite explain;
        Series weigh;
        TestRuns judge;
        List<Withdrawn> withdraw;
        List<TestMessages.TestFacts> tests;
        CacheMessages.Question cache;
    }

    public static final class SourceFile {
        public String module = ".";
        public String file = "";
    }

    public static final class Namesakes {
        public String module = ".";

        @SerializedName("class")
        public String className = "";

        public List<String> files = List.of();
    }

    public static final class Nothing {}

    public static final class Finish {
        public String path = "";
        public String broken;
        public Integer tests;
        public final List<String> warnings = new ArrayList<>();
        public List<String> missedThresholds = List.of();
    }
}
