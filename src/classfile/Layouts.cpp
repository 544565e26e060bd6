#include "classfile/Layouts.h"

#include <map>

#define ANNOTATION_LAYOUT "type:c elements[ name:c value:E ]"

namespace jvmscope {

std::optional<std::string_view> attributeLayout(std::string_view name) {
    constexpr std::string_view classes = "classes[ class:c ]";
    constexpr std::string_view annotations = "annotations[ " ANNOTATION_LAYOUT " ]";
    constexpr std::string_view parameterAnnotations = "parameters{ annotations[ " ANNOTATION_LAYOUT " ] }";
    constexpr std::string_view typeAnnotations =
        "annotations[ target_type:T path{ kind:b argument:b } " ANNOTATION_LAYOUT " ]";
    static const std::map<std::string_view, std::string_view> layouts{
        {"ConstantValue", "value:c"},
        {"Code", "max_stack:n max_locals:n code:B exception_table[ start_pc:p end_pc:p handler_pc:p catch_type:c ] "
                 "attributes:A"},
        {"StackMapTable", "entries[ frame:S ]"},
        {"Exceptions", classes},
        {"InnerClasses", "classes[ inner_class:c outer_class:c inner_name:c flags:C ]"},
        {"EnclosingMethod", "class:c method:c"},
        {"Synthetic", ""},
        {"Deprecated", ""},
        {"Signature", "signature:c"},
        {"SourceFile", "file:c"},
        {"SourceDebugExtension", "text:X"},
        {"LineNumberTable", "lines[ start_pc:p line_number:n ]"},
        {"LocalVariableTable", "variables[ start_pc:p length:n name:c descriptor:c index:n ]"},
        {"LocalVariableTypeTable", "variables[ start_pc:p length:n name:c signature:c index:n ]"},
        {"RuntimeVisibleAnnotations", annotations},
        {"RuntimeInvisibleAnnotations", annotations},
        {"RuntimeVisibleParameterAnnotations", parameterAnnotations},
        {"RuntimeInvisibleParameterAnnotations", parameterAnnotations},
        {"RuntimeVisibleTypeAnnotations", typeAnnotations},
        {"RuntimeInvisibleTypeAnnotations", typeAnnotations},
        {"AnnotationDefault", "default_value:E"},
        {"BootstrapMethods", "methods[ handle:c arguments[ argument:c ] ]"},
        {"MethodParameters", "parameters{ name:c flags:O }"},
        {"Module", "name:c flags:n version:c requires[ module:c flags:O version:c ] "
                   "exports[ package:c flags:O to[ module:c ] ] opens[ package:c flags:O to[ module:c ] ] "
                   "uses[ service:c ] provides[ service:c with[ class:c ] ]"},
        {"ModulePackages", "packages[ package:c ]"},
        {"ModuleMainClass", "main_class:c"},
        {"ModuleTarget", "platform:c"},
        {"NestHost", "host_class:c"},
        {"NestMembers", classes},
        {"Record", "components[ name:c descriptor:c attributes:A ]"},
        {"PermittedSubclasses", classes},
    };
    const auto found = layouts.find(name);
    return found == layouts.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string_view> constantLayout(ConstantTag tag) {
    using enum ConstantTag;
    switch (tag) {
    case Utf8: return "text:U";
    case Integer:
    case Float: return "bytes:i";
    case Long:
    case Double: return "high_bytes:i low_bytes:i";
    case Class:
    case Module:
    case Package: return "name:c";
    case String: return "string:c";
    case Fieldref:
    case Methodref:
    case InterfaceMethodref: return "class:c name_and_type:c";
    case NameAndType: return "name:c descriptor:c";
    case MethodHandle: return "reference_kind:b reference:c";
    case MethodType: return "descriptor:c";
    case Dynamic:
    case InvokeDynamic: return "bootstrap_method:n name_and_type:c";
    default: return std::nullopt;
    }
}

std::optional<std::string_view> elementValueLayout(char tag) {
    switch (tag) {
    case 'e': return "enum:c constant:c";
    case 'c': return "class:c";
    case '@': return ANNOTATION_LAYOUT;
    case '[': return "values[ value:E ]";
    default: break;
    }
    if (std::string_view("BCDFIJSZs").find(tag) == std::string_view::npos)
        return std::nullopt;
    return "constant:c";
}

/// JVMS 4.7.20, tables A to C.
std::optional<std::string_view> annotationTargetLayout(std::uint8_t targetType) {
    if (targetType >= 0x13 && targetType <= 0x15)
        return "";
    if (targetType >= 0x43 && targetType <= 0x46)
        return "offset:p";
    if (targetType >= 0x47 && targetType <= 0x4B)
        return "offset:p type_argument:b";
    switch (targetType) {
    case 0x00:
    case 0x01: return "type_parameter:b";
    case 0x10: return "supertype:n";
    case 0x11:
    case 0x12: return "type_parameter:b bound:b";
    case 0x16: return "formal_parameter:b";
    case 0x17: return "throws_type:n";
    case 0x40:
    case 0x41: return "ranges[ start_pc:p length:n index:n ]";
    case 0x42: return "exception_table_row:n";
    default: return std::nullopt;
    }
}

} // namespace jvmscope

#undef ANNOTATION_LAYOUT
