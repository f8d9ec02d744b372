package gavel.run.java.resident;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;

/**
 * Checks whether a program could hash an object that outlives a run: a class, a lambda or one of
 * the JDK's singletons. A resident JVM notices each identity hash that a run creates, but these
 * objects may have one from an earlier run. Such an object is safe as long as it is only held as
 * its own type, and never as an Object.
 */
final class LongLivedObjects extends BasicInterpreter {
  private static final BasicValue LASTING = new BasicValue(Type.getObjectType("lasting"));

  /** The JDK's types whose objects are hashed by value, or made by the run. Any other may last. */
  private static final Pattern NEVER_LASTING =
      Pattern.compile(
          "java/lang/(Object|String|StringBuilder|StringBuffer|CharSequence|Appendable|Readable|Number|Boolean|Byte|Short|Character"
              + "|Integer|Long|Float|Double|Void|Enum|Record|Comparable|Iterable|Cloneable|AutoCloseable|Throwable|\\w+Error)"
              + "|java/util/(\\w*(Collection|List|Set|Map|Queue|Deque|Entry|Statistics|Random)|\\w*Map\\$\\w*Entry|Stack|Vector|Hashtable"
              + "|Optional\\w*|Scanner|StringTokenizer|StringJoiner|Locale|stream/\\w*Stream|concurrent/atomic/\\w+)"
              + "|java/io/\\w+|java/math/Big\\w+|java/awt/Point|java/.*Exception");

  private static final Set<String> IDENTITY_METHODS = Set.of("hashCode", "toString", "getClass");

  private final Map<String, ClassNode> own;
  private final Set<String> lambdaTypes = new HashSet<>();
  private boolean escapes;

  LongLivedObjects(Map<String, ClassNode> own) {
    super(ASM9);
    this.own = own;
    for (ClassNode type : own.values()) {
      for (MethodNode method : type.methods) {
        for (AbstractInsnNode instruction : method.instructions) {
          if (instruction instanceof InvokeDynamicInsnNode dynamic && isLambda(dynamic)) {
            addLambdaType(Type.getReturnType(dynamic.desc).getInternalName());
          }
        }
      }
    }
  }

  /** A default method's "this" may be the lambda too. */
  private void addLambdaType(String name) {
    if (lambdaTypes.add(name) && own.containsKey(name)) {
      own.get(name).interfaces.forEach(this::addLambdaType);
    }
  }

  boolean canBeHashed() {
    try {
      for (ClassNode type : own.values()) {
        for (MethodNode method : type.methods) {
          new Analyzer<>(this).analyze(type.name, method);
        }
      }
      return escapes;
    } catch (AnalyzerException cannotTell) {
      return true;
    }
  }

  private static boolean isLambda(InvokeDynamicInsnNode dynamic) {
    return dynamic.bsm.getOwner().endsWith("/LambdaMetafactory");
  }

  private boolean lasts(Type type) {
    Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
    if (element.getSort() != Type.OBJECT || element.equals(NULL_TYPE)) {
      return false;
    }
    String name = element.getInternalName();
    return lambdaTypes.contains(name)
        || !(own.containsKey(name) || NEVER_LASTING.matcher(name).matches());
  }

  private void flows(BasicValue value, Type into) {
    escapes |= LASTING.equals(value) && !lasts(into);
  }

  @Override
  public @Nullable BasicValue newValue(@Nullable Type type) {
    return type != null && lasts(type) ? LASTING : super.newValue(type);
  }

  @Override
  public BasicValue newOperation(AbstractInsnNode instruction) throws AnalyzerException {
    // The class of one of the JDK's enums would let EnumSet hand out its constants.
    escapes |=
        instruction instanceof LdcInsnNode load && load.cst instanceof Type type && lasts(type);
    return super.newOperation(instruction);
  }

  @Override
  public @Nullable BasicValue unaryOperation(AbstractInsnNode instruction, BasicValue value)
      throws AnalyzerException {
    if (instruction.getOpcode() == PUTSTATIC) {
      flows(value, Type.getType(((FieldInsnNode) instruction).desc));
    }
    return instruction.getOpcode() == CHECKCAST && LASTING.equals(value)
        ? LASTING
        : super.unaryOperation(instruction, value);
  }

  @Override
  public @Nullable BasicValue binaryOperation(
      AbstractInsnNode instruction, BasicValue first, BasicValue second) throws AnalyzerException {
    if (instruction.getOpcode() == PUTFIELD) {
      flows(second, Type.getType(((FieldInsnNode) instruction).desc));
    }
    return instruction.getOpcode() == AALOAD && LASTING.equals(first)
        ? LASTING
        : super.binaryOperation(instruction, first, second);
  }

  @Override
  public @Nullable BasicValue ternaryOperation(
      AbstractInsnNode instruction, BasicValue array, BasicValue index, BasicValue stored) {
    escapes |= LASTING.equals(stored);
    return null;
  }

  @Override
  public @Nullable BasicValue naryOperation(
      AbstractInsnNode instruction, List<? extends BasicValue> values) throws AnalyzerException {
    if (instruction instanceof MethodInsnNode call) {
      passes(values, call.desc);
      if (call.getOpcode() != INVOKESTATIC
          && LASTING.equals(values.get(0))
          && !call.name.equals("<init>")) {
        escapes |= IDENTITY_METHODS.contains(call.name) || !lasts(Type.getObjectType(call.owner));
      }
    } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      passes(values, dynamic.desc);
      escapes |=
          isLambda(dynamic)
              ? adaptsALastingType(dynamic)
              : Stream.of(dynamic.bsmArgs).anyMatch(this::readsALastingField);
    }
    return super.naryOperation(instruction, values);
  }

  private void passes(List<? extends BasicValue> values, String descriptor) {
    Type[] parameters = Type.getArgumentTypes(descriptor);
    for (int i = 0; i < parameters.length; i++) {
      flows(values.get(values.size() - parameters.length + i), parameters[i]);
    }
  }

  /**
   * A lambda converts its arguments and its result in generated code that this analysis cannot see.
   */
  private boolean adaptsALastingType(InvokeDynamicInsnNode lambda) {
    Type called = (Type) lambda.bsmArgs[0];
    Handle body = (Handle) lambda.bsmArgs[1];
    boolean capturesForTheJdk =
        !own.containsKey(body.getOwner())
            && Stream.of(Type.getArgumentTypes(lambda.desc)).anyMatch(this::lasts);
    return capturesForTheJdk
        || Stream.of(called.getArgumentTypes()).anyMatch(this::lasts)
        || lasts(Type.getReturnType(body.getDesc()));
  }

  /** A record's generated hashCode and toString read its fields in this way. */
  private boolean readsALastingField(Object argument) {
    return argument instanceof Handle field
        && field.getTag() == H_GETFIELD
        && lasts(Type.getType(field.getDesc()));
  }

  @Override
  public void returnOperation(AbstractInsnNode instruction, BasicValue value, BasicValue expected) {
    escapes |= LASTING.equals(value) && !LASTING.equals(expected);
  }

  @Override
  public BasicValue merge(BasicValue one, BasicValue other) {
    return !one.equals(other) && one.isReference() && other.isReference()
        ? LASTING
        : super.merge(one, other);
  }
}
