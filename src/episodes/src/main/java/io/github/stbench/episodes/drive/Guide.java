package io.github.stbench.episodes.drive;

import io.github.stbench.Answer;

/** Whoever watches the camera and answers the controller's questions, for one episode. */
interface Guide {
    /** Takes a frame from where the robot stands. */
    void look() throws Exception;

    /** As of the latest frame. */
    Answer ask(Enquiry enquiry) throws Exception;
}
