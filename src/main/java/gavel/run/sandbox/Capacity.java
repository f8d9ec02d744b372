package gavel.run.sandbox;

import gavel.base.ByteSize;
import java.util.Set;

/**
 * What a sandbox can give its processes on this machine.
 *
 * @param timesExactly whether it knows a process's CPU time after the end
 * @param stack the largest stack that the machine allows
 * @param mayRefuseMemory whether the machine may turn down a request that is within the quota
 * @param allowsServers whether a fork server can adopt the orphans of its runs, and is protected
 *     from those runs
 * @param unenforced the limits that are not fully enforced
 */
public record Capacity(
    boolean timesExactly,
    ByteSize stack,
    boolean mayRefuseMemory,
    boolean allowsServers,
    Set<LimitKind> unenforced) {
  public Capacity withoutServers() {
    return new Capacity(timesExactly, stack, mayRefuseMemory, false, unenforced);
  }
}
