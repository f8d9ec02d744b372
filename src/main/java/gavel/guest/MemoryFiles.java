package gavel.guest;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** Gives the compiler class files from memory, and keeps those that it writes there. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
  private final Map<String, byte[]> earlier;
  private final Map<String, byte[]> written = new TreeMap<>();
  private final Map<String, String> origins = new TreeMap<>();

  MemoryFiles(JavaFileManager platform, Map<String, byte[]> earlier) {
    super(platform);
    this.earlier = earlier;
  }

  /** By binary name. */
  Map<String, byte[]> written() {
    return written;
  }

  /** The source file of each class that was written. */
  Map<String, String> origins() {
    return origins;
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String inPackage, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    List<JavaFileObject> files = new ArrayList<>();
    for (JavaFileObject file : super.list(location, inPackage, kinds, recurse)) {
      files.add(file);
    }
    if (location == StandardLocation.CLASS_PATH && kinds.contains(JavaFileObject.Kind.CLASS)) {
      for (String name : earlier.keySet()) {
        if (name.substring(0, Math.max(0, name.lastIndexOf('.'))).equals(inPackage)) {
          files.add(new ClassFile(name));
        }
      }
    }
    return files;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof ClassFile own ? own.className : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
    origins.put(className, sibling instanceof SourceText source ? source.name() : "");
    return new ClassFile(className);
  }

  private final class ClassFile extends SimpleJavaFileObject {
    private final String className;

    ClassFile(String className) {
      super(URI.create("memory:/compiled.class"), Kind.CLASS);
      this.className = className;
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(requireNonNull(earlier.get(className)));
    }

    @Override
    public OutputStream openOutputStream() {
      return new ByteArrayOutputStream() {
        @Override
        public void close() {
          written.put(className, toByteArray());
        }
      };
    }
  }
}
