package io.github.stbench.simulator.places.people;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import io.github.stbench.simulator.rendering.model.ThingModel;
import java.util.List;

/** A person's body, drawn at one height and stretched to theirs. */
record PersonModel(PersonAppearance appearance, Posture posture) implements ThingModel {
    static final double WIDTH = 0.54;

    private static final double HEIGHT = 1.75;
    private static final double SHOULDER = 1.41;
    private static final double HIP = 0.92;
    private static final Material REFLECTIVE = Material.of(0xd8dadc);

    @Override
    public void build(MeshBuilder m, BoxSize size) {
        MeshBuilder body = m.stretched(1, 1, size.height() / HEIGHT).at(-0.025, 0, 0);
        torso(body);
        head(body.at(0.01, 0, 1.51));
        for (int side : List.of(1, -1)) {
            int swing = side * posture.leadingSide;
            leg(body.at(0, 0.09 * side, 0).in(appearance.trousers()), swing);
            arm(body.at(0, 0.22 * side, 0), -swing);
        }
    }

    private void torso(MeshBuilder m) {
        MeshBuilder oval = m.stretched(0.62, 1, 1);
        oval.in(appearance.trousers()).lathe(0, 0.8, 0.17, 0.85, 0.175, 0.98);
        oval.in(appearance.top()).lathe(0.183, 0.94, 0.17, 1.1, 0.195, 1.32, 0.2, SHOULDER, 0.15, 1.465, 0, 1.49);
        appearance.vest().ifPresent(vest -> {
            oval.in(vest).lathe(0.19, 0.98, 0.182, 1.1, 0.202, 1.32, 0.204, SHOULDER, 0.152, 1.472, 0.11, 1.48);
            oval.in(REFLECTIVE).lathe(0.189, 1.06, 0.187, 1.11);
            oval.in(REFLECTIVE).lathe(0.195, 1.19, 0.2, 1.24);
        });
    }

    private void head(MeshBuilder m) {
        MeshBuilder skin = m.in(appearance.skin());
        skin.at(-0.01, 0, -0.05).cylinder(0.048, 0.1);
        skin.ball(0.19, 0.16, 0.23);
        skin.at(0.09, 0, 0.085).box(0.03, 0.022, 0.035);
        m.at(0.083, 0, 0.125).in(Material.DARK).pair(0.062).forEach(eye -> eye.box(0.014, 0.02, 0.014));
        double nape = appearance.hasLongHair() ? -0.06 : 0.07;
        m.at(-0.012, 0, 0.14).in(appearance.hair()).ball(0.195, 0.17, 0.1);
        m.at(-0.04, 0, nape).in(appearance.hair()).ball(0.17, 0.18, 0.235 - nape);
    }

    /** A swing of 1 is forward and -1 back. */
    private void leg(MeshBuilder m, int swing) {
        double knee = swing > 0 ? 0.17 : 0.1 * swing;
        double ankle = swing > 0 ? 0.23 : 0.245 * swing;
        double heel = swing < 0 ? 0.1 : 0;
        m.tube(0.08, 0, HIP, knee, 0.5);
        m.tube(0.063, 0.8 * knee, 0.58, knee, 0.5, ankle, heel + 0.07);
        m.at(ankle + (swing < 0 ? 0.01 : 0.04), 0, 0.55 * heel)
                .tilted(swing < 0 ? 25 : 0)
                .in(appearance.shoes())
                .cushion(0.265, 0.1, 0.08, 0.035);
    }

    private void arm(MeshBuilder m, int swing) {
        double elbow = 0.09 * swing - 0.015;
        double wrist = swing > 0 ? 0.25 : 0.16 * swing + 0.03;
        double wristHeight = swing > 0 ? 0.96 : 0.89;
        m.in(appearance.top()).at(0, 0, SHOULDER - 0.06).ball(0.115, 0.1, 0.11);
        m.in(appearance.top()).tube(0.05, 0, SHOULDER, elbow, 1.13);
        m.in(appearance.hasLongSleeves() ? appearance.top() : appearance.skin())
                .tube(0.038, elbow, 1.16, wrist, wristHeight);
        m.in(appearance.skin()).at(wrist + 0.01 * swing, 0, wristHeight - 0.11).ball(0.085, 0.05, 0.14);
    }
}
