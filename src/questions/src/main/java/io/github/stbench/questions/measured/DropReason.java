package io.github.stbench.questions.measured;

/** Why a question was not asked. */
public enum DropReason {
    NO_ROOM("the body would not fit there, or could not turn"),
    UNSEEN("too little of that floor has depth"),
    HOLE("the way crosses a hole in the depth"),
    PASSER_BY("someone was passing"),
    GRAZE("the body would only graze something"),
    DISAGREEMENT("the frames disagree by more than half the margin"),
    NO_CONTACT("it was not seen to meet the floor, or what it stands on, sharply enough"),
    OWN_TRACK("the robot's own track gives the answer away"),
    MOVED("the thing was seen to have left its place"),
    REPEAT("the same question was asked before"),
    SURPLUS_UNKNOWN("a fifth of the family is unknown already");

    private final String words;

    DropReason(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}
