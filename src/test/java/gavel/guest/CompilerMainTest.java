package gavel.guest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.Resources;
import gavel.base.store.AtomicFiles;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompilerMainTest {
  private static final String PROCESSOR =
      """
      public class Telltale extends javax.annotation.processing.AbstractProcessor {
        public Telltale() throws Exception { new java.io.File("CANARY").createNewFile(); }
        public boolean process(java.util.Set<? extends javax.lang.model.element.TypeElement> found,
            javax.annotation.processing.RoundEnvironment round) { return false; }
      }
      """;
  private static final String SOURCE = "class Main { public static void main(String[] a) {} }";

  @TempDir Path folder;

  @Test
  void anAnnotationProcessorOnItsClassPathIsNeverRun() throws IOException {
    Path canary = folder.resolve("ran");
    javac(
        "-proc:none",
        Files.writeString(
                folder.resolve("Telltale.java"), PROCESSOR.replace("CANARY", canary.toString()))
            .toString());
    AtomicFiles.write(
        folder.resolve("META-INF/services/javax.annotation.processing.Processor"), "Telltale");

    assertThat(compileWithFolderOnClassPath().classes()).containsKey("Main");
    assertThat(canary).doesNotExist();

    javac(
        "-processorpath",
        folder.toString(),
        Files.writeString(folder.resolve("Main.java"), SOURCE).toString());
    assertThat(canary).as("the sign that plain javac runs it").exists();
  }

  private Compilation compileWithFolderOnClassPath() throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process compiler =
        new ProcessBuilder(
                java,
                "-cp",
                Resources.location() + File.pathSeparator + folder,
                CompilerMain.class.getName())
            .start();
    try (DataOutputStream requests = new DataOutputStream(compiler.getOutputStream())) {
      requests.write(1);
      new CompileRequest(
              "Main.java",
              Map.of("Main.java", SOURCE.getBytes(UTF_8)),
              Map.of(),
              List.of(folder.toString()),
              List.of("-proc:none"),
              false)
          .writeTo(requests);
    }
    DataInputStream replies = new DataInputStream(compiler.getInputStream());
    replies.readByte();
    return Compilation.readFrom(replies);
  }

  private static void javac(String... arguments) {
    OutputStream warnings = OutputStream.nullOutputStream();
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, warnings, warnings, arguments))
        .isZero();
  }
}
