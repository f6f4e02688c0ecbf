package io.github.stbench.core.dataset;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.format.PoseLine;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.robot.BuiltInRobots;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** What the cases cut from one shift have in common. A pose is checked only when a case needs it. */
final class StoredShift {
    private final ShiftFiles files;
    private final ShiftFrameAndTaskTimes timeline;
    private final RobotRig rig;
    private final List<LocatedJson> poses;
    private final Map<Integer, StoredFrame> frames = new ConcurrentHashMap<>();

    StoredShift(ShiftFiles files) {
        this.files = files;
        LocatedJson stored = JsonFiles.document(files.timeline());
        this.timeline = ShiftFrameAndTaskTimes.read(stored);
        LocatedJson job = stored.get("episode").get("job");
        this.rig = RobotRig.read(files.robot(), files.camera(), BuiltInRobots.doing(job.text()));
        job.expect(job.text().equals(rig.job().id()), rig.job().id() + ", the job of " + files.robot());
        this.poses = JsonFiles.lines(files.poses());
    }

    ShiftFiles files() {
        return files;
    }

    ShiftFrameAndTaskTimes timeline() {
        return timeline;
    }

    RobotRig rig() {
        return rig;
    }

    List<StoredFrame> frames(CaseWindow window) {
        for (int k = 0; k < Math.min(poses.size(), window.k1()); k++) {
            LocatedJson number = poses.get(k).get("k");
            number.expect(number.integer() == k, k + ", since rows count up from 0");
        }
        if (poses.size() < window.k1()) {
            throw new BadInputException(files.poses() + ": the file ends after " + Text.count(poses.size(), "row")
                    + ", but the case needs " + window.k1() + "; restore it or fetch it again");
        }
        return IntStream.range(window.k0(), window.k1())
                .mapToObj(k -> frames.computeIfAbsent(
                        k, unused -> StoredFrame.of(poses.get(k).bind(PoseLine.class), rig.lens())))
                .toList();
    }
}
