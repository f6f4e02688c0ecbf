package io.github.stbench.importer.source;

import static io.github.stbench.importer.source.ShortDrive.assertSamePose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Vector3;
import java.util.List;
import org.junit.jupiter.api.Test;

class RigidTransformTest {
    private static final Vector3 ORIGIN = new Vector3(0, 0, 0);
    private static final Vector3 X = new Vector3(1, 0, 0);
    private static final Vector3 Z = new Vector3(0, 0, 1);
    private static final double HALF = Math.sqrt(0.5);

    @Test
    void aQuarterTurnAboutZTakesXToYHoweverItIsWritten() {
        Vector3 shift = new Vector3(1, 2, 3);
        List<RigidTransform> forms = List.of(
                RigidTransform.ofQuaternion(shift, 0, 0, HALF, HALF),
                RigidTransform.ofQuaternion(shift, 0, 0, -HALF, -HALF),
                RigidTransform.ofMatrix(0, -1, 0, 1, 1, 0, 0, 2, 0, 0, 1, 3),
                RigidTransform.rotation(Z, Math.PI / 2).then(RigidTransform.translation(shift)));

        assertThat(forms).allSatisfy(pose -> {
            assertThat(pose.apply(X).minus(new Vector3(1, 3, 3)).length()).isLessThan(1e-12);
            assertThat(pose.turn(X).minus(new Vector3(0, 1, 0)).length()).isLessThan(1e-12);
        });
    }

    @Test
    void anInverseUndoesAndAQuaternionRestores() {
        RigidTransform pose = ShortDrive.camera(ShortDrive.START + 7);
        double[] q = pose.quaternion();

        assertSamePose(pose.then(pose.inverse()), RigidTransform.IDENTITY);
        assertSamePose(RigidTransform.ofQuaternion(pose.position(), q[0], q[1], q[2], q[3]), pose);
    }

    @Test
    void interpolationTurnsTheShorterWay() {
        RigidTransform from = ShortDrive.MOUNT.then(RigidTransform.rotation(Z, Math.toRadians(170)));
        RigidTransform to = ShortDrive.MOUNT.then(RigidTransform.rotation(Z, Math.toRadians(-170)));

        RigidTransform between = from.towards(to, 0.25);

        assertThat(between.degreesTo(from)).isCloseTo(5, within(1e-6));
        assertThat(between.degreesTo(to)).isCloseTo(15, within(1e-6));
        assertThat(between.distanceTo(from)).isCloseTo(from.distanceTo(to) / 4, within(1e-9));
        assertSamePose(from.towards(from, 0.5), from);
    }

    @Test
    void whatIsNotRigidIsRefused() {
        assertThatThrownBy(() -> RigidTransform.ofQuaternion(ORIGIN, 0, 0, 0, 0))
                .hasMessageContaining("length is 0.0");
        assertThatThrownBy(() -> RigidTransform.ofMatrix(2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0))
                .hasMessageContaining("scales");
        assertThatThrownBy(() -> RigidTransform.ofMatrix(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0))
                .hasMessageContaining("mirrors");
    }
}
