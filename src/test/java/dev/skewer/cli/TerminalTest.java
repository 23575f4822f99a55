package dev.skewer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.OperatingSystem;
import dev.skewer.base.RunningOn;
import java.nio.charset.Charset;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(RunningOn.class)
class TerminalTest {
    private static final Charset OEM = Charset.forName("IBM850");

    @Test
    void onlyAWindowsConsoleGetsAnythingButUtf8() {
        RunningOn.system(OperatingSystem.WINDOWS);
        assertThat(Terminal.outputCharset(() -> Optional.of(OEM))).isEqualTo(OEM);
        assertThat(Terminal.outputCharset(Optional::empty)).isEqualTo(UTF_8);
        RunningOn.system(OperatingSystem.LINUX);
        assertThat(Terminal.outputCharset(() -> Optional.of(OEM))).isEqualTo(UTF_8);
    }
}
