#include "app/Subcommands.h"
#include "classfile/Jdk.h"
#include "model/Text.h"

#include <fmt/format.h>

namespace jvmscope {
namespace {

int listJdks(const Invocation& invocation) {
    if (!invocation.operands.isEmpty())
        return complain(Text::tr("jdks takes no operands"), exitWrongCall);
    const std::vector<Jdk> jdks = Jdk::installed();
    for (const Jdk& jdk : jdks)
        fmt::print("{:<10} {}\n", jdk.version, jdk.home.string());
    return jdks.empty() ? complain(Jdk::findDefault().error()) : 0;
}

} // namespace

Subcommand jdksCommand() {
    return {"jdks", "", "Lists the JDKs that it can use, the default first.", Subcommand::Operands::Any, {}, listJdks};
}

} // namespace jvmscope
