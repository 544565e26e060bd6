// What each subcommand costs on an input of a usual size, and on one ten times as large. See docs/limits.md.
#include "app/support/Trial.h"
#include "model/Text.h"

#include <QCoreApplication>
#include <fmt/format.h>

using namespace jvmscope;

namespace {

const char* const growingSource = R"(import java.util.*;
class Grow { Grow next;
    public static void main(String[] args) throws Exception {
        int n = Integer.parseInt(args[1]);
        Grow all = null;
        Thread main = Thread.currentThread();
        for (int i = 1; i <= n; i++) switch (args[0]) {
            case "classes" -> Class.forName("C" + i);
            case "lines" -> System.out.println("line " + i);
            case "objects" -> { Grow one = new Grow(); one.next = all; all = one; }
            default -> new Thread(() -> { try { main.join(); } catch (InterruptedException e) {} }).start();
        }
        args = null;
    }
})";

struct Growth {
    const char* what;
    int usual;
    QString words; ///< With %1 for the size.
};

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const Workshop shop;
    shop.compile("Grow.java", growingSource);
    for (const int count : {500, 5000}) {
        writeClassChains(shop, "wide" + digits(count), count, 5);
        writeClassChains(shop, "deep" + digits(count / 5), count / 5, count);
        QByteArray names;
        for (int number = 1; number <= count; ++number)
            names += 'C' + QByteArray::number(number) + '\n';
        shop.write("names" + digits(count), names);
    }
    const QString lastLine = "export --at Grow.java:13 -o out.svg --view ";
    const std::vector<Growth> growths{
        {"dump: classes", 500, "dump wide%1"},
        {"verify: classes", 500, "verify -cp wide%1 @names%1"},
        {"layout: classes", 500, "layout -cp wide%1 @names%1"},
        {"methods: classes", 500, "methods -cp wide%1 @names%1"},
        {"layout: depth", 100, "layout -cp deep%1 C%1"},
        {"methods: depth", 100, "methods -cp deep%1 C%1"},
        {"run: classes", 500, "run -cp .:wide%1 Grow classes %1"},
        {"run: threads", 1000, "run Grow threads %1"},
        {"run: lines printed", 10'000, "run Grow lines %1"},
        {"run --record: objects", 500'000, "run --record Grow objects %1"},
        {"trace: objects", 20'000, "trace -o out.json Grow objects %1"},
        {"export hierarchy: classes", 500, lastLine + "hierarchy -cp .:wide%1 Grow classes %1"},
        {"export timeline: classes", 500, lastLine + "timeline -cp .:wide%1 Grow classes %1"},
        {"export methods: depth", 100, lastLine + "methods --class C%1 -cp .:deep%1 Grow classes %1"},
        {"export heap: objects", 100'000, lastLine + "heap Grow objects %1"},
        {"export stack: threads", 1000, lastLine + "stack Grow threads %1"},
        {"export stack: lines printed", 10'000, lastLine + "stack Grow lines %1"},
    };
    fmt::print("{:<30}{:>8}{:>20}{:>20}\n", "Processor time and peak memory", "size", "at that size", "at ten times");
    for (const Growth& growth : growths) {
        fmt::print("{:<30}{:>8}", growth.what, growth.usual);
        for (const int size : {growth.usual, 10 * growth.usual}) {
            const Trial trial = callJvmscope(shop, growth.words.arg(size));
            if (trial.status != 0)
                qFatal("%s", qPrintable(trial.ending));
            fmt::print("{:>10.2f} s{:>5.0f} MB", trial.processorSeconds, trial.peakMegabytes);
        }
        fmt::print("\n");
    }
}
