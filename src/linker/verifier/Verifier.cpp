#include "linker/verifier/Verifier.h"

#include "linker/verifier/MethodContext.h"

#include <fmt/format.h>

namespace jvmscope {
namespace {

using MethodVerifier = void (*)(const MethodContext&);

std::string javaMessageOf(const CodeError& error, const ClassFile& file, const MethodInfo& method,
                          MethodVerifier verify) {
    const auto orPlain = [&error](const std::string& headline) { return headline.empty() ? error.message : headline; };
    if (verify == &verifyByTypeInference)
        return fmt::format("(class: {}, method: {} signature: {}) {}", file.name, method.name, method.descriptor,
                           orPlain(error.headline.inference));
    const auto instruction = checkedInstruction(method.code->bytes, error.pc);
    return fmt::format("{}\nException Details:\n  Location:\n    {}.{}{} @{}: {}\n  Reason:\n    {}\n",
                       orPlain(error.headline.checking), file.name, method.name, method.descriptor, error.pc,
                       instruction ? infoOf(instruction->opcode).mnemonic : "<invalid>", error.message);
}

Result<void, VerifyFailure> verifyMethod(const ClassFile& file, const MethodInfo& method, MethodVerifier verify,
                                         ClassOracle* oracle, VerifierTrace* trace) {
    if (!method.code)
        return {};
    const auto methodName = [&] {
        return fmt::format("{}.{}({})", toBinaryName(file.name), method.name, readableParameters(method.descriptor));
    };
    try {
        const TypeRelations relations(file, oracle);
        verify(MethodContext(file, method, relations, trace));
        return {};
    } catch (const CodeError& error) {
        return tl::unexpected(VerifyFailure{"java/lang/VerifyError",
                                            fmt::format("In {} at {}: {}", methodName(), error.pc, error.message),
                                            &method, error.pc, javaMessageOf(error, file, method, verify)});
    } catch (const FormatError& error) {
        return tl::unexpected(VerifyFailure{error.throwableClass(),
                                            fmt::format("In {}: {}", methodName(), error.message), &method, 0,
                                            error.javaMessage(file.name)});
    }
}

/// JVMS 4.10. `attempt` verifies in the way that it is given.
template <typename Attempt>
Result<void, VerifyFailure> verifyAsVersionAsks(const ClassFile& file, const Attempt& attempt) {
    if (file.majorVersion >= 50) {
        auto checked = attempt(&verifyByTypeChecking);
        if (checked || file.majorVersion > 50)
            return checked;
    }
    return attempt(&verifyByTypeInference);
}

Result<void, VerifyFailure> verifyMethods(const ClassFile& file, ClassOracle* oracle) {
    return verifyAsVersionAsks(file, [&](MethodVerifier verify) -> Result<void, VerifyFailure> {
        for (const MethodInfo& method : file.methods) {
            if (auto verified = verifyMethod(file, method, verify, oracle, nullptr); !verified)
                return verified;
        }
        return {};
    });
}

} // namespace

Result<void, VerifyFailure> verifyClass(const ClassFile& file, ClassOracle& oracle) {
    return verifyMethods(file, &oracle);
}

Result<void, VerifyFailure> verifyMethod(const ClassFile& file, const MethodInfo& method, ClassOracle& oracle) {
    return verifyAsVersionAsks(
        file, [&](MethodVerifier verify) { return verifyMethod(file, method, verify, &oracle, nullptr); });
}

Result<void, VerifyFailure> verifyWithoutLoading(const ClassFile& file) {
    return verifyMethods(file, nullptr);
}

VerifierTrace traceVerifier(const ClassFile& file, const MethodInfo& method) {
    VerifierTrace trace;
    const auto verified = verifyAsVersionAsks(file, [&](MethodVerifier verify) {
        trace.frames.clear();
        return verifyMethod(file, method, verify, nullptr, &trace);
    });
    if (!verified)
        trace.failure = verified.error();
    return trace;
}

} // namespace jvmscope
