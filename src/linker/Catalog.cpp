#include "linker/Catalog.h"

#include "base/Arena.h"
#include "classfile/ModifiedUtf8.h"
#include "linker/ClassStore.h"

namespace jvmscope {

struct Catalog::Parts final : EventSink {
    Parts(JdkImage image, VersionLimits limits, ClassPath path, LinkerOptions options)
        : classPath(std::move(path)), store(std::move(image), limits), arena(Arena::createIn(region)),
          linker(arena.make<Linker>(arena, store, *this, options)),
          loader(linker.addLoader(Loader::Kind::ClassPath, "app", &linker.bootLoader())) {
        linker.serveWholeImage();
        loader.classPath = &classPath;
    }

    // Nothing runs here, so there is no history to tell.
    void report(const EventDetail& /*detail*/, Origin /*origin*/) override {}
    bool wantsDetail() const override { return false; }
    Moment now() const override { return {}; }
    CodePlace place() const override { return {}; }

    ClassPath classPath;
    ClassStore store;
    Region region{metadataLimit};
    Arena& arena;
    Linker& linker;
    Loader& loader;
};

Catalog::Catalog(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Catalog::~Catalog() = default;

Result<std::unique_ptr<Catalog>> Catalog::create(const Jdk& jdk, ClassPath classPath, LinkerOptions options,
                                                 bool enablePreview) {
    return JdkImage::open(jdk.imagePath()).map([&](JdkImage image) {
        const VersionLimits limits{majorVersionOf(jdk.release), enablePreview};
        return std::unique_ptr<Catalog>(
            new Catalog(std::make_unique<Parts>(std::move(image), limits, std::move(classPath), options)));
    });
}

Result<const Class*, Catalog::Refusal> Catalog::load(std::string_view name) {
    return bringTo(ClassState::Loaded, name);
}

Result<const Class*, Catalog::Refusal> Catalog::link(std::string_view name) {
    return bringTo(ClassState::Linked, name);
}

const Linker& Catalog::linker() const {
    return m_parts->linker;
}

Result<const Class*, Catalog::Refusal> Catalog::bringTo(ClassState state, std::string_view name) {
    try {
        m_parts->linker.bootClass("java/lang/Object");
        Class& type = m_parts->linker.load(m_parts->loader, name);
        if (state == ClassState::Linked)
            m_parts->linker.link(type, {});
        return &type;
    } catch (const JavaError& error) {
        return tl::unexpected(Refusal{toBinaryName(error.className), modifiedToUtf8(error.reason())});
    } catch (const std::bad_alloc&) {
        return tl::unexpected(Refusal{toBinaryName(thrown::OutOfMemory), "Metaspace"});
    }
}

} // namespace jvmscope
