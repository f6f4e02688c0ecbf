package io.github.stbench.episodes.drive;

import io.github.stbench.Answer;

/** Watches the camera and answers the controller's questions, for one episode. */
interface NavigationGuide {
    /** Takes a frame from where the robot stands. */
    void look() throws Exception;

    Answer ask(NavigationQuestion question) throws Exception;
}
