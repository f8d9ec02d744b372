package gavel.sandbox;

import gavel.core.ByteSize;

/**
 * What a sandbox can give its processes on this machine.
 *
 * @param timesExactly whether it knows a process's CPU time after the end
 * @param stack the most that the machine allows
 * @param mayRefuseMemory whether the machine may turn down a request that is within the quota
 * @param adoptsOrphans whether a process can have its orphaned descendants come to it, as on Linux
 */
public record Capacity(
    boolean timesExactly, ByteSize stack, boolean mayRefuseMemory, boolean adoptsOrphans) {}
