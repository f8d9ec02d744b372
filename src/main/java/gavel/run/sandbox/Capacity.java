package gavel.run.sandbox;

import gavel.base.ByteSize;
import java.util.Set;

/**
 * What a sandbox can give its processes on this machine.
 *
 * @param timesExactly whether it knows a process's CPU time after the end
 * @param stack the most that the machine allows
 * @param mayRefuseMemory whether the machine may turn down a request that is within the quota
 * @param allowsServers whether a process that starts runs can adopt their orphans, and is as safe
 *     from them as gavel is
 * @param unenforced the limits that do not hold in full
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
