#pragma once

#include "classfile/Bytes.h"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>

// The names are libFuzzer's. Each fuzzer defines the first, may define the next two, and may call the last.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
int LLVMFuzzerInitialize(int* argc, char*** argv);
std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize, unsigned seed);
std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);
}
// NOLINTEND(readability-identifier-naming)

namespace jvmscope {

/// What Seeds.java has made.
inline std::filesystem::path seedsFolder() {
    return std::filesystem::path(FUZZ_FOLDER) / "seeds";
}

/// A fuzzer's own, for readers that take a file.
inline std::filesystem::path scratchFolder(std::string_view fuzzer) {
    const auto folder = std::filesystem::path(FUZZ_FOLDER) / "scratch" / fuzzer;
    create_directories(folder);
    return folder;
}

/// Ends the process in the way that makes libFuzzer keep the input.
inline void require(bool holds, std::string_view claim) {
    if (holds)
        return;
    std::cerr << "It does not hold that " << claim << ".\n";
    std::abort();
}

inline void writeInput(const std::filesystem::path& path, Bytes bytes) {
    remove(path); // Some file systems write a truncated file to the disk at once.
    std::ofstream file(path, std::ios::binary);
    file.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    require(file.flush().good(), "the input can be written");
}

} // namespace jvmscope
