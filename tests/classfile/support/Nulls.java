import java.lang.reflect.InvocationTargetException;

/** Each method fails on a null. Prints a line for each: its name and the message. */
class Nulls {
    static Nulls none;
    static int[][] rows = new int[200][];
    Nulls next;
    long size;

    Nulls find(String a, StringBuilder[] b, java.util.List<?> c, long d) { return null; }

    void caseField() { next.size = 1; }
    void caseStatic() { none.find(null, null, null, 0); }
    void caseReturned() { size = find(null, null, null, 0).size; }
    void caseElement() { rows[130][0] = 1; }
    void caseIndex() { int i = 1; size = rows[i + 1].length; }
    void caseLocal() { long[] a = null; a[0] = 1; }
    void caseCast() { Object o = null; ((String) o).length(); }
    void caseEither() { size = (size == 0 ? next : none).size; }
    void caseThrow() { throw null; }
    void caseLock() { synchronized (next) { size++; } }
    void caseDeep() { next = new Nulls(); next.next = this; size = next.next.next.next.next.next.rest.size; }
    void caseParameter(String s) { s.length(); }
    void caseWritten(String s) { s = null; s.length(); }
    void caseWrittenOnOnePath(String s) { if (size == 1) s = ""; s.length(); }
    void caseWrittenOnFirstPath(String s) { if (size == 1) s = ""; else size = 2; s.length(); }
    void caseWrittenLater(String s) { while (size < 9) { s.length(); s = ""; } }

    Nulls rest;

    public static void main(String[] arguments) throws Exception {
        for (var method : Nulls.class.getDeclaredMethods()) {
            try {
                if (method.getName().startsWith("case"))
                    method.invoke(new Nulls(), new Object[method.getParameterCount()]);
            } catch (InvocationTargetException e) {
                System.out.println(method.getName() + ":" + e.getCause().getMessage());
            }
        }
    }
}
