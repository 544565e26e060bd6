#include "natives/misc/UnsafeAccess.h"

#include "interpreter/Guards.h"
#include "natives/misc/UnsafeOffsets.h"

#include <algorithm>

namespace jvmscope {
namespace {

[[noreturn]] void refuseAccess() {
    throw JavaError{thrown::Internal, "a fault occurred in an unsafe memory access"};
}

bool isStaticAccess(const Vm& vm, Object base, std::int64_t offset) {
    return offset >= firstStaticOffset && &base.type() == vm.known.type;
}

const Field* fieldAt(const Vm& vm, Object base, std::int64_t offset) {
    const bool isStatic = isStaticAccess(vm, base, offset);
    for (const Class* type = isStatic ? &base.mirrored() : &base.type(); type; type = isStatic ? nullptr : type->super)
        for (const Field& field : type->fields)
            if (unsafeOffsetOf(field) == offset)
                return &field;
    return nullptr;
}

bool overlaps(const UnsafeAccess& access, FieldOffset field, std::size_t size) {
    return access.offset < static_cast<std::int64_t>(raw(field) + size) &&
           raw(field) < access.offset + static_cast<std::int64_t>(access.size);
}

bool fitsInstance(const Class& type, const UnsafeAccess& access) {
    const FieldOffset offset{static_cast<std::uint32_t>(access.offset)};
    if (access.isReference)
        return std::ranges::find(type.referenceOffsets, offset) != type.referenceOffsets.end() ||
               offset == type.referentOffset;
    const auto overlapsReference = [&](FieldOffset field) { return overlaps(access, field, sizeof(Address)); };
    return access.use == NativeMemory::Use::Read ||
           (std::ranges::none_of(type.referenceOffsets, overlapsReference) && !overlapsReference(type.referentOffset) &&
            (type.injectedOffset == FieldOffset{} || !overlaps(access, type.injectedOffset, 8)));
}

std::byte* staticPlaceOf(const Vm& vm, const UnsafeAccess& access) {
    const Field* field = fieldAt(vm, access.base, access.offset);
    if (!field || !field->owner->isLinked() || access.size > 8 ||
        (field->type == BasicType::Reference) != access.isReference)
        refuseAccess();
    return &field->owner->statics[raw(field->offset)];
}

} // namespace

std::byte* checkedPlace(Vm& vm, const UnsafeAccess& access) {
    if (!access.base) {
        if (access.isReference)
            refuseAccess();
        return reinterpret_cast<std::byte*>(
            vm.state<NativeMemory>().bytes(access.offset, access.size, access.use).data());
    }
    if (isStaticAccess(vm, access.base, access.offset))
        return staticPlaceOf(vm, access);
    const Class& type = access.base.type();
    const bool onlyReadsNumbers = access.use == NativeMemory::Use::Read && !access.isReference;
    const std::int64_t first = onlyReadsNumbers ? 0 : type.isArray() ? type.elementsOffset : type.classOffset + 4;
    const std::int64_t size = vm.objects.sizeOf(access.base.address());
    if (access.offset < first || access.offset > size || access.size > static_cast<std::size_t>(size - access.offset))
        refuseAccess();
    bool fits = !access.isReference;
    if (type.kind == ShapeKind::Instance)
        fits = fitsInstance(type, access);
    else if (type.kind == ShapeKind::ReferenceArray)
        fits = onlyReadsNumbers || (access.isReference && access.offset % 4 == 0);
    if (!fits)
        refuseAccess();
    if (access.isReference && access.use == NativeMemory::Use::Write)
        access.base.noteReferenceStore();
    return access.base.memory() + access.offset;
}

void checkStoredReference(Vm& vm, Object base, std::int64_t offset, Object value) {
    const Class* component = base.type().component;
    const Field* field = component ? nullptr : fieldAt(vm, base, offset);
    const bool fits = component ? !value || value.type().isSubtypeOf(*component)
                                : field && fitsDeclared(vm, value, *field->owner, field->descriptor);
    if (!fits)
        refuseAccess();
}

} // namespace jvmscope
