package dev.mutcrap.minion.tuned;

import dev.mutcrap.minion.Streams;
import dev.mutcrap.minion.boot.Hits;
import dev.mutcrap.minion.framework.TestRules;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a new minion needs to know. */
@SuppressWarnings("serial") // Its collections are serializable.
public final class Greeting implements Serializable {
    private static final long serialVersionUID = 1L;

    /** The file that {@link Classes#install} takes. */
    public String archive = "";

    /** How many probes the project's classes have. */
    public int probes = Hits.FIRST_BLOCK;

    /** How many parts the build's classes can mark; 0 if nothing is kept for reuse. */
    public int marks;

    /** The top project's folder and the class path's, in which every file matters. */
    public final List<String> folders = new ArrayList<>();

    public TestRules rules = new TestRules();

    /** All test classes of its suite. */
    public final List<String> classes = new ArrayList<>();

    public final Map<String, String> systemProperties = new TreeMap<>();

    /** The entries of the class path that a {@link FreshLoader} loads anew. */
    public final List<String> projectPath = new ArrayList<>();

    public void write(DataOutputStream out) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream objects = new ObjectOutputStream(bytes)) {
            objects.writeObject(this);
        }
        Streams.write(out, bytes.toByteArray());
    }

    static Greeting read(DataInputStream in) throws IOException, ClassNotFoundException {
        try (ObjectInputStream objects = new ObjectInputStream(new ByteArrayInputStream(Streams.readBytes(in)))) {
            // The tests' JVM arguments may set a filter for their own objects.
            objects.setObjectInputFilter(info -> ObjectInputFilter.Status.ALLOWED);
            return (Greeting) objects.readObject();
        }
    }
}
