package dev.mutcrap.it.support;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What holds for every report, whatever the project. A second opinion, so it follows the manual and not the Rust. */
final class Invariants {
    private static final double ROUNDING = 1e-6;

    private static final String DECIDING = ".*(NegateConditionals|RemoveConditional|SwitchArm|WhenArm|SkippedLoop).*";

    private final List<String> broken = new ArrayList<>();

    private Invariants() {}

    static List<String> brokenBy(JsonNode report) {
        Invariants invariants = new Invariants();
        report.get("methods").forEach(invariants::checkMethod);
        if (isWritten(report)) {
            report.get("methods").forEach(invariants::checkDecisions);
        }
        invariants.checkTotals(report);
        return invariants.broken;
    }

    private void require(boolean holds, String subject, String claim) {
        if (!holds) {
            broken.add(subject + ": " + claim);
        }
    }

    private void checkMethod(JsonNode method) {
        String name = Report.name(method);
        String gate = method.get("gate").asText();
        if (method.get("state").asText().equals("EXCLUDED")) {
            require(gate.equals("NONE"), name, "an excluded method has no gate");
            return;
        }
        int detected = method.get("detected").asInt();
        int counted = method.get("counted").asInt();
        require(detected == count(method, "detected"), name, "detected is the number of such mutants");
        require(counted == count(method, "detected|survived|uncovered"), name, "counted is the number of such mutants");
        require(method.get("open").asInt() == count(method, "open"), name, "open is the number of such mutants");
        require(
                method.get("skipped").asInt() == count(method, "skipped"),
                name,
                "skipped is the number of such mutants");
        if (method.has("score")) {
            double complexity = method.get("complexity").asDouble();
            double score = complexity * complexity * Math.pow(1 - (double) detected / counted, 3) + complexity;
            require(Math.abs(method.get("score").asDouble() - score) < ROUNDING, name, "the score is " + score);
            double excess = score - method.get("limit").asDouble();
            if (Math.abs(excess) > ROUNDING) {
                boolean fails = excess > 0 && !method.has("tooComplex");
                require(gate.equals(fails ? "FAIL" : "PASS"), name, "the gate follows from score and limit");
            }
        }
    }

    private static boolean isWritten(JsonNode report) {
        return report.at("/settings/measure").asText().equals("written");
    }

    /** Each written decision has a mutant, unless the report says why the method has none. */
    private void checkDecisions(JsonNode method) {
        long mutants = Report.items(method.get("mutants"))
                .filter(it -> it.get("mutator").asText().matches(DECIDING))
                .filter(it -> !it.get("counts").asText().equals("left-out")
                        || it.path("because").asText().matches("suppressed|exception"))
                .count();
        int decisions = method.get("complexity").asInt() - 1;
        boolean measured = method.get("state").asText().matches("SCORED|BOUNDED|INCONCLUSIVE|NO_MUTATION_RESULTS")
                && !method.get("reasons").toString().contains("no-mutants");
        require(
                !measured || mutants >= decisions,
                Report.name(method),
                "each of its " + decisions + " decisions has a mutant");
    }

    private static long count(JsonNode method, String counts) {
        return Report.texts(method.get("mutants"), "/counts").stream()
                .filter(each -> each.matches(counts))
                .count();
    }

    private void checkTotals(JsonNode report) {
        Map<String, Long> states = Report.tally(Report.texts(report.get("methods"), "/state"));
        Map<String, Long> totals = report.at("/totals/states").properties().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, it -> it.getValue().asLong()));
        require(totals.equals(states), "totals", "the states are " + states);

        // Kotlin's copies count in the totals, but several of them make one mutant of a method.
        long listed = report.get("methods").findValues("counts").size();
        long reported = Report.items(report.at("/totals/statuses"))
                        .mapToLong(JsonNode::asLong)
                        .sum()
                + report.at("/totals/contradicted").asLong()
                + report.at("/totals/skipped").asLong();
        if (isWritten(report)) {
            long scored = Report.items(report.get("methods"))
                    .filter(method -> !method.get("state").asText().equals("EXCLUDED"))
                    .mapToLong(method -> count(method, "detected|survived|uncovered|skipped"))
                    .sum();
            require(scored <= reported && reported <= listed, "totals", "they are those of the counted mutants");
        } else {
            require(listed <= reported, "totals", "every mutant has a status, or is contradicted or skipped");
        }

        List<String> gates = Report.texts(report.get("methods"), "/gate");
        String verdict = report.get("verdict").asText();
        if (!report.get("scope").hasNonNull("shard")) {
            boolean tooMany = report.at("/diff/undetected").asInt()
                    > report.at("/diff/maxUndetected").asInt(Integer.MAX_VALUE);
            require(
                    verdict.equals("FAILED") == (gates.contains("FAIL") || tooMany),
                    "verdict",
                    "it fails when a method or the change does");
        }
        if (verdict.equals("PASSED")) {
            boolean decided =
                    !gates.contains("UNDECIDED") && report.get("problems").isEmpty();
            require(decided, "verdict", "a pass leaves nothing undecided");
        }
    }
}
