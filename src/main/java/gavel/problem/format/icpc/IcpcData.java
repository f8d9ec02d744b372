package gavel.problem.format.icpc;

import gavel.base.Diagnostics;
import gavel.problem.Marking;
import gavel.problem.format.files.HiddenFolders;
import gavel.problem.format.files.TestFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A package's data/ folder as a tree. Names are paths below data/, such as secret/big/07. */
sealed interface IcpcData {
  String name();

  List<Case> tests();

  default List<String> testNames() {
    return tests().stream().map(Case::name).toList();
  }

  /** {@code settings} are its own and those of the folders around it. */
  record Case(TestFile file, IcpcKeys settings) implements IcpcData {
    @Override
    public String name() {
      return file.name();
    }

    Marking marking(Diagnostics diagnostics) {
      boolean shown =
          (name().startsWith(IcpcDataReader.SAMPLE + "/")
                  && !HiddenFolders.liesOnTheWay(Path.of(""), Path.of(name())))
              || settings
                  .get("full_feedback")
                  .flatMap(node -> node.asBoolean(diagnostics))
                  .orElse(false);
      return new Marking(Optional.empty(), settings.text("hint").filter(any -> shown), !shown);
    }

    @Override
    public List<Case> tests() {
      return List.of(this);
    }
  }

  /**
   * A folder with at least one test somewhere inside.
   *
   * @param settingsFile the name of its own YAML file, or ""
   * @param own the keys in that file
   * @param settings those, and the ones that it inherits
   */
  record Folder(
      String name,
      Path path,
      String settingsFile,
      IcpcKeys own,
      IcpcKeys settings,
      List<IcpcData> children)
      implements IcpcData {
    @Override
    public List<Case> tests() {
      return children.stream().flatMap(child -> child.tests().stream()).toList();
    }

    List<Folder> folders() {
      return children.stream().filter(Folder.class::isInstance).map(Folder.class::cast).toList();
    }

    /** Whether it, or a folder inside, has a settings file of this name. */
    boolean uses(String fileName) {
      return settingsFile.equals(fileName)
          || folders().stream().anyMatch(folder -> folder.uses(fileName));
    }
  }
}
