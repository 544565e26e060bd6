#include "classfile/JdkImage.h"
#include "fuzz/Fuzzing.h"

using namespace jvmscope;

namespace {

/// AddressSanitizer does not watch a mapped file, so the bounds are checked here.
void checkClass(const JdkImage& image, std::string_view name) {
    const auto found = image.findClass(name);
    if (!found)
        return;
    const Bytes file = image.bytes();
    const Bytes content = found->bytes.view;
    if (std::less_equal()(file.data(), content.data()) && std::less_equal()(content.data(), file.data() + file.size()))
        require(content.size() <= file.size() - static_cast<std::size_t>(content.data() - file.data()),
                "a stored class ends in the file");
    require(image.findResource(found->module, std::string(name) + ".class").has_value(), "a class is a resource");
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto path = scratchFolder("image") / "modules";
    writeInput(path, {data, size});
    const auto image = JdkImage::open(path);
    if (!image)
        return 0;
    for (const std::string& name : image->classesOf(std::nullopt))
        checkClass(*image, name);
    checkClass(*image, "no/such/Class");
    return 0;
}
