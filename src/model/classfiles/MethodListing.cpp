#include "model/classfiles/MethodListing.h"

#include "classfile/Instruction.h"
#include "linker/verifier/Verifier.h"
#include "model/Language.h"
#include "model/Text.h"

#include <QRegularExpression>
#include <algorithm>
#include <set>

namespace jvmscope {
namespace {

QString withoutPackages(const QString& text) {
    static const QRegularExpression packages(R"((?<![\w$])(L?)(?:[a-z][\w$]*/)+)");
    return QString(text).replace(packages, "\\1");
}

QString typeList(const std::vector<std::string>& types) {
    QStringList words;
    for (const std::string& type : types)
        if (!type.empty())
            words << shortName(fromClassFile(type));
    return words.join(", ");
}

QString localsList(const std::vector<std::string>& types) {
    QStringList words;
    for (std::size_t slot = 0; slot < types.size(); ++slot)
        if (!types[slot].empty() && types[slot] != "top")
            words << digits(slot) + ' ' + shortName(fromClassFile(types[slot]));
    return words.join(", ");
}

std::size_t rowAtPc(const MethodListing& listing, std::uint32_t pc) {
    return static_cast<std::size_t>(std::ranges::lower_bound(listing.rows, pc, {}, &MethodListing::Row::pc) -
                                    listing.rows.begin());
}

void addRows(MethodListing& listing, const ClassFilePage& page, ItemId code) {
    for (const StructureItem& item : page[code].children) {
        MethodListing::Row row{page.childOf(code, listing.rows.size()), item.pc.value_or(0)};
        const QString whole = toText(item.value);
        const QString meaning = whole.section(" // ", 1);
        row.text = whole.section(" // ", 0, 0);
        const ClassFile* file = page.checkedFile();
        const bool isString = file && file->pool.tag(item.constant) == ConstantTag::String;
        row.meaning = isString ? '"' + meaning + '"' : withoutPackages(meaning);
        const Bytes bytes = page.bytes().subspan(item.range.offset, item.range.size);
        const std::size_t opcode =
            bytes.empty() ? opcodeCount : bytes[bytes.size() > 1 && bytes[0] == raw(Opcode::Wide) ? 1 : 0];
        if (opcode < opcodeCount)
            row.description = translateTableText(toText(opcodeTable[opcode].description));
        listing.rows.push_back(row);
    }
}

void addJumps(MethodListing& listing, const ClassFilePage& page) {
    std::set<std::tuple<std::size_t, std::size_t, std::size_t>> shortestFirst;
    for (std::size_t from = 0; from < listing.rows.size(); ++from) {
        const auto add = [&](const StructureItem& item) {
            const std::size_t to = item.target ? rowAtPc(listing, *item.target) : listing.rows.size();
            if (to < listing.rows.size() && listing.rows[to].pc == item.target)
                shortestFirst.emplace(std::max(from, to) - std::min(from, to), from, to);
        };
        add(page[listing.rows[from].item]);
        std::ranges::for_each(page[listing.rows[from].item].children, add);
    }
    // For each level, the stretches of rows that are taken, from the last row to the first.
    std::array<std::map<std::size_t, std::size_t>, MethodListing::levelCount> taken;
    for (const auto& [length, from, to] : shortestFirst) {
        const std::size_t top = std::min(from, to);
        const std::size_t bottom = top + length;
        const auto level =
            static_cast<std::size_t>(std::find_if(taken.begin(), taken.end() - 1,
                                                  [&](const auto& stretches) {
                                                      const auto next = stretches.lower_bound(top);
                                                      return next == stretches.end() || next->second > bottom;
                                                  }) -
                                     taken.begin());
        taken[level].emplace(bottom, top);
        listing.jumps.push_back({from, to, static_cast<int>(level)});
    }
}

void addHandlers(MethodListing& listing, const ClassFilePage& page) {
    const auto table = page.below(listing.method, {"attributes", "Code", "exception_table"});
    for (std::size_t row = 0; table && row < page[*table].children.size(); ++row) {
        const std::vector<StructureItem>& fields = page[*table].children[row].children;
        if (fields.size() < 4)
            continue;
        const auto rowOf = [&](std::size_t field) { return rowAtPc(listing, fields[field].target.value_or(0)); };
        listing.handlers.push_back(
            {page.childOf(*table, row), rowOf(0), rowOf(1), rowOf(2),
             fields[3].constant == PoolIndex::None ? Text::tr("anything") : withoutPackages(toText(fields[3].value))});
    }
}

void addTypes(MethodListing& listing, const ClassFile& file, const MethodInfo& method) {
    constexpr std::size_t mostSlots = 1'000'000;
    if (!method.code || listing.rows.size() * (method.code->maxLocals + method.code->maxStack) > mostSlots)
        return;
    for (const auto& [pc, frame] : traceVerifier(file, method).frames) {
        if (const std::size_t index = rowAtPc(listing, pc); index < listing.rows.size()) {
            MethodListing::Row& row = listing.rows[index];
            row.isTyped = true;
            row.locals = localsList(frame.locals);
            row.stack = typeList(frame.stack);
        }
    }
}

} // namespace

MethodListing listMethod(const ClassFilePage& page, ItemId method) {
    MethodListing listing{method, toText(page[method].label)};
    if (const auto code = page.codeOf(method))
        addRows(listing, page, *code);
    addJumps(listing, page);
    addHandlers(listing, page);
    if (const ClassFile* file = page.checkedFile()) {
        const MethodInfo& info = file->methods[page.rowOf(method)];
        listing.title += parameterList(info.descriptor);
        addTypes(listing, *file, info);
    }
    return listing;
}

} // namespace jvmscope
