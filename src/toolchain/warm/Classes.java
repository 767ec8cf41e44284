package warm;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The program's classes, with System.exit sent to the server.
 *
 * <p>All runs share the JDK's own classes, so a program is fit for warm runs only if it uses no part of the JDK that
 * could keep state between them or reach the real streams. A class's constant pool lists all that it uses.
 */
final class Classes {
    private static final Pattern FIT_CLASS = Pattern.compile(
            "java/(lang(/invoke|/runtime)?|util(/function|/stream|/regex|/concurrent(/atomic)?)?"
                    + "|io|math|text|nio/charset)/[^/]+|java/awt/Point");
    private static final Pattern UNFIT_CLASS = Pattern.compile(
            ".*/(Runtime|Process.*|ClassLoader|SecurityManager|ThreadGroup|StackWalker|Module"
                    + "|FileDescriptor|Console|IO|ForkJoin.*|CompletableFuture|ServiceLoader|ResourceBundle)");
    /** Of these classes, only the members listed next are fit. */
    private static final Pattern GUARDED_CLASS = Pattern.compile("java/lang/(System|Thread|Class|invoke/MethodHandle.*)");
    private static final Pattern FIT_MEMBER = Pattern.compile(
            "in|out|err|setIn|setOut|setErr|exit|arraycopy|currentTimeMillis|nanoTime|lineSeparator|getProperty|getenv"
                    + "|<init>|start|run|join|sleep|setDaemon|desiredAssertionStatus|getName|getSimpleName");
    private static final Pattern UNFIT_MEMBER = Pattern.compile("setDefault.*|parallel.*|deleteOnExit|getFD");
    /** The order of a hash table can follow its keys' addresses, which differ in a warm run. Looking up is fit. */
    private static final Pattern HASH_ORDER = Pattern.compile(
            "java/util/(Hash)?(Set|Map)\\.(iterator|forEach|stream|toArray|keySet|values|entrySet)");
    private static final Pattern UNFIT_TEXT = Pattern.compile("/(dev|proc)/.*");

    private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, METHOD = 10, INTERFACE_METHOD = 11;
    /** By tag, the bytes of a constant after its tag. A text has its length there, and then goes on. */
    private static final int[] CONSTANT_SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int COUNT_OFFSET = 8;

    volatile boolean hasMetUnfit;
    private final String folder;
    private final Map<String, byte[]> prepared = new HashMap<>();

    Classes(String folder) {
        this.folder = folder;
    }

    ClassLoader newLoader() {
        return new ClassLoader(Classes.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = bytesOf(name.replace('.', '/'));
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
    }

    private File fileOf(String name) {
        return new File(folder, name + ".class");
    }

    private synchronized byte[] bytesOf(String name) throws ClassNotFoundException {
        try {
            if (!prepared.containsKey(name)) prepared.put(name, prepare(Files.readAllBytes(fileOf(name).toPath())));
            return prepared.get(name);
        } catch (IOException | RuntimeException unfit) {
            hasMetUnfit = true;
            throw new ClassNotFoundException(name, unfit);
        }
    }

    /** Checks a class file, and adds the server's class to its constants as the owner of System.exit. */
    private byte[] prepare(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(COUNT_OFFSET), end = COUNT_OFFSET + 2;
        int[] tags = new int[count], starts = new int[count];
        String[] texts = new String[count];
        for (int index = 1; index < count; index += tags[index] == LONG || tags[index] == DOUBLE ? 2 : 1) {
            tags[index] = bytes[end];
            starts[index] = end + 1;
            end += 1 + CONSTANT_SIZES[tags[index]];
            if (tags[index] == TEXT) {
                texts[index] = new DataInputStream(new ByteArrayInputStream(bytes, end - 2, bytes.length)).readUTF();
                require(!UNFIT_TEXT.matcher(texts[index]).matches());
                end += file.getChar(starts[index]);
            }
        }
        for (int index = 1; index < count; index++) {
            if (tags[index] != FIELD && tags[index] != METHOD && tags[index] != INTERFACE_METHOD) continue;
            String owner = texts[file.getChar(starts[file.getChar(starts[index])])];
            String member = texts[file.getChar(starts[file.getChar(starts[index] + 2)])];
            require(isFit(owner, member));
            if (owner.equals("java/lang/System") && member.equals("exit")) file.putChar(starts[index], (char) (count + 1));
        }
        require(count + 2 <= Character.MAX_VALUE);
        file.putChar(COUNT_OFFSET, (char) (count + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(bytes, 0, end);
        out.writeByte(TEXT);
        out.writeUTF("warm/Server");
        out.writeByte(CLASS);
        out.writeShort(count);
        out.write(bytes, end, bytes.length - end);
        return patched.toByteArray();
    }

    private boolean isFit(String owner, String member) {
        if (UNFIT_MEMBER.matcher(member).matches() || HASH_ORDER.matcher(owner + "." + member).matches()) {
            return false;
        }
        if (GUARDED_CLASS.matcher(owner).matches()) return FIT_MEMBER.matcher(member).matches();
        boolean isFitLibrary = FIT_CLASS.matcher(owner).matches() && !UNFIT_CLASS.matcher(owner).matches();
        return isFitLibrary || owner.startsWith("[") || fileOf(owner).isFile();
    }

    private static void require(boolean isFit) throws IOException {
        if (!isFit) throw new IOException("the class is unfit for warm runs");
    }
}
