package gavel.problem.format.project;

import gavel.base.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Parent;
import org.apache.maven.model.Repository;
import org.apache.maven.model.building.FileModelSource;
import org.apache.maven.model.resolution.ModelResolver;
import org.apache.maven.model.resolution.UnresolvableModelException;
import org.apache.maven.repository.internal.ArtifactDescriptorUtils;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.repository.RemoteRepository;

/** Finds parents and BOMs for the model builder: among the project's modules, else by download. */
final class PomFinder implements ModelResolver {
  private final Resolver resolver;
  private final Map<String, Path> modules;
  private final List<RemoteRepository> repositories;

  /** {@code modules} has the POM of each group:artifact:version. */
  PomFinder(Resolver resolver, Map<String, Path> modules, List<RemoteRepository> repositories) {
    this.resolver = resolver;
    this.modules = modules;
    this.repositories = new ArrayList<>(repositories);
  }

  @Override
  public FileModelSource resolveModel(String group, String artifact, String version)
      throws UnresolvableModelException {
    Path module = modules.get(String.join(":", group, artifact, version));
    try {
      return new FileModelSource(
          (module != null
                  ? module
                  : resolver.download(
                      new DefaultArtifact(group, artifact, "pom", version), repositories))
              .toFile());
    } catch (BadInputException e) {
      throw new UnresolvableModelException(e.getMessage(), group, artifact, version);
    }
  }

  @Override
  public FileModelSource resolveModel(Parent parent) throws UnresolvableModelException {
    return resolveModel(parent.getGroupId(), parent.getArtifactId(), parent.getVersion());
  }

  @Override
  public FileModelSource resolveModel(Dependency bom) throws UnresolvableModelException {
    return resolveModel(bom.getGroupId(), bom.getArtifactId(), bom.getVersion());
  }

  @Override
  public void addRepository(Repository repository) {
    addRepository(repository, false);
  }

  /** The builder adds each repository again, as a replacement, once its URL is interpolated. */
  @Override
  public void addRepository(Repository repository, boolean replace) {
    if (replace) {
      repositories.removeIf(known -> known.getId().equals(repository.getId()));
    }
    repositories.add(ArtifactDescriptorUtils.toRemoteRepository(repository));
  }

  @Override
  public ModelResolver newCopy() {
    return new PomFinder(resolver, modules, repositories);
  }
}
