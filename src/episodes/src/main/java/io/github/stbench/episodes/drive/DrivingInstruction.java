package io.github.stbench.episodes.drive;

import io.github.stbench.questions.geometry.Vec2;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the controller understands of an instruction.
 *
 * @param tour the corners of a way that is known to be clear, to be driven first
 * @param careful whether a touch fails the task, so that there is no use in going on
 */
record DrivingInstruction(List<Vec2> tour, Destination destination, boolean careful) {
    static final String FORMS = "\"Go to (x, y)\" and \"Drive by (x, y), (x, y). Then go back to the red bag.\"";

    private static final String NUMBER = "(-?\\d{1,2}(?:\\.\\d+)?)";
    private static final Pattern POINT = Pattern.compile("\\(" + NUMBER + ", *" + NUMBER + "\\)");
    private static final Pattern GO = Pattern.compile("\\s*go to " + POINT.pattern());
    private static final Pattern GO_BACK =
            Pattern.compile("\\s*drive by ([-\\d.,() ]+?)\\. then go back to the ([a-z][a-z ]*)\\.");

    sealed interface Destination {}

    record Place(Vec2 point) implements Destination {}

    record RememberedThing(String name) implements Destination {}

    static Optional<DrivingInstruction> parse(String instruction) {
        String text = instruction.toLowerCase(Locale.ROOT);
        boolean careful = text.contains("touch nothing");
        Matcher go = GO.matcher(text);
        if (go.lookingAt()) {
            return Optional.of(new DrivingInstruction(List.of(), new Place(point(go)), careful));
        }
        Matcher back = GO_BACK.matcher(text);
        return back.lookingAt()
                ? Optional.of(new DrivingInstruction(
                        POINT.matcher(back.group(1))
                                .results()
                                .map(DrivingInstruction::point)
                                .toList(),
                        new RememberedThing(back.group(2)),
                        careful))
                : Optional.empty();
    }

    private static Vec2 point(MatchResult found) {
        return new Vec2(Double.parseDouble(found.group(1)), Double.parseDouble(found.group(2)));
    }
}
