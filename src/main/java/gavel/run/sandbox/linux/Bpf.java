package gavel.run.sandbox.linux;

import java.util.List;
import java.util.stream.LongStream;
import org.apache.commons.lang3.ArrayUtils;

/** A piece of a seccomp filter in which every path ends in a decision. */
final class Bpf {
  static final Bpf ALLOW = decide(0x7FFF0000);
  static final Bpf KILL_WITH_SIGSYS = decide(0x80000000);
  static final Bpf ASK_SUPERVISOR = decide(0x7FC00000);

  /** Reports success without making the call. */
  static final Bpf SKIP = fail(0);

  // Offsets in struct seccomp_data.
  static final int CALL = 0;
  static final int ARCHITECTURE = 4;

  private static final int LOAD = 0x20;
  private static final int JUMP_IF_EQUAL = 0x15;
  private static final int JUMP_IF_ABOVE = 0x25;
  private static final int JUMP_IF_ANY_BIT = 0x45;
  private static final int AND = 0x54;
  private static final int ALL_BITS = -1;
  private static final int RETURN = 0x06;

  private final long[] instructions;

  private Bpf(long... instructions) {
    this.instructions = instructions;
  }

  /** The low half of an argument, which is all that the kernel reads of an int. */
  static int argument(int index) {
    return 16 + 8 * index;
  }

  static Bpf fail(int errno) {
    return decide(0x00050000 | errno);
  }

  static Bpf ifEqual(int field, int value, Bpf then, Bpf otherwise) {
    return branch(field, ALL_BITS, JUMP_IF_EQUAL, value, then, otherwise);
  }

  static Bpf ifAnyOf(int field, List<Integer> values, Bpf then, Bpf otherwise) {
    return ifMaskedIsAnyOf(field, ALL_BITS, values, then, otherwise);
  }

  static Bpf ifMaskedIsAnyOf(int field, int mask, List<Integer> values, Bpf then, Bpf otherwise) {
    Bpf chain = otherwise;
    for (int value : values) {
      chain = branch(field, mask, JUMP_IF_EQUAL, value, then, chain);
    }
    return chain;
  }

  static Bpf ifAnyBit(int field, int bits, Bpf then, Bpf otherwise) {
    return branch(field, ALL_BITS, JUMP_IF_ANY_BIT, bits, then, otherwise);
  }

  static Bpf ifAbove(int field, int value, Bpf then, Bpf otherwise) {
    return branch(field, ALL_BITS, JUMP_IF_ABOVE, value, then, otherwise);
  }

  /** Compares all 64 bits of an argument, unsigned. */
  static Bpf ifSizeAbove(int field, long size, Bpf then, Bpf otherwise) {
    int high = (int) (size >>> 32);
    return ifAbove(
        field + 4,
        high,
        then,
        ifEqual(field + 4, high, ifAbove(field, (int) size, then, otherwise), otherwise));
  }

  /** An array of struct sock_filter. */
  long[] instructions() {
    return instructions.clone();
  }

  private static Bpf decide(int action) {
    return new Bpf(instruction(RETURN, 0, 0, action));
  }

  /** A jump reaches only 255 instructions, so the shorter side goes first. */
  private static Bpf branch(int field, int mask, int jump, int value, Bpf then, Bpf otherwise) {
    boolean thenFirst = then.instructions.length <= otherwise.instructions.length;
    long[] first = (thenFirst ? then : otherwise).instructions;
    long[] second = (thenFirst ? otherwise : then).instructions;
    if (first.length > 255) {
      throw new IllegalArgumentException("both sides of a branch are too long");
    }
    LongStream.Builder test = LongStream.builder().add(instruction(LOAD, 0, 0, field));
    if (mask != ALL_BITS) {
      test.add(instruction(AND, 0, 0, mask));
    }
    test.add(instruction(jump, thenFirst ? 0 : first.length, thenFirst ? first.length : 0, value));
    return new Bpf(ArrayUtils.addAll(ArrayUtils.addAll(test.build().toArray(), first), second));
  }

  private static long instruction(int code, long skipIfTrue, long skipIfFalse, long value) {
    return code | (skipIfTrue << 16) | (skipIfFalse << 24) | (value << 32);
  }
}
