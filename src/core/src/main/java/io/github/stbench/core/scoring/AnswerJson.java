package io.github.stbench.core.scoring;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.Point;
import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** An answer's form on the wire and in files. */
public final class AnswerJson {
    /** The ways in which a working language model fails to answer. */
    public enum Slip implements LowerCaseEnum {
        MALFORMED,
        NO_SUBMIT,
        /** The reply reached its limit on tokens. */
        CUT_OFF,
        REFUSED
    }

    private AnswerJson() {}

    public static ObjectNode write(Answer answer) {
        if (answer instanceof Answer.Distance distance) {
            return typed("number").put("value", distance.metres());
        }
        if (answer instanceof Answer.Offset offset) {
            return typed("offset").put("ahead_m", offset.ahead()).put("left_m", offset.left());
        }
        if (answer instanceof Answer.Heading heading) {
            return typed("heading").put("deg_left", heading.degLeft());
        }
        if (answer instanceof Answer.Position position) {
            return typed("position").set("xy", xy(position.place()));
        }
        if (answer instanceof Answer.Positions positions) {
            ObjectNode json = typed("positions");
            ArrayNode items = json.putArray("items");
            positions.places().forEach(place -> items.addObject().set("xy", xy(place)));
            return json;
        }
        if (answer instanceof Answer.Hours time) {
            return typed("hours").put("value", time.hours());
        }
        return typed("unknown");
    }

    /** What is stored where the runner got no answer. It scores as a malformed one. */
    public static ObjectNode failed(String reason) {
        return typed("failed").put("reason", reason);
    }

    /** Why the runner got no answer, if this stands in for one. */
    public static Optional<String> failureReason(JsonNode json) {
        return json.path("type").asText().equals("failed")
                ? Optional.of(json.path("reason").asText())
                : Optional.empty();
    }

    /** The same, unless it was a language model's slip: how the agent broke. */
    public static Optional<String> faultReason(JsonNode json) {
        return failureReason(json)
                .filter(reason -> Arrays.stream(Slip.values())
                        .noneMatch(slip -> slip.word().equals(reason)));
    }

    /** Reads strictly: empty for anything malformed, an extra key included. */
    public static Optional<Answer> read(JsonNode json) {
        try {
            return Optional.of(parse(json));
        } catch (IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }

    public static String word(AnswerType type) {
        return type.name().toLowerCase(Locale.ROOT);
    }

    /** A short form for people, such as "0.31 m" or "(2.70, 3.79)". */
    public static String describe(JsonNode json) {
        return failureReason(json)
                .map(reason -> "none (" + Text.oneLine(reason, 60) + ")")
                .or(() -> read(json).map(AnswerJson::describe))
                .orElseGet(() -> "malformed: " + Text.oneLine(json.toString(), 80));
    }

    public static String describe(Answer answer) {
        if (answer instanceof Answer.Distance distance) {
            return figure(distance.metres()) + " m";
        }
        if (answer instanceof Answer.Offset offset) {
            return figure(offset.ahead()) + " m ahead, " + figure(offset.left()) + " m left";
        }
        if (answer instanceof Answer.Heading heading) {
            return Text.fixed(heading.degLeft(), 0) + " deg left";
        }
        if (answer instanceof Answer.Position position) {
            return describe(position.place());
        }
        if (answer instanceof Answer.Positions positions) {
            return Text.oneLine(
                    positions.places().stream().map(AnswerJson::describe).collect(joining(", ", "[", "]")), 160);
        }
        if (answer instanceof Answer.Hours time) {
            return figure(time.hours()) + " h";
        }
        return "unknown";
    }

    private static String describe(Point place) {
        return "(" + figure(place.x()) + ", " + figure(place.y()) + ")";
    }

    private static String figure(double value) {
        return Math.abs(value) < 1e6 ? Text.fixed(value, 2) : Double.toString(value);
    }

    private static Answer parse(JsonNode json) {
        String type = json.path("type").asText();
        int keys = switch (type) {
            case "unknown" -> 1;
            case "offset" -> 3;
            default -> 2;
        };
        check(json.size() == keys);
        return switch (type) {
            case "unknown" -> Answer.unknown();
            case "number" -> Answer.number(number(json.path("value")));
            case "hours" -> Answer.hours(number(json.path("value")));
            case "offset" -> Answer.offset(number(json.path("ahead_m")), number(json.path("left_m")));
            case "heading" -> Answer.heading(number(json.path("deg_left")));
            case "position" -> Answer.position(place(json));
            case "positions" -> Answer.positions(places(json.path("items")));
            default -> throw new IllegalArgumentException();
        };
    }

    private static List<Point> places(JsonNode items) {
        check(items.isArray() && Json.values(items).allMatch(item -> item.size() == 1));
        return Json.values(items).map(AnswerJson::place).toList();
    }

    private static Point place(JsonNode holder) {
        String key = holder.has("xyz") ? "xyz" : "xy";
        check(holder.path(key).isArray() && holder.path(key).size() == key.length());
        double[] coordinates =
                Json.values(holder.path(key)).mapToDouble(AnswerJson::number).toArray();
        return new Point(coordinates[0], coordinates[1]);
    }

    private static double number(JsonNode json) {
        check(json.isNumber() && Double.isFinite(json.doubleValue()));
        return json.doubleValue();
    }

    private static void check(boolean wellFormed) {
        if (!wellFormed) {
            throw new IllegalArgumentException();
        }
    }

    private static ObjectNode typed(String type) {
        return Json.object().put("type", type);
    }

    private static ArrayNode xy(Point place) {
        return Json.array(place.x(), place.y());
    }
}
