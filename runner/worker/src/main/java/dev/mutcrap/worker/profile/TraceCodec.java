package dev.mutcrap.worker.profile;

import dev.mutcrap.minion.Streams;
import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.minion.boot.Samples;
import dev.mutcrap.minion.tuned.Stretch;
import dev.mutcrap.minion.tuned.TestId;
import dev.mutcrap.worker.jvm.Probes;
import dev.mutcrap.worker.reuse.Cache;
import dev.mutcrap.worker.reuse.Code;
import dev.mutcrap.worker.reuse.Places;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.pitest.mutationtest.engine.Location;

/** A class's traces as text for the cache. Probes go by their methods' code, since their numbers change with any edit. */
final class TraceCodec {
    private final Probes probes;
    private final Code code;
    private final Places places;
    private final Map<String, Integer> firstProbes = new HashMap<>();

    TraceCodec(Probes probes, Cache cache) {
        this.probes = probes;
        this.code = cache.code;
        this.places = cache.places;
        probes.firsts().forEach((method, first) -> firstProbes.put(identityOf(method), first));
    }

    /** No test covers a method that the tests cannot load. */
    private String identityOf(Location method) {
        return code.method(method).map(code::identityOf).orElse("");
    }

    String encode(Fork fork, String testClass) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes)))) {
            Map<Location, Integer> methods = new LinkedHashMap<>();
            List<int[]> hits = fork.tracesOf(testClass).stream()
                    .map(it -> hitsOf(it, methods))
                    .collect(Collectors.toList());
            out.writeLong(fork.millis);
            Streams.write(out, methods.keySet().stream().map(this::identityOf).collect(Collectors.toList()));
            out.writeInt(hits.size());
            for (int at = 0; at < hits.size(); at++) {
                write(out, fork.tracesOf(testClass).get(at), hits.get(at));
                Streams.write(out, samplesOf(fork.tracesOf(testClass).get(at), methods));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    /** In fives: a position in {@code methods}, an offset, how often that was hit, how often for an initialiser, and 1 if only in its first run. */
    private int[] hitsOf(TestTrace trace, Map<Location, Integer> methods) {
        IntStream.Builder all = IntStream.builder();
        for (int probe : trace.probes) {
            int hits = (int) trace.hits(probe);
            int early = (int) trace.initialiserHits(probe);
            int once = trace.hitsOnlyAtFirst(probe) ? 1 : 0;
            if (probe < Hits.FIRST_BLOCK) {
                all.add(-1).add(probe).add(hits).add(early).add(once);
            } else {
                int method = methods.computeIfAbsent(probes.methodOf(probe), unused -> methods.size());
                probes.offsetsOf(probe)
                        .forEach(offset ->
                                all.add(method).add(offset).add(hits).add(early).add(once));
            }
        }
        return all.build().toArray();
    }

    /** Each probe becomes a position in {@code methods} and an offset, in the two halves of its number. */
    private long[] samplesOf(TestTrace trace, Map<Location, Integer> methods) {
        long[] samples = trace.samples.clone();
        for (int at = 0; at < samples.length; at += Samples.WIDTH) {
            int probe = (int) samples[at];
            long method = methods.getOrDefault(probes.methodOf(probe), -1);
            samples[at] = (method << Integer.SIZE)
                    | probes.offsetsOf(probe).findFirst().orElseThrow();
        }
        return samples;
    }

    private static long[] readSamples(long[] stored, List<Integer> firsts) {
        LongStream.Builder samples = LongStream.builder();
        for (int at = 0; at < stored.length; at += Samples.WIDTH) {
            Integer first = stored[at] < 0 ? null : firsts.get((int) (stored[at] >> Integer.SIZE));
            if (first != null) {
                samples.add((long) first + (int) stored[at]).add(stored[at + 1]).add(stored[at + 2]);
            }
        }
        return samples.build().toArray();
    }

    private void write(DataOutputStream out, TestTrace trace, int[] hits) throws IOException {
        Streams.write(out, trace.id.test);
        out.writeLong(trace.nanos);
        out.writeLong(trace.steps);
        Streams.write(out, hits);
        Streams.write(out, trace.writtenFiles.stream().map(places::shorten).collect(Collectors.toList()));
        Streams.write(out, trace.ran);
        out.writeBoolean(trace.runsCodeOnce);
        out.writeLong(trace.warmNanos);
    }

    /** Adds the class's traces to {@code fork}, without the hits in methods that have changed. */
    void decode(String data, String testClass, Fork fork) {
        InputStream bytes = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getDecoder().decode(data)));
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(bytes))) {
            long millis = in.readLong();
            fork.millis = testClass.isEmpty() ? millis : fork.millis;
            List<Integer> firsts =
                    Streams.readStrings(in).stream().map(firstProbes::get).collect(Collectors.toList());
            for (int left = in.readInt(); left > 0; left--) {
                Stretch stretch = new Stretch(new TestId(testClass, Streams.readString(in)));
                stretch.nanos = in.readLong();
                stretch.steps = in.readLong();
                int[] onlyAtFirst = addHits(Streams.readInts(in), firsts, stretch);
                stretch.writtenFiles =
                        Streams.readStrings(in).stream().map(places::expand).collect(Collectors.toList());
                stretch.ran.addAll(Streams.readStrings(in));
                fork.add(stretch);
                TestTrace trace = fork.traces.get(stretch.test);
                trace.onlyAtFirst = onlyAtFirst;
                trace.runsCodeOnce = in.readBoolean();
                trace.warmNanos = in.readLong();
                trace.samples = readSamples(Streams.readLongs(in), firsts);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the probes that it hit only in its first run. */
    private static int[] addHits(int[] fives, List<Integer> firsts, Stretch stretch) {
        SortedMap<Integer, Integer> positions = new TreeMap<>();
        for (int at = 0; at < fives.length; at += 5) {
            Integer first = fives[at] < 0 ? Integer.valueOf(0) : firsts.get(fives[at]);
            if (first != null) {
                positions.put(first + fives[at + 1], at);
            }
        }
        stretch.probes = positions.keySet().stream().mapToInt(it -> it).toArray();
        stretch.hits = positions.values().stream().mapToInt(at -> fives[at + 2]).toArray();
        stretch.inInitialisers = positions.entrySet().stream()
                .filter(it -> fives[it.getValue() + 3] != 0)
                .flatMapToInt(it -> IntStream.of(it.getKey(), fives[it.getValue() + 3]))
                .toArray();
        return IntStream.of(stretch.probes)
                .filter(probe -> fives[positions.get(probe) + 4] != 0)
                .toArray();
    }
}
