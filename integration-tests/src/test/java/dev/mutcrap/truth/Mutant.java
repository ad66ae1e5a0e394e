package dev.mutcrap.truth;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;

/** A mutant of a report.json, with what mutcrap says of it. */
final class Mutant {
    enum Claim {
        KILLED,
        SURVIVED,
        UNCOVERED,
        TIMED_OUT,
        OPEN
    }

    final String module;
    final String type;
    final String method;
    final String descriptor;
    final String mutator;
    final List<Integer> indexes = new ArrayList<>();
    final String description;
    final Claim claim;

    /** Whether it is not one change in its method's own code, but stands for inlined copies, is a lambda's, or lies in a hidden version. */
    final boolean elsewhere;

    private final int line;

    private Mutant(JsonNode owner, JsonNode mutant) {
        module = owner.get("module").asText();
        type = owner.get("class").asText();
        method = owner.get("name").asText();
        descriptor = owner.get("descriptor").asText();
        mutator = mutant.get("mutator").asText();
        mutant.get("indexes").forEach(index -> indexes.add(index.asInt()));
        description = mutant.get("description").asText();
        claim = claim(mutant);
        elsewhere = mutant.path("copies").asInt() > 0 || mutant.hasNonNull("lambda") || type.startsWith("META-INF.");
        line = mutant.get("line").asInt();
    }

    /** Those that count for a score, or would if they had a result. */
    static List<Mutant> in(JsonNode report) {
        List<Mutant> all = new ArrayList<>();
        for (JsonNode method : report.get("methods")) {
            for (JsonNode mutant : method.get("mutants")) {
                if (!method.path("state").asText().equals("EXCLUDED")
                        && !mutant.get("counts").asText().matches("left-out|skipped")) {
                    all.add(new Mutant(method, mutant));
                }
            }
        }
        return all;
    }

    private static Claim claim(JsonNode mutant) {
        switch (mutant.get("counts").asText()) {
            case "detected":
                return mutant.path("kill").asText().matches("deadline|memory") ? Claim.TIMED_OUT : Claim.KILLED;
            case "survived":
                return Claim.SURVIVED;
            case "uncovered":
                return Claim.UNCOVERED;
            default:
                return Claim.OPEN;
        }
    }

    String owner() {
        return (module.equals(".") ? "" : module + ":") + type + "#" + method + descriptor;
    }

    /** It does not depend on the claim. */
    String id() {
        return owner() + " " + mutator + " " + indexes;
    }

    @Override
    public String toString() {
        return owner() + " line " + line + ", instruction " + indexes + ": " + description;
    }
}
