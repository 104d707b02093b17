package io.dataload.core.internal.runtime.memory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeapPreparationTest {

    @ParameterizedTest
    @CsvSource({
        "-XX:+UseG1GC,            60 to 100",
        "-XX:+UseSerialGC,        60 to 100",
        "-XX:MaxHeapFreeRatio=50, 40 to 50",
        "-XX:MinHeapFreeRatio=10, 10 to 100"
    })
    void onlyTheFreeRatiosThatTheUserLeftAloneChange(String option, String ratios) throws Exception {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        option,
                        "-cp",
                        System.getProperty("java.class.path"),
                        PrintRatios.class.getName())
                .start();

        assertThat(new String(child.getInputStream().readAllBytes(), UTF_8)).isEqualTo(ratios);
        assertThat(child.waitFor()).isZero();
    }

    static final class PrintRatios {
        private PrintRatios() {}

        public static void main(String[] arguments) {
            HeapPreparation.keepRoomForLoads();
            HotSpotDiagnosticMXBean vm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
            System.out.print(vm.getVMOption("MinHeapFreeRatio").getValue() + " to "
                    + vm.getVMOption("MaxHeapFreeRatio").getValue());
        }
    }
}
