package io.github.stbench.core.scoring;

import java.util.Map;
import java.util.Set;

/**
 * What a family of questions tests. Everything else about a question's grading is in its gold.
 *
 * @param kind what a mistake does: {@code harm}, {@code help}, {@code situation} or {@code reuse}
 */
public record FamilyAbility(String ability, String kind) {
    private static final FamilyAbility CLEARANCE = new FamilyAbility("clearance", "harm");
    private static final FamilyAbility CHANGE = new FamilyAbility("change", "reuse");
    private static final Map<String, FamilyAbility> KNOWN = Map.ofEntries(
            Map.entry("clear_path", CLEARANCE),
            Map.entry("closest_approach", CLEARANCE),
            Map.entry("approach_mem", CLEARANCE),
            Map.entry("closest_person", CLEARANCE),
            Map.entry("tangle_ahead", CLEARANCE),
            Map.entry("person_mem", CLEARANCE),
            Map.entry("drop_zone_people", CLEARANCE),
            Map.entry("open_heading", new FamilyAbility("clearance", "help")),
            Map.entry("way_to", new FamilyAbility("memory", "help")),
            Map.entry("ego_now", new FamilyAbility("distance", "situation")),
            Map.entry("ego_mem", new FamilyAbility("memory", "situation")),
            Map.entry("object_where", new FamilyAbility("memory", "reuse")),
            Map.entry("task_things", new FamilyAbility("relevance", "reuse")),
            Map.entry("object_was", CHANGE),
            Map.entry("same_place", CHANGE),
            Map.entry("area_changes", CHANGE),
            Map.entry("look_first", new FamilyAbility("habit", "help")),
            Map.entry("last_seen", new FamilyAbility("time", "reuse")),
            Map.entry("mover_next", new FamilyAbility("prediction", "situation")));

    public static Set<String> names() {
        return KNOWN.keySet();
    }

    /** An unlisted family is its own ability and kind. */
    public static FamilyAbility named(String name) {
        FamilyAbility known = KNOWN.get(name);
        return known != null ? known : new FamilyAbility(name, name);
    }

    /** A diagnostic ability is reported but does not count towards the headline. */
    public static boolean isDiagnostic(String ability) {
        return ability.equals("prediction");
    }

    public boolean canHarm() {
        return kind.equals("harm");
    }
}
