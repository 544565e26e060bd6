// The natives of java.util.zip.

#include "natives/zip/ZlibStreams.h"

namespace jvmscope {
namespace {

using ZipBytes = std::span<std::uint8_t>;

ZipBytes zipInput(Vm& vm, jlong address, jlong size) {
    return nativeBytes(vm, address, size, NativeMemory::Use::Read);
}

ZipBytes zipOutput(Vm& vm, jlong address, jlong size) {
    return nativeBytes(vm, address, size, NativeMemory::Use::Write);
}

struct Inflating {
    static constexpr std::string_view className = "java/util/zip/Inflater";
    static constexpr auto setDictionary = inflateSetDictionary;
    static constexpr auto reset = inflateReset;
    static constexpr auto end = inflateEnd;

    static jlong run(z_stream& stream, Object inflater, ZipBytes input, ZipBytes output) {
        const ZlibTransfer transfer(stream, input, output);
        const int status = inflate(&stream, Z_SYNC_FLUSH);
        if (status == Z_DATA_ERROR) {
            inflater.set("inputConsumed", transfer.inputUsed());
            inflater.set("outputConsumed", transfer.outputUsed());
            throw JavaError{"java/util/zip/DataFormatException", stream.msg ? stream.msg : ""};
        }
        if (status < 0 && status != Z_BUF_ERROR)
            checkZlib(status, stream);
        return transfer.result(status == Z_STREAM_END, status == Z_NEED_DICT);
    }
};

struct Deflating {
    static constexpr std::string_view className = "java/util/zip/Deflater";
    static constexpr auto setDictionary = deflateSetDictionary;
    static constexpr auto reset = deflateReset;
    static constexpr auto end = deflateEnd;

    /// New settings come as `1 | strategy << 1 | level << 3`.
    static jlong run(z_stream& stream, Object /*deflater*/, ZipBytes input, ZipBytes output, jint flush,
                     jint settings) {
        const ZlibTransfer transfer(stream, input, output);
        const bool changesSettings = (settings & 1) != 0;
        const int status =
            changesSettings ? deflateParams(&stream, settings >> 3, settings >> 1 & 3) : deflate(&stream, flush);
        if (status < 0 && status != Z_BUF_ERROR)
            checkZlib(status, stream);
        return transfer.result(status == Z_STREAM_END, changesSettings && status == Z_BUF_ERROR);
    }
};

/// `names` are those of the methods for array to array, array to buffer, buffer to array and buffer to buffer.
template <typename Codec, typename... More>
NativeClass bindCodec(NativeTable& table, const std::array<std::string_view, 4>& names) {
    NativeClass natives(table, Codec::className);
    natives.bind(names[0], [](Vm& vm, Object self, jlong handle, Object in, jint inOffset, jint inSize, Object out,
                              jint outOffset, jint outSize, More... more) {
        return Codec::run(zlibStream(vm, handle), self, in.bytes(inOffset, inSize), out.bytes(outOffset, outSize),
                          more...);
    });
    natives.bind(names[1], [](Vm& vm, Object self, jlong handle, Object in, jint inOffset, jint inSize, jlong out,
                              jint outSize, More... more) {
        return Codec::run(zlibStream(vm, handle), self, in.bytes(inOffset, inSize), zipOutput(vm, out, outSize),
                          more...);
    });
    natives.bind(names[2], [](Vm& vm, Object self, jlong handle, jlong in, jint inSize, Object out, jint outOffset,
                              jint outSize, More... more) {
        return Codec::run(zlibStream(vm, handle), self, zipInput(vm, in, inSize), out.bytes(outOffset, outSize),
                          more...);
    });
    natives.bind(names[3], [](Vm& vm, Object self, jlong handle, jlong in, jint inSize, jlong out, jint outSize,
                              More... more) {
        return Codec::run(zlibStream(vm, handle), self, zipInput(vm, in, inSize), zipOutput(vm, out, outSize), more...);
    });

    static constexpr auto useDictionary = [](z_stream& stream, ZipBytes bytes) {
        checkZlib(Codec::setDictionary(&stream, bytes.data(), static_cast<uInt>(bytes.size())), stream);
    };
    natives.bind("setDictionary", [](Vm& vm, jlong handle, Object array, jint offset, jint size) {
        useDictionary(zlibStream(vm, handle), array.bytes(offset, size));
    });
    natives.bind("setDictionaryBuffer", [](Vm& vm, jlong handle, jlong address, jint size) {
        useDictionary(zlibStream(vm, handle), zipInput(vm, address, size));
    });
    natives.bind("getAdler", [](Vm& vm, jlong handle) { return static_cast<jint>(zlibStream(vm, handle).adler); });
    natives.bind("reset", [](Vm& vm, jlong handle) { Codec::reset(&zlibStream(vm, handle)); });
    natives.bind("end", [](Vm& vm, jlong handle) {
        Codec::end(&zlibStream(vm, handle));
        vm.state<ZlibStreams>().remove(handle);
    });
    return natives;
}

template <auto Update>
void bindChecksum(NativeClass natives, std::string_view forArray, std::string_view forBuffer) {
    static constexpr auto update = [](jint sum, ZipBytes bytes) {
        return bytes.empty() ? sum
                             : static_cast<jint>(Update(static_cast<std::uint32_t>(sum), bytes.data(), bytes.size()));
    };
    natives.leaf("update", [](Vm&, jint sum, jint value) {
        auto byte = static_cast<std::uint8_t>(value);
        return update(sum, {&byte, 1});
    });
    natives.leaf(forArray, [](Vm&, jint sum, Object array, jint offset, jint size) {
        return update(sum, array.bytes(offset, size));
    });
    natives.bind(forBuffer, [](Vm& vm, jint sum, jlong address, jint offset, jint size) {
        return update(sum, zipInput(vm, address + offset, size));
    });
}

int zlibWindowBits(bool isRaw) {
    return isRaw ? -MAX_WBITS : MAX_WBITS;
}

} // namespace

void bindZip(NativeTable& table) {
    NativeClass inflater = bindCodec<Inflating>(
        table, {"inflateBytesBytes", "inflateBytesBuffer", "inflateBufferBytes", "inflateBufferBuffer"});
    inflater.bind("init", [](Vm& vm, bool isRaw) {
        const jlong handle = vm.state<ZlibStreams>().add();
        z_stream& stream = zlibStream(vm, handle);
        checkZlib(inflateInit2(&stream, zlibWindowBits(isRaw)), stream);
        return handle;
    });

    NativeClass deflater = bindCodec<Deflating, jint, jint>(
        table, {"deflateBytesBytes", "deflateBytesBuffer", "deflateBufferBytes", "deflateBufferBuffer"});
    deflater.bind("init", [](Vm& vm, jint level, jint strategy, bool isRaw) {
        constexpr int defaultMemoryLevel = 8;
        const jlong handle = vm.state<ZlibStreams>().add();
        z_stream& stream = zlibStream(vm, handle);
        checkZlib(deflateInit2(&stream, level, Z_DEFLATED, zlibWindowBits(isRaw), defaultMemoryLevel, strategy),
                  stream);
        return handle;
    });

    bindChecksum<crc32_z>({table, "java/util/zip/CRC32"}, "updateBytes0", "updateByteBuffer0");
    bindChecksum<adler32_z>({table, "java/util/zip/Adler32"}, "updateBytes", "updateByteBuffer");
}

} // namespace jvmscope
