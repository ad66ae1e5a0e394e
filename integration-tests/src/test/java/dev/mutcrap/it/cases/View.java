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

    /** The whole report, and the facts of the build. The tests are those of the case's own modules. */
    static JsonNode ofAll(Build build, Predicate<String> own) {
        ObjectNode view = start(build);
        view.setAll(report(build));
        List<String> analysed = Report.texts(view.at("/scope/modules"), "");
        view.set("execution", JSON.valueToTree(build.executions().total(analysed::contains)));
        addTests(view, build, own);
        return view.put("exit", build.exitCode()).put("output", build.output());
    }

    /** {@code names} are those that the build's console has for it. A report does not say whose a warning is. */
    static JsonNode ofModule(Build build, String module, List<String> names) {
        Predicate<String> within = path -> (path + "/").startsWith(module + "/");
        ObjectNode view = start(build);
        ObjectNode report = report(build);
        keep(view, "methods", report.path("methods"), "module", within);
        keep(view, "suppressions", report.path("suppressions"), "file", within);
        keep(view, "problems", report.path("problems"), "module", within.or(String::isEmpty));
        keep(view.putObject("scope"), "skipped", report.at("/scope/skipped"), "module", within);
        addTests(view, build, within);
        view.put("output", Console.of(names, build.output())).set("warnings", report.get("warnings"));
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

    private static void addTests(ObjectNode view, Build build, Predicate<String> modules) {
        build.executions().tests(modules, tests -> tests.found).forEach(view.putArray("tests")::add);
        build.executions().tests(modules, tests -> tests.missed).forEach(view.putArray("missedTests")::add);
        build.executions().tests(modules, tests -> tests.extra).forEach(view.putArray("extraTests")::add);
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
