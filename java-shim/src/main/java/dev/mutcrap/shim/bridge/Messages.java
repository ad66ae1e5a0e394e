package dev.mutcrap.shim.bridge;

import com.google.gson.annotations.SerializedName;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** What crosses the bridge. Each class mirrors the Rust type of the same name, where its fields are described. */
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
    }

    public static final class Setup {
        public String runner = "";
        public Integer threads;
        public boolean allTests;
        public boolean testCopies;
        public boolean followsChanges;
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

    public enum Trait {
        @SerializedName("bridge")
        BRIDGE,
        @SerializedName("synthetic")
        SYNTHETIC,
        @SerializedName("filtered")
        FILTERED,
        @SerializedName("generated")
        GENERATED,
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
        TEST
    }

    public static final class MethodFacts {
        public String module = ".";
        public MethodId id;
        public String file;
        public Integer line;
        public final Set<Integer> lines = new TreeSet<>();
        public Integer complexity;
        public final Set<Trait> traits = EnumSet.noneOf(Trait.class);
        public MethodId owner;
        public final Set<String> inlines = new TreeSet<>();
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
        public Origin origin;
    }

    public static final class Origin {
        @SerializedName("class")
        public String className = "";

        public int line;
        public boolean project;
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
    }

    public static final class Layout {
        public String module = ".";
        public List<String> sources = List.of();
        public List<String> tests = List.of();
        public List<String> resources = List.of();
        public List<String> otherModules = List.of();
        public boolean crossModule;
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
        public Set<String> tests = Set.of();
        public Set<MethodId> methods = Set.of();
    }

    public static final class Candidate {
        public MethodId method;
        public Mutation mutation;
        public boolean covered;
    }

    public static final class Plan {
        public Set<Integer> skip = Set.of();
        public List<Quota> quotas = List.of();
    }

    public static final class Quota {
        public List<Integer> tickets = List.of();
        public int enough;
    }

    public enum Next {
        @SerializedName("stop")
        STOP,
        @SerializedName("continue")
        CONTINUE,
        @SerializedName("alone")
        ALONE
    }

    static final class NextAnswer {
        Next next;
    }

    public static final class Finish {
        public String path = "";
        public String broken;
        public Integer tests;
        public final List<String> warnings = new ArrayList<>();
        public List<String> missedThresholds = List.of();
    }
}
