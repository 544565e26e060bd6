#include "natives/zip/ZlibStreams.h"

namespace jvmscope {
namespace {

/// zlib does not say how large a block is when it frees it, so the size is kept in front.
constexpr std::size_t zlibHeaderSize = 16;

void* allocateForZlib(void* arena, uInt count, uInt itemSize) {
    const std::size_t size = zlibHeaderSize + std::size_t{count} * itemSize;
    try {
        auto* block = static_cast<std::byte*>(static_cast<Arena*>(arena)->allocate(size));
        std::memset(block, 0, size);
        storeTo(block, size);
        return block + zlibHeaderSize;
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}

void freeForZlib(void* arena, void* memory) {
    std::byte* block = static_cast<std::byte*>(memory) - zlibHeaderSize;
    static_cast<Arena*>(arena)->deallocate(block, loadFrom<std::size_t>(block));
}

} // namespace

jlong ZlibStreams::add() {
    z_stream& stream = m_streams[++m_handlesMade];
    stream.zalloc = allocateForZlib;
    stream.zfree = freeForZlib;
    stream.opaque = &m_memory;
    return m_handlesMade;
}

z_stream& ZlibStreams::at(jlong handle) {
    const auto found = m_streams.find(handle);
    if (found == m_streams.end())
        throw JavaError{thrown::Internal, "no such zlib stream"};
    return found->second;
}

void checkZlib(int status, const z_stream& stream) {
    if (status == Z_OK)
        return;
    if (status == Z_MEM_ERROR)
        throw JavaError{thrown::OutOfMemory};
    const bool isCallersFault = status == Z_STREAM_ERROR || status == Z_DATA_ERROR;
    throw JavaError{isCallersFault ? thrown::IllegalArgument : thrown::Internal,
                    stream.msg ? std::optional<std::string>(stream.msg) : std::nullopt};
}

ZlibTransfer::ZlibTransfer(z_stream& stream, std::span<std::uint8_t> input, std::span<std::uint8_t> output)
    : m_stream(stream), m_inputSize(static_cast<uInt>(input.size())), m_outputSize(static_cast<uInt>(output.size())) {
    stream.next_in = input.data();
    stream.avail_in = m_inputSize;
    // zlib refuses a null output even where there is no room in it.
    stream.next_out = output.empty() ? reinterpret_cast<Bytef*>(this) : output.data();
    stream.avail_out = m_outputSize;
}

ZlibTransfer::~ZlibTransfer() {
    m_stream.next_in = m_stream.next_out = nullptr;
    m_stream.avail_in = m_stream.avail_out = 0;
}

jlong ZlibTransfer::result(bool isFinished, bool flag) const {
    return jlong{inputUsed()} | jlong{outputUsed()} << 31 | jlong{isFinished} << 62 | jlong{flag} << 63;
}

} // namespace jvmscope
