package io.github.stbench.episodes.task;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.json.Fields;
import io.github.stbench.core.json.Word;
import io.github.stbench.simulator.geometry.Vec2;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Reads the values of a file that a person typed. */
final class Words {
    private Words() {}

    /** Changes every key, at any depth, to lower case. */
    static Fields lowerKeys(Fields value) {
        if (value.node().isArray()) {
            value.list().forEach(Words::lowerKeys);
        } else if (value.node() instanceof ObjectNode object) {
            for (String key : value.keys()) {
                String lower = key.toLowerCase(Locale.ROOT);
                lowerKeys(value.get(key)).require(key.equals(lower) || !object.has(lower), "is given twice");
                object.set(lower, object.remove(key));
            }
        }
        return value;
    }

    static <T> T pick(Fields typed, List<T> options, Function<T, String> word) {
        return options.stream()
                .filter(option ->
                        word.apply(option).equalsIgnoreCase(typed.text().strip()))
                .findFirst()
                .orElseGet(() -> typed.oneOf(options, word));
    }

    static <E extends Enum<E> & Word> E pick(Fields holder, String key, E usual) {
        List<E> options = List.of(usual.getDeclaringClass().getEnumConstants());
        return holder.find(key)
                .map(typed -> pick(typed, options, option -> option.word()))
                .orElse(usual);
    }

    static Vec2 point(Fields pair) {
        double[] numbers = pair.numbers(2);
        return new Vec2(numbers[0], numbers[1]);
    }
}
