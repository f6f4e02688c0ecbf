package io.github.stbench.episodes.task;

import io.github.stbench.bridges.process.ShellCommand;
import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.episodes.world.MovableProp;
import io.github.stbench.episodes.world.StartingWorld;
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
record SuccessConditionReader(StartingWorld world, SuccessTiming success, Path folder) {
    private static final double USUAL_DISTANCE = 0.5;

    /** These are checked only at the end: they need the final reply or a process, or hold from the start. */
    private static final Set<Form> ONLY_AT_THE_END = EnumSet.of(Form.STILL, Form.SAYS, Form.ASKS, Form.VERIFY);

    private enum Form implements LowerCaseEnum {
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

    SuccessCondition read(LocatedJson entry) {
        Form form = CaseInsensitiveFields.pick(entry.get("check"), List.of(Form.values()), Form::word);
        boolean canBeTried = success == SuccessTiming.FINAL || !ONLY_AT_THE_END.contains(form);
        entry.get("check").require(canBeTried, "can be tried only at the end; set \"success\" to final");
        entry.allowOnly(keys(form));
        return switch (form) {
            case BINNED -> new SuccessCondition.Binned(forTheBin(entry.get("things")));
            case ORDER -> new SuccessCondition.Order(forTheBin(entry.get("things")));
            case STILL -> new SuccessCondition.Still();
            case CAREFUL -> new SuccessCondition.Careful();
            case AT -> new SuccessCondition.At(point(entry), within(entry));
            case PLACED -> new SuccessCondition.Placed(portable(entry.get("thing")), point(entry), within(entry));
            case HOLDING -> new SuccessCondition.Holding(portable(entry.get("thing")));
            case SAYS -> new SuccessCondition.Says(CaseInsensitiveFields.text(entry.get("text")));
            case ASKS -> new SuccessCondition.Asks();
            case VERIFY -> verify(new ShellCommand(CaseInsensitiveFields.text(entry.get("command")), folder));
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

    private static SuccessCondition verify(ShellCommand command) {
        return new SuccessCondition.Verify(command, command.code());
    }

    private List<String> forTheBin(LocatedJson things) {
        List<String> names = things.list().stream().map(this::portable).toList();
        things.require(Set.copyOf(names).size() == names.size(), "names a thing twice");
        things.require(
                names.isEmpty() || world.props().stream().map(MovableProp::name).anyMatch(MovableProp.BIN::equals),
                "needs a bin among the task's things");
        return names;
    }

    private String portable(LocatedJson name) {
        List<MovableProp> portable =
                world.props().stream().filter(MovableProp::isPortable).toList();
        name.require(!portable.isEmpty(), "needs a block or a ball among the task's things");
        return CaseInsensitiveFields.pick(name, portable, MovableProp::name).name();
    }

    private Vec2 point(LocatedJson entry) {
        Vec2 point = CaseInsensitiveFields.point(entry.get("point"));
        entry.get("point").require(world.roomAt(point).isPresent(), "lies outside every room");
        return point;
    }

    private static double within(LocatedJson entry) {
        return entry.find("within").map(LocatedJson::positive).orElse(USUAL_DISTANCE);
    }
}
