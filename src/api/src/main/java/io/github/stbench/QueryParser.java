package io.github.stbench;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells the families apart by the fragments of wording that the generated and the official questions share. */
final class QueryParser {
    private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth", "fifth", "sixth");
    private static final Pattern TASK =
            Pattern.compile("your (" + String.join("|", ORDINALS) + "|\\d{1,6}(?:st|nd|rd|th)) task");
    private static final String NUMBER = "(-?\\d+(?:\\.\\d+)?)";
    private static final Pattern AREA =
            Pattern.compile("within " + NUMBER + " m of the map point \\(" + NUMBER + ", " + NUMBER + "\\)");
    private static final Pattern SEEN_THEN = Pattern.compile("where was the (.+?) when you last saw");
    private static final Pattern MISSING = Pattern.compile("suppose that the (.+?) is no longer");
    private static final Pattern CAP = Pattern.compile("answer (\\d+(?:\\.\\d+)?)");
    private static final Pattern IN_VIEW = Pattern.compile("point of the (.+?) you can see");
    private static final Pattern SEEN_EARLIER = Pattern.compile("point of the (.+?) you saw");
    private static final Pattern DESTINATION = Pattern.compile("now to the (.+?) you saw");
    private static final Pattern LAST_SEEN = Pattern.compile("last see the (.+?)\\?");
    private static final Pattern NAME = Pattern.compile("(?:pair of |stack of )?"
            + "(?:(black|grey|white|beige|brown|red|orange|yellow|green|blue|purple|pink) )?"
            + "(?:drinking )?(.+)");

    private final String text;

    QueryParser(String text) {
        this.text = text.strip().toLowerCase(Locale.ROOT);
    }

    Optional<Query> parse(AnswerType type) {
        return switch (type) {
            case NUMBER -> number();
            case OFFSET ->
                text.contains("can see now")
                        ? thing(IN_VIEW).map(Query.EgoNow::new)
                        : thing(SEEN_EARLIER).map(Query.EgoMem::new);
            case HEADING ->
                text.contains("farthest")
                        ? Optional.of(new Query.OpenHeading())
                        : thing(DESTINATION).map(Query.WayTo::new);
            case POSITION -> position();
            case POSITIONS -> positions();
            case HOURS -> thing(LAST_SEEN).map(Query.LastSeen::new);
        };
    }

    private Optional<Query> number() {
        if (text.contains("how far")) {
            OptionalDouble cap =
                    find(CAP).stream().mapToDouble(Double::parseDouble).findFirst();
            return direction().map(direction -> new Query.ClearPath(direction, cap));
        }
        if (text.contains("did a person")) {
            return task().map(Query.ClosestPerson::new);
        }
        return text.contains("saw last")
                ? Optional.of(new Query.ApproachMem())
                : when("you can see", new Query.ClosestApproach());
    }

    private Optional<Query> position() {
        return thing(LAST_SEEN)
                .<Query>map(Query.ObjectWhere::new)
                .or(() -> thing(MISSING).map(Query.LookFirst::new))
                .or(() -> thing(SEEN_THEN).flatMap(thing -> task().map(task -> new Query.ObjectWas(thing, task))));
    }

    private Optional<Query> positions() {
        Matcher area = AREA.matcher(text);
        if (area.find()) {
            Point centre = new Point(Double.parseDouble(area.group(2)), Double.parseDouble(area.group(3)));
            Query.Change change = text.contains("have gone") ? Query.Change.GONE : Query.Change.COME;
            return task().map(task -> new Query.AreaChanges(change, centre, Double.parseDouble(area.group(1)), task));
        }
        if (text.startsWith("list")) {
            return Optional.of(new Query.TangleAhead());
        }
        return text.startsWith("where were") ? task().map(Query.TaskThings::new) : Optional.empty();
    }

    /** Turns are tried first, since a robot that has turned may go on "straight ahead". */
    private Optional<Query.Direction> direction() {
        return when("your left", Query.Direction.LEFT)
                .or(() -> when("your right", Query.Direction.RIGHT))
                .or(() -> when("straight back", Query.Direction.BACK))
                .or(() -> when("straight ahead", Query.Direction.AHEAD));
    }

    private Optional<Integer> task() {
        return find(TASK)
                .map(word -> ORDINALS.contains(word)
                        ? ORDINALS.indexOf(word)
                        : Integer.parseInt(word.substring(0, word.length() - 2)) - 1);
    }

    private Optional<Thing> thing(Pattern around) {
        return find(around)
                .map(NAME::matcher)
                .filter(Matcher::matches)
                .map(name -> new Thing(name.group(2).replace(' ', '_'), Optional.ofNullable(name.group(1))));
    }

    private Optional<String> find(Pattern pattern) {
        return pattern.matcher(text).results().findFirst().map(match -> match.group(1));
    }

    private <T> Optional<T> when(String fragment, T meaning) {
        return text.contains(fragment) ? Optional.of(meaning) : Optional.empty();
    }
}
