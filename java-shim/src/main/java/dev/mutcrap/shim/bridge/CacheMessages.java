package dev.mutcrap.shim.bridge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The {@link Messages} about reuse. */
public final class CacheMessages {
    private CacheMessages() {}

    public static final class Part {
        public String name = "";
        public String digest = "";
        public List<Integer> needs = List.of();
        public List<Integer> reads = List.of();
    }

    public static final class Footprint {
        public List<Integer> uses = List.of();
        public List<Integer> leaves = List.of();
    }

    public static final class Trace {
        public int part;
        public boolean isTest;
        public Footprint footprint;
        public List<Integer> once = List.of();
        public List<Integer> fixtures = List.of();
        public boolean changesJdk;
    }

    public static final class ClassProfile {
        public String name = "";
        public List<Integer> declarations = List.of();
        public List<Trace> traces = List.of();
        public String data = "";
    }

    public static final class ForkProfile {
        public String name = "";
        public List<ClassProfile> classes = List.of();
    }

    public static final class Fork {
        public String name = "";
        public List<String> classes = List.of();
        public boolean divisible;
    }

    public static final class Entry {
        public boolean directly;
        public boolean byInitialiser;
        public boolean inProfile;
        public boolean runsCodeOnce;
    }

    public static final class Share {
        public List<Integer> tests = List.of();
        public Entry entry = new Entry();
        public boolean changesJdk;
        public Footprint footprint = new Footprint();
    }

    public static final class Passes {
        public int method;
        public Footprint basis = new Footprint();
        public final List<Share> covering = new ArrayList<>();
        public final List<Share> whole = new ArrayList<>();
        public Share cause = new Share();
    }

    public static final class Finding {
        public String key = "";
        public boolean detected;
        public boolean unsure;
        public List<Integer> tests = List.of();
        public boolean allTests;
        public Footprint footprint = new Footprint();
        public Passes passes;
        public String data = "";
    }

    public static final class Wanted {
        public String key = "";
        public List<Integer> tests = List.of();
    }

    public static final class Open {
        public String defaultFolder = "";
        public Map<String, String> context = Map.of();
    }

    public static final class Suffices {
        public ForkProfile rest = new ForkProfile();
        public List<Footprint> initialisers = List.of();
        public List<String> apart = List.of();
    }

    public static final class Begin {
        public final List<ForkProfile> whole = new ArrayList<>();
        public final List<ForkProfile> partial = new ArrayList<>();
        public List<Footprint> initialisers = List.of();
    }

    public static final class Spares {
        public String key = "";
        public List<Share> others = List.of();
    }

    public static final class News {
        public List<Integer> reached = List.of();
        public List<Footprint> initialisers = List.of();
        public List<String> withdrawn = List.of();
        public List<Finding> findings = List.of();
    }

    public static final class Summary {
        public int reused;
        public int total;
    }

    @OneOf
    public static final class Step {
        public Open open;
        public List<Fork> compare;
        public Suffices suffices;
        public Begin begin;
        public List<Wanted> recall;
        public Spares spares;
        public News keep;
        public Summary summary;
    }

    public static final class Question {
        public List<Part> parts = List.of();
        public final Step step = new Step();
    }

    public static final class KnownClass {
        public String name;
        public String data;
        public boolean kept;
        public boolean loner;
    }

    public static final class Recalled {
        public String data;
        public Integer first;
        public List<Integer> passed;
        public boolean neededAll;
        public List<Integer> spared;
    }

    public static final class Answer {
        public List<String> missing;
        public List<List<KnownClass>> known;
        public boolean suffices;
        public List<Recalled> recalled;
        public List<String> lines;
    }
}
