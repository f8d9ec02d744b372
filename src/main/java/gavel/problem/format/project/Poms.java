package gavel.problem.format.project;

import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.Diagnostic;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.problem.format.files.Boundary;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.maven.model.InputLocation;
import org.apache.maven.model.Model;
import org.apache.maven.model.building.DefaultModelBuilderFactory;
import org.apache.maven.model.building.DefaultModelBuildingRequest;
import org.apache.maven.model.building.ModelBuilder;
import org.apache.maven.model.building.ModelBuildingException;
import org.apache.maven.model.building.ModelBuildingRequest;
import org.apache.maven.model.building.ModelBuildingResult;
import org.apache.maven.model.building.ModelProblem;
import org.apache.maven.model.resolution.UnresolvableModelException;
import org.jspecify.annotations.Nullable;

/** Builds the effective POMs of a project and its modules. */
final class Poms {
  /** A POM that has its parents, but not yet its BOMs, which may be modules that come later. */
  private record Unfinished(ModelBuildingRequest request, ModelBuildingResult result) {}

  private final ProjectFiles files;
  private final Resolver resolver;
  private final ModelBuilder builder = new DefaultModelBuilderFactory().newInstance();
  private final Map<String, Path> byCoordinate = new HashMap<>();
  private final Map<Path, Unfinished> started = new LinkedHashMap<>();

  Poms(ProjectFiles files, Resolver resolver) {
    this.files = files;
    this.resolver = resolver;
  }

  List<Model> build() {
    start(files.root().resolve("pom.xml"));
    List<Model> models = new ArrayList<>();
    started.forEach(
        (pom, unfinished) -> {
          try {
            models.add(
                builder.build(unfinished.request(), unfinished.result()).getEffectiveModel());
          } catch (ModelBuildingException e) {
            throw refused(pom, e);
          }
        });
    return models;
  }

  /** Where something in a model was written. If that is not in a file, gives the model's POM. */
  Place place(Model model, @Nullable InputLocation location) {
    return location == null || location.getSource() == null
        ? files.place(model.getPomFile().toPath(), 0)
        : place(
            model.getPomFile().toPath(),
            location.getSource().getLocation(),
            location.getLineNumber());
  }

  private Place place(Path pom, @Nullable String source, int line) {
    return source != null && new File(source).isFile()
        ? files.place(Path.of(source), line)
        : files.place(pom, 0);
  }

  private void start(Path pom) {
    if (started.containsKey(pom)) {
      return;
    }
    files.note(pom);
    ModelBuildingRequest request =
        new DefaultModelBuildingRequest()
            .setPomFile(pom.toFile())
            .setTwoPhaseBuilding(true)
            .setLocationTracking(true)
            .setValidationLevel(ModelBuildingRequest.VALIDATION_LEVEL_MAVEN_3_0)
            .setSystemProperties(System.getProperties())
            .setUserProperties(resolver.settings().properties())
            .setActiveProfileIds(resolver.settings().activeProfileIds())
            .setModelResolver(new PomFinder(resolver, byCoordinate, List.of()));
    ModelBuildingResult result;
    try {
      result = builder.build(request);
    } catch (ModelBuildingException e) {
      throw refused(pom, e);
    }
    started.put(pom, new Unfinished(request, result));
    for (String id : result.getModelIds()) {
      File parent = result.getRawModel(id).getPomFile();
      if (parent != null && !parent.toPath().startsWith(resolver.settings().localRepository())) {
        files.note(parent.toPath());
      }
    }
    Model model = result.getEffectiveModel();
    byCoordinate.put(
        String.join(":", model.getGroupId(), model.getArtifactId(), model.getVersion()), pom);
    for (int i = 0; i < model.getModules().size(); i++) {
      InputLocation list = model.getLocation("modules");
      start(
          modulePom(
              model,
              model.getModules().get(i),
              place(model, list == null ? null : list.getLocation(i))));
    }
  }

  private Path modulePom(Model model, String module, Place place) {
    Path named = ProjectFiles.resolve(model.getProjectDirectory().toPath(), module, place);
    files.requireInside(named, place);
    Path pom = Files.isRegularFile(named) ? named : named.resolve("pom.xml");
    if (!Files.isRegularFile(pom)) {
      throw new BadInputException(place, "the module '" + module + "' has no pom.xml");
    }
    return Boundary.real(Folders.parent(pom)).resolve(Folders.name(pom));
  }

  private BadInputException refused(Path pom, ModelBuildingException failure) {
    return new BadInputException(
        failure.getProblems().stream()
            .filter(problem -> problem.getSeverity() != ModelProblem.Severity.WARNING)
            .map(
                problem ->
                    new Diagnostic(
                        place(
                            pom,
                            StringUtils.defaultIfEmpty(problem.getSource(), pom.toString()),
                            problem.getLineNumber()),
                        problem.getException() instanceof UnresolvableModelException unresolved
                            ? Causes.of(unresolved)
                            : MavenMessages.plain(problem.getMessage())))
            .distinct()
            .toList());
  }
}
