#pragma once

#include "classfile/Jdk.h"
#include "memory/HeapOptions.h"

#include <utility>

namespace jvmscope {

/// What to run and how. The fields mean what the options of the same name mean on the command line.
struct VmOptions {
    enum class Time : std::uint8_t {
        Real,
        Counted, ///< It follows the count of bytecodes, and a sleep costs nothing.
    };
    enum class Writes : std::uint8_t {
        Direct,
        Overlay, ///< Files are written to memory that rewinds with the run.
    };

    Jdk jdk;
    std::vector<std::filesystem::path> classPath;
    std::string mainClass;     ///< A binary name in UTF-8; empty with `jar`.
    std::filesystem::path jar; ///< As `java -jar`.
    std::vector<std::string> arguments;
    std::vector<std::pair<std::string, std::string>> properties;
    bool enableAssertions = false;
    bool enablePreview = false;
    bool verify = true;

    HeapOptions heap;
    std::size_t stackSize = 1U << 20;
    std::size_t metaspaceLimit = 256U << 20;
    std::uint64_t seed = 0;
    Time time = Time::Real;

    std::filesystem::path workingFolder; ///< Empty for the process's own.
    std::vector<std::filesystem::path> allowRead;
    std::vector<std::filesystem::path> allowWrite;
    Writes writes = Writes::Direct;
};

} // namespace jvmscope
