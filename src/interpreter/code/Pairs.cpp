#include "interpreter/code/Pairs.h"

#include "interpreter/handlers/Calls.h"
#include "interpreter/handlers/Control.h"
#include "interpreter/handlers/Objects.h"
#include "interpreter/handlers/Values.h"

#include <algorithm>
#include <functional>

namespace jvmscope {
namespace {

using namespace handlers;
using Word = std::uint32_t;
using Wide = std::uint64_t;
constexpr From F = From::Frame;
constexpr From L = From::Last;
constexpr From C = From::Constant;

template <Handler then>
constexpr auto firsts = std::to_array<Handler>({
    move<F, then>,
    move<C, then>,
    moveTwo<then>,
    getField<Word, F, then>,
    getField<Word, L, then>,
    getField<Wide, F, then>,
    putField<Word, F, then>,
    putField<Word, L, then>,
    loadElement<Word, F, F, then>,
    loadElement<Word, L, F, then>,
    loadElement<Word, F, L, then>,
    arrayLength<F, then>,
    arrayLength<L, then>,
    binary<Word, std::plus<>, F, C, then>,
    binary<Word, std::plus<>, F, F, then>,
    binary<Word, std::minus<>, F, F, then>,
});

template <typename Test, From left, From right>
constexpr Handler ifInts = branch<std::int32_t, Tested<Compare<1>, Test>, left, right>;

template <From left, From right>
constexpr std::array branches{ifInts<std::equal_to<>, left, right>, ifInts<std::not_equal_to<>, left, right>,
                              ifInts<std::less<>, left, right>,     ifInts<std::greater_equal<>, left, right>,
                              ifInts<std::greater<>, left, right>,  ifInts<std::less_equal<>, left, right>};

constexpr auto others = std::to_array<Handler>({
    move<F>,
    jump,
    incrementAndJump,
    returnValue<Word, L>,
    returnValue<Word, F>,
    returnValue<Word, C>,
    getField<Word, F>,
    getField<Word, L>,
    putField<Word, F>,
    putField<Word, L>,
    arrayLength<L>,
    loadElement<Word, L, F>,
    loadElement<Word, F, L>,
    storeElement<Word, F, L>,
    binary<Word, std::plus<>, L, C>,
    binary<Word, std::plus<>, F, L>,
    binary<Word, std::plus<>, L, F>,
    binary<Word, std::minus<>, L, C>,
    binary<double, std::multiplies<>, F, L>,
    invokeStatic<0>,
    invokeStatic<1>,
    invokeStatic<2>,
    invokeBound<1>,
    invokeBound<2>,
    invokeVirtual<0>,
    invokeVirtual<1>,
    invokeVirtual<2>,
    invokeInterface<0>,
    invokeInterface<1>,
    invokeInterface<2>,
});

constexpr auto seconds =
    std::apply([](auto... each) { return std::array<Handler, sizeof...(each)>{each...}; },
               std::tuple_cat(others, branches<L, C>, branches<L, F>, branches<F, L>, branches<F, C>));

template <Handler pair>
[[gnu::flatten]] Trap asOne(REGISTERS) {
    return pair(PASS_REGISTERS);
}

constexpr std::size_t firstCount = firsts<dispatch>.size();

/// By the second, then by the first.
constexpr auto pairs = []<std::size_t... index>(std::index_sequence<index...>) {
    return std::array<Handler, sizeof...(index)>{asOne<firsts<seconds[index / firstCount]>[index % firstCount]>...};
}(std::make_index_sequence<seconds.size() * firstCount>());

/// The place of a handler in both lists. That of a pair is its first's.
struct Role {
    std::optional<std::size_t> first;
    std::optional<std::size_t> second;
};

const Role* roleOf(Handler handler) {
    static const auto roles = [] {
        std::unordered_map<Handler, Role> all(2 * pairs.size());
        for (std::size_t index = 0; index < firstCount; ++index)
            all[firsts<dispatch>[index]].first = index;
        for (std::size_t index = 0; index < seconds.size(); ++index)
            all[seconds[index]].second = index;
        for (std::size_t index = 0; index < pairs.size(); ++index)
            all[pairs[index]] = Role(all[firsts<dispatch>[index % firstCount]]);
        return all;
    }();
    const auto found = roles.find(handler);
    return found == roles.end() ? nullptr : &found->second;
}

} // namespace

void pairWithPrevious(Op& second, const Site& site) {
    const Role* later = site.startsBlock ? nullptr : roleOf(second.handler);
    if (!later || !later->second)
        return;
    Op& first = (&second)[-1];
    if (const Role* earlier = roleOf(first.handler); earlier && earlier->first)
        first.handler = pairs[*later->second * firstCount + *earlier->first];
}

} // namespace jvmscope
