module com.example {
    requires io.github.stbench;
}
