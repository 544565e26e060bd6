#pragma once

#include "base/Event.h"
#include "classfile/ClassFile.h"

#include <map>

namespace jvmscope {

/// A loaded class, as much of it as the verifier needs. The linker's handle for it is opaque here.
struct OracleClass {
    const ClassFile* file = nullptr;
    const void* handle = nullptr;
};

/// The verifier's only way to other classes. Any function may throw; the verifier holds no state and catches nothing.
class ClassOracle {
public:
    /// The class being verified.
    virtual OracleClass current() = 0;
    /// Loads a class (never an array) through the loader of the class being verified. Throws if it cannot.
    /// `name` and the question's text point into class files.
    virtual OracleClass load(std::string_view name, const VerifierQuestion& question) = 0;
    /// Nothing for java/lang/Object.
    virtual std::optional<OracleClass> superclassOf(OracleClass loaded) = 0;
    /// Whether it is in the run-time package of the class being verified: the same package and loader.
    virtual bool isInSamePackage(OracleClass loaded) = 0;

protected:
    ~ClassOracle() = default;
};

struct VerifyFailure {
    std::string_view throwableClass; ///< java/lang/VerifyError, or java/lang/ClassFormatError for a damaged table.
    std::string message;             ///< In plain words. It names the method and the pc too.
    const MethodInfo* method = nullptr;
    std::uint32_t pc = 0;
    std::string javaMessage; ///< What the throwable says. It starts as HotSpot's does.
};

/// JVMS 4.10: by type checking from version 50 on, by type inference before, and for version 50 if checking fails.
Result<void, VerifyFailure> verifyClass(const ClassFile& file, ClassOracle& oracle);
/// Likewise for one of its methods.
Result<void, VerifyFailure> verifyMethod(const ClassFile& file, const MethodInfo& method, ClassOracle& oracle);

/// For showing: as verifyClass, but it takes any class to fit any other.
Result<void, VerifyFailure> verifyWithoutLoading(const ClassFile& file);

/// The verifier's types before an instruction, in words: a text for each slot, empty for the second half of a long.
struct VerifierFrame {
    std::vector<std::string> locals;
    std::vector<std::string> stack;
};

struct VerifierTrace {
    std::map<std::uint32_t, VerifierFrame> frames; ///< By pc, as far as the verifier came.
    std::optional<VerifyFailure> failure;
};

/// For showing. It loads nothing, so it takes any class to fit any other.
VerifierTrace traceVerifier(const ClassFile& file, const MethodInfo& method);

} // namespace jvmscope
