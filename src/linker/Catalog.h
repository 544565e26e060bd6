#pragma once

#include "base/Result.h"
#include "classfile/ClassPath.h"
#include "classfile/Jdk.h"
#include "linker/Linker.h"

#include <memory>

namespace jvmscope {

/// A linker of its own over a JDK and a class path, for looking at classes without running anything or changing a
/// machine. Its classes last as long as it does.
class Catalog {
public:
    /// A class that is refused: the Java error's binary name and its message.
    struct Refusal {
        std::string error;
        std::string message;
    };

    static Result<std::unique_ptr<Catalog>> create(const Jdk& jdk, ClassPath classPath, LinkerOptions options,
                                                   bool enablePreview = false);
    ~Catalog();

    /// `name` is in internal form, or an array's descriptor. A loaded class has its fields and their offsets.
    Result<const Class*, Refusal> load(std::string_view name);
    /// A linked class also has its method tables.
    Result<const Class*, Refusal> link(std::string_view name);

    const Linker& linker() const;

private:
    struct Parts;

    explicit Catalog(std::unique_ptr<Parts> parts);
    Result<const Class*, Refusal> bringTo(ClassState state, std::string_view name);

    std::unique_ptr<Parts> m_parts;
};

} // namespace jvmscope
