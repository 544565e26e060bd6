#include "model/classfiles/ClassFilePage.h"

#include "linker/verifier/Verifier.h"
#include "model/Language.h"
#include "model/Text.h"

#include <QStringList>
#include <algorithm>

namespace jvmscope {
namespace {

/// A field or a method goes by its name, not by its place in the list.
void nameMembers(StructureItem& root) {
    for (StructureItem& list : root.children) {
        if (list.label != "fields" && list.label != "methods")
            continue;
        for (StructureItem& member : list.children) {
            if (member.children.size() < 3)
                continue;
            member.label = member.children[1].value;
            member.value = member.children[2].value;
        }
    }
}

/// The bytes are shown beside the tree, so the names of the flags get the room.
void dropFlagBits(StructureItem& item) {
    constexpr std::size_t bits = std::string_view("(0x0021) ").size();
    if (item.label.ends_with("flags") && item.value.starts_with("(0x") && item.value.size() > bits)
        item.value.erase(0, bits);
    std::ranges::for_each(item.children, dropFlagBits);
}

QString releaseOfVersion(std::uint16_t major) {
    const int release = major - majorVersionOf(0);
    return release < 5 ? "1." + digits(release) : digits(release);
}

QString remedyForVersion(const ClassFile& file, VersionLimits limits) {
    const QString release = releaseOfVersion(file.majorVersion);
    if (file.majorVersion >= majorVersionOf(12) && file.minorVersion == previewMinorVersion)
        return Text::tr("It uses preview features, so only JDK %1 with --enable-preview would run it.").arg(release);
    if (file.majorVersion > limits.newestMajor)
        return Text::tr("It was compiled for Java %1, so JDK %1 or later would run it.").arg(release);
    return {};
}

} // namespace

ClassFilePage::ClassFilePage(SharedBytes bytes, VersionLimits limits)
    : m_bytes(std::move(bytes)), m_structure(readStructure(m_bytes, limits)) {
    nameMembers(m_structure.root);
    dropFlagBits(m_structure.root);
    numberItems();
    judge(limits);
}

void ClassFilePage::numberItems() {
    m_nodes.push_back({&m_structure.root});
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        m_nodes[index].firstChild = static_cast<ItemId>(m_nodes.size());
        for (const StructureItem& child : m_nodes[index].item->children)
            m_nodes.push_back({&child, static_cast<ItemId>(index)});
    }
    const auto pool = below(ItemId::Root, {"constant_pool"});
    for (std::size_t row = 0; pool && row < (*this)[*pool].children.size(); ++row)
        m_constants.emplace(static_cast<PoolIndex>(std::stoi((*this)[*pool].children[row].label.substr(1))),
                            childOf(*pool, row));
}

void ClassFilePage::judge(VersionLimits limits) {
    const auto viewed = parseClassFile(m_bytes, Checks::Viewing).value_or(nullptr);
    if (viewed)
        m_checked = parseClassFile(m_bytes, Checks::Full, {viewed->majorVersion, true}).value_or(nullptr);
    if (const std::optional<FormatError>& error = m_structure.error) {
        m_fault = itemAt(error->offset);
        // Where an attribute is longer than the rest of the file, its first field is not to blame.
        if (error->message.starts_with("Truncated") && m_fault == childOf(parentOf(*m_fault), 0))
            m_fault = parentOf(*m_fault);
        const QString remedy = viewed ? remedyForVersion(*viewed, limits) : QString();
        m_verdict = !remedy.isEmpty() && error->kind == FormatError::Kind::UnsupportedClassVersionError
                        ? remedy
                        : Text::tr("A JVM refuses this file with %1 at byte %2. %3.")
                              .arg(shortName(javaName(error->throwableClass())), digits(error->offset),
                                   printable(translateReason(toText(error->message))));
    } else if (const auto verified = m_checked ? verifyWithoutLoading(*m_checked) : Result<void, VerifyFailure>();
               !verified) {
        const ItemId method = methodOf(itemAt(verified.error().method->range.offset)).value_or(ItemId::Root);
        m_fault = instructionAt(method, verified.error().pc).value_or(method);
        m_verdict = Text::tr("The verifier refuses this class. %1.")
                        .arg(printable(translateReason(fromClassFile(verified.error().message))));
    } else if (viewed) {
        const auto module = below(ItemId::Root, {"attributes", "Module", "name"});
        const QString what = viewed->isModule() && module ? Text::tr("Module %1").arg(toText((*this)[*module].value))
                                                          : printable(javaName(viewed->name));
        m_verdict =
            Text::tr("%1 · Java %2 · %3").arg(what, releaseOfVersion(viewed->majorVersion), byteCount(bytes().size()));
    }
}

std::optional<ItemId> ClassFilePage::below(ItemId id, std::initializer_list<std::string_view> labels) const {
    for (const std::string_view label : labels) {
        const std::vector<StructureItem>& children = (*this)[id].children;
        const auto child = std::ranges::find(children, label, &StructureItem::label);
        if (child == children.end())
            return std::nullopt;
        id = childOf(id, static_cast<std::size_t>(child - children.begin()));
    }
    return id;
}

ItemId ClassFilePage::itemAt(std::uint32_t offset) const {
    ItemId id = ItemId::Root;
    while (!(*this)[id].pc) {
        const std::vector<StructureItem>& children = (*this)[id].children;
        const auto after = std::ranges::upper_bound(children, offset, {},
                                                    [](const StructureItem& child) { return child.range.offset; });
        // A file that ends too soon is at fault just beyond its last item.
        if (after == children.begin() || (offset >= std::prev(after)->range.end() && offset < bytes().size()))
            break;
        id = childOf(id, static_cast<std::size_t>(after - children.begin() - 1));
    }
    return id;
}

QString ClassFilePage::pathOf(ItemId id) const {
    constexpr std::size_t longestLabel = 60;
    QStringList labels;
    for (; id != ItemId::Root; id = parentOf(id))
        if ((*this)[id].label != "attributes" || labels.isEmpty())
            labels.prepend(toText(std::string_view((*this)[id].label).substr(0, longestLabel)));
    return labels.join(" › ");
}

std::optional<ItemId> ClassFilePage::methodOf(ItemId id) const {
    const auto methods = below(ItemId::Root, {"methods"});
    while (id != ItemId::Root && parentOf(id) != methods)
        id = parentOf(id);
    return id == ItemId::Root ? std::nullopt : std::optional(id);
}

std::optional<ItemId> ClassFilePage::instructionAt(ItemId method, std::uint32_t pc) const {
    const auto code = codeOf(method);
    if (!code)
        return std::nullopt;
    const std::vector<StructureItem>& instructions = (*this)[*code].children;
    const auto found =
        std::ranges::lower_bound(instructions, pc, {}, [](const StructureItem& each) { return each.pc.value_or(0); });
    if (found == instructions.end() || found->pc != pc)
        return std::nullopt;
    return childOf(*code, static_cast<std::size_t>(found - instructions.begin()));
}

std::optional<ItemId> ClassFilePage::linkOf(ItemId id) const {
    const StructureItem& item = (*this)[id];
    if (const auto constant = m_constants.find(item.constant); constant != m_constants.end())
        return constant->second;
    if (const auto method = item.target ? methodOf(id) : std::nullopt)
        return instructionAt(*method, *item.target);
    if (!item.label.starts_with("bootstrap_method") || item.range.size != 2 || methodOf(id))
        return std::nullopt;
    const auto list = below(ItemId::Root, {"attributes", "BootstrapMethods", "methods"});
    const std::size_t row = readU2(&bytes()[item.range.offset]);
    return list && row < (*this)[*list].children.size() ? std::optional(childOf(*list, row)) : std::nullopt;
}

QString ClassFilePage::classNamedBy(ItemId id) const {
    const StructureItem& item = (*this)[id];
    const bool isClass = item.label.ends_with(" Class") && parentOf(id) == below(ItemId::Root, {"constant_pool"});
    return isClass && item.children.size() == 1 ? toText(item.children[0].value).replace('/', '.') : QString();
}

ItemId ClassFilePage::following(ItemId id) const {
    if (!(*this)[id].children.empty())
        return childOf(id, 0);
    while (id != ItemId::Root && rowOf(id) + 1 == (*this)[parentOf(id)].children.size())
        id = parentOf(id);
    return id == ItemId::Root ? id : ItemId{raw(id) + 1};
}

std::optional<ItemId> ClassFilePage::find(const QString& text, ItemId after) const {
    ItemId id = after;
    do {
        id = following(id);
        const StructureItem& item = (*this)[id];
        if (id != ItemId::Root && toText(item.label + ' ' + item.value).contains(text, Qt::CaseInsensitive))
            return id;
    } while (id != after);
    return std::nullopt;
}

} // namespace jvmscope
