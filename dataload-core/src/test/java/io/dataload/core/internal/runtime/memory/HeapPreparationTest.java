package io.dataload.core.internal.runtime.memory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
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
        assertThat(outputOf(PrintRatios.class, option)).isEqualTo(ratios);
    }

    @Test
    void theNextYoungCollectionFreesTheTouchedHeap() throws Exception {
        String megabytes = outputOf(
                PrintUsedHeap.class, "-XX:+UseG1GC", "-Xms512m", "-Xmx512m", "-Xmn8m", "-XX:MaxTenuringThreshold=0");

        // It touches about 64 MB.
        assertThat(Integer.parseInt(megabytes)).isLessThan(32);
    }

    private static String outputOf(Class<?> main, String... options) throws Exception {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(options));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        Process child = new ProcessBuilder(command).start();
        String output = new String(child.getInputStream().readAllBytes(), UTF_8);
        assertThat(child.waitFor()).isZero();
        return output;
    }

    static final class PrintUsedHeap {
        static volatile byte[] garbage = {};

        private PrintUsedHeap() {}

        public static void main(String[] arguments) {
            HeapPreparation.touch(() -> {
                causeYoungCollection();
                return false;
            });
            causeYoungCollection();
            System.out.print(
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
        }

        private static void causeYoungCollection() {
            // This is twice the young generation.
            for (int i = 0; i < 256; i++) {
                garbage = new byte[1 << 16];
            }
        }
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
