#pragma once

#include "fuzz/Fuzzing.h"
#include "model/Text.h"

#include <QByteArray>

namespace jvmscope {

/// Has libFuzzer change a part of an input.
inline QByteArray mutated(QByteArray bytes) {
    constexpr qsizetype room = 32;
    const auto size = static_cast<std::size_t>(bytes.size());
    bytes.append(room, ' ');
    bytes.truncate(static_cast<qsizetype>(
        LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, static_cast<std::size_t>(bytes.size()))));
    return bytes;
}

inline QByteArray bytesOfInput(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)};
}

/// How a mutator gives its result.
inline std::size_t replaceInput(std::uint8_t* data, std::size_t maxSize, const QByteArray& bytes) {
    const std::size_t size = std::min(maxSize, static_cast<std::size_t>(bytes.size()));
    std::copy_n(bytes.begin(), size, data);
    return size;
}

/// Compiled already, with its source beside it.
inline QString mainClassFileOf(const QString& program) {
    return QString("%1/classes/%2/%2.class").arg(pathText(seedsFolder()), program);
}

} // namespace jvmscope
