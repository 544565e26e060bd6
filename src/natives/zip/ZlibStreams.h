#pragma once

#include "natives/io/FileAccess.h"

#include <map>
#include <zlib.h>

namespace jvmscope {

/// The streams behind Inflater and Deflater: `vm.state<ZlibStreams>()`. All of zlib's state lies in a region, and
/// Java code holds only a number.
class ZlibStreams {
public:
    explicit ZlibStreams(Vm& vm) : m_memory(vm.buffers), m_streams(&vm.buffers) {}

    /// One that is ready for inflateInit or deflateInit.
    jlong add();
    z_stream& at(jlong handle);
    void remove(jlong handle) { m_streams.erase(handle); }

private:
    Arena& m_memory;
    std::pmr::map<jlong, z_stream> m_streams;
    jlong m_handlesMade = 0;
};

inline z_stream& zlibStream(Vm& vm, jlong handle) {
    return vm.state<ZlibStreams>().at(handle);
}

/// Throws the error that stands for a status other than Z_OK.
void checkZlib(int status, const z_stream& stream);

/// Lends a stream its input and output for one call. They may lie in the heap, so it must not keep them.
class ZlibTransfer {
public:
    ZlibTransfer(z_stream& stream, std::span<std::uint8_t> input, std::span<std::uint8_t> output);
    ZlibTransfer(const ZlibTransfer&) = delete;
    ZlibTransfer& operator=(const ZlibTransfer&) = delete;
    ~ZlibTransfer();

    jint inputUsed() const { return static_cast<jint>(m_inputSize - m_stream.avail_in); }
    jint outputUsed() const { return static_cast<jint>(m_outputSize - m_stream.avail_out); }
    /// What both classes expect:
    ///      63        62      61        31 30         0
    ///   | flag | finished | output used  | input used |
    jlong result(bool isFinished, bool flag) const;

private:
    z_stream& m_stream;
    uInt m_inputSize;
    uInt m_outputSize;
};

} // namespace jvmscope
