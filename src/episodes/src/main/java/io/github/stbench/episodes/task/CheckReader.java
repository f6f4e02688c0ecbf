package io.github.stbench.episodes.task;

import io.github.stbench.bridges.process.ShellCommand;
import io.github.stbench.core.Word;
import io.github.stbench.core.json.Fields;
import io.github.stbench.episodes.world.Prop;
import io.github.stbench.episodes.world.Setting;
import io.github.stbench.questions.geometry.Vec2;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Reads the checks of a task file, and refuses those that could never hold.
 *
 * @param folder the file's own
 */
record CheckReader(Setting setting, Success success, Path folder) {
    private static final double USUAL_DISTANCE = 0.5;

    /** These need the last words or a process, or hold before anything is done, so no step can be their moment. */
    private static final Set<Form> ONLY_AT_THE_END = EnumSet.of(Form.STILL, Form.SAYS, Form.ASKS, Form.VERIFY);

    private enum Form implements Word {
        BINNED,
        ORDER,
        STILL,
        CAREFUL,
        AT,
        PLACED,
        HOLDING,
        SAYS,
        ASKS,
        VERIFY
    }

    Check read(Fields entry) {
        Form form = Typed.pick(entry.get("check"), List.of(Form.values()), Form::word);
        entry.get("check")
                .require(
                        success == Success.FINAL || !ONLY_AT_THE_END.contains(form),
                        "can be tried only at the end; set \"success\" to final");
        entry.allowOnly(keys(form));
        return switch (form) {
            case BINNED -> new Check.Binned(forTheBin(entry.get("things")));
            case ORDER -> new Check.Order(forTheBin(entry.get("things")));
            case STILL -> new Check.Still();
            case CAREFUL -> new Check.Careful();
            case AT -> new Check.At(point(entry), within(entry));
            case PLACED -> new Check.Placed(portable(entry.get("thing")), point(entry), within(entry));
            case HOLDING -> new Check.Holding(portable(entry.get("thing")));
            case SAYS -> new Check.Says(Typed.text(entry.get("text")));
            case ASKS -> new Check.Asks();
            case VERIFY -> verify(new ShellCommand(Typed.text(entry.get("command")), folder));
        };
    }

    private static List<String> keys(Form form) {
        return switch (form) {
            case STILL, CAREFUL, ASKS -> List.of("check");
            case BINNED, ORDER -> List.of("check", "things");
            case AT -> List.of("check", "point", "within");
            case PLACED -> List.of("check", "thing", "point", "within");
            case HOLDING -> List.of("check", "thing");
            case SAYS -> List.of("check", "text");
            case VERIFY -> List.of("check", "command");
        };
    }

    private static Check verify(ShellCommand command) {
        return new Check.Verify(command, command.code());
    }

    private List<String> forTheBin(Fields things) {
        List<String> names = things.list().stream().map(this::portable).toList();
        things.require(Set.copyOf(names).size() == names.size(), "names a thing twice");
        things.require(
                names.isEmpty() || setting.props().stream().map(Prop::name).anyMatch(Prop.BIN::equals),
                "needs a bin among the task's things");
        return names;
    }

    private String portable(Fields name) {
        List<Prop> portable = setting.props().stream().filter(Prop::isPortable).toList();
        name.require(!portable.isEmpty(), "needs a block or a ball among the task's things");
        return Typed.pick(name, portable, Prop::name).name();
    }

    private Vec2 point(Fields entry) {
        Vec2 point = Typed.point(entry.get("point"));
        entry.get("point").require(setting.roomAt(point).isPresent(), "lies outside every room");
        return point;
    }

    private static double within(Fields entry) {
        return entry.find("within").map(Fields::positive).orElse(USUAL_DISTANCE);
    }
}
