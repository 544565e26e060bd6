#include "app/Subcommands.h"
#include "classfile/ClassPath.h"
#include "classfile/Dump.h"
#include "classfile/Text.h"

#include <fmt/format.h>

namespace jvmscope {
namespace {

int dumpOneFile(const std::string& place, const Result<SharedBytes>& bytes) {
    if (!bytes)
        return complain(bytes.error());
    const auto file = parseClassFile(*bytes, Checks::Viewing);
    if (!file)
        return complain(Error{fmt::format("{}, byte {}: {}", place, file.error().offset, file.error().message)});
    fmt::print("Classfile {}\n{}", place, dumpClassFile(**file));
    return 0;
}

int dumpPath(const std::filesystem::path& path) {
    std::error_code error;
    if (!std::filesystem::exists(path, error) || toAsciiLower(path.extension().string()) == ".class")
        return dumpOneFile(path.string(), readClassBytes(path));
    int status = 0;
    const ClassPath classes({path}, newestMajorVersion - majorVersionOf(0));
    for (const Error& problem : classes.problems())
        status = complain(problem);
    for (const ClassPath::Entry& entry : classes.list()) {
        // The other roots are jars that the manifest names.
        if (entry.root == path)
            status |= dumpOneFile((path / entry.path).string(), entry.read());
    }
    return status;
}

int dumpOperands(const Invocation& invocation) {
    int status = 0;
    for (const QString& operand : invocation.operands)
        status |= dumpPath(operand.toStdString());
    return status;
}

} // namespace

Subcommand dumpCommand() {
    return {"dump",
            "PATH...",
            "Prints class files, jars or folders as text, as javap -v -p does.",
            Subcommand::Operands::List,
            {},
            dumpOperands};
}

} // namespace jvmscope
