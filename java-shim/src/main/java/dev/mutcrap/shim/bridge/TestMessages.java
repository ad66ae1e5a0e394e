package dev.mutcrap.shim.bridge;

import com.google.gson.annotations.SerializedName;
import java.util.ArrayList;
import java.util.List;

/** What Java tells Rust of the tests, for explaining a mutant. The types of the same names in Rust say what the fields mean. */
public final class TestMessages {
    private TestMessages() {}

    public static final class TestFacts {
        @SerializedName("class")
        public String testClass = "";

        public String name = "";
        public int breadth;
    }

    public static final class Sighting {
        public List<Integer> killers = List.of();
        public List<Integer> reaching = List.of();
        public List<Integer> inMethod = List.of();
        public List<Integer> inClass = List.of();
        public List<Integer> differing;
        public List<Integer> deciding;
        public Ways ways;
        public final List<Sample> samples = new ArrayList<>();
    }

    public static final class Ways {
        public boolean equal;
        public boolean jumps;
        public boolean falls;
    }

    public static final class Sample {
        public int test;
        public final List<List<String>> values = new ArrayList<>();
    }
}
