package dev.mutcrap.truth;

import static org.apache.commons.codec.digest.DigestUtils.sha256Hex;

import dev.mutcrap.truth.Mutant.Claim;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Chooses the mutants to try. Each has a rank of its own, so a sample changes little when a few claims do. */
final class Sample {
    private Sample() {}

    static List<Mutant> of(List<Mutant> all, Settings settings) {
        String seed = settings.get("seed").orElse("0");
        Comparator<Mutant> byRank = Comparator.comparing(mutant -> sha256Hex(seed + " " + mutant.id()));
        List<Mutant> ranked = all.stream().sorted(byRank).collect(Collectors.toList());
        int size = settings.count("size").orElseThrow();
        int undetected = size - size / 2;
        List<Mutant> chosen = first(settings.count("survivors").orElse(undetected), Claim.SURVIVED, ranked);
        int lacking = settings.count("survivors").isPresent() ? 0 : undetected - chosen.size();
        chosen.addAll(first(settings.count("uncovered").orElse(lacking), Claim.UNCOVERED, ranked));
        chosen.addAll(first(settings.count("kills").orElse(size / 2), Claim.KILLED, ranked));
        if (settings.triesAll()) {
            chosen.addAll(first(size, Claim.TIMED_OUT, ranked));
            chosen.addAll(first(size, Claim.OPEN, ranked));
        }
        return chosen;
    }

    private static List<Mutant> first(int count, Claim claim, List<Mutant> ranked) {
        return ranked.stream()
                .filter(mutant -> mutant.claim == claim && !mutant.elsewhere)
                .limit(count)
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
