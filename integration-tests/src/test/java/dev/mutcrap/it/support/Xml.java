package dev.mutcrap.it.support;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** Reads other tools' own files without any of mutcrap's code, as a second opinion. */
public final class Xml {
    private Xml() {}

    /** The statuses in a top project's mutations.xml, with the keys of {@link Report#mutants}. */
    public static Map<String, String> mutants(Path file) {
        return all(read(file), "mutation")
                .collect(Collectors.toMap(Xml::mutantId, mutation -> mutation.getAttribute("status")));
    }

    private static String mutantId(Element mutation) {
        List<Integer> indexes = all(mutation, "index")
                .map(index -> Integer.valueOf(index.getTextContent()))
                .sorted()
                .collect(Collectors.toList());
        return text(mutation, "mutatedClass") + "#" + text(mutation, "mutatedMethod")
                + text(mutation, "methodDescription") + " " + text(mutation, "mutator") + " " + indexes;
    }

    /** The complexities in a jacoco.xml, by class, name and descriptor. */
    public static Map<String, Integer> complexities(Path file) {
        Map<String, Integer> found = new TreeMap<>();
        all(read(file), "method").forEach(method -> {
            String owner =
                    ((Element) method.getParentNode()).getAttribute("name").replace('/', '.');
            int complexity = all(method, "counter")
                    .filter(counter -> counter.getAttribute("type").equals("COMPLEXITY"))
                    .flatMap(counter -> Stream.of(counter.getAttribute("missed"), counter.getAttribute("covered")))
                    .mapToInt(Integer::parseInt)
                    .sum();
            found.put(owner + "#" + method.getAttribute("name") + method.getAttribute("desc"), complexity);
        });
        return found;
    }

    /** Those of a test report that it calls skipped, or the others, as {@code class#name}. */
    static List<String> tests(Path file, boolean skipped) {
        return all(read(file), "testcase")
                .filter(test -> all(test, "skipped").findAny().isPresent() == skipped)
                // Surefire appends its reportNameSuffix.
                .map(test ->
                        test.getAttribute("classname").replaceFirst("\\(.*\\)$", "") + "#" + test.getAttribute("name"))
                .collect(Collectors.toList());
    }

    /** A pom's own, not its parent's. */
    public static String artifactId(Path pom) {
        Element project = read(pom);
        return all(project, "artifactId")
                .filter(id -> id.getParentNode().isSameNode(project))
                .findFirst()
                .orElseThrow()
                .getTextContent();
    }

    private static Element read(Path file) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            return factory.newDocumentBuilder().parse(file.toFile()).getDocumentElement();
        } catch (IOException | ParserConfigurationException | SAXException e) {
            throw new AssertionError("Cannot read " + file, e);
        }
    }

    private static Stream<Element> all(Element parent, String tag) {
        NodeList nodes = parent.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i));
    }

    private static String text(Element parent, String tag) {
        return all(parent, tag).findFirst().orElseThrow().getTextContent();
    }
}
