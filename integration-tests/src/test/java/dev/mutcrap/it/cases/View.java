package dev.mutcrap.it.cases;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.mutcrap.it.support.Build;
import dev.mutcrap.it.support.Report;
import java.util.List;
import java.util.function.Predicate;

/** The fields that a case can check. A packed case gets only its own share, so no other case can meet its checks. */
final class View {
    private static final ObjectMapper JSON = new ObjectMapper();

    private View() {}

    /** The whole report, and {@code report}, {@code exit}, {@code output} and {@code execution}. */
    static JsonNode ofAll(Build build) {
        ObjectNode view = start(build);
        view.setAll(report(build));
        List<String> analysed = Report.texts(view.at("/scope/modules"), "");
        view.set("execution", JSON.valueToTree(build.executions().total(analysed::contains)));
        return view.put("exit", build.exitCode()).put("output", build.output());
    }

    static JsonNode ofModule(Build build, String module) {
        Predicate<String> within = path -> (path + "/").startsWith(module + "/");
        ObjectNode view = start(build);
        ObjectNode report = report(build);
        keep(view, "methods", report.path("methods"), "module", within);
        keep(view, "suppressions", report.path("suppressions"), "file", within);
        keep(view, "problems", report.path("problems"), "module", within.or(String::isEmpty));
        keep(view.putObject("scope"), "skipped", report.at("/scope/skipped"), "module", within);
        return view.set("execution", JSON.valueToTree(build.executions().total(within)));
    }

    static JsonNode ofSources(Build build, List<String> files) {
        ObjectNode view = start(build);
        ObjectNode report = report(build);
        keep(view, "methods", report.path("methods"), "file", files::contains);
        keep(view, "suppressions", report.path("suppressions"), "file", files::contains);
        keep(view, "problems", report.path("problems"), "module", module -> module.isEmpty() || module.equals("."));
        return view;
    }

    private static ObjectNode start(Build build) {
        return JSON.createObjectNode().put("report", build.hasReport() ? "written" : "none");
    }

    private static ObjectNode report(Build build) {
        return build.hasReport() ? (ObjectNode) build.report().at("") : JSON.createObjectNode();
    }

    private static void keep(ObjectNode view, String name, JsonNode items, String field, Predicate<String> own) {
        Report.items(items)
                .filter(item -> own.test(item.path(field).asText("")))
                .forEach(view.putArray(name)::add);
    }
}
