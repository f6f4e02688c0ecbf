package io.github.stbench.core.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.LaunchingConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.BreakpointRequest;
import com.sun.jdi.request.ClassPrepareRequest;
import com.sun.jdi.request.EventRequest;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A real debugger stops a call for longer than its time-out. */
class DebuggerAwareClockTest {
    static final class Debugged {
        public static void main(String[] none) throws InterruptedException {
            try {
                CallWatchdog.supervise("agent", watchdog -> {
                    watchdog.begin(() -> "the call with the breakpoint", Duration.ofSeconds(2));
                    breakHere();
                    Thread.sleep(100);
                    watchdog.begin(() -> "the call that hangs", Duration.ofMillis(100));
                    Thread.sleep(60_000);
                    return "";
                });
            } catch (ExecutionException e) {
                System.out.println(e.getCause().getMessage());
            }
        }

        static void breakHere() {}
    }

    @ParameterizedTest
    @ValueSource(ints = {EventRequest.SUSPEND_ALL, EventRequest.SUSPEND_EVENT_THREAD})
    void timeOutsStandStillAtABreakpointAndRunOnAfterIt(int suspending) throws Exception {
        LaunchingConnector launcher = Bootstrap.virtualMachineManager().defaultConnector();
        Map<String, Connector.Argument> arguments = launcher.defaultArguments();
        arguments.get("options").setValue("-cp \"" + System.getProperty("java.class.path") + "\"");
        arguments.get("main").setValue(Debugged.class.getName());
        VirtualMachine jvm = launcher.launch(arguments);
        ClassPrepareRequest loading = jvm.eventRequestManager().createClassPrepareRequest();
        loading.addClassFilter(Debugged.class.getName());
        loading.enable();

        for (boolean stopped = false; !stopped; ) {
            EventSet events = jvm.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof ClassPrepareEvent loaded) {
                    BreakpointRequest breakpoint = jvm.eventRequestManager()
                            .createBreakpointRequest(loaded.referenceType()
                                    .methodsByName("breakHere")
                                    .get(0)
                                    .location());
                    breakpoint.setSuspendPolicy(suspending);
                    breakpoint.enable();
                } else if (event instanceof BreakpointEvent) {
                    Thread.sleep(2500);
                    stopped = true;
                }
            }
            events.resume();
        }

        assertThat(new String(jvm.process().getInputStream().readAllBytes(), UTF_8))
                .contains("the call that hangs");
    }
}
