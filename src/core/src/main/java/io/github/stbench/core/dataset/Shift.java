package io.github.stbench.core.dataset;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.format.PoseLine;
import io.github.stbench.core.json.Fields;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.robot.BuiltInRobots;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** What the cases cut from one shift have in common. A pose is checked only when a case needs it. */
final class Shift {
    private final ShiftFiles files;
    private final Timeline timeline;
    private final Rig rig;
    private final List<Fields> poses;
    private final Map<Integer, Keyframe> keyframes = new ConcurrentHashMap<>();

    Shift(ShiftFiles files) {
        this.files = files;
        Fields stored = JsonFiles.document(files.timeline());
        this.timeline = Timeline.read(stored);
        Fields job = stored.get("episode").get("job");
        this.rig = Rig.read(files.robot(), files.camera(), BuiltInRobots.doing(job.text()));
        job.expect(job.text().equals(rig.job().id()), rig.job().id() + ", the job of " + files.robot());
        this.poses = JsonFiles.lines(files.poses());
    }

    ShiftFiles files() {
        return files;
    }

    Timeline timeline() {
        return timeline;
    }

    Rig rig() {
        return rig;
    }

    List<Keyframe> keyframes(Window window) {
        for (int k = 0; k < Math.min(poses.size(), window.k1()); k++) {
            Fields number = poses.get(k).get("k");
            number.expect(number.integer() == k, k + ", since rows count up from 0");
        }
        if (poses.size() < window.k1()) {
            throw new BadInputException(files.poses() + ": the file ends after " + Text.count(poses.size(), "row")
                    + ", but the case needs " + window.k1() + "; restore it or fetch it again");
        }
        return IntStream.range(window.k0(), window.k1())
                .mapToObj(k -> keyframes.computeIfAbsent(
                        k, unused -> Keyframe.of(poses.get(k).bind(PoseLine.class), rig.lens())))
                .toList();
    }
}
