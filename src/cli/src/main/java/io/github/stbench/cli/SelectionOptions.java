package io.github.stbench.cli;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.CaseSelection;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

final class SelectionOptions {
    private static final List<String> KEYS = List.of("layout", "place", "robot", "job", "length");
    private static final List<String> ANY = List.of();

    @Option(
            names = "--select",
            paramLabel = "KEY=VALUE",
            description =
                    "Keeps the cases whose layout, place, robot, job or length is this. Repeat a key for alternatives.")
    private List<String> selects = new ArrayList<>();

    @Option(names = "--cases", paramLabel = "ID,ID", description = "Keeps these cases.")
    private @Nullable String ids;

    List<CaseInfo> from(List<CaseInfo> all) {
        List<CaseSelection> selections = new ArrayList<>();
        byKey().forEach((key, values) -> selections.add(
                switch (key) {
                    case "layout", "place" -> new CaseSelection(values, ANY, ANY, ANY);
                    case "robot", "job" -> new CaseSelection(ANY, values, ANY, ANY);
                    default -> new CaseSelection(ANY, ANY, values, ANY);
                }));
        if (ids != null) {
            selections.add(new CaseSelection(ANY, ANY, ANY, List.of(ids.split(",", -1))));
        }
        List<CaseInfo> chosen = new ArrayList<>(all);
        selections.forEach(selection -> chosen.retainAll(selection.from(all)));
        if (chosen.isEmpty()) {
            throw new BadInputException("no case fits all of " + String.join(", ", selects)
                    + (ids == null ? "" : " and --cases") + "; widen the selection");
        }
        return List.copyOf(chosen);
    }

    private Map<String, List<String>> byKey() {
        Map<String, List<String>> values = new LinkedHashMap<>();
        for (String select : selects) {
            String[] pair = select.split("=", 2);
            if (pair.length < 2) {
                throw new BadInputException(
                        "--select takes KEY=VALUE, such as length=short, not \"" + Text.oneLine(select, 80) + "\"");
            }
            values.computeIfAbsent(OptionValueParser.pick("--select key", pair[0], KEYS), key -> new ArrayList<>())
                    .add(pair[1]);
        }
        return values;
    }
}
