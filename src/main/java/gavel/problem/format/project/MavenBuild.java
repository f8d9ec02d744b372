package gavel.problem.format.project;

import gavel.base.BadInputException;
import gavel.base.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.model.InputLocation;
import org.apache.maven.model.Model;
import org.apache.maven.model.Resource;
import org.eclipse.aether.resolution.ArtifactDescriptorResult;
import org.jspecify.annotations.Nullable;

/** Takes what gavel needs from a project's effective POMs. */
final class MavenBuild {
  private final ProjectFiles files;
  private final Resolver resolver;
  private final Poms poms;
  private final Build build = new Build();

  private MavenBuild(ProjectFiles files, Resolver resolver) {
    this.files = files;
    this.resolver = resolver;
    poms = new Poms(files, resolver);
  }

  static Build read(ProjectFiles files, Resolver resolver) {
    return new MavenBuild(files, resolver).read();
  }

  private Build read() {
    List<Model> models = poms.build();
    for (Model model : models) {
      // Maven compiles nothing in a module that is only a parent or a list of modules.
      if (!model.getPackaging().equals("pom")) {
        addModule(model);
      }
    }
    Set<String> own =
        models.stream()
            .map(model -> model.getGroupId() + ":" + model.getArtifactId())
            .collect(Collectors.toSet());
    build.dependencies.removeIf(
        dependency -> own.contains(dependency.name()) && !isSystem(dependency));
    return build;
  }

  private void addModule(Model model) {
    Path folder = model.getProjectDirectory().toPath();
    Surefire surefire = new Surefire(model, poms);
    var layout = model.getBuild();
    build.modules.add(
        new JavaProject.Module(
            files.folder(folder, poms.place(model, null)),
            sources(
                model,
                layout.getSourceDirectory(),
                layout.getLocation("sourceDirectory"),
                "add-source"),
            resources(model, layout.getResources()),
            sources(
                model,
                layout.getTestSourceDirectory(),
                layout.getLocation("testSourceDirectory"),
                "add-test-source"),
            resources(model, layout.getTestResources()),
            surefire.includes(),
            surefire.excludes(),
            surefire.tags("groups"),
            surefire.tags("excludedGroups")));
    build.jvmOptions.addAll(Options.forJvm(surefire.jvmOptions(), folder));
    build.vintage.add(surefire.vintage());
    addDependencies(model, model);
    addDependencies(model, surefire.engines());
    addCompilerSettings(model);
  }

  private void addDependencies(Model module, Model declaring) {
    ArtifactDescriptorResult described = resolver.describe(declaring);
    build.managed.addAll(described.getManagedDependencies());
    build.repositories.addAll(described.getRepositories());
    for (int i = 0; i < described.getDependencies().size(); i++) {
      var written = declaring.getDependencies().get(i);
      Place place = poms.place(module, written.getLocation(""));
      Declared dependency = new Declared(place, described.getDependencies().get(i));
      if (isSystem(dependency)) {
        Path jar = ProjectFiles.resolve(files.root(), written.getSystemPath(), place);
        if (!files.hasJar(jar, place)) {
          throw new BadInputException(
              place, "'" + files.relativeIfInside(jar) + "' matches no file");
        }
      }
      build.dependencies.add(dependency);
    }
  }

  private static boolean isSystem(Declared declared) {
    return declared.dependency().getScope().equals("system");
  }

  private void addCompilerSettings(Model model) {
    PluginConfiguration compiler =
        new PluginConfiguration(
            model, "maven-compiler-plugin", execution -> execution.getId().startsWith("default-"));
    List<String> flags = new ArrayList<>();
    Stream.of("compilerArgs", "compilerArgument", "testCompilerArgument")
        .flatMap(parameter -> compiler.texts(parameter).stream())
        .forEach(line -> flags.addAll(Surefire.words(line)));
    if (compiler.isOn("parameters", "maven.compiler.parameters")) {
      flags.add("-parameters");
    }
    if (compiler.isOn("enablePreview", "maven.compiler.enablePreview")) {
      flags.add("--enable-preview");
    }
    build.compilerFlags.addAll(Options.forCompiler(flags));
    Stream.of("release", "source", "target")
        .flatMap(
            parameter ->
                compiler
                    .text(parameter, "maven.compiler." + parameter)
                    .flatMap(Build::javaVersion)
                    .stream())
        .findFirst()
        .ifPresent(build.releases::add);
  }

  /** A POM has one source folder, and adds any others with a goal of the build helper plugin. */
  private List<String> sources(
      Model model, String folder, @Nullable InputLocation location, String goal) {
    PluginConfiguration helper =
        new PluginConfiguration(
            model, "build-helper-maven-plugin", execution -> execution.getGoals().contains(goal));
    return Stream.concat(
            Stream.of(folder(model, folder, location)),
            helper.texts("sources").stream()
                .map(added -> folder(model, added, helper.plugin().getLocation(""))))
        .distinct()
        .toList();
  }

  private List<String> resources(Model model, List<Resource> resources) {
    return resources.stream()
        .map(resource -> folder(model, resource.getDirectory(), resource.getLocation("directory")))
        .distinct()
        .toList();
  }

  private String folder(Model model, String written, @Nullable InputLocation location) {
    Place place = poms.place(model, location);
    return files.folder(
        ProjectFiles.resolve(model.getProjectDirectory().toPath(), written, place), place);
  }
}
