#pragma once

#include "linker/verifier/Verifier.h"
#include "linker/verifier/VerifierType.h"

namespace jvmscope {

/// How types relate, for the class being verified. This is the one place where the verifier loads classes, and it
/// loads one only if names cannot settle the question.
class TypeRelations {
public:
    /// Without an oracle, any class fits any other.
    TypeRelations(const ClassFile& file, ClassOracle* oracle) : m_file(file), m_oracle(oracle) {}

    /// JVMS 4.10.1.2. Any class fits an interface: that is checked when a method is called.
    bool isAssignable(const VerifierType& from, const VerifierType& to) const;
    /// Of two initialized references (JVMS 4.10.2.2).
    VerifierType commonSupertype(const VerifierType& first, const VerifierType& second) const;
    /// JVMS 4.10.1.8: a protected member of a superclass in another package is used only on objects of this class.
    bool passesProtectedCheck(const MemberRef& member, const VerifierType& receiver) const;
    /// Whether the class being verified extends `name`, directly or not.
    bool hasSuperclass(std::string_view name) const;

private:
    bool inheritsFrom(OracleClass loaded, OracleClass ancestor) const;
    std::string_view commonSuperclass(std::string_view first, std::string_view second) const;
    bool isProtectedElsewhere(const MemberRef& member) const;

    const ClassFile& m_file;
    ClassOracle* m_oracle;
};

} // namespace jvmscope
