package gavel.problem.format.project;

import gavel.base.Causes;
import java.net.UnknownHostException;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.transfer.ArtifactNotFoundException;
import org.eclipse.aether.transfer.ArtifactTransferException;
import org.eclipse.aether.transfer.RepositoryOfflineException;

/** Turns the failures of Maven's libraries into plain sentences. */
final class MavenMessages {
  private MavenMessages() {}

  /** Drops the file's name and the parser's position, which the message's place already gives. */
  static String plain(String message) {
    return StringUtils.normalizeSpace(
        message
            .replaceFirst("(?s)^Non-(parseable|readable) (POM|settings) .*?: ", "not valid XML: ")
            .replaceFirst("(?s)\\s*\\(position: .*", ""));
  }

  /** Says that {@code wanted} cannot be resolved, and names the file at fault if it is another. */
  static String unresolved(
      Artifact wanted, Throwable failure, List<RemoteRepository> repositories) {
    ArtifactTransferException transfer =
        ExceptionUtils.throwableOfType(failure, ArtifactTransferException.class);
    String failed = name(transfer == null ? wanted : transfer.getArtifact());
    String subject = failed.equals(name(wanted)) ? "it" : "it needs " + failed + ", which";
    Throwable root = ExceptionUtils.getRootCause(failure);
    String cause;
    if (root instanceof RepositoryOfflineException) {
      cause =
          subject
              + " is not in the local repository, and Maven's settings.xml says to stay offline";
    } else if (transfer instanceof ArtifactNotFoundException) {
      cause =
          subject
              + " was not found in "
              + repositories.stream()
                  .map(RemoteRepository::getId)
                  .collect(Collectors.joining(" or "));
    } else if (transfer != null) {
      cause =
          subject
              + " could not be downloaded ("
              + (root instanceof UnknownHostException ? "unknown host " : "")
              + plain(Causes.of(root))
              + ")";
    } else {
      cause = plain(Causes.of(root));
    }
    return name(wanted)
        + " cannot be resolved: "
        + cause
        + (wanted.isSnapshot()
            ? "; if it is another module of this project, name the project's top folder"
            : "");
  }

  private static String name(Artifact artifact) {
    return String.join(
        ":", artifact.getGroupId(), artifact.getArtifactId(), artifact.getBaseVersion());
  }
}
