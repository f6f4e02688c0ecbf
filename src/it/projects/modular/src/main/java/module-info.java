module com.example {
    requires io.github.stbench;
    requires jdk.incubator.vector;

    uses io.github.stbench.Agent;

    provides io.github.stbench.Agent with
            com.example.Idle;
}
