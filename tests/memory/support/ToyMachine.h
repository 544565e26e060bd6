#pragma once

#include "base/Arena.h"
#include "memory/Heap.h"

namespace jvmscope {

/// A heap with a few made-up classes and roots, and an interpreter's habits: it tries the inline path first.
class ToyMachine final : public Roots, public EventSink {
    Region m_metadata{1U << 16};
    Arena& m_arena = Arena::createIn(m_metadata);
    const Profile& m_profile;

public:
    explicit ToyMachine(const HeapOptions& options);

    /// Each instance class has an int at `idOffset`, except `empty`, which is a bare header.
    static constexpr FieldOffset idOffset{12};
    static constexpr FieldOffset left{16};
    static constexpr FieldOffset right{20};

    const Shape& empty;
    const Shape& node; ///< 24 bytes, with `left` and `right`.
    const Shape& bytes;
    const Shape& references;
    const Shape& soft; ///< Its referent is `left`.
    const Shape& weak;

    Address make(const Shape& shape, std::uint32_t length = 0);
    /// A byte array of this size in all.
    Address makeBlock(std::uint32_t size) { return make(bytes, size - bytes.elementsOffset); }
    Address read(Address object, FieldOffset field) const {
        return loadFrom<Address>(heap.objects().at(heap.objects().bodyOf(object) + field));
    }
    void write(Address object, FieldOffset field, Address value) const {
        storeTo(heap.objects().at(heap.objects().bodyOf(object) + field), value);
        heap.objects().noteReferenceStore(object);
    }
    std::uint32_t offsetOf(Address object) const {
        return raw(heap.objects().bodyOf(object)) - raw(heap.programStart());
    }
    void setDetail(bool isWanted);

    /// A copy of all that a checkpoint would save.
    std::vector<std::vector<std::byte>> save() const;
    void restore(const std::vector<std::vector<std::byte>>& saved);

    void visitRoots(RootVisitor& visitor) override;
    void visitWeakRoots(RootVisitor& visitor) override;
    void referenceCleared(Address reference) override { cleared.push_back(reference); }
    void report(const EventDetail& detail, Origin) override { events.push_back(detail); }
    bool wantsDetail() const override { return m_wantsDetail; }
    Moment now() const override { return {Position{clock}, Step{clock}}; }
    CodePlace place() const override { return {.className = "Toy", .pc = static_cast<std::uint32_t>(clock % 7)}; }

    Heap heap;
    std::vector<Address> roots = std::vector<Address>(16);
    std::vector<Address> weakRoots;
    std::vector<Address> cleared;
    std::vector<EventDetail> events;
    std::uint64_t clock = 0; ///< Counts calls of make.
    std::uint64_t madeInline = 0;

private:
    Shape& defineShape(std::string_view name);
    const Shape& defineInstance(std::string_view name, std::uint32_t size, const std::vector<FieldOffset>& strong,
                                ReferenceStrength strength = ReferenceStrength::None);
    const Shape& defineArray(std::string_view name, ShapeKind kind, std::uint32_t elementSize);

    bool m_wantsDetail = false;
};

} // namespace jvmscope
