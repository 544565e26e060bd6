#include "model/classfiles/ClassFileSpot.h"

#include "model/Launch.h"
#include "model/Text.h"
#include "model/classfiles/Shelf.h"

#include <QFileInfo>

namespace jvmscope {
namespace {

/// main, or else the first method that is more than a constructor.
std::optional<ItemId> likeliestMethod(const ClassFilePage& page) {
    const auto methods = page.below(ItemId::Root, {"methods"});
    if (!methods || page[*methods].children.empty())
        return std::nullopt;
    if (const auto main = page.below(*methods, {"main"}))
        return main;
    for (std::size_t row = 0; row < page[*methods].children.size(); ++row)
        if (const ItemId method = page.childOf(*methods, row); page.codeOf(method) && page[method].label != "<init>")
            return method;
    return page.childOf(*methods, 0);
}

Result<ClassFileSpot> spotInFile(ClassFileSpot spot, const QString& text) {
    if (text.isEmpty())
        return spot;
    const auto method = spot.page->below(ItemId::Root, {"methods", text.toStdString()});
    const auto item = method ? method : spot.page->find(text, ItemId::Root);
    if (!item)
        return refusal(Text::tr("The class file has no method or item with \"%1\" in it.").arg(text));
    spot.moveTo(*item);
    return spot;
}

} // namespace

ClassFileSpot ClassFileSpot::opening(SharedBytes bytes, VersionLimits limits) {
    ClassFileSpot spot{std::make_shared<const ClassFilePage>(std::move(bytes), limits)};
    spot.moveTo(ItemId::Root);
    if (const auto method = spot.listing ? std::nullopt : likeliestMethod(*spot.page))
        spot.listing = std::make_shared<const MethodListing>(listMethod(*spot.page, *method));
    return spot;
}

void ClassFileSpot::moveTo(ItemId wanted) {
    item = wanted != ItemId::Root && page->has(wanted)
               ? wanted
               : page->fault().value_or(page->below(ItemId::Root, {"magic"}).value_or(ItemId::Root));
    if (const auto method = page->methodOf(item); method && (!listing || listing->method != method))
        listing = std::make_shared<const MethodListing>(listMethod(*page, *method));
}

Result<ClassFileSpot> findClassFileSpot(const Launch& launch, QString className, const QString& item) {
    const bool isPath = launch.target.contains('.') && QFileInfo(launch.target).isFile() &&
                        !launch.target.endsWith(".java", Qt::CaseInsensitive);
    const Result<PreparedLaunch> prepared = isPath ? PreparedLaunch{} : prepare(launch, Survey::AllClasses);
    if (!prepared)
        return tl::unexpected(prepared.error());
    const Shelf shelf(isPath ? QStringList{launch.target} : QStringList(), prepared->program, launch);
    if (className.isEmpty())
        className = isPath && shelf.ownCount() == 1 ? shelf[0].name : prepared->program.mains.value(0);
    if (className.isEmpty())
        return refusal(Text::tr("Say with --class which class of %1 is meant.").arg(launch.target));
    const std::optional<int> row = shelf.rowNamed(className);
    if (!row)
        return refusal(Text::tr("Neither %1 nor the JDK has a class file for %2.").arg(launch.target, className));
    return shelf.read(*row).and_then(
        [&](const SharedBytes& bytes) { return spotInFile(ClassFileSpot::opening(bytes, shelf.limits()), item); });
}

} // namespace jvmscope
