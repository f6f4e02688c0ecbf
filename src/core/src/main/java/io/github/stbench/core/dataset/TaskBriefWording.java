package io.github.stbench.core.dataset;

import io.github.stbench.core.json.LocatedJson;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Puts the plan of a built-in job's task into words. Of its parameters only rooms and addresses may reach an agent. */
final class TaskBriefWording {
    private static final Map<String, Function<LocatedJson, String>> WORDING = new TreeMap<>(Map.of(
            "clean_rooms", params -> "Clean the " + params.get("rooms").text() + ".",
            "resume", params -> "Finish cleaning the " + params.get("rooms").text() + ".",
            "tidy",
                    params -> "Carry something from the "
                            + params.get("from_room").text() + " to the "
                            + params.get("to_room").text() + ".",
            "fetch",
                    params -> "Bring something from the "
                            + params.get("from_room").text() + " back to your own spot.",
            "replenish", params -> "Take totes from the tote shelves to the packing tables.",
            "collect", params -> "Return empty totes from the packing tables to the tote shelves.",
            "pick", params -> "Pick an order: gather its items from the racks and bring them to a packing table.",
            "deliver",
                    params -> "Deliver a package to the drop point "
                            + params.get("address").text() + ".",
            "inspect",
                    params -> "Inspect the drop point " + params.get("address").text() + "."));

    private TaskBriefWording() {}

    static String describe(LocatedJson plan) {
        plan.require(plan.find("kind").isPresent(), "lacks the key \"assignment\"");
        return plan.get("kind")
                .oneOf(List.copyOf(WORDING.entrySet()), Map.Entry::getKey)
                .getValue()
                .apply(plan.get("params"));
    }
}
