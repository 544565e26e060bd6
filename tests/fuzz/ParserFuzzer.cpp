#include "classfile/Dump.h"
#include "classfile/Structure.h"
#include "fuzz/Fuzzing.h"

using namespace jvmscope;

namespace {

/// The view of the bytes takes an item's range on trust.
void checkRanges(const StructureItem& item, std::size_t fileSize) {
    require(std::size_t{item.range.offset} + item.range.size <= fileSize, "each item lies in the file");
    for (const StructureItem& child : item.children)
        checkRanges(child, fileSize);
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const SharedBytes bytes{{data, size}, nullptr};
    const auto checked = parseClassFile(bytes, Checks::Full);
    const auto viewed = parseClassFile(bytes, Checks::Viewing);
    require(viewed || !checked, "a file that loads can be viewed");
    if (viewed)
        require(!dumpClassFile(**viewed).empty(), "a file has a dump");

    const Structure structure = readStructure(bytes);
    require(!checked || !structure.error, "the structure blames no file that loads");
    checkRanges(structure.root, size);
    return 0;
}
