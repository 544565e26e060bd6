#include "app/support/Trial.h"

#include <QProcess>
#include <QTemporaryFile>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace jvmscope {

// QProcess does not tell what its child has cost.
Trial callJvmscope(const Workshop& shop, const QString& words, std::optional<std::uint64_t> cap) {
    QByteArrayList arguments{JVMSCOPE_BINARY};
    for (const QString& word : QProcess::splitCommand(words))
        arguments << word.toUtf8();
    std::vector<char*> pointers;
    for (QByteArray& argument : arguments)
        pointers.push_back(argument.data());
    pointers.push_back(nullptr);
    QTemporaryFile output;
    const QByteArray folder = QFile::encodeName(shop.path());
    const pid_t child = output.open() ? fork() : -1;
    if (child == 0) {
        const rlimit limit{cap.value_or(0) << 20, cap.value_or(0) << 20};
        if ((!cap || setrlimit(RLIMIT_AS, &limit) == 0) && chdir(folder.constData()) == 0 &&
            dup2(output.handle(), STDOUT_FILENO) >= 0 && dup2(output.handle(), STDERR_FILENO) >= 0)
            execv(pointers.front(), pointers.data());
        _exit(127);
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) != child)
        qFatal("cannot call jvmscope");
    const auto seconds = [](timeval time) { return static_cast<double>(time.tv_sec * 1'000'000 + time.tv_usec) / 1e6; };
    output.seek(std::max<qint64>(0, output.size() - 4000));
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, QString::fromUtf8(output.readAll()),
            seconds(usage.ru_utime) + seconds(usage.ru_stime), static_cast<double>(usage.ru_maxrss) / 1024};
}

void writeClassChains(const Workshop& shop, const QString& folder, int count, int depth) {
    const auto hex = QByteArray::fromHex;
    const auto utf8 = [&](const QByteArray& text) { return hex("0100") + static_cast<char>(text.size()) + text; };
    for (int number = 1; number <= count; ++number) {
        const QByteArray name = 'C' + QByteArray::number(number);
        const QByteArray super = (number - 1) % depth == 0 ? "java/lang/Object" : 'C' + QByteArray::number(number - 1);
        // An abstract class with one int and one abstract method, both named as the class.
        shop.write(folder + '/' + name + ".class",
                   hex("cafebabe 0000 003d 0007") + utf8(name) + hex("070001") + utf8(super) + hex("070003") +
                       utf8("I") + utf8("()V") +
                       hex("0421 0002 0004 0000  0001 0001 0001 0005 0000  0001 0401 0001 0006 0000  0000"));
    }
}

} // namespace jvmscope
