package gavel.problem.format.project;

import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.Diagnostics;
import gavel.base.store.Data;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.maven.model.Model;
import org.apache.maven.repository.internal.ArtifactDescriptorReaderDelegate;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession.CloseableSession;
import org.eclipse.aether.RepositorySystemSession.SessionBuilder;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.collection.DependencyCollectionException;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.DependencyNode;
import org.eclipse.aether.internal.impl.collect.bf.BfDependencyCollector;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.repository.RepositoryPolicy;
import org.eclipse.aether.resolution.ArtifactDescriptorRequest;
import org.eclipse.aether.resolution.ArtifactDescriptorResult;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.spi.connector.filter.RemoteRepositoryFilterSource;
import org.eclipse.aether.supplier.RepositorySystemSupplier;
import org.eclipse.aether.supplier.SessionBuilderSupplier;
import org.eclipse.aether.util.artifact.SubArtifact;
import org.eclipse.aether.util.graph.transformer.ConfigurableVersionSelector;
import org.eclipse.aether.util.graph.transformer.ConflictResolver;
import org.eclipse.aether.util.graph.transformer.JavaScopeDeriver;
import org.eclipse.aether.util.graph.transformer.JavaScopeSelector;
import org.eclipse.aether.util.graph.transformer.SimpleOptionalitySelector;

/** Maven's resolver, set up with the user's settings. */
final class Resolver implements AutoCloseable {
  /** Which version of a library is taken when several are asked for. */
  enum Conflicts {
    NEAREST_WINS,
    HIGHEST_WINS
  }

  /**
   * A jar on the class path.
   *
   * @param origin the direct dependency that brought it
   */
  record Library(DependencyNode node, Declared origin) {
    Declared declared() {
      return new Declared(origin.place(), node.getDependency());
    }
  }

  private static final RemoteRepository CENTRAL =
      new RemoteRepository.Builder("central", "default", "https://repo.maven.apache.org/maven2")
          .setSnapshotPolicy(new RepositoryPolicy(false, null, null))
          .build();

  private static final Pattern PACKAGED_AS_POM =
      Pattern.compile("<packaging>\\s*pom\\s*</packaging>");

  private final MavenSettings settings;
  private final RepositorySystem system;
  private final CloseableSession session;

  Resolver(Map<String, String> environment, Conflicts conflicts) {
    settings = new MavenSettings(environment);
    system =
        new RepositorySystemSupplier() {
          // These filters would download an index from every repository, to save a few requests.
          @Override
          protected Map<String, RemoteRepositoryFilterSource>
              createRemoteRepositoryFilterSources() {
            return Map.of();
          }
        }.get();
    SessionBuilderSupplier defaults = new SessionBuilderSupplier(system);
    // In Maven 3, only the project's own dependencyManagement applies to transitive dependencies.
    SessionBuilder builder =
        defaults.get().setDependencyManager(defaults.getDependencyManager(false));
    if (conflicts == Conflicts.HIGHEST_WINS) {
      preferHighest(builder);
    }
    settings.configure(builder);
    session = builder.build();
  }

  /** The resolver's own strategy for this spares direct dependencies, and Gradle does not. */
  @SuppressWarnings("deprecation") // These scope rules are the supplier's own for Maven 3.
  private static void preferHighest(SessionBuilder builder) {
    ConfigurableVersionSelector highest =
        new ConfigurableVersionSelector(
            (candidate, winner) -> {
              int order = candidate.getNode().getVersion().compareTo(winner.getNode().getVersion());
              return order > 0 || (order == 0 && candidate.getDepth() < winner.getDepth());
            });
    builder.setDependencyGraphTransformer(
        new ConflictResolver(
            highest,
            new JavaScopeSelector(),
            new SimpleOptionalitySelector(),
            new JavaScopeDeriver()));
    // By default the collector skips the dependencies of every version but the nearest.
    builder.setConfigProperty(
        BfDependencyCollector.CONFIG_PROP_SKIPPER, BfDependencyCollector.VERSIONED_SKIPPER);
  }

  MavenSettings settings() {
    return settings;
  }

  /** Gives a model's dependencies and repositories in the resolver's own types, and in order. */
  ArtifactDescriptorResult describe(Model model) {
    ArtifactDescriptorResult result = new ArtifactDescriptorResult(new ArtifactDescriptorRequest());
    new ArtifactDescriptorReaderDelegate().populateResult(session, result, model);
    return result;
  }

  /** Downloads one file. A failure is a {@link BadInputException} with no place. */
  Path download(Artifact file, List<RemoteRepository> repositories) {
    List<RemoteRepository> remotes = withSettings(repositories);
    try {
      return system
          .resolveArtifact(session, new ArtifactRequest(file, remotes, null))
          .getArtifact()
          .getPath();
    } catch (ArtifactResolutionException e) {
      throw new BadInputException(MavenMessages.unresolved(file, e, remotes));
    }
  }

  List<Path> download(List<Library> libraries) {
    try {
      return system
          .resolveArtifacts(
              session,
              libraries.stream().map(library -> new ArtifactRequest(library.node())).toList())
          .stream()
          .map(result -> result.getArtifact().getPath())
          .toList();
    } catch (ArtifactResolutionException e) {
      Diagnostics diagnostics = new Diagnostics();
      for (int i = 0; i < libraries.size(); i++) {
        ArtifactResult result = e.getResults().get(i);
        Declared origin = libraries.get(i).origin();
        if (!result.isResolved()) {
          diagnostics.error(
              origin.place(),
              MavenMessages.unresolved(
                  origin.artifact(),
                  new ArtifactResolutionException(List.of(result)),
                  result.getRequest().getRepositories()));
        }
      }
      throw new BadInputException(diagnostics.errors());
    }
  }

  /** Gradle takes a library whose POM says that it has no jar for its dependencies alone. */
  boolean hasJar(Library library) {
    try {
      system.resolveArtifact(session, new ArtifactRequest(library.node()));
      return true;
    } catch (ArtifactResolutionException absent) {
      Artifact pom = new SubArtifact(library.node().getArtifact(), "", "pom");
      Path known = session.getLocalRepositoryManager().getAbsolutePathForLocalArtifact(pom);
      // Collecting has fetched the POM if there is one. Any other failure is left for the download.
      return !Files.exists(known) || !PACKAGED_AS_POM.matcher(Data.of(known).text()).find();
    }
  }

  /** The versions that a BOM gives. */
  List<Dependency> managedBy(Declared bom, List<RemoteRepository> repositories) {
    Artifact pom = new DefaultArtifact(bom.name() + ":pom:" + bom.version());
    List<RemoteRepository> remotes = withSettings(repositories);
    try {
      // Reading a descriptor would take a missing POM for an empty one.
      system.resolveArtifact(session, new ArtifactRequest(pom, remotes, null));
      return system
          .readArtifactDescriptor(session, new ArtifactDescriptorRequest(pom, remotes, null))
          .getManagedDependencies();
    } catch (RepositoryException e) {
      throw unresolved(bom, e, remotes);
    }
  }

  /** Lists a build's jars in the order of Maven's class path. Only POMs are downloaded. */
  List<Library> collect(Build build) {
    List<RemoteRepository> remotes = withSettings(build.repositories);
    try {
      List<Library> libraries = new ArrayList<>();
      for (DependencyNode direct : graph(build.dependencies, build, remotes).getChildren()) {
        addJars(direct, originOf(direct, build), libraries);
      }
      return libraries;
    } catch (DependencyCollectionException e) {
      // The failure does not say which direct dependency led to it, so try each alone.
      for (Declared dependency : build.dependencies) {
        try {
          graph(List.of(dependency), build, remotes);
        } catch (DependencyCollectionException alone) {
          throw unresolved(dependency, alone, remotes);
        }
      }
      throw new BadInputException(
          build.dependencies.get(0).place(),
          "the dependencies conflict: "
              + MavenMessages.plain(Causes.of(ExceptionUtils.getRootCause(e))));
    }
  }

  @Override
  public void close() {
    session.close();
    system.close();
  }

  private DependencyNode graph(List<Declared> direct, Build build, List<RemoteRepository> remotes)
      throws DependencyCollectionException {
    List<Dependency> dependencies = direct.stream().map(Declared::dependency).distinct().toList();
    return system
        .collectDependencies(session, new CollectRequest(dependencies, build.managed, remotes))
        .getRoot();
  }

  /** A library that has moved to other coordinates is declared under its old ones. */
  private static Declared originOf(DependencyNode direct, Build build) {
    Artifact named =
        direct.getRelocations().isEmpty() ? direct.getArtifact() : direct.getRelocations().get(0);
    return build.dependencies.stream()
        .filter(
            declared -> declared.name().equals(named.getGroupId() + ":" + named.getArtifactId()))
        .max(Comparator.comparing(declared -> declared.version().equals(named.getVersion())))
        .orElseThrow();
  }

  private static void addJars(DependencyNode node, Declared origin, List<Library> libraries) {
    if (node.getArtifact().getExtension().equals("jar")) {
      libraries.add(new Library(node, origin));
    }
    node.getChildren().forEach(child -> addJars(child, origin, libraries));
  }

  /** Adds the usual repositories, and applies mirrors, proxies and logins. */
  private List<RemoteRepository> withSettings(List<RemoteRepository> declared) {
    Map<String, RemoteRepository> byId = new LinkedHashMap<>();
    Stream.of(settings.repositories(), declared, List.of(CENTRAL))
        .flatMap(List::stream)
        .forEach(repository -> byId.putIfAbsent(repository.getId(), repository));
    return system.newResolutionRepositories(session, List.copyOf(byId.values()));
  }

  private static BadInputException unresolved(
      Declared wanted, RepositoryException failure, List<RemoteRepository> remotes) {
    return new BadInputException(
        wanted.place(), MavenMessages.unresolved(wanted.artifact(), failure, remotes));
  }
}
