#include "interpreter/code/Pairs.h"

#include "interpreter/handlers/Control.h"
#include "interpreter/handlers/Objects.h"
#include "interpreter/handlers/SelectedCalls.h"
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

template <typename Test, From left, From right>
constexpr Handler ifInts = branch<std::int32_t, Tested<Compare<1>, Test>, left, right>;

template <From left, From right>
constexpr std::array branches{ifInts<std::equal_to<>, left, right>, ifInts<std::not_equal_to<>, left, right>,
                              ifInts<std::less<>, left, right>,     ifInts<std::greater_equal<>, left, right>,
                              ifInts<std::greater<>, left, right>,  ifInts<std::less_equal<>, left, right>};

template <typename... Lists>
constexpr auto joined(const Lists&... lists) {
    return std::apply([](auto... each) { return std::array<Handler, sizeof...(each)>{each...}; },
                      std::tuple_cat(lists...));
}

// A family holds ops that tend to follow one another. Each of its firsts is paired with each of its seconds.

struct ObjectCode {
    template <Handler then>
    static constexpr auto firsts = std::to_array<Handler>({
        move<F, then>,
        move<C, then>,
        moveTwo<then>,
        getField<Word, F, then>,
        getField<Word, L, then>,
        putField<Word, F, then>,
        putField<Word, L, then>,
        loadElement<Word, F, F, then>,
        loadElement<Word, L, F, then>,
        loadElement<Word, F, L, then>,
        arrayLength<F, then>,
        arrayLength<L, then>,
        binary<Word, std::plus<>, F, C, then>,
        binary<Word, std::minus<>, F, C, then>,
        binary<Word, std::plus<>, F, F, then>,
        binary<Word, std::minus<>, F, F, then>,
    });
    static constexpr auto seconds = joined(std::to_array<Handler>({
                                               move<F>,
                                               moveTwo<>,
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
                                               invokeStatic<0>,
                                               invokeStatic<1>,
                                               invokeStatic<2>,
                                               invokeBound<1>,
                                               invokeBound<2>,
                                               invokeSelected<0>,
                                               invokeSelected<1>,
                                               invokeSelected<2>,
                                           }),
                                           branches<L, C>, branches<L, F>, branches<F, L>, branches<F, C>);
};

struct RealArithmetic {
    template <Handler then>
    static constexpr auto firsts = std::to_array<Handler>({
        getField<Wide, F, then>,
        loadElement<Wide, F, F, then>,
        loadElement<Wide, L, F, then>,
        binary<double, std::multiplies<>, F, F, then>,
        binary<double, std::multiplies<>, F, L, then>,
        binary<double, std::multiplies<>, L, F, then>,
        binary<double, std::multiplies<>, C, F, then>,
        binary<double, std::multiplies<>, F, C, then>,
        binary<double, std::plus<>, F, L, then>,
        binary<double, std::plus<>, L, F, then>,
        binary<double, std::minus<>, F, L, then>,
        binary<double, std::minus<>, L, F, then>,
    });
    static constexpr auto seconds = joined(
        firsts<dispatch>, std::to_array<Handler>({putField<Wide, L>, storeElement<Wide, F, L>, incrementAndJump}));
};

struct BytesAndBits {
    template <Handler then>
    static constexpr auto firsts = std::to_array<Handler>({
        getField<std::int8_t, F, then>,
        getField<bool, F, then>,
        loadElement<std::int8_t, F, F, then>,
        loadElement<std::uint16_t, F, F, then>,
        binary<Word, std::multiplies<>, F, C, then>,
        binary<Word, std::multiplies<>, C, F, then>,
        binary<Word, std::bit_and<>, F, C, then>,
        binary<Word, std::bit_and<>, L, C, then>,
        binary<Word, std::bit_xor<>, F, L, then>,
        binary<Word, ShiftLeft, F, C, then>,
        binary<Word, ShiftRight, F, C, then>,
        binary<std::int32_t, ShiftRight, F, C, then>,
    });
    static constexpr auto seconds = std::to_array<Handler>({
        binary<Word, std::plus<>, F, L>,
        binary<Word, std::plus<>, L, F>,
        binary<Word, std::plus<>, L, C>,
        binary<Word, std::bit_and<>, L, C>,
        binary<Word, std::bit_xor<>, F, L>,
        loadElement<Word, F, L>,
        ifInts<std::equal_to<>, L, C>,
        ifInts<std::not_equal_to<>, L, C>,
        returnValue<Word, L>,
        returnValue<std::int8_t, L>,
        incrementAndJump,
    });
};

template <Handler pair>
[[gnu::flatten]] Trap asOne(REGISTERS) {
    return pair(PASS_REGISTERS);
}

struct Family {
    std::span<const Handler> firsts;
    std::span<const Handler> seconds;
    std::span<const Handler> pairs; ///< By the second, then by the first.
};

template <typename Ops, std::size_t width = Ops::template firsts<dispatch>.size()>
constexpr auto pairsOf = []<std::size_t... index>(std::index_sequence<index...>) {
    return std::array<Handler, sizeof...(index)>{
        asOne<Ops::template firsts<Ops::seconds[index / width]>[index % width]>...};
}(std::make_index_sequence<Ops::seconds.size() * width>());

template <typename Ops>
constexpr Family familyOf{Ops::template firsts<dispatch>, Ops::seconds, pairsOf<Ops>};

constexpr std::array families{familyOf<ObjectCode>, familyOf<RealArithmetic>, familyOf<BytesAndBits>};

/// The places of a handler in the lists, by family. Those of a pair are its first's.
struct Role {
    std::array<std::optional<std::uint8_t>, families.size()> first;
    std::array<std::optional<std::uint8_t>, families.size()> second;
};

const Role* roleOf(Handler handler) {
    static const auto roles = [] {
        std::unordered_map<Handler, Role> all(4 * families.front().pairs.size());
        for (std::size_t family = 0; family < families.size(); ++family) {
            for (std::uint8_t place = 0; const Handler each : families[family].firsts)
                all[each].first[family] = place++;
            for (std::uint8_t place = 0; const Handler each : families[family].seconds)
                all[each].second[family] = place++;
        }
        for (const Family& family : families)
            for (std::size_t index = 0; index < family.pairs.size(); ++index)
                all[family.pairs[index]] = Role(all[family.firsts[index % family.firsts.size()]]);
        return all;
    }();
    const auto found = roles.find(handler);
    return found == roles.end() ? nullptr : &found->second;
}

} // namespace

void pairWithPrevious(Op& second, const Site& site) {
    const Role* later = site.startsBlock ? nullptr : roleOf(second.handler);
    const Role* earlier = later ? roleOf((&second)[-1].handler) : nullptr;
    for (std::size_t index = 0; earlier && index < families.size(); ++index) {
        const Family& family = families[index];
        if (const auto row = later->second[index], column = earlier->first[index]; row && column)
            (&second)[-1].handler = family.pairs[*row * family.firsts.size() + *column];
    }
}

} // namespace jvmscope
