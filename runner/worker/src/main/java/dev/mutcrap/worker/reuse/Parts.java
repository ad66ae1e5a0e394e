package dev.mutcrap.worker.reuse;

import dev.mutcrap.shim.bridge.CacheMessages.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Numbers all that a result can rest on. All threads share it. */
final class Parts {
    private final List<Part> all = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private int sent;

    /** The number of the part with this name, which is added if it is new. */
    synchronized int add(String name, Supplier<String> digest) {
        Integer known = numbers.get(name);
        if (known != null) {
            return known;
        }
        Part part = new Part();
        part.name = name;
        part.digest = digest.get();
        numbers.put(name, all.size());
        all.add(part);
        return all.size() - 1;
    }

    /** Null if there is none. */
    synchronized Integer find(String name) {
        return numbers.get(name);
    }

    synchronized Part get(int number) {
        return all.get(number);
    }

    synchronized int count() {
        return all.size();
    }

    /** Those since the last call. */
    synchronized List<Part> takeNew() {
        List<Part> added = List.copyOf(all.subList(sent, all.size()));
        sent = all.size();
        return added;
    }
}
