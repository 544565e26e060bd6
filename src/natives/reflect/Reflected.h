#pragma once

// What the natives of reflection share.

#include "interpreter/Object.h"

namespace jvmscope {

inline constexpr std::string_view annotationsAttribute = "RuntimeVisibleAnnotations";
inline constexpr std::string_view typeAnnotationsAttribute = "RuntimeVisibleTypeAnnotations";

/// The launcher finds the main class by reflection too.
Trigger reflectionTrigger(const Vm& vm);

/// Loads the class of a pool entry without resolving the entry.
Class& classAt(Vm& vm, Class& owner, PoolIndex index);
Object classArrayAt(Vm& vm, Class& owner, const std::vector<PoolIndex>& indexes);
Object newClassArray(Vm& vm, std::span<Class* const> classes);
Class& typeNamedIn(Vm& vm, Class& owner, std::string_view descriptor);

// Null where there is no such attribute.
Object signatureOf(Vm& vm, const Class& owner, AttributeTable table);
Object attributeBytes(Vm& vm, const Class& owner, AttributeTable table, std::string_view name);

bool isRecord(const Class& type);
/// Whether even reflection may not write the field.
bool isTrustedFinal(const Field& field);

/// Of a java.lang.reflect.Method or Constructor.
Method& reflectedMethod(Object executable);
Field& reflectedField(Object field);

/// As `new`, without a constructor. It may collect.
Object allocateInstance(Vm& vm, Class& type);

/// JLS 5.1.2. Nothing if `from` is neither `to` nor narrower.
std::optional<Slot> widened(Slot value, BasicType from, BasicType to);
/// A reference of that type as it is; a box unboxed and widened. Nothing if the value does not fit.
std::optional<Slot> convertedTo(const Class& type, Object value);

} // namespace jvmscope
