package dev.mutcrap.bench;

import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Short forms of the JDK's XML calls. */
final class Dom {
    private Dom() {}

    static Element parse(Path file) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(file.toFile())
                .getDocumentElement();
    }

    static Stream<Element> elements(NodeList nodes) {
        return IntStream.range(0, nodes.getLength())
                .mapToObj(nodes::item)
                .filter(Element.class::isInstance)
                .map(Element.class::cast);
    }

    static String text(Element parent, String descendant) {
        return parent.getElementsByTagName(descendant).item(0).getTextContent();
    }

    /** Adds the child if it is missing. */
    static Element child(Element parent, String name) {
        return elements(parent.getChildNodes())
                .filter(it -> it.getTagName().equals(name))
                .findFirst()
                .orElseGet(() -> append(parent, name));
    }

    static Element append(Element parent, String name) {
        return (Element) parent.appendChild(parent.getOwnerDocument().createElement(name));
    }
}
